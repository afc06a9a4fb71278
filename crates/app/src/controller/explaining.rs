//! Going through an explanation. Its variations are the session's study, and the user's own defences join them.

use amazons_coach::{REVIEW_NODES, next_move};
use amazons_rules::{IllegalMove, Move};

use super::turn::{Done, Turn};
use crate::{event::Refusal, session::Session, task::Task};

/// Makes the next move, for either side.
pub fn go_on(turn: &mut Turn) -> Done {
    let Some(Task::Why { winner, estimated: false }) = turn.session.cursor.task else {
        return Err(Refusal::NothingToRedo);
    };
    let position = *turn.session.position();
    if position.winner().is_some() {
        return Err(IllegalMove::GameOver.into());
    }
    // A slide may show another first move, after which the other side wins.
    let winner = turn.engine.prove(&position, REVIEW_NODES).unwrap_or(winner);
    let next = known_move(turn.session).or_else(|| next_move(turn.engine, &position, winner, REVIEW_NODES));
    turn.make_move(next.ok_or(Refusal::NoProvenMove)?)
}

/// Makes the next move if it takes no search.
pub fn go_on_as_known(turn: &mut Turn) -> Done {
    let next = known_move(turn.session).ok_or(Refusal::NothingToRedo)?;
    turn.make_move(next)
}

fn known_move(session: &Session) -> Option<Move> {
    session.study().replies(session.moves()).first().copied().filter(|_| !has_only_slides(session))
}

fn has_only_slides(session: &Session) -> bool {
    matches!(session.cursor.task, Some(Task::Why { estimated: true, .. }))
}

/// Goes back by one move.
pub fn back(session: &mut Session) -> Done {
    if has_only_slides(session) {
        session.show_slide(0);
        return Ok(());
    }
    let count = session.moves().len().checked_sub(1).ok_or(Refusal::NothingToUndo)?;
    session.look_at(session.cursor.line.beginning(count));
    Ok(())
}
