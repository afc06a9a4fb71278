//! What the reader is told, what it gives back, and its limits.

use amazons_rules::{Position, Side};

use crate::{
    encoding::Encoding,
    error::{Note, Problem, ReadError},
    record::Record,
};

/// The largest record that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// The most games, positions or unbroken diagram rows in one text. Each takes far more memory than its few bytes.
pub const MAX_RECORDS: usize = 4_000_000;

/// How deep an SGF's brackets may nest.
pub const MAX_DEPTH: usize = 1000;

/// How much a text may hold, for a reader that must keep within little memory.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Games or positions, and likewise unbroken diagram rows or remarks.
    pub games: usize,
    /// The brackets, nodes and values of one game in SGF.
    pub parts_of_game: usize,
    /// The values that all its games keep beside their moves.
    pub properties: usize,
    /// The bytes that the problems of a book in SGF take over from its root.
    pub copied_bytes: usize,
    /// The words and other pieces of a text that is not SGF.
    pub pieces: usize,
}

impl Default for Extent {
    fn default() -> Extent {
        Extent {
            games: MAX_RECORDS,
            parts_of_game: usize::MAX,
            properties: usize::MAX,
            copied_bytes: MAX_BYTES,
            pieces: usize::MAX,
        }
    }
}

/// What a text may leave unsaid.
#[derive(Clone, Copy, Debug, Default)]
pub struct ReadOptions {
    /// Where a move list starts. Otherwise it is the preset on which the list gets furthest.
    pub start: Option<Position>,
    /// Who moves first, whatever the text says. Where nothing says, a diagram gives White the move after an even number of arrows.
    pub turn: Option<Side>,
    /// The encoding, unless the text has a byte order mark.
    pub encoding: Option<Encoding>,
}

/// All that a text holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reading {
    /// At least one. A diagram or a FEN is a record without moves.
    pub records: Vec<Record>,
    /// What was assumed or left out.
    pub notes: Vec<Note>,
    /// Its `properties` are those that there is still room for.
    pub(crate) extent: Extent,
}

impl Reading {
    pub(crate) fn add(&mut self, mut record: Record) -> Result<(), ReadError> {
        self.extent.properties = self.extent.properties.checked_sub(record.count_values()).ok_or(Problem::TooMany)?;
        record.shrink_to_fit();
        self.records.push(record);
        if self.records.len() > self.extent.games { Err(Problem::TooMany.into()) } else { Ok(()) }
    }
}
