//! Guessing the winner's moves of a model game. Whatever is guessed, the board follows the game.

use amazons_coach::{ModelGame, REVIEW_NODES, judge_beside};
use amazons_rules::Move;

use super::{
    mistakes,
    turn::{Done, Turn},
};
use crate::{
    event::{Event, Refusal},
    session::Session,
    task::Task,
};

/// Judges a legal move. One about as good as the game's counts as found too.
pub fn guess(turn: &mut Turn, game: &ModelGame, guessed: Move) -> Done {
    let played = next_move(turn.session, game)?;
    if guessed != played {
        let judgement = judge_beside(turn.engine, turn.session.position(), guessed, played, REVIEW_NODES);
        if judgement.is_bad() {
            turn.session.cursor.jottings.has_erred = true;
            mistakes::begin_judged(turn, &judgement);
            return Ok(());
        }
    }
    let cursor = &mut turn.session.cursor;
    let is_unaided = cursor.hints == 0 && !cursor.jottings.has_erred;
    if let Some(Task::Guess { found, .. }) = &mut cursor.task {
        *found = found.saturating_add(usize::from(is_unaided));
    }
    go_on(turn, game)?;
    turn.events.push(if guessed == played { Event::Guessed } else { Event::GuessedAsWell(guessed) });
    Ok(())
}

/// Makes the game's next move, for either side.
pub fn go_on(turn: &mut Turn, game: &ModelGame) -> Done {
    let next = next_move(turn.session, game)?;
    turn.make_move(next)?;
    let cursor = &mut turn.session.cursor;
    cursor.task_done = cursor.line == game.line;
    Ok(())
}

/// The move that the game has at the position on the board.
pub fn next_move(session: &Session, game: &ModelGame) -> Result<Move, Refusal> {
    game.line.moves().get(session.moves().len()).copied().ok_or(Refusal::NothingToRedo)
}
