//! The engine's help: hints, the move to try again, and the rest of a decided game.

use amazons_coach::{Goal, Lesson, REVIEW_NODES, Review, next_move};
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

/// Gives away this much of a good move, or else one part more than the hints before.
pub fn hint(turn: &mut Turn, stage: Option<HintStage>) -> Done {
    turn.check_users_move()?;
    if turn.session.cursor.has_no_hints() {
        return Err(Refusal::NoHints);
    }
    let lesson = turn.session.cursor.task.and_then(Task::lesson);
    if let Some(answers) = lesson.and_then(|lesson| lesson.answers()) {
        turn.events.extend(answers.first().map(Event::HintSquare));
        return Ok(());
    }
    let mv = match lesson {
        Some(lesson @ Lesson { goal: Goal::Try { .. }, .. }) => {
            turn.events.push(Event::Reminder(lesson));
            return Ok(());
        }
        None | Some(Lesson { goal: Goal::Win | Goal::WinGame, .. }) => good_move(turn)?,
        Some(lesson) => going_on(turn, lesson.solutions()).ok_or(IllegalMove::GameOver)?,
    };
    reveal(turn, mv, stage);
    Ok(())
}

/// The clearest win that the tables know, or else the engine's choice.
fn good_move(turn: &mut Turn) -> Result<Move, Refusal> {
    let position = *turn.session.position();
    let winning = turn.engine.oracle().winning_moves(&position).unwrap_or_default();
    if !winning.is_empty() {
        let clearest = next_move(turn.engine, &position, position.turn(), REVIEW_NODES);
        return Ok(going_on(turn, clearest.into_iter().chain(winning).collect()).expect("a move wins"));
    }
    let analysis = turn.advice();
    let best = analysis.best().ok_or(IllegalMove::GameOver)?;
    if turn.session.cursor.hints == 0 && analysis.outlook() == Outlook::Proven(!position.turn()) {
        turn.events.push(Event::HintInLostPosition);
    }
    Ok(best)
}

/// The first of these moves that goes on from the step that is made already, or else the first of all.
fn going_on(turn: &Turn, moves: Vec<Move>) -> Option<Move> {
    let step = turn.session.cursor.step();
    moves.iter().find(|mv| step == Some((mv.from, mv.to))).or(moves.first()).copied()
}

/// It drops a half-made move that does not lead to `mv`.
fn reveal(turn: &mut Turn, mv: Move, stage: Option<HintStage>) {
    let cursor = &mut turn.session.cursor;
    cursor.half.take_if(|half| half.from != mv.from || half.to.is_some_and(|to| to != mv.to));
    let stage = stage.unwrap_or(match (cursor.step(), cursor.hints) {
        (None, 0) => HintStage::Direction,
        (None, 1) => HintStage::Step,
        _ => HintStage::Arrow,
    });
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
