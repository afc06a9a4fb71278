use std::{fmt, str::FromStr};

use crate::{Square, Squares};

/// The columns and rows of a board, each from 1 to 11. Written `5x5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string"))]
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
    pub const MAX_SIDE: usize = crate::square::MAX_SIDE;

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
        (0..self.height()).rev().map(move |row| self.row(row))
    }

    fn row(self, row: usize) -> impl Iterator<Item = Square> {
        (0..self.width()).filter_map(move |column| Square::new(column, row))
    }

    /// The turns and reflections that map the board onto itself, the identity first: eight of a square, else four.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        // Each symmetry is a choice of these three. Only a square can be transposed, so that is the highest bit.
        const MIRROR: u8 = 0b001;
        const FLIP: u8 = 0b010;
        const TRANSPOSE: u8 = 0b100;
        let count = if self.width == self.height { 8 } else { 4 };
        (0..count).map(move |bits| Symmetry {
            size: self,
            mirror: bits & MIRROR != 0,
            flip: bits & FLIP != 0,
            transpose: bits & TRANSPOSE != 0,
        })
    }
}

/// A turn or a reflection of a board, from [`Size::symmetries`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    size: Size,
    /// Left and right change places.
    mirror: bool,
    /// Top and bottom change places.
    flip: bool,
    /// After those two, columns become rows.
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
        let index = if self.transpose { column * Size::MAX_SIDE + row } else { row * Size::MAX_SIDE + column };
        Square(index as u8)
    }

    /// Where a set of squares goes.
    pub fn squares(self, squares: Squares) -> Squares {
        squares.iter().map(|square| self.square(square)).collect()
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        read_size(text).ok_or_else(|| SizeError(text.to_owned()))
    }
}

fn read_size(text: &str) -> Option<Size> {
    // The last two separators are the Cyrillic letter that looks like x.
    let (width, height) = text.split_once(['x', 'X', '×', 'х', 'Х'])?;
    Size::new(width.parse().ok()?, height.parse().ok()?).ok()
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
