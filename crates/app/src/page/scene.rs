//! A view, with all else that the page draws: each square, the moves, and an overlay.

use amazons_engine::{Engine, Player};
use amazons_records::NodeId;
use amazons_rules::{Move, Part, Position, Side, Square, Squares};
use amazons_words::{Language, say};
use serde::Deserialize;
use serde_json::{Value, json};

use super::State;
use crate::{Half, Session, Task, View, controller::GLANCE_NODES};

/// What is shown on top of the board.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Overlay {
    #[default]
    None,
    Reach,
    Territory,
    Truth,
}

/// A mark for the page to draw on some squares, and what a screen reader says of it.
struct Mark {
    name: String,
    squares: Squares,
    label: String,
}

pub fn scene(engine: &mut Engine, session: &Session, view: View, overlay: Overlay, language: Language) -> Value {
    let position = view.position;
    // An overlay would give a task's answer away.
    let (marks, legend) = match (session.task, overlay) {
        (Some(Task::Retry), Overlay::Truth) => (Vec::new(), Some(say!(language, "overlay-hidden"))),
        (None | Some(Task::Retry), _) => marks(engine, &view, overlay, language),
        _ => (Vec::new(), None),
    };
    let content = |square: Square| match view.half {
        Some(Half { from, to: Some(to) }) if square == to => content(&position, from),
        Some(Half { from, to: Some(_) }) if square == from => "empty",
        _ => content(&position, square),
    };
    let cell = |square: Square| {
        let marks = || marks.iter().filter(|mark| mark.squares.contains(square));
        let label =
            say!(language, "cell", square = square, content = content(square), target = view.targets.contains(square));
        let label = marks().fold(label, |label, mark| format!("{label}, {}", mark.label));
        json!({"square": square, "content": content(square), "label": label, "marks": marks().map(|mark| &*mark.name).collect::<Value>()})
    };
    let [white, black] = Side::BOTH
        .map(|side| session.record.player(side).unwrap_or_else(|| language.player(session.players[side as usize])));
    let main = session.record.main_line();
    json!({
        "state": State::new(session),
        "rows": position.size().rows().map(|row| row.map(cell).collect::<Value>()).collect::<Value>(),
        "turn": position.turn(),
        "last": view.last.map(|mv| json!({"from": mv.from, "to": mv.to, "arrow": mv.arrow})),
        "legend": legend,
        "title": say!(language, "game-title", size = position.size(), white = white, black = black, moves = main.moves().len()),
        "start": miniature(session.record.start()),
        "line": line(session),
        "main": main.moves(),
        "comment": session.record.property(session.node, "C"),
        "can_hurry": session.players[position.turn() as usize] == Player::Best,
        "view": view,
    })
}

fn content(position: &Position, square: Square) -> &'static str {
    match position.amazon_at(square) {
        Some(Side::White) => "white",
        Some(Side::Black) => "black",
        None if position.empty().contains(square) => "empty",
        None => "arrow",
    }
}

/// The rows from the top, with the first letter of each square's content.
fn miniature(position: &Position) -> Vec<String> {
    position.size().rows().map(|row| row.map(|square| &content(position, square)[..1]).collect()).collect()
}

/// The moves to the current place and on to the end of its line, each with the other moves tried there.
fn line(session: &Session) -> Value {
    let (record, mut position) = (&session.record, *session.record.start());
    let named = |mv: Move| json!({"move": mv, "text": format!("{mv:#}")});
    let entry = |node: NodeId| {
        let (parent, mv) = record.origin(node)?;
        position = position.play_unchecked(mv);
        let others =
            record.children(parent).iter().filter(|&&child| child != node).filter_map(|&child| record.origin(child));
        let mut entry = named(mv);
        entry["others"] = others.map(|(_, mv)| named(mv)).collect();
        entry["board"] = json!(miniature(&position));
        Some(entry)
    };
    record.path(record.end(session.node)).into_iter().filter_map(entry).collect()
}

fn marks(engine: &mut Engine, view: &View, overlay: Overlay, language: Language) -> (Vec<Mark>, Option<String>) {
    let position = &view.position;
    match overlay {
        Overlay::None => (Vec::new(), None),
        Overlay::Reach => {
            let mark = |(side, moves): (Side, usize)| Mark {
                name: format!("reach-{side}-{moves}"),
                squares: position.reach(side)[moves - 1],
                label: say!(language, "cell-reach", side = side, moves = moves),
            };
            (
                Side::BOTH.into_iter().flat_map(|side| [(side, 1), (side, 2)]).map(mark).collect(),
                Some(say!(language, "overlay-reach")),
            )
        }
        Overlay::Territory => {
            let first = position.first_to_reach();
            let mark = |side: Side| Mark {
                name: format!("owner-{side}"),
                squares: first[side as usize],
                label: say!(language, "cell-owner", side = side),
            };
            (
                Side::BOTH.map(mark).into(),
                Some(say!(language, "overlay-territory", white = first[0].len(), black = first[1].len())),
            )
        }
        Overlay::Truth if engine.prove(position, GLANCE_NODES).is_none() => {
            (Vec::new(), Some(say!(language, "overlay-unproven")))
        }
        Overlay::Truth => {
            let part = if view.half.is_some_and(|half| half.to.is_some()) { Part::Arrow } else { Part::Step };
            let mark = |(squares, wins): (Squares, bool)| Mark {
                name: if wins { "wins" } else { "loses" }.to_owned(),
                squares,
                label: say!(language, "cell-truth", wins = wins),
            };
            (
                truth(engine, view, part).into_iter().zip([true, false]).map(mark).collect(),
                Some(say!(language, "overlay-truth", part = part)),
            )
        }
    }
}

/// The squares for this part of the move that are proven to win, and those proven to lose.
fn truth(engine: &mut Engine, view: &View, part: Part) -> [Squares; 2] {
    let position = &view.position;
    let begun = |mv: &Move| view.half.is_none_or(|half| half.from == mv.from && half.to.is_none_or(|to| to == mv.to));
    let work = 10 * GLANCE_NODES / position.move_count().max(1) as u64;
    let (known, mut all, mut wins, mut open) =
        (engine.oracle().winning_moves(position), Squares::EMPTY, Squares::EMPTY, Squares::EMPTY);
    for mv in position.moves().filter(begun) {
        let square = if part == Part::Step { mv.to } else { mv.arrow };
        let searched = || Some(engine.prove(&position.play_unchecked(mv), work)? == position.turn());
        match known.as_ref().map(|winning| winning.contains(&mv)).or_else(searched) {
            Some(true) => wins |= square,
            Some(false) => {}
            None => open |= square,
        }
        all |= square;
    }
    [wins, all - wins - open]
}
