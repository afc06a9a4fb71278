//! Moves in answer to lessons, puzzles and second tries. A right move goes into the study, and a wrong one nowhere.

use amazons_coach::{Goal, PlainEnd, Puzzle, REVIEW_NODES, idea_of_win, is_demanding, is_small, judge, moves_left};
use amazons_records::{MoveFault, Typed, read_typed};
use amazons_rules::{IllegalMove, Move, Part, Position, Setup, Square, Squares};

use super::{
    guessing, mistakes,
    observe::QUICK_PROOF_NODES,
    turn::{Done, Turn},
};
use crate::{
    cursor::Half,
    event::{Event, Refusal},
    mistake::{Miss, Mistake},
    session::Mode,
    task::Task,
};

/// The most moves of both sides in a puzzle on a large board: three are the solver's.
const MAX_LARGE_PUZZLE_MOVES: usize = 5;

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
        Goal::SpreadOut => Some(Miss::Crowded),
        Goal::Free(_) => Some(Miss::Cramped),
        Goal::ShutIn => Some(Miss::NotShutIn),
        Goal::WinningWall if PlainEnd::of(after).is_some() => Some(Miss::Loses),
        Goal::CloseGap if moves_left(after).is_some() => Some(Miss::GapOpen),
        Goal::Wall | Goal::CloseGap | Goal::WinningWall => Some(Miss::NoWall),
        _ => None,
    }
}

/// Judges the move that waits, and if it is good and the task goes on, defends.
pub fn judge_attempt(turn: &mut Turn) -> Done {
    let Some(mv) = turn.session.cursor.attempt else { return Ok(()) };
    turn.session.cursor.drop_half_move();
    if let Some(game) = turn.session.cursor.model_game() {
        return guessing::guess(turn, game, mv);
    }
    if let Some(puzzle) = turn.session.cursor.estimated_puzzle() {
        return judge_estimate(turn, &puzzle, mv);
    }
    let judgement = judge(turn.engine, turn.session.position(), mv, REVIEW_NODES);
    if judgement.is_bad() {
        mistakes::begin_judged(turn, &judgement);
        return Ok(());
    }
    let is_first_of_puzzle =
        turn.session.moves().is_empty() && matches!(turn.session.cursor.task, Some(Task::Puzzle { .. }));
    let has_idea = is_first_of_puzzle && judgement.proven;
    let point = has_idea.then(|| idea_of_win(turn.engine, turn.session.position(), mv, QUICK_PROOF_NODES)).flatten();
    turn.make_move(mv)?;
    turn.events.extend(point.map(|point| Event::Found(point.idea())));
    if turn.session.cursor.task == Some(Task::Retry) {
        end_retry(turn);
        return Ok(());
    }
    if ends_exercise(turn) {
        succeed(turn);
        return Ok(());
    }
    let defence = turn.advice().best().ok_or(IllegalMove::GameOver)?;
    if !is_worth_going_on(turn, defence) {
        succeed(turn);
        return Ok(());
    }
    turn.make_move(defence)?;
    turn.events.push(Event::Right);
    Ok(())
}

/// One move solves a puzzle that is an estimate: a listed one, or any that is about as good.
fn judge_estimate(turn: &mut Turn, puzzle: &Puzzle, mv: Move) -> Done {
    match puzzle.refusal_of(turn.engine, mv) {
        Some(judgement) => mistakes::begin_judged(turn, &judgement),
        None => {
            turn.make_move(mv)?;
            turn.events.push(Event::Found(puzzle.theme.idea()));
            succeed(turn);
        }
    }
    Ok(())
}

/// An ending on a large board is long, so its puzzle goes on only while the next move is hard to find too.
fn is_worth_going_on(turn: &Turn, defence: Move) -> bool {
    let cursor = &turn.session.cursor;
    let next = cursor.position().play_unchecked(defence);
    is_small(next.size()) || (cursor.moves().len() < MAX_LARGE_PUZZLE_MOVES && is_demanding(&next))
}

/// The computer plays on from the good move: in a new game or on a side line, so that the old game stays as it was.
fn end_retry(turn: &mut Turn) {
    turn.session.cursor.task = None;
    turn.events.push(Event::RetryDone);
    if turn.session.mode() == Mode::Play {
        turn.begin_new_game();
    } else {
        turn.session.cursor.opponent = Some(turn.session.position().turn());
    }
}

/// Whether the good move just made is the last that is asked for.
fn ends_exercise(turn: &Turn) -> bool {
    let cursor = &turn.session.cursor;
    let asks_one_move =
        cursor.goal() == Some(Goal::Win) || matches!(cursor.task, Some(Task::Puzzle { estimated: true, .. }));
    if cursor.position().winner().is_some() || asks_one_move {
        return true;
    }
    // A lesson to win a game is played out, and so is a puzzle about what lies behind a wall that was there from the start.
    let is_played_out = cursor.goal().is_some() || moves_left(cursor.line.start()).is_some();
    !is_played_out && moves_left(cursor.position()).is_some()
}

pub fn succeed(turn: &mut Turn) {
    let cursor = &mut turn.session.cursor;
    cursor.task_done = true;
    cursor.drop_half_move();
}
