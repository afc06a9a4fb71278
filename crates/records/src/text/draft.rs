//! The lines of one game or position, before the rules have seen them.

use amazons_rules::{GameId, Position, Side, Size};

use super::remark::{Claim, Remark, Stated, stated_size, stated_turn};
use crate::word::Word;

#[derive(Clone, Default)]
pub struct Draft<'a> {
    pub start: Option<Start>,
    /// SGF properties of the root.
    pub properties: Vec<(&'static str, &'a str)>,
    /// The identity that a link gives its game.
    pub id: Option<GameId>,
    /// Each with its line.
    pub items: Vec<(usize, Item<'a>)>,
    /// A header promises moves.
    pub expects_moves: bool,
    /// The line of a table's heads that do not say which column is the arrow.
    pub unknown_heads: Option<usize>,
}

/// The position that the text gives.
#[derive(Clone, Copy)]
pub struct Start {
    pub line: usize,
    pub position: Position,
    pub turn: Turn,
    /// Nothing but a caption could show how large the board is.
    pub size_is_open: bool,
}

impl Start {
    pub fn given(line: usize, position: Position) -> Start {
        Start { line, position, turn: Turn::Given, size_is_open: false }
    }
}

/// How far a position says who moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Given,
    /// White, unless a caption says otherwise: a FEN without its side.
    Usual,
    /// A diagram or lists of squares.
    Unknown,
}

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Word(Word<'a>),
    /// Text that is meant as a move, and is none.
    Garbled(&'a str),
    /// The side that makes the next move.
    Side(Side),
    /// A tag or a score that gives the result.
    Claim(Claim),
    /// A comment, which belongs to the move before it, or else to the start.
    Comment(&'a str),
    /// A comment that is not marked as one, and may state something.
    Remark(Remark<'a>),
}

impl Item<'_> {
    pub fn is_move(&self) -> bool {
        matches!(self, Item::Word(_) | Item::Garbled(_))
    }
}

impl<'a> Draft<'a> {
    pub fn words(&self) -> impl Iterator<Item = &Word<'a>> {
        self.items.iter().filter_map(|(_, item)| if let Item::Word(word) = item { Some(word) } else { None })
    }

    /// All before the first move.
    pub fn heading(&self) -> impl Iterator<Item = &Item<'a>> {
        self.items.iter().map(|(_, item)| item).take_while(|item| !item.is_move())
    }

    /// The side to move, as the last caption to do so states it, and that caption's line.
    pub fn turn(&self) -> Option<(usize, Stated<Side>)> {
        self.captions().filter_map(|remark| Some((remark.line, stated_turn(remark.text)?))).last()
    }

    pub fn size(&self) -> Option<Size> {
        self.captions().filter_map(|remark| stated_size(remark.text)).last()
    }

    fn captions(&self) -> impl Iterator<Item = &Remark<'a>> {
        let remarks =
            self.heading().filter_map(|item| if let Item::Remark(remark) = item { Some(remark) } else { None });
        remarks.filter(|remark| remark.is_caption)
    }
}
