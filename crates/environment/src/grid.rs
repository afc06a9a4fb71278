//! The numbers of a board's squares: from 0 at the top left, row by row, as in OpenSpiel.

use amazons_rules::{Size, Square, Squares};

/// A square's number is the action that chooses it, and its place in a plane.
#[derive(Clone, Debug)]
pub struct Grid {
    size: Size,
    squares: Vec<Square>,
    /// By [`Square::index`].
    numbers: [u8; u128::BITS as usize],
}

impl Grid {
    /// The grid of a board.
    pub fn new(size: Size) -> Grid {
        let squares: Vec<Square> = size.rows().flatten().collect();
        let mut numbers = [0; u128::BITS as usize];
        for (number, square) in (0..).zip(&squares) {
            numbers[square.index()] = number;
        }
        Grid { size, squares, numbers }
    }

    /// The board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of a square of the board.
    #[inline]
    pub fn number(&self, square: Square) -> usize {
        self.numbers[square.index()].into()
    }

    /// The square with this number, if the board has one.
    #[inline]
    pub fn square(&self, number: i64) -> Option<Square> {
        self.squares.get(usize::try_from(number).ok()?).copied()
    }

    /// Marks some squares in a plane.
    #[inline]
    pub fn mark<T: From<bool>>(&self, squares: Squares, plane: &mut [T]) {
        for square in squares {
            plane[self.number(square)] = true.into();
        }
    }

    /// For each turn and reflection of the board, the identity first: the number of the square that each one comes
    /// from.
    pub fn symmetries(&self) -> Vec<Vec<usize>> {
        let permutation = |symmetry: amazons_rules::Symmetry| {
            let mut sources = vec![0; self.squares.len()];
            for (source, &square) in self.squares.iter().enumerate() {
                sources[self.number(symmetry.square(square))] = source;
            }
            sources
        };
        self.size.symmetries().map(permutation).collect()
    }
}
