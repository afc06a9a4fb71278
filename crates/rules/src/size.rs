use std::{fmt, str::FromStr};

use crate::{Square, Squares};

/// The columns and rows of a board, each from 1 to 11. Written `5x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "unstable-types", derive(ts_rs::TS), ts(type = "string"))]
pub struct Size {
    pub(crate) width: u8,
    pub(crate) height: u8,
}

/// The text that was refused as a board size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad board size {0:?}: expected WxH, each from 1 to 11")]
pub struct SizeError(pub String);

impl Size {
    /// The longest side of a board. It lets a set of squares fit 128 bits.
    pub const MAX_SIDE: usize = 11;

    /// A board of `width` columns and `height` rows.
    pub fn new(width: usize, height: usize) -> Result<Size, SizeError> {
        if [width, height].iter().all(|side| (1..=Size::MAX_SIDE).contains(side)) {
            Ok(Size { width: width as u8, height: height as u8 })
        } else {
            Err(SizeError(format!("{width}x{height}")))
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of squares.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Every square of the board.
    pub fn squares(self) -> Squares {
        let row = (1u128 << self.width) - 1;
        Squares((0..self.height()).fold(0, |all, _| all << Size::MAX_SIDE | row))
    }

    /// The square in a column and a row, both counted from 0, if this board has it.
    pub fn square(self, column: usize, row: usize) -> Option<Square> {
        Square::new(column, row).filter(|&square| self.contains(square))
    }

    /// Whether the board has this square.
    pub fn contains(self, square: Square) -> bool {
        square.column() < self.width() && square.row() < self.height()
    }

    /// The rows as people draw them: the top one first, each from left to right.
    pub fn rows(self) -> impl Iterator<Item = impl Iterator<Item = Square>> {
        (0..self.height()).rev().map(move |row| (0..self.width()).filter_map(move |column| Square::new(column, row)))
    }

    /// The turns and reflections that map the board onto itself, the identity first: eight of a square, else four.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        let count = if self.width == self.height { 8 } else { 4 };
        (0..count).map(move |n| Symmetry { size: self, mirror: n & 1 != 0, flip: n & 2 != 0, transpose: n & 4 != 0 })
    }
}

/// A turn or a reflection of a board, from [`Size::symmetries`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    size: Size,
    mirror: bool,
    flip: bool,
    transpose: bool,
}

impl Symmetry {
    /// Where a square goes. One that is off the board stays.
    pub fn square(self, square: Square) -> Square {
        if !self.size.contains(square) {
            return square;
        }
        let column = if self.mirror { self.size.width() - 1 - square.column() } else { square.column() };
        let row = if self.flip { self.size.height() - 1 - square.row() } else { square.row() };
        let (column, row) = if self.transpose { (row, column) } else { (column, row) };
        Square((row * Size::MAX_SIDE + column) as u8)
    }

    /// Where a set of squares goes.
    pub fn squares(self, squares: Squares) -> Squares {
        squares.iter().map(|square| self.square(square)).collect()
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        // The last two separators are the Cyrillic letter that looks like x.
        text.split_once(['x', 'X', '×', 'х', 'Х'])
            .and_then(|(width, height)| Size::new(width.parse().ok()?, height.parse().ok()?).ok())
            .ok_or_else(|| SizeError(text.to_owned()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
