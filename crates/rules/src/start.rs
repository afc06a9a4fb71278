//! The positions that games start from.

use crate::{Position, Setup, SetupError, Side, Size, Squares};

impl Position {
    /// The notebook game: 5×5, White on A1, Black on E5, White to move.
    pub fn paper() -> Position {
        Position::corners(Size { width: 5, height: 5 }).expect("5×5 has two corners")
    }

    /// The usual game: 10×10, four amazons each, White at the bottom and to move.
    pub fn standard() -> Position {
        Position::four_each(Size { width: 10, height: 10 }, 3).expect("10×10 has room")
    }

    /// Botzone's game: 8×8, four amazons each, Black at the top and to move.
    pub fn botzone() -> Position {
        Position::four_each(Size { width: 8, height: 8 }, 2).expect("8×8 has room").with_turn(Side::Black)
    }

    /// One amazon each in opposite corners, White on A1 and to move.
    pub fn corners(size: Size) -> Result<Position, SetupError> {
        let corner = |column, row| size.square(column, row).into_iter().collect();
        let (white, black) = (corner(0, 0), corner(size.width() - 1, size.height() - 1));
        Position::new(Setup { white, black, ..Setup::empty(size) }).map_err(|_| SetupError::TooSmall(size))
    }

    /// Four amazons each on the edges, `offset` squares from the corners, White at the bottom and to move.
    ///
    /// The literature on small boards uses an offset of 1: A2, B1 and their mirror images.
    pub fn four_each(size: Size, offset: usize) -> Result<Position, SetupError> {
        if offset == 0 || offset >= size.width().min(size.height()) / 2 {
            return Err(SetupError::TooSmall(size));
        }
        let (right, top) = (size.width() - 1, size.height() - 1);
        let rows = |edge: usize, inner: usize| -> Squares {
            [(0, inner), (offset, edge), (right - offset, edge), (right, inner)]
                .into_iter()
                .filter_map(|(column, row)| size.square(column, row))
                .collect()
        };
        Position::new(Setup { white: rows(0, offset), black: rows(top, top - offset), ..Setup::empty(size) })
    }
}
