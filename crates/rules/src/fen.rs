//! FEN as Fairy-Stockfish writes it, and PlayStrategy's variant of it.

use std::{fmt, str::FromStr};

use crate::{Position, Setup, Side, Size, SizeError, Square};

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
        let board =
            board.strip_suffix(']').and_then(|rest| rest.split_once('[')).map_or(board, |(board, _pocket)| board);
        let mut setup = read_board(board)?;
        let unexpected = |field: &str| FenError::Field(field.to_owned());
        setup.turn = match fields.next() {
            None | Some("w" | "W") => Side::White,
            Some("b" | "B") => Side::Black,
            Some(field) => return Err(unexpected(field)),
        };
        for (index, field) in fields.enumerate() {
            if let Some(step) = field.strip_prefix('½') {
                setup = take_back(setup, step).ok_or_else(|| unexpected(field))?;
            } else if index >= 4 || (field != "-" && field.parse::<u32>().is_err()) {
                return Err(unexpected(field));
            }
        }
        Ok(Position::new(setup).expect("each square was filled once"))
    }
}

fn read_board(board: &str) -> Result<Setup, FenError> {
    let mut pieces = Vec::new();
    let (mut width, mut height) = (0, 0);
    for text in board.split('/') {
        height += 1;
        let (mut column, mut run) = (0usize, 0usize);
        for symbol in text.chars() {
            match symbol {
                '0'..='9' if run > 0 || symbol != '0' => run = (run * 10 + (symbol as usize - '0' as usize)).min(9999),
                'Q' | 'q' | '*' | 'P' | 'p' => {
                    column = column.saturating_add(std::mem::take(&mut run) + 1);
                    if column.max(height) <= Size::MAX_SIDE {
                        pieces.push((column - 1, height, symbol));
                    }
                }
                _ => return Err(FenError::Symbol { row: height, symbol }),
            }
        }
        let found = column.saturating_add(run);
        if height == 1 {
            width = found;
        } else if found != width {
            return Err(FenError::Ragged { row: height, found, expected: width });
        }
    }
    let mut setup = Setup::empty(Size::new(width, height)?);
    for (column, from_top, symbol) in pieces {
        let square = Square::new(column, height - from_top).expect("the size was checked");
        match symbol {
            'Q' => setup.white |= square,
            'q' => setup.black |= square,
            _ => setup.arrows |= square,
        }
    }
    Ok(setup)
}

/// The board before `step`, whether or not it shows the step as made.
fn take_back(mut setup: Setup, step: &str) -> Option<Setup> {
    let (from, to) = step.split_at(step.rfind(|c: char| c.is_ascii_alphabetic())?);
    let (from, to): (Square, Square) = (from.parse().ok()?, to.parse().ok()?);
    let amazons = if setup.turn == Side::White { &mut setup.white } else { &mut setup.black };
    if amazons.contains(to) && !amazons.contains(from) {
        *amazons = (*amazons - to) | from;
    }
    Position::new(setup).ok()?.check_step(from, to).ok().map(|()| setup)
}

impl fmt::Display for Position {
    /// Each move leaves one arrow, so the counters follow from the arrows.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.size().rows().enumerate() {
            if index > 0 {
                f.write_str("/")?;
            }
            let mut run = 0;
            for square in row {
                let symbol = match self.amazon_at(square) {
                    Some(Side::White) => 'Q',
                    Some(Side::Black) => 'q',
                    None if self.empty().contains(square) => {
                        run += 1;
                        continue;
                    }
                    None => '*',
                };
                match std::mem::take(&mut run) {
                    0 => write!(f, "{symbol}")?,
                    run => write!(f, "{run}{symbol}")?,
                }
            }
            if run > 0 {
                write!(f, "{run}")?;
            }
        }
        let plies = self.arrows().len();
        let (turn, by_black) = if self.turn() == Side::White { ('w', plies.div_ceil(2)) } else { ('b', plies / 2) };
        write!(f, " {turn} - - {plies} {}", by_black + 1)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
