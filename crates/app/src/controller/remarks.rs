//! What is said of a task as it stands. It is said anew with every view, so a reload or a new language loses nothing.

use amazons_coach::{Gain, Goal, PlainEnd, cut_off, way_between};
use amazons_rules::{Move, Position, Side, Squares};

use crate::{
    cursor::Cursor,
    event::{Event, Narration},
    mistake::{Miss, Mistake},
    task::Task,
};

pub fn standing(cursor: &Cursor) -> Vec<Event> {
    match (cursor.task, &cursor.mistake) {
        (_, Some(mistake)) => of_mistake(mistake, cursor),
        (Some(Task::Why { winner }), _) if cursor.half.is_none() => of_explanation(cursor, winner),
        (Some(task), _) if cursor.task_done => of_success(task, cursor.position()),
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
        Miss::Loses | Miss::Weaker => PlainEnd::of(position).map(Event::End),
        Miss::NoRoom => Some(room(position)),
        _ => None,
    };
    let lost = lost_squares(cursor.position(), mistake.moves_shown());
    std::iter::once(Event::Missed { miss: mistake.miss, exits }).chain(lost).chain(sequel).collect()
}

fn of_success(task: Task, position: &Position) -> Vec<Event> {
    let end = PlainEnd::of(position).map(Event::End);
    let (praise, evidence) = match (task.lesson(), task) {
        (Some(lesson), _) => {
            let evidence = match lesson.goal {
                Goal::MoreRoom => Some(room(position)),
                Goal::RunsOut | Goal::Play(_) | Goal::Wall | Goal::WinningWall => end,
                _ => None,
            };
            (Event::LessonDone(lesson), evidence)
        }
        (None, Task::Puzzle { theme, .. }) => (Event::PuzzleDone(theme), end),
        (None, _) => (Event::PuzzleDone(None), end),
    };
    std::iter::once(praise).chain(evidence).collect()
}

fn of_explanation(cursor: &Cursor, winner: Side) -> Vec<Event> {
    let position = cursor.position();
    let moved = !position.turn();
    let narration = match cursor.moves().len() {
        0 => return vec![Event::Narrated(Narration::Before)],
        1 => Narration::Made(moved),
        _ if moved == winner => Narration::Answers(moved),
        _ => Narration::Tries(moved),
    };
    let gain = || Gain::of(position).map(|gain| Event::Gained { gain, side: winner });
    let evidence = PlainEnd::of(position).map(Event::End).or_else(|| (moved == winner).then(gain).flatten());
    let lost = lost_squares(cursor.line.start(), cursor.moves()).filter(|_| moved != winner);
    std::iter::once(Event::Narrated(narration)).chain(lost).chain(evidence).collect()
}

/// What a losing move has cut off, while it is the only one made since `start`.
fn lost_squares(start: &Position, moves: &[Move]) -> Option<Event> {
    let &[played] = moves else { return None };
    let squares = cut_off(start, played);
    (!squares.is_empty()).then_some(Event::CutOff(squares))
}

fn room(position: &Position) -> Event {
    Event::Room(amazons_coach::room(position))
}
