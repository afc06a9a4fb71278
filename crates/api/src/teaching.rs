//! What the page shows beside a lesson or an explanation.

use amazons_app::{Session, Task, View};
use amazons_coach::{Goal, PlainEnd};
use amazons_rules::{Move, Squares};
use serde::Serialize;

/// Where an explanation stands.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Explanation {
    /// How many slides it has.
    slides: usize,
    /// The one on the board. Without any, the board is in the proof.
    slide: Option<usize>,
    /// The way from the start to each defence, the user's own last.
    defences: Vec<Vec<Move>>,
    /// The board shows a plain end.
    ended: bool,
    /// There is a move to make on it still.
    goes_on: bool,
}

impl Explanation {
    pub fn of(session: &Session) -> Option<Explanation> {
        let Some(Task::Why { winner, estimated }) = session.cursor().task else { return None };
        // The defences part after the explained move, or if that loses, after the winner's reply.
        let fork = if session.cursor().line.start().turn() == winner { 1 } else { 2 };
        let main = session.main_line();
        let defences = main.moves().get(..fork).filter(|_| !estimated).map(|trunk| {
            session.study().replies(trunk).into_iter().map(|defence| [trunk, &[defence]].concat()).collect()
        });
        let position = session.position();
        Some(Explanation {
            slides: session.cursor().slides.len(),
            slide: session.cursor().slide,
            defences: defences.unwrap_or_default(),
            ended: !session.moves().is_empty() && PlainEnd::of(position).is_some(),
            goes_on: position.winner().is_none(),
        })
    }
}

/// The moves to draw: all those of a slide, or of a wrong answer with an idea, and otherwise the last.
pub fn trail(session: &Session, view: &View) -> Vec<Move> {
    let cursor = session.cursor();
    match &cursor.mistake {
        Some(mistake) if mistake.point.is_some() => mistake.line[..mistake.shown].to_vec(),
        _ if cursor.slide.is_some() => cursor.moves().to_vec(),
        _ => view.last.into_iter().collect(),
    }
}

/// The move that an unfinished lesson dictates.
pub fn dictated_move(session: &Session) -> Option<Move> {
    if let Goal::Play(mv) = open_goal(session)? { Some(mv) } else { None }
}

/// The square that an unfinished lesson says to step to or shoot at.
pub fn aims(session: &Session) -> Squares {
    match open_goal(session) {
        Some(Goal::Land(aim) | Goal::Shoot(aim) | Goal::Try { aim, .. }) => aim.into(),
        _ => Squares::EMPTY,
    }
}

fn open_goal(session: &Session) -> Option<Goal> {
    session.cursor().goal().filter(|_| !session.cursor().task_done)
}
