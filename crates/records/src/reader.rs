//! Tells the formats apart.

use amazons_rules::{Position, Side};

use crate::{Note, Problem, ReadError, Record, diagram, encoding, line_kind, list, sgf};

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
    /// Who moves in a diagram or a FEN. Otherwise a diagram gives White the move after an even number of arrows.
    pub turn: Option<Side>,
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

/// Reads diagrams, FENs, move lists, Chinese championship records or SGF,
/// in UTF-8, UTF-16, Windows-1251 or GBK.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    let mut first_error = None;
    for text in encoding::readings(bytes) {
        match read_text(&text, options) {
            Ok(reading) => return Ok(reading),
            Err(error) => first_error.get_or_insert(error),
        };
    }
    Err(first_error.unwrap_or_else(|| Problem::Encoding.into()))
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut reading = Reading::default();
    if sgf::is_sgf(text) {
        sgf::read(text, &mut reading)?;
    } else {
        diagram::read(text, options.turn, &mut reading)?;
        if reading.records.is_empty() {
            list::read(text, options, &mut reading)?;
        } else if let Some(index) = text.lines().position(line_kind::is_all_moves) {
            reading.notes.push(Note::MovesBesideDiagram { line: index + 1 });
        }
    }
    if reading.records.is_empty() { Err(Problem::Nothing.into()) } else { Ok(reading) }
}

/// Space of any kind, the invisible ones that come with copied text included.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}
