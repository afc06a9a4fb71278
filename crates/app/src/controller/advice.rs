//! The engine's help: hints, the move to try again, and the rest of a decided game.

use amazons_coach::{Goal, Lesson, REVIEW_NODES, Review};
use amazons_engine::Outlook;
use amazons_rules::{IllegalMove, Move};

use super::{
    observe,
    turn::{Done, Turn},
};
use crate::{
    event::{Event, HintStage, Refusal},
    task::Task,
};

pub fn hint(turn: &mut Turn) -> Done {
    turn.check_users_move()?;
    if turn.session.cursor.is_in_homework() {
        return Err(Refusal::NoHints);
    }
    let lesson = turn.session.cursor.task.and_then(Task::lesson);
    match lesson {
        Some(Lesson { goal: Goal::Point(answers), .. }) => turn.events.extend(answers.first().map(Event::HintSquare)),
        Some(lesson @ Lesson { goal: Goal::Try(_), .. }) => turn.events.push(Event::Reminder(lesson)),
        _ => {
            let mv = match lesson.and_then(accepted_move) {
                Some(mv) => mv,
                None => good_move(turn)?,
            };
            reveal(turn, mv);
        }
    }
    Ok(())
}

/// The answer to a lesson that asks for something other than the best move.
fn accepted_move(lesson: Lesson) -> Option<Move> {
    lesson.position.moves().find(|&mv| lesson.accepts(mv) == Some(true))
}

/// The best move, or a winning one that goes on from the step that is made already.
fn good_move(turn: &mut Turn) -> Result<Move, Refusal> {
    let position = *turn.session.position();
    let analysis = turn.advice();
    let best = analysis.best().ok_or(IllegalMove::GameOver)?;
    let cursor = &turn.session.cursor;
    if cursor.hints == 0 && analysis.outlook() == Outlook::Proven(!position.turn()) {
        turn.events.push(Event::HintInLostPosition);
    }
    let winning = turn.engine.oracle().winning_moves(&position).unwrap_or_default();
    let mut candidates = std::iter::once(best).chain(winning);
    Ok(candidates.find(|mv| cursor.step() == Some((mv.from, mv.to))).unwrap_or(best))
}

/// Gives away one more part of `mv` than the hints before, and drops a half-made move that does not lead to it.
fn reveal(turn: &mut Turn, mv: Move) {
    let cursor = &mut turn.session.cursor;
    cursor.half.take_if(|half| half.from != mv.from || half.to.is_some_and(|to| to != mv.to));
    let stage = match (cursor.step(), cursor.hints) {
        (None, 0) => HintStage::Direction,
        (None, 1) => HintStage::Step,
        _ => HintStage::Arrow,
    };
    cursor.hints = stage as u8 + 1;
    turn.events.push(Event::Hint { mv, stage });
}

/// The number, from 1, of the user's own move that is most worth trying again.
pub fn worst_move(turn: &mut Turn) -> Result<usize, Refusal> {
    let session = &*turn.session;
    let mut review = Review::new(session.main_outcome());
    review.advance(turn.engine, &session.main_line(), REVIEW_NODES, turn.context.stop);
    let index = review.move_to_retry(session.own_sides()).ok_or(Refusal::NothingToRetry)?;
    Ok(index + 1)
}

/// Plays both sides of a decided game to its end, or for as long as it may.
pub fn finish(turn: &mut Turn) -> Done {
    if turn.session.outcome_here().is_some() {
        return Err(IllegalMove::GameOver.into());
    }
    // Moving for a player who is not here would take their agreement.
    if turn.session.is_playing() && turn.session.game().is_anyone_away() {
        return Err(Refusal::OpponentsTurn);
    }
    observe::decided(Some(turn.engine), turn.session).ok_or(Refusal::NotDecided)?;
    while let Some(mv) = turn.advice().best() {
        // A search that was cut short may have missed the win.
        if turn.context.stop.is_interrupted() {
            break;
        }
        turn.make_move(mv)?;
    }
    Ok(())
}
