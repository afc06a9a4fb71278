//! The engine's help: hints, the move to try again, and the rest of a decided game.

use amazons_coach::{Goal, Idea, Lesson, Point, REVIEW_NODES, Win, best_win, is_small, merit_of_choice};
use amazons_engine::Outlook;
use amazons_rules::{IllegalMove, Move};

use super::{
    guessing, observe, problems,
    turn::{Done, Turn},
};
use crate::{
    event::{Event, HintStage, Refusal},
    task::Task,
};

/// What `Cursor::hints` is once each stage is given.
const IDEA_GIVEN: u8 = 1;
const STEP_GIVEN: u8 = 2;
const ALL_GIVEN: u8 = 3;

/// Does a task of one step, and otherwise gives a good move away.
pub fn answer(turn: &mut Turn) -> Done {
    if let Some(game) = turn.session.cursor.model_game() {
        return guessing::go_on(turn, game);
    }
    let is_one_step = |lesson: &Lesson| !matches!(lesson.goal, Goal::Try { .. } | Goal::WinGame | Goal::WinAlone);
    match turn.session.cursor.lesson().filter(is_one_step) {
        Some(lesson) => {
            turn.session.cursor.drop_half_move();
            problems::show_answer(turn, lesson)?;
            turn.session.cursor.jottings.is_given_away = true;
            Ok(())
        }
        None => hint(turn, true),
    }
}

/// Gives away all of a good move, or else one stage more than the hints before.
pub fn hint(turn: &mut Turn, all_at_once: bool) -> Done {
    turn.check_users_move()?;
    if turn.session.cursor.has_no_hints() {
        return Err(Refusal::NoHints);
    }
    let lesson = turn.session.cursor.task.and_then(Task::lesson);
    if let Some(answers) = lesson.and_then(|lesson| lesson.answers()) {
        turn.events.extend(answers.first().map(Event::HintSquare));
        return Ok(());
    }
    if let Some((mv, idea)) = known_choice(turn) {
        reveal(turn, mv, idea, all_at_once);
        return Ok(());
    }
    let (mv, merit) = match lesson {
        Some(lesson @ Lesson { goal: Goal::Try { .. }, .. }) => {
            turn.events.push(if all_at_once { Event::LessonDone(lesson) } else { Event::Reminder(lesson) });
            return Ok(());
        }
        None | Some(Lesson { goal: Goal::Win | Goal::WinGame, .. }) => good_move(turn)?,
        Some(lesson) => (going_on(turn, lesson.solutions()).ok_or(IllegalMove::GameOver)?, None),
    };
    let taught = lesson.filter(|_| turn.session.moves().is_empty()).and_then(|lesson| lesson.idea);
    reveal(turn, mv, taught.or(merit.map(|point| point.idea())), all_at_once);
    turn.events.extend(merit.filter(|_| all_at_once).map(Event::Reason));
    Ok(())
}

/// The move that a long search has chosen, with its idea, in a puzzle that is an estimate or in a model game.
fn known_choice(turn: &Turn) -> Option<(Move, Option<Idea>)> {
    let cursor = &turn.session.cursor;
    if let Some(game) = cursor.model_game() {
        let note = game.annotation(cursor.moves().len())?;
        return Some((note.played, note.point.map(|point| point.idea())));
    }
    let puzzle = cursor.estimated_puzzle()?;
    Some((going_on(turn, puzzle.solutions)?, Some(puzzle.theme.idea())))
}

/// The clearest win that the tables know, or else the engine's choice; with its idea. It is the same at every stage.
fn good_move(turn: &mut Turn) -> Result<(Move, Option<Point>), Refusal> {
    let position = *turn.session.position();
    let winning = turn.engine.oracle().winning_moves(&position).unwrap_or_default();
    if let Some(Win { mv, merit, .. }) =
        (!winning.is_empty()).then(|| best_win(turn.engine, &position, REVIEW_NODES)).flatten()
    {
        let chosen = going_on(turn, [mv].into_iter().chain(winning).collect()).expect("a move wins");
        return Ok((chosen, merit.filter(|_| chosen == mv)));
    }
    let analysis = turn.advice();
    let best = analysis.best().ok_or(IllegalMove::GameOver)?;
    if analysis.outlook() != Outlook::Proven(!position.turn()) {
        return Ok((best, merit_of_choice(&position, best)));
    }
    turn.events.extend((turn.session.cursor.hints == 0).then_some(Event::HintInLostPosition));
    Ok((best, None))
}

/// The first of these moves that goes on from the step that is made already, or else the first of all.
fn going_on(turn: &Turn, moves: Vec<Move>) -> Option<Move> {
    let step = turn.session.cursor.step();
    moves.iter().find(|mv| step == Some((mv.from, mv.to))).or(moves.first()).copied()
}

/// The idea, then the step, then the whole move. It drops a half-made move that does not lead to `mv`.
fn reveal(turn: &mut Turn, mv: Move, idea: Option<Idea>, all_at_once: bool) {
    let cursor = &mut turn.session.cursor;
    cursor.half.take_if(|half| half.from != mv.from || half.to.is_some_and(|to| to != mv.to));
    let is_small = is_small(cursor.position().size());
    let holds_back = !all_at_once && cursor.step().is_none();
    let (event, given) = match idea {
        Some(idea) if holds_back && cursor.hints < IDEA_GIVEN => (Event::HintIdea { idea, is_small }, IDEA_GIVEN),
        _ if holds_back && cursor.hints < STEP_GIVEN => (Event::Hint { mv, stage: HintStage::Step }, STEP_GIVEN),
        _ => (Event::Hint { mv, stage: HintStage::Arrow }, ALL_GIVEN),
    };
    cursor.hints = given;
    turn.events.push(event);
}

/// The number, from 1, of the user's own move that is most worth trying again.
pub fn worst_move(turn: &mut Turn) -> Result<usize, Refusal> {
    let session = &*turn.session;
    let mut review = session.review();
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
