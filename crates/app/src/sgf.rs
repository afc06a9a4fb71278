//! How a session is stored as SGF: the game is the main line, and the study is all the rest.

use amazons_records::{NodeId, Record};
use amazons_rules::{BySide, PlayedGame, Side};

use crate::{
    cursor::Cursor,
    game::Game,
    seat::{Occupant, Seat},
    session::{Mode, Session},
    study::Study,
};

// Our own properties of the root, beside those of any played game.
const OCCUPANT: BySide<&str> = BySide::new("XW", "XB");
const SEED: &str = "XS";
/// The mark of a fair game.
const FAIR: &str = "XF";
/// The number of moves on the board, if later ones were taken back.
const PLACE: &str = "XP";
/// The mark of a record in which no move was played, so that even the main line is only a study.
const UNPLAYED: &str = "XN";

impl Session {
    /// The game of a record, at the place where it was left.
    ///
    /// `seat` says who plays a side, given whom the record names. `seed` serves if the record has none.
    pub fn open(record: Record, seat: impl Fn(Side, Option<Occupant>) -> Occupant, seed: u64) -> Session {
        let root = |name| record.property(NodeId::ROOT, name).unwrap_or_default();
        let recorded = |side: Side| Occupant::from_code(&root(OCCUPANT[side]));
        let mut game = recorded_game(&record);
        for side in Side::BOTH {
            game.seats[side].occupant = seat(side, recorded(side));
        }
        game.seed = root(SEED).parse().unwrap_or(seed);
        let cursor = Cursor::at(game.line().beginning(root(PLACE).parse().unwrap_or(usize::MAX)));
        Session::from_parts(game, Study::from_record(record), Mode::Play, cursor, None)
    }

    /// As [`Session::open`], with a person here for any side that the record does not fill.
    pub fn open_as_recorded(record: Record) -> Session {
        Session::open(record, |_, named| named.unwrap_or(Occupant::Here), 0)
    }

    /// The same session with no clocks, for a front end that measures no time. Earlier moves keep their times.
    #[must_use]
    pub fn untimed(self) -> Session {
        let mut game = self.game().clone();
        let id = game.played.id;
        game.played = PlayedGame::restore(id, game.line().clone(), None, game.played.times().to_vec(), game.outcome());
        Session::from_parts(game, self.study().clone(), self.mode(), self.cursor().clone(), self.parked().cloned())
    }

    /// A record to explore, at its last move. An unfinished game ceases to be fair, since nothing else would unlock it.
    pub fn explore(mut record: Record) -> Session {
        if record.outcome().is_none() {
            record.set_property(NodeId::ROOT, FAIR, None);
        }
        let mut session = Session::open_as_recorded(record);
        session.look_at(session.main_line());
        session.switch_to(Mode::Explore);
        session
    }

    /// The game with its study. It does not depend on the place that is being looked at.
    pub fn to_record(&self) -> Record {
        let game = self.game();
        let mut record = self.study().with_main_line(game.line());
        record.set_game(&game.played, BySide::from_fn(|side| game.seats[side].name.as_deref()), game.date);
        let only_studied = game.line().moves().is_empty() && !record.children(NodeId::ROOT).is_empty();
        let own_properties = [
            (OCCUPANT.white, Some(game.seats.white.occupant.code())),
            (OCCUPANT.black, Some(game.seats.black.occupant.code())),
            (SEED, Some(game.seed.to_string())),
            (FAIR, game.is_fair.then(String::new)),
            (UNPLAYED, only_studied.then(String::new)),
            (PLACE, None),
        ];
        for (name, value) in own_properties {
            record.set_property(NodeId::ROOT, name, value.as_deref());
        }
        record
    }

    /// As [`Session::to_record`], and if moves of an unfinished game were taken back, the place to go on from.
    pub fn to_record_with_place(&self) -> Record {
        let mut record = self.to_record();
        if self.is_playing() && self.game().outcome().is_none() && self.is_on_game() && !self.is_at_end() {
            record.set_property(NodeId::ROOT, PLACE, Some(&self.moves().len().to_string()));
        }
        record
    }
}

/// The game as the record alone tells it, so that its identity does not depend on who opens it.
fn recorded_game(record: &Record) -> Game {
    let root = |name| record.property(NodeId::ROOT, name);
    let occupant = |side: Side| Occupant::from_code(&root(OCCUPANT[side])?);
    let seats =
        BySide::from_fn(|side| Seat { occupant: occupant(side).unwrap_or(Occupant::Here), name: record.player(side) });
    let seed = root(SEED).and_then(|seed| seed.parse().ok()).unwrap_or_default();
    let date = record.date();
    let mut moves = record.clone();
    if root(UNPLAYED).is_some() {
        moves.cut(NodeId::ROOT);
    }
    let id = record.id().unwrap_or_else(|| Game::id_from_facts(&moves.main_line(), &seats, seed, date));
    Game { played: moves.played_game(id), seats, seed, date, is_fair: root(FAIR).is_some(), is_hosted: false }
}
