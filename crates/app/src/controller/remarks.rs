//! What is said of a task as it stands. It is said anew with every view, so a reload or a new language loses nothing.

use amazons_coach::{Goal, Lesson, PlainEnd, achievement, point_for, way_between};
use amazons_rules::{Position, Side, Squares};

use crate::{
    cursor::Cursor,
    event::{Event, Narration},
    mistake::{Miss, Mistake},
    task::Task,
};

pub fn standing(cursor: &Cursor) -> Vec<Event> {
    match (cursor.task, &cursor.mistake) {
        (_, Some(mistake)) => of_mistake(mistake, cursor),
        (Some(Task::Why { winner, .. }), _) if cursor.half.is_none() => of_explanation(cursor, winner),
        (Some(Task::Guess { found, .. }), _) => of_model_game(cursor, found),
        (Some(task), _) if cursor.task_done => of_success(task, cursor),
        _ if cursor.opponent.is_some() && cursor.position().winner().is_none() => vec![Event::PlayingOn],
        _ => Vec::new(),
    }
}

fn of_mistake(mistake: &Mistake, cursor: &Cursor) -> Vec<Event> {
    let position = &cursor.shown_position();
    let exits = match mistake.miss {
        Miss::NoTrap => position.amazons(position.turn()).grown() & position.empty(),
        Miss::NoWall => way_between(position),
        _ => Squares::EMPTY,
    };
    let sequel = match mistake.miss {
        _ if !mistake.is_all_shown() => Some(Event::Punishing),
        Miss::Loses | Miss::Weaker => mistake.point.map(Event::Point).or(PlainEnd::of(position).map(Event::End)),
        Miss::NoRoom => Some(room(position)),
        _ => None,
    };
    std::iter::once(Event::Missed { miss: mistake.miss, exits }).chain(sequel).collect()
}

fn of_success(task: Task, cursor: &Cursor) -> Vec<Event> {
    let position = cursor.position();
    let solved = |lesson: Lesson| lesson.solved(cursor.moves().first().copied(), cursor.jottings.marked.first());
    let end = PlainEnd::of(position).map(Event::End);
    let (praise, evidence) = match task.lesson() {
        Some(lesson) => {
            let evidence = match lesson.goal {
                _ if lesson.place().is_some() => solved(lesson).map(|solved| Event::Solved(Box::new(solved))),
                Goal::MoreRoom => Some(room(position)),
                Goal::RunsOut | Goal::Play(_) | Goal::Wall | Goal::CloseGap | Goal::WinningWall => end,
                Goal::Win => lesson
                    .idea
                    .and_then(|idea| point_for(idea, &lesson.position, *cursor.moves().first()?))
                    .map(Event::Point),
                _ => None,
            };
            (Event::LessonDone(lesson), evidence)
        }
        None => (Event::PuzzleDone, end),
    };
    let is_deserved = cursor.problem().is_none() || !cursor.jottings.is_given_away;
    is_deserved.then_some(praise).into_iter().chain(evidence).collect()
}

/// The note on the last move. At the end, also how the guessing has gone.
fn of_model_game(cursor: &Cursor, found: usize) -> Vec<Event> {
    let Some(game) = cursor.model_game() else { return Vec::new() };
    let note = cursor.moves().len().checked_sub(1).and_then(|ply| game.annotation(ply));
    let score = cursor.task_done.then(|| Event::GuessingDone { winner: game.winner, found, of: game.guesses() });
    note.map(Event::Annotated).into_iter().chain(score).collect()
}

fn of_explanation(cursor: &Cursor, winner: Side) -> Vec<Event> {
    let Some((before, last)) = cursor.line.turns().last() else { return vec![Event::Narrated(Narration::Before)] };
    let end = PlainEnd::of(cursor.position()).map(Event::End);
    if let Some(index) = cursor.slide {
        let slide = cursor.slides[index];
        let end = end.filter(|_| slide.point.is_none());
        return [Event::Slide(slide, cursor.line.start().turn())].into_iter().chain(end).collect();
    }
    let moved = before.turn();
    let narration = match cursor.moves().len() {
        1 => Narration::Made(moved),
        _ if moved == winner => Narration::Answers(moved),
        _ => Narration::Tries(moved),
    };
    let achieved = (moved == winner).then(|| achievement(&before, last)).flatten().map(Event::Point);
    [Event::Narrated(narration)].into_iter().chain(end.or(achieved)).collect()
}

fn room(position: &Position) -> Event {
    Event::Room(amazons_coach::room(position))
}
