//! Answers that are jotted down and not played: a square, several squares, or one choice of several.

use amazons_coach::{Distances, Goal, Lesson};
use amazons_records::{MoveFault, Typed, read_typed};
use amazons_rules::{IllegalMove, Square, Squares};

use super::{
    tasks::succeed,
    turn::{Done, Turn},
};
use crate::event::Refusal;

/// Takes `text` as the name of a square.
pub fn point_by_name(turn: &mut Turn, lesson: Lesson, text: &str) -> Done {
    match read_typed(turn.session.position(), text) {
        Ok(Typed::Square(square)) => point(turn, lesson, square),
        Err(fault @ (MoveFault::CyrillicColumn(_) | MoveFault::OffBoard(_))) => Err(fault.into()),
        _ => Err(Refusal::NotASquare),
    }
}

/// Takes `square` as the answer, or as one of the squares to mark.
pub fn point(turn: &mut Turn, lesson: Lesson, square: Square) -> Done {
    let jottings = &mut turn.session.cursor.jottings;
    match lesson.answers() {
        _ if !lesson.position.size().contains(square) => Err(IllegalMove::OffBoard(square).into()),
        Some(answers) if answers.contains(square) => {
            jottings.marked = square.into();
            succeed(turn);
            Ok(())
        }
        Some(_) => {
            let refusal = wrong_square(&lesson, square);
            // A slip of the finger is no wrong answer.
            jottings.has_erred |= !matches!(refusal, Refusal::Taken(_) | Refusal::NotAnAmazon);
            Err(refusal)
        }
        None if lesson.to_mark().is_none() => Err(Refusal::NotAChoice),
        None if !lesson.position.empty().contains(square) => Err(Refusal::Taken(square)),
        None => {
            let is_marked = jottings.marked.contains(square);
            jottings.marked = if is_marked { jottings.marked - square } else { jottings.marked | square };
            Ok(())
        }
    }
}

fn wrong_square(Lesson { position, goal, .. }: &Lesson, square: Square) -> Refusal {
    let is_free = position.empty().contains(square);
    match goal {
        Goal::RunsOut | Goal::Winner if position.amazon_at(square).is_none() => Refusal::NotAnAmazon,
        Goal::RunsOut => Refusal::WrongAmazon(square),
        Goal::Winner => Refusal::NotTheWinner(square),
        Goal::Cramped(_) if position.amazon_at(square) != Some(position.turn()) => Refusal::NotOwnAmazon,
        Goal::Cramped(_) => Refusal::HasRoom { square, steps: position.steps(square).len() },
        Goal::Point(_) => Refusal::WrongSquare(square),
        _ if !is_free => Refusal::Taken(square),
        Goal::Centre(_) => Refusal::NotTheCentre(square),
        Goal::Door => Refusal::NotTheDoor(square),
        Goal::Cross if amazons_coach::doors(position).contains(square) => Refusal::LosingCross(square),
        Goal::Gap | Goal::Cross => Refusal::StillOpen(square),
        Goal::Reach(_) => {
            let rings = position.reach(position.turn());
            let moves = rings.iter().position(|ring| ring.contains(square)).map(|index| index + 1);
            Refusal::WrongDistance { square, moves }
        }
        _ => Refusal::OtherDistances { square, distances: Distances::to(square, position) },
    }
}

/// Judges the squares that are marked.
pub fn check(turn: &mut Turn) -> Done {
    let cursor = &mut turn.session.cursor;
    let wanted = cursor.lesson().and_then(|lesson| lesson.to_mark()).ok_or(Refusal::NotAChoice)?;
    let marked = cursor.jottings.marked;
    if marked == wanted {
        succeed(turn);
        return Ok(());
    }
    cursor.jottings.has_erred |= marked != Squares::EMPTY;
    Err(Refusal::WrongMarks { extra: (marked - wanted).len(), missing: (wanted - marked).len() })
}

/// Takes the choice with this index as the answer.
pub fn choose(turn: &mut Turn, index: usize) -> Done {
    let cursor = &mut turn.session.cursor;
    let lesson = cursor.lesson().filter(|lesson| index < lesson.choices().len()).ok_or(Refusal::NotAChoice)?;
    if lesson.right_choice() == Some(index) {
        return show_answer(turn, lesson);
    }
    cursor.jottings.has_erred = true;
    Err(Refusal::WrongChoice)
}

/// Gives the model answer, as if the user had.
pub fn show_answer(turn: &mut Turn, lesson: Lesson) -> Done {
    if let Some(mv) = lesson.model_move() {
        turn.make_move(mv)?;
    }
    let jottings = &mut turn.session.cursor.jottings;
    jottings.marked =
        lesson.to_mark().or(lesson.answers().and_then(Squares::first).map(Squares::from)).unwrap_or_default();
    jottings.choice = lesson.right_choice();
    succeed(turn);
    Ok(())
}
