//! Answers to lessons, puzzles and second tries. A right move goes into the study, and a wrong one nowhere.

use amazons_coach::{Goal, REVIEW_NODES, judge, moves_left};
use amazons_records::{MoveFault, Typed, read_typed};
use amazons_rules::{IllegalMove, Move, Square, Squares};

use super::turn::{Done, Turn};
use crate::{
    cursor::Half,
    event::{Event, Refusal},
    session::Mode,
    task::Task,
};

/// Takes `text` as the answer to a lesson that asks for one of these squares.
pub fn point_by_name(turn: &mut Turn, answers: Squares, text: &str) -> Done {
    match read_typed(turn.session.position(), text) {
        Ok(Typed::Square(square)) => point(turn, answers, square),
        Err(fault @ (MoveFault::CyrillicColumn(_) | MoveFault::OffBoard(_))) => Err(fault.into()),
        _ => Err(Refusal::NotASquare),
    }
}

/// Takes `square` as the answer to a lesson that asks for one of these squares.
pub fn point(turn: &mut Turn, answers: Squares, square: Square) -> Done {
    let position = turn.session.position();
    if answers.contains(square) {
        succeed(turn, answers);
        Ok(())
    } else if !position.size().contains(square) {
        Err(IllegalMove::OffBoard(square).into())
    } else if answers.len() == 1 {
        // A lesson asks either for one square by its place, or for any square at some distance.
        Err(Refusal::WrongSquare(square))
    } else {
        let rings = position.reach(position.turn());
        let moves = rings.iter().position(|ring| ring.contains(square)).map(|index| index + 1);
        Err(Refusal::WrongDistance { square, moves })
    }
}

/// Refuses an input. That very refusal is what some lessons are after.
pub fn meet_fault(turn: &mut Turn, fault: MoveFault) -> Done {
    match turn.session.cursor.goal() {
        Some(Goal::Try(wanted)) if fault == MoveFault::Illegal(wanted) => {
            turn.events.push(Event::Refused(fault.into()));
            succeed(turn, Squares::EMPTY);
            Ok(())
        }
        _ => Err(fault.into()),
    }
}

/// Takes a legal move as the answer. One that only the solver can judge is left for [`judge_attempt`].
pub fn attempt(turn: &mut Turn, mv: Move) -> Done {
    let cursor = &mut turn.session.cursor;
    cursor.drop_half_move();
    let lesson = cursor.task.and_then(Task::lesson);
    match lesson.and_then(|lesson| lesson.accepts(mv)) {
        Some(true) => {
            turn.make_move(mv)?;
            succeed(turn, Squares::EMPTY);
            Ok(())
        }
        Some(false) if cursor.goal() == Some(Goal::Trap) => {
            let next = cursor.position().play_unchecked(mv);
            Err(Refusal::NoTrap { played: mv, exits: next.amazons(next.turn()).grown() & next.empty() })
        }
        Some(false) => Err(Refusal::WrongMove(mv)),
        None => {
            cursor.half = Some(Half { from: mv.from, to: Some(mv.to) });
            cursor.attempt = Some(mv);
            Ok(())
        }
    }
}

/// Judges the move that waits, and if it is good and the task goes on, defends.
pub fn judge_attempt(turn: &mut Turn) -> Done {
    let Some(mv) = turn.session.cursor.attempt else { return Ok(()) };
    turn.session.cursor.drop_half_move();
    let judgement = judge(turn.engine, turn.session.position(), mv, REVIEW_NODES);
    if judgement.is_bad() {
        return Err(Refusal::BadMove(Box::new(judgement)));
    }
    turn.make_move(mv)?;
    if turn.session.cursor.task == Some(Task::Retry) {
        end_retry(turn);
        return Ok(());
    }
    if ends_exercise(turn) {
        succeed(turn, Squares::EMPTY);
        return Ok(());
    }
    turn.events.push(Event::Right(mv));
    let defence = turn.advice().best().ok_or(IllegalMove::GameOver)?;
    turn.make_move(defence)
}

/// A player goes on from the good move in a new game, so that the one under review stays as it was played.
fn end_retry(turn: &mut Turn) {
    turn.session.cursor.task = None;
    turn.events.push(Event::RetryDone);
    if turn.session.mode() == Mode::Play {
        turn.begin_new_game();
    }
}

/// Whether the good move just made is the last that is asked for. A wall is announced as it ends a puzzle.
fn ends_exercise(turn: &mut Turn) -> bool {
    let cursor = &turn.session.cursor;
    if cursor.position().winner().is_some() || cursor.goal() == Some(Goal::Win) {
        return true;
    }
    // The lesson to win a whole game is played out, and so is a puzzle about what lies behind a wall that was there from the start.
    if cursor.goal().is_some() || moves_left(cursor.line.start()).is_some() {
        return false;
    }
    let Some(counts) = moves_left(cursor.position()) else { return false };
    turn.events.push(Event::WalledOff { counts, mover: cursor.position().turn() });
    true
}

fn succeed(turn: &mut Turn, answers: Squares) {
    let cursor = &mut turn.session.cursor;
    cursor.task_done = true;
    cursor.drop_half_move();
    turn.events.push(match (cursor.task.and_then(Task::lesson), cursor.task) {
        (Some(lesson), _) => Event::LessonDone { lesson, answers },
        (None, Some(Task::Puzzle { theme, .. })) => Event::PuzzleDone(theme),
        (None, _) => Event::PuzzleDone(None),
    });
}
