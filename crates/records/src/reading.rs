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
}

impl Reading {
    pub(crate) fn add(&mut self, record: Record) -> Result<(), ReadError> {
        self.records.push(record);
        if self.records.len() > MAX_RECORDS { Err(Problem::TooMany.into()) } else { Ok(()) }
    }
}
