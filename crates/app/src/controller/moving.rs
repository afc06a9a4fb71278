//! Moves and resignations, by the user and by the engine.

use amazons_coach::Goal;
use amazons_records::MoveFault;
use amazons_rules::{IllegalMove, Square};

use super::{
    input::{self, Progress},
    observe, tasks,
    turn::{Done, Turn},
};
use crate::{cursor::Half, event::Refusal, session::Session, view::Owed};

pub fn typed(turn: &mut Turn, text: &str) -> Done {
    turn.check_users_move()?;
    let cursor = &turn.session.cursor;
    match cursor.goal() {
        Some(Goal::Point(answers)) => tasks::point_by_name(turn, answers, text),
        _ => advance(turn, input::typed(cursor.position(), cursor.half, text)),
    }
}

pub fn tapped(turn: &mut Turn, square: Square) -> Done {
    turn.check_users_move()?;
    let cursor = &turn.session.cursor;
    match cursor.goal() {
        Some(Goal::Point(answers)) => tasks::point(turn, answers, square),
        // The lesson on skipping the arrow needs the tap that elsewhere takes the step back.
        Some(Goal::Try(IllegalMove::NoArrow(_))) => {
            advance(turn, input::square_chosen(cursor.position(), cursor.half, square))
        }
        _ => advance(turn, input::tapped(cursor.position(), cursor.half, square)),
    }
}

fn advance(turn: &mut Turn, progress: Result<Progress, MoveFault>) -> Done {
    match progress {
        Ok(Progress::Half(Some(Half { from, .. }))) if turn.session.position().steps(from).is_empty() => {
            Err(Refusal::Trapped(from))
        }
        Ok(Progress::Half(half)) => {
            turn.session.cursor.half = half;
            Ok(())
        }
        Ok(Progress::Whole(mv)) if turn.session.cursor.task.is_some() => tasks::attempt(turn, mv),
        Ok(Progress::Whole(mv)) => turn.make_move(mv),
        Err(fault) => tasks::meet_fault(turn, fault),
    }
}

/// Does what the computer owes, if anything.
pub fn reply(turn: &mut Turn) -> Done {
    match observe::owed(turn.session) {
        Some(Owed::Verdict) => tasks::judge_attempt(turn),
        Some(Owed::Move) => engine_move(turn),
        None => Ok(()),
    }
}

fn engine_move(turn: &mut Turn) -> Done {
    let game = turn.session.game();
    let position = turn.session.position();
    let Some(strength) = game.engine_at(position.turn()) else { return Ok(()) };
    let stop = match game.clock() {
        Some(clock) => turn.context.stop.no_later_than(clock.allowance(position.turn())),
        None => turn.context.stop,
    };
    let chosen = turn.engine.choose_move(position, strength, game.seed(), stop);
    turn.context.used = stop.elapsed().unwrap_or_default();
    turn.make_move(chosen.ok_or(IllegalMove::GameOver)?)
}

pub fn resign(session: &mut Session) -> Done {
    if !session.is_playing() || !session.game().is_anyone_here() {
        return Err(Refusal::CannotResign);
    }
    let mover = session.position().turn();
    let loser = if session.game().is_here(mover) { mover } else { !mover };
    Ok(session.resign(loser)?)
}
