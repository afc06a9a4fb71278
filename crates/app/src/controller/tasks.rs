//! Answers to lessons, puzzles and second tries. A right move goes into the study, and a wrong one nowhere.

use amazons_coach::{Goal, Lesson, PlainEnd, REVIEW_NODES, judge, moves_left};
use amazons_records::{MoveFault, Typed, read_typed};
use amazons_rules::{IllegalMove, Move, Part, Position, Setup, Square, Squares};

use super::{
    mistakes,
    turn::{Done, Turn},
};
use crate::{
    cursor::Half,
    event::{Event, Refusal},
    mistake::{Miss, Mistake},
    session::Mode,
    task::Task,
};

/// Takes `text` as the answer to a lesson that asks for a square.
pub fn point_by_name(turn: &mut Turn, lesson: Lesson, text: &str) -> Done {
    match read_typed(turn.session.position(), text) {
        Ok(Typed::Square(square)) => point(turn, lesson, square),
        Err(fault @ (MoveFault::CyrillicColumn(_) | MoveFault::OffBoard(_))) => Err(fault.into()),
        _ => Err(Refusal::NotASquare),
    }
}

/// Takes `square` as the answer to a lesson that asks for a square.
pub fn point(turn: &mut Turn, lesson: Lesson, square: Square) -> Done {
    let position = lesson.position;
    if lesson.answers().is_some_and(|answers| answers.contains(square)) {
        succeed(turn);
        return Ok(());
    }
    Err(match lesson.goal {
        _ if !position.size().contains(square) => IllegalMove::OffBoard(square).into(),
        Goal::RunsOut if position.amazon_at(square).is_some() => Refusal::WrongAmazon(square),
        Goal::RunsOut => Refusal::NotAnAmazon,
        Goal::Centre(_) => Refusal::NotTheCentre(square),
        Goal::Door(_) => Refusal::NotTheDoor(square),
        Goal::Reach(_) if !position.empty().contains(square) => Refusal::Taken(square),
        Goal::Reach(_) => {
            let rings = position.reach(position.turn());
            let moves = rings.iter().position(|ring| ring.contains(square)).map(|index| index + 1);
            Refusal::WrongDistance { square, moves }
        }
        _ => Refusal::WrongSquare(square),
    })
}

/// Refuses an input whose step and arrow, as far as it has them, were meant for these `targets`.
/// That very refusal is what some lessons are after.
pub fn meet_fault(turn: &mut Turn, fault: MoveFault, targets: impl Fn(Part) -> Option<Square>) -> Done {
    let is_as_asked = match turn.session.cursor.goal() {
        Some(Goal::Try { refusal, .. }) if fault != MoveFault::Illegal(refusal) => false,
        // Running into a cross is no attempt to get past it.
        Some(Goal::Try { refusal: IllegalMove::ArrowInTheWay { part, square }, .. }) => targets(part) != Some(square),
        Some(Goal::Try { .. }) => true,
        _ => false,
    };
    if !is_as_asked {
        return Err(fault.into());
    }
    succeed(turn);
    Ok(())
}

/// Where a typed input means a part of the move to end, if only crosses are in its way.
pub fn typed_target(position: &Position, text: &str, part: Part) -> Option<Square> {
    let cleared = Position::new(Setup { arrows: Squares::EMPTY, ..position.setup() }).ok()?;
    match (read_typed(&cleared, text).ok()?, part) {
        (Typed::Square(square) | Typed::Step(_, square), _) => Some(square),
        (Typed::Move(mv), Part::Step) => Some(mv.to),
        (Typed::Move(mv), Part::Arrow) => Some(mv.arrow),
    }
}

/// Takes a legal move as the answer. One that only the solver can judge is left for [`judge_attempt`].
pub fn attempt(turn: &mut Turn, mv: Move) -> Done {
    let cursor = &mut turn.session.cursor;
    cursor.drop_half_move();
    let lesson = cursor.task.and_then(Task::lesson);
    match lesson.and_then(|lesson| Some((lesson.goal, lesson.accepts(mv)?))) {
        Some((_, true)) => {
            turn.make_move(mv)?;
            succeed(turn);
        }
        Some((goal, false)) => {
            let miss = miss_of(goal, &cursor.position().play_unchecked(mv)).ok_or(Refusal::WrongMove)?;
            mistakes::begin(turn, Mistake::plain(miss, mv));
        }
        None => {
            cursor.half = Some(Half { from: mv.from, to: Some(mv.to) });
            cursor.attempt = Some(mv);
        }
    }
    Ok(())
}

/// What the position after a refused move shows to be wrong, if the goal is one that shows on the board.
fn miss_of(goal: Goal, after: &Position) -> Option<Miss> {
    match goal {
        Goal::Trap => Some(Miss::NoTrap),
        Goal::MoreRoom => Some(Miss::NoRoom),
        Goal::WinningWall if PlainEnd::of(after).is_some() => Some(Miss::Loses),
        Goal::Wall | Goal::WinningWall => Some(Miss::NoWall),
        _ => None,
    }
}

/// Judges the move that waits, and if it is good and the task goes on, defends.
pub fn judge_attempt(turn: &mut Turn) -> Done {
    let Some(mv) = turn.session.cursor.attempt else { return Ok(()) };
    turn.session.cursor.drop_half_move();
    let judgement = judge(turn.engine, turn.session.position(), mv, REVIEW_NODES);
    if judgement.is_bad() {
        mistakes::begin_judged(turn, &judgement);
        return Ok(());
    }
    turn.make_move(mv)?;
    if turn.session.cursor.task == Some(Task::Retry) {
        end_retry(turn);
        return Ok(());
    }
    if ends_exercise(turn) {
        succeed(turn);
        return Ok(());
    }
    let defence = turn.advice().best().ok_or(IllegalMove::GameOver)?;
    turn.make_move(defence)?;
    turn.events.push(Event::Right);
    Ok(())
}

/// A player goes on from the good move in a new game, so that the one under review stays as it was played.
fn end_retry(turn: &mut Turn) {
    turn.session.cursor.task = None;
    turn.events.push(Event::RetryDone);
    if turn.session.mode() == Mode::Play {
        turn.begin_new_game();
    }
}

/// Whether the good move just made is the last that is asked for.
fn ends_exercise(turn: &Turn) -> bool {
    let cursor = &turn.session.cursor;
    if cursor.position().winner().is_some() || cursor.goal() == Some(Goal::Win) {
        return true;
    }
    // A lesson to win a game is played out, and so is a puzzle about what lies behind a wall that was there from the start.
    let is_played_out = cursor.goal().is_some() || moves_left(cursor.line.start()).is_some();
    !is_played_out && moves_left(cursor.position()).is_some()
}

fn succeed(turn: &mut Turn) {
    let cursor = &mut turn.session.cursor;
    cursor.task_done = true;
    cursor.drop_half_move();
}
