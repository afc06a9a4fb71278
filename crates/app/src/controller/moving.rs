//! Moves and resignations, by the user and by the engine.

use amazons_coach::Goal;
use amazons_engine::{Strength, time_for_move};
use amazons_rules::{IllegalMove, Square};

use super::{
    input::{self, Progress},
    observe, problems, tasks,
    turn::{Done, Turn},
};
use crate::{cursor::Half, event::Refusal, view::Owed};

pub fn typed(turn: &mut Turn, text: &str) -> Done {
    turn.check_users_move()?;
    let cursor = &turn.session.cursor;
    if let Some(lesson) = cursor.pointing_lesson() {
        return problems::point_by_name(turn, lesson, text);
    }
    let position = *cursor.position();
    match input::typed(&position, cursor.half, text) {
        Ok(progress) => advance(turn, progress),
        Err(fault) => tasks::meet_fault(turn, fault, |part| tasks::typed_target(&position, text, part)),
    }
}

pub fn tapped(turn: &mut Turn, square: Square) -> Done {
    turn.check_users_move()?;
    let cursor = &turn.session.cursor;
    if let Some(lesson) = cursor.pointing_lesson() {
        return problems::point(turn, lesson, square);
    }
    // The lesson on skipping the arrow needs the tap that elsewhere takes the step back.
    let skips_arrow = matches!(cursor.goal(), Some(Goal::Try { refusal: IllegalMove::NoArrow(_), .. }));
    let read = if skips_arrow { input::square_chosen } else { input::tapped };
    match read(cursor.position(), cursor.half, square) {
        Ok(progress) => advance(turn, progress),
        Err(fault) => tasks::meet_fault(turn, fault, |_| Some(square)),
    }
}

fn advance(turn: &mut Turn, progress: Progress) -> Done {
    let cursor = &mut turn.session.cursor;
    match progress {
        Progress::Half(Some(Half { from, .. })) if cursor.position().steps(from).is_empty() => {
            Err(Refusal::Trapped(from))
        }
        Progress::Half(half) => {
            cursor.half = half;
            Ok(())
        }
        Progress::Whole(mv) if cursor.task.is_some() && !cursor.is_in_explanation() => tasks::attempt(turn, mv),
        Progress::Whole(mv) => turn.make_move(mv),
    }
}

/// Does what the computer owes, if anything.
pub fn reply(turn: &mut Turn) -> Done {
    match observe::owed(turn.session) {
        Some(Owed::Verdict) => tasks::judge_attempt(turn),
        Some(Owed::Move) => engine_move(turn),
        Some(Owed::Punishment) | None => Ok(()),
    }
}

fn engine_move(turn: &mut Turn) -> Done {
    let game = turn.session.game();
    let position = turn.session.position();
    // In the study it may stand in for a person.
    let strength = game.engine_at(position.turn()).unwrap_or(Strength::Best);
    let stop = match game.played.clocks().filter(|_| turn.session.is_playing()) {
        Some(clocks) => turn.context.stop.no_later_than(time_for_move(clocks[position.turn()], position, None)),
        None => turn.context.stop,
    };
    let chosen = turn.engine.choose_move(position, strength, game.seed, stop);
    turn.context.used = stop.elapsed().unwrap_or_default();
    turn.make_move(chosen.ok_or(IllegalMove::GameOver)?)
}

pub fn resign(turn: &mut Turn) -> Done {
    let session = &*turn.session;
    if !session.is_playing() || !session.game().is_anyone_here() {
        return Err(Refusal::CannotResign);
    }
    let mover = session.position().turn();
    let loser = if session.game().is_here(mover) { mover } else { !mover };
    turn.charge();
    Ok(turn.session.resign(loser)?)
}
