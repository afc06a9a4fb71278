//! The squares of a board, as the page draws them.

use std::collections::BTreeMap;

use amazons_rules::{Position, Side, Square, Squares};
use amazons_words::{Language, say};
use serde::Serialize;

/// Where the page puts a square's name into a sentence.
pub const ANY_SQUARE: &str = "{square}";

/// One square.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Cell {
    square: Square,
    content: Content,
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
pub fn rows(position: &Position) -> Vec<Vec<Cell>> {
    let cell = |square| Cell { square, content: Content::of(position, square) };
    position.size().rows().map(|row| row.map(cell).collect()).collect()
}

/// What a screen reader says of a square with each content: as it is, and as a target. The page names the square.
pub fn labels(language: Language) -> BTreeMap<&'static str, [String; 2]> {
    let label = |content: &str, target| say!(language, "cell", square = ANY_SQUARE, content = content, target = target);
    let contents = [Content::White, Content::Black, Content::Arrow, Content::Empty].map(Content::name);
    contents.map(|content| (content, [false, true].map(|target| label(content, target)))).into()
}
