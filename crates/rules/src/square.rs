use std::{fmt, str::FromStr};

/// The most squares along one side of a board.
pub(crate) const MAX_SIDE: usize = 11;

/// A square of the largest board. A1 is bottom left, and a square is the same value on every board.
///
/// `{}` writes `b2`, as files do, and `{:#}` writes `B2`, for people.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string"))]
pub struct Square(pub(crate) u8);

impl Square {
    /// The square in a column and a row, both counted from 0; `None` beyond the largest board.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Square> {
        if column < MAX_SIDE && row < MAX_SIDE { Some(Square((row * MAX_SIDE + column) as u8)) } else { None }
    }

    /// The column, from 0 for A.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % MAX_SIDE
    }

    /// The row, from 0 for row 1.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / MAX_SIDE
    }

    /// `11 × row + column`: the square's bit in [`Squares`](crate::Squares).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number of king steps to `other` on an empty board.
    #[inline]
    pub fn distance(self, other: Square) -> usize {
        let columns = self.column().abs_diff(other.column());
        let rows = self.row().abs_diff(other.row());
        columns.max(rows)
    }
}

/// The text is not a square like `b2` or a move like `a1-b2/b1`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad notation: {0:?}")]
pub struct NotationError(pub String);

impl FromStr for Square {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Square, NotationError> {
        read_square(text).ok_or_else(|| NotationError(text.to_owned()))
    }
}

/// A letter in either case, then a row number with no sign and no leading zero.
fn read_square(text: &str) -> Option<Square> {
    let [letter @ (b'a'..=b'z' | b'A'..=b'Z'), b'1'..=b'9', ..] = text.as_bytes() else { return None };
    let column = usize::from(letter.to_ascii_lowercase() - b'a');
    let row_number: usize = text[1..].parse().ok()?;
    Square::new(column, row_number - 1)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = if f.alternate() { b'A' } else { b'a' };
        write!(f, "{}{}", char::from(first + self.column() as u8), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
