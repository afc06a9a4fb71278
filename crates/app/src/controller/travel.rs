//! Going about in a game and its study. Nothing here changes its moves.

use amazons_rules::{Line, Move};

use super::{explaining, turn::Done};
use crate::{event::Refusal, session::Session, task::Task};

/// Drops a move that is under way, or else goes to the user's previous turn.
pub fn back(session: &mut Session) -> Done {
    if session.cursor.half.is_some() {
        session.cursor.drop_half_move();
        return Ok(());
    }
    if session.cursor.is_in_explanation() {
        return explaining::back(session);
    }
    if session.cursor.model_game().is_some() {
        return Err(Refusal::NothingToUndo);
    }
    if session.cursor.is_in_exercise() {
        session.look_at(session.cursor.line.beginning(0));
        return Ok(());
    }
    let was_retrying = session.cursor.task.take().is_some();
    let Some(count) = session.previous_halt() else {
        // With nowhere further back to go, leaving the second try is all that there is to do.
        return if was_retrying { Ok(()) } else { Err(Refusal::NothingToUndo) };
    };
    session.look_at(session.cursor.line.beginning(count));
    // The computer answers only on a side line.
    if session.is_on_game() {
        session.cursor.opponent = None;
    }
    Ok(())
}

/// Goes to the user's next turn, or as far towards it as there are moves.
pub fn forward(session: &mut Session) -> Done {
    if session.cursor.is_in_exercise() {
        return Err(Refusal::NothingToRedo);
    }
    let first = session.move_after(session.moves()).ok_or(Refusal::NothingToRedo)?;
    session.cursor.task = None;
    session.look_past(first);
    if !session.is_a_halt(session.position().turn())
        && let Some(reply) = session.move_after(session.moves())
    {
        session.look_past(reply);
    }
    Ok(())
}

pub fn go(session: &mut Session, moves: &[Move]) -> Done {
    let line = Line::replay(*session.cursor.line.start(), moves)?;
    session.cursor.task.take_if(|task| !matches!(task, Task::Why { .. }));
    session.cursor.opponent = None;
    session.look_at(line);
    Ok(())
}

/// `number` counts the moves of the main line, from 1.
pub fn retry(session: &mut Session, number: usize) -> Done {
    let main = session.main_line();
    if session.cursor.is_in_exercise() || !(1..=main.moves().len()).contains(&number) {
        return Err(Refusal::NothingToRetry);
    }
    session.cursor.task = Some(Task::Retry);
    session.cursor.opponent = None;
    session.look_at(main.beginning(number - 1));
    Ok(())
}
