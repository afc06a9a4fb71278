//! The squares of a board, as the page draws them.

use amazons_app::{Half, View};
use amazons_rules::{Position, Side, Square, Squares};
use amazons_words::{Language, say};
use serde::Serialize;

/// One square.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Cell {
    square: Square,
    content: Content,
    /// What a screen reader says.
    label: String,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Content {
    White,
    Black,
    Arrow,
    Empty,
}

/// The amazons that cannot move, and all that hems them in.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Trap {
    amazons: Squares,
    walls: Squares,
}

impl Trap {
    pub fn of(position: &Position) -> Option<Trap> {
        let amazons = position.amazons(!position.winner()?);
        Some(Trap { amazons, walls: (amazons.grown() & position.size().squares()) - amazons })
    }
}

impl Content {
    fn of(position: &Position, square: Square) -> Content {
        match position.amazon_at(square) {
            Some(Side::White) => Content::White,
            Some(Side::Black) => Content::Black,
            None if position.empty().contains(square) => Content::Empty,
            None => Content::Arrow,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Content::White => "white",
            Content::Black => "black",
            Content::Arrow => "arrow",
            Content::Empty => "empty",
        }
    }
}

/// The squares from the top row down.
pub fn rows(view: &View, language: Language) -> Vec<Vec<Cell>> {
    view.position.size().rows().map(|row| row.map(|square| cell(view, square, language)).collect()).collect()
}

/// A square as it looks with the half-made move on the board.
fn cell(view: &View, square: Square, language: Language) -> Cell {
    let content = match view.half {
        Some(Half { from, to: Some(to) }) if square == to => Content::of(&view.position, from),
        Some(Half { from, to: Some(_) }) if square == from => Content::Empty,
        _ => Content::of(&view.position, square),
    };
    let target = view.targets.contains(square);
    Cell { square, content, label: say!(language, "cell", square = square, content = content.name(), target = target) }
}
