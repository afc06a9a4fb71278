//! The lines of one game or position, before the rules have seen them.

use amazons_rules::{GameId, Position, Side, Size};

use super::remark::Claim;
use crate::word::Word;

#[derive(Default)]
pub struct Draft<'a> {
    pub start: Option<Start>,
    /// The start is a FEN without its side to move, which is White unless a caption says otherwise.
    pub is_bare_fen: bool,
    /// SGF properties of the root.
    pub properties: Vec<(&'static str, &'a str)>,
    /// The identity that a link gives its game.
    pub id: Option<GameId>,
    /// The side to move and the board, as captions state them.
    pub turn: Option<Side>,
    pub size: Option<Size>,
    /// Each with its line.
    pub items: Vec<(usize, Item<'a>)>,
    /// How many of the items are words or slips.
    pub words: usize,
    pub last_number: Option<usize>,
    /// The result, with its line.
    pub claim: Option<(usize, Claim)>,
    /// The result comes from a remark, and holds only if no move follows.
    pub claim_is_remark: bool,
    /// A score has ended the game, so no move can follow.
    pub is_closed: bool,
}

/// The position that the text gives.
#[derive(Clone, Copy)]
pub struct Start {
    pub line: usize,
    pub position: Position,
    /// Whether the text gives its side to move too, as a diagram does not.
    pub has_turn: bool,
}

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Word(Word<'a>),
    /// It is meant as a move, and is none.
    Garbled(&'a str),
    /// The side that makes the next move.
    Side(Side),
    /// It belongs to the move before it, or else to the start.
    Comment(&'a str),
}

impl<'a> Draft<'a> {
    /// Whether there is a position or a move in it, and not just words.
    pub fn has_content(&self) -> bool {
        self.start.is_some() || self.words > 0
    }

    pub fn words(&self) -> impl Iterator<Item = &Word<'a>> {
        self.items.iter().filter_map(|(_, item)| if let Item::Word(word) = item { Some(word) } else { None })
    }

    pub fn push(&mut self, line: usize, item: Item<'a>) {
        self.words += usize::from(matches!(item, Item::Word(_) | Item::Garbled(_)));
        self.items.push((line, item));
    }
}
