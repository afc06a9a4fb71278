//! FEN as Fairy-Stockfish writes it, and PlayStrategy's variant of it.

use std::{fmt, str::FromStr};

use crate::{Position, Setup, Side, Size, SizeError, Square};

/// The fields after the side to move: castling and en passant, which this game leaves as `-`, and two counters.
const IGNORED_FIELDS: usize = 4;
/// A longer run of empty squares is read as this long, so that its digits cannot overflow.
const LONGEST_RUN: usize = 9999;

/// Why a text is not a FEN. Rows count from the top, from 1, as the text lists them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FenError {
    /// A character that stands for nothing.
    #[error("unknown symbol {symbol:?} in row {row}")]
    Symbol { row: usize, symbol: char },
    /// A row of another length than the first.
    #[error("row {row} has {found} squares, but the first has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    /// The board is empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// Something after the board that does not belong there.
    #[error("unexpected field {0:?}")]
    Field(String),
}

impl FromStr for Position {
    type Err = FenError;

    /// All after the board may be missing, and the counters are ignored.
    /// A half-made move, such as `½g1g6` in a seventh field, is taken back.
    fn from_str(text: &str) -> Result<Position, FenError> {
        let mut fields = text.split_whitespace();
        let board = fields.next().unwrap_or_default();
        let mut setup = read_board(without_pocket(board))?;
        let unexpected = |field: &str| FenError::Field(field.to_owned());
        setup.turn = match fields.next() {
            None | Some("w" | "W") => Side::White,
            Some("b" | "B") => Side::Black,
            Some(field) => return Err(unexpected(field)),
        };
        for (index, field) in fields.enumerate() {
            if let Some(step) = field.strip_prefix('½') {
                setup = take_back(setup, step).ok_or_else(|| unexpected(field))?;
                continue;
            }
            let is_dash_or_counter = field == "-" || field.parse::<u32>().is_ok();
            if index >= IGNORED_FIELDS || !is_dash_or_counter {
                return Err(unexpected(field));
            }
        }
        Ok(Position::new(setup).expect("each square was filled once"))
    }
}

/// The board without the pieces in hand, which may follow it in square brackets.
fn without_pocket(field: &str) -> &str {
    match field.split_once('[') {
        Some((board, pocket)) if pocket.ends_with(']') => board,
        _ => field,
    }
}

/// An amazon or an arrow in the text. Its square is known only once all the rows are counted.
struct Piece {
    symbol: char,
    /// From 0.
    column: usize,
    /// From 1, as in a [`FenError`].
    row_from_top: usize,
}

fn read_board(board: &str) -> Result<Setup, FenError> {
    let mut pieces = Vec::new();
    let mut width = 0;
    let mut height = 0;
    for text in board.split('/') {
        height += 1;
        let found = read_row(text, height, &mut pieces)?;
        if height == 1 {
            width = found;
        } else if found != width {
            return Err(FenError::Ragged { row: height, found, expected: width });
        }
    }
    let mut setup = Setup::empty(Size::new(width, height)?);
    for piece in pieces {
        let square = Square::new(piece.column, height - piece.row_from_top).expect("the size was checked");
        match piece.symbol {
            'Q' => setup.white |= square,
            'q' => setup.black |= square,
            _ => setup.arrows |= square,
        }
    }
    Ok(setup)
}

/// Adds the pieces of a row to `pieces`, and returns the number of its squares.
fn read_row(text: &str, row_from_top: usize, pieces: &mut Vec<Piece>) -> Result<usize, FenError> {
    // The squares up to the last piece, and the empty ones since.
    let mut length = 0usize;
    let mut run = 0usize;
    for symbol in text.chars() {
        match symbol {
            '0' if run == 0 => return Err(FenError::Symbol { row: row_from_top, symbol }),
            '0'..='9' => {
                let digit = symbol as usize - '0' as usize;
                run = (run * 10 + digit).min(LONGEST_RUN);
            }
            'Q' | 'q' | '*' | 'P' | 'p' => {
                length = length.saturating_add(run + 1);
                run = 0;
                // A board that is too large is measured for the error, but its pieces take no memory.
                if length <= Size::MAX_SIDE && row_from_top <= Size::MAX_SIDE {
                    pieces.push(Piece { symbol, column: length - 1, row_from_top });
                }
            }
            _ => return Err(FenError::Symbol { row: row_from_top, symbol }),
        }
    }
    Ok(length.saturating_add(run))
}

/// The board before `step`, such as `g1g6`, whether or not it shows the step as made. `None` if the step is illegal.
fn take_back(mut setup: Setup, step: &str) -> Option<Setup> {
    let second_letter = step.rfind(|c: char| c.is_ascii_alphabetic())?;
    let from: Square = step[..second_letter].parse().ok()?;
    let to: Square = step[second_letter..].parse().ok()?;
    let amazons = if setup.turn == Side::White { &mut setup.white } else { &mut setup.black };
    let shown_as_made = amazons.contains(to) && !amazons.contains(from);
    if shown_as_made {
        *amazons = (*amazons - to) | from;
    }
    let position = Position::new(setup).ok()?;
    position.check_step(from, to).is_ok().then_some(setup)
}

impl fmt::Display for Position {
    /// Each move leaves one arrow, so the counters follow from the arrows.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.size().rows().enumerate() {
            if index > 0 {
                f.write_str("/")?;
            }
            write_row(f, self, row)?;
        }
        let turn = if self.turn() == Side::White { 'w' } else { 'b' };
        let plies = self.arrows().len();
        // Of an odd number of plies, the side that is not to move has made one more.
        let plies_by_black = if self.turn() == Side::White { plies.div_ceil(2) } else { plies / 2 };
        let move_number = plies_by_black + 1;
        write!(f, " {turn} - - {plies} {move_number}")
    }
}

/// Writes a symbol for each piece, and a number for each run of empty squares.
fn write_row(f: &mut fmt::Formatter<'_>, position: &Position, row: impl Iterator<Item = Square>) -> fmt::Result {
    let mut run = 0;
    for square in row {
        if position.empty().contains(square) {
            run += 1;
            continue;
        }
        if run > 0 {
            write!(f, "{run}")?;
            run = 0;
        }
        f.write_str(match position.amazon_at(square) {
            Some(Side::White) => "Q",
            Some(Side::Black) => "q",
            None => "*",
        })?;
    }
    if run > 0 {
        write!(f, "{run}")?;
    }
    Ok(())
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
