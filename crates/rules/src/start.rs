//! The positions that games start from.

use crate::{Position, Setup, SetupError, Side, Size, Squares};

/// How far from the corners the amazons of the standard game start: on A4 and D1.
const STANDARD_OFFSET: usize = 3;
/// Likewise on Botzone: on A3 and C1.
const BOTZONE_OFFSET: usize = 2;

impl Position {
    /// The notebook game: 5×5, White on A1, Black on E5, White to move.
    pub fn paper() -> Position {
        Position::corners(Size { width: 5, height: 5 }).expect("5×5 has two corners")
    }

    /// The usual game: 10×10, four amazons each, White at the bottom and to move.
    pub fn standard() -> Position {
        Position::four_each(Size { width: 10, height: 10 }, STANDARD_OFFSET).expect("10×10 has room")
    }

    /// Botzone's game: 8×8, four amazons each, Black at the top and to move.
    pub fn botzone() -> Position {
        let start = Position::four_each(Size { width: 8, height: 8 }, BOTZONE_OFFSET).expect("8×8 has room");
        start.with_turn(Side::Black)
    }

    /// One amazon each in opposite corners, White on A1 and to move.
    pub fn corners(size: Size) -> Result<Position, SetupError> {
        let corner = |column, row| size.square(column, row).into_iter().collect();
        let white = corner(0, 0);
        let black = corner(size.width() - 1, size.height() - 1);
        Position::new(Setup { white, black, ..Setup::empty(size) }).map_err(|_| SetupError::TooSmall(size))
    }

    /// Four amazons each on the edges, `offset` squares from the corners, White at the bottom and to move.
    ///
    /// The literature on small boards uses an offset of 1: A2, B1 and their mirror images.
    pub fn four_each(size: Size, offset: usize) -> Result<Position, SetupError> {
        if offset == 0 || offset >= size.width().min(size.height()) / 2 {
            return Err(SetupError::TooSmall(size));
        }
        let right = size.width() - 1;
        let top = size.height() - 1;
        // Two amazons stand on a side's home row, and two on the left and right edges, in a row further in.
        let amazons = |home_row: usize, inner_row: usize| -> Squares {
            [(0, inner_row), (offset, home_row), (right - offset, home_row), (right, inner_row)]
                .into_iter()
                .filter_map(|(column, row)| size.square(column, row))
                .collect()
        };
        let white = amazons(0, offset);
        let black = amazons(top, top - offset);
        Position::new(Setup { white, black, ..Setup::empty(size) })
    }
}
