//! Two copies of one game become one, and nothing that either holds is lost.

use amazons_rules::{GameId, PlayedGame};

use crate::{
    cursor::Cursor,
    game::Game,
    session::{Mode, Session},
};

impl Session {
    /// This game with all the lines and comments of another copy, at its last move. The copy that has got further
    /// gives the moves, and where their ways have parted, the other one does if it `is_later`. This one gives the
    /// players and the terms. A server's later word on its own game overrules all else.
    ///
    /// Copies with different starts, or that have each ended in their own way, are two games. Then the error is an
    /// identity for the other one, which depends on that copy alone.
    pub fn merged(&self, other: &Session, is_later: bool) -> Result<Session, GameId> {
        let (ours, theirs) = (self.game(), other.game());
        let overrules = is_later && theirs.is_hosted;
        let have_both_ended = !overrules && ours.outcome().is_some() && theirs.outcome().is_some();
        if ours.line().start() != theirs.line().start() || (have_both_ended && ours.line() != theirs.line()) {
            return Err(identity_apart(theirs));
        }
        let mut game = ours.clone();
        if overrules || prevails(theirs, ours, is_later) {
            game.played = with_clocks_kept(&theirs.played, &ours.played);
        }
        game.date = ours.date.or(theirs.date);
        let mut study = self.study().clone();
        study.absorb(other.study());
        let cursor = Cursor::at(game.line().clone());
        Ok(Session::from_parts(game, study, Mode::Play, cursor, None))
    }
}

fn prevails(game: &Game, rival: &Game, is_later: bool) -> bool {
    let (moves, rivals) = (game.line().moves(), rival.line().moves());
    let goes_on = !rivals.starts_with(moves) && (is_later || moves.starts_with(rivals));
    rival.outcome().is_none() && (game.outcome().is_some() || goes_on)
}

/// A link carries no clocks.
fn with_clocks_kept(further: &PlayedGame, earlier: &PlayedGame) -> PlayedGame {
    let clocks = further.clocks().or(earlier.clocks());
    PlayedGame::restore(earlier.id, further.line().clone(), clocks, further.times().to_vec(), further.outcome())
}

fn identity_apart(game: &Game) -> GameId {
    let moves: String = game.line().moves().iter().map(ToString::to_string).collect();
    GameId::from_facts(&[&game.played.id.to_string(), &game.line().start().to_string(), &moves])
}
