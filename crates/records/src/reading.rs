//! What the reader is told, what it gives back, and its limits.

use amazons_rules::{Position, Setup, Side, Size};

use crate::{
    encoding::Encoding,
    error::{Note, Problem, ReadError},
    record::Record,
};

/// The largest record that is read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// The most games, positions or unbroken diagram rows in one text. Each takes far more memory than its few bytes.
pub const MAX_RECORDS: usize = 4_000_000;

/// The most nodes, brackets and values in one game, or words and remarks if it is typed.
/// A text may have as many games and comments in all, or one for every ten bytes if that is more.
pub const MAX_NODES: usize = 1_000_000;
pub(crate) const BYTES_FOR_A_VALUE: usize = 10;

/// How deep an SGF's brackets may nest.
pub const MAX_DEPTH: usize = 1000;

/// How much a text may hold, for a reader that must keep within little memory.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// Games or positions, and likewise unbroken diagram rows or remarks.
    pub games: usize,
    /// The brackets, nodes and values of one game in SGF, or the words and remarks of a typed one.
    pub parts_of_game: usize,
    /// Its games, and the values that they keep beside their moves.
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
            parts_of_game: MAX_NODES,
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
    /// How many notes there were when each record was added.
    pub(crate) notes_so_far: Vec<usize>,
    /// Its `properties` are those that there is still room for.
    pub(crate) extent: Extent,
}

impl Reading {
    /// The record with this index on each start that its text leaves open: with either side to move, and on each of
    /// these boards that holds it. Empty if the text leaves nothing open.
    pub fn alternatives(&self, index: usize, boards: &[Size]) -> Vec<Record> {
        let first_note = index.checked_sub(1).map_or(0, |previous| self.notes_so_far[previous]);
        let notes = &self.notes[first_note..self.notes_so_far[index]];
        let record = &self.records[index];
        let setup = record.start().setup();
        let mut turns = vec![setup.turn];
        let mut sizes = vec![setup.size];
        for note in notes {
            match note {
                Note::AssumedTurn { .. } | Note::ReadTurn { .. } => turns = Side::BOTH.to_vec(),
                Note::AssumedSize { .. } => sizes.extend(boards.iter().filter(|&&size| size != setup.size)),
                _ => {}
            }
        }
        sizes.sort_by_key(|size| size.squares().len());
        let setups = sizes.iter().flat_map(|&size| turns.iter().map(move |&turn| Setup { size, turn, ..setup }));
        let records: Vec<Record> = setups.filter_map(|setup| record.with_start(Position::new(setup).ok()?)).collect();
        if records.len() > 1 { records } else { Vec::new() }
    }

    pub(crate) fn add(&mut self, mut record: Record) -> Result<(), ReadError> {
        let room = self.extent.properties.checked_sub(1 + record.count_values());
        self.extent.properties = room.ok_or(Problem::TooManyNodes)?;
        record.shrink_to_fit();
        self.records.push(record);
        self.notes[self.notes_so_far.last().copied().unwrap_or(0)..].sort_by_key(Note::line);
        self.notes_so_far.push(self.notes.len());
        if self.records.len() > self.extent.games { Err(Problem::TooMany.into()) } else { Ok(()) }
    }
}
