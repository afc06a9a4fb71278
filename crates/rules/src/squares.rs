use std::{
    fmt,
    ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub, SubAssign},
};

use crate::square::{MAX_SIDE, Square};

/// From a square's bit to that of the square above it, on a board of any size.
const STRIDE: usize = MAX_SIDE;
/// The squares of the largest board.
const SQUARE_COUNT: usize = STRIDE * STRIDE;
const ALL: u128 = (1 << SQUARE_COUNT) - 1;
const FIRST_ROW: u128 = (1 << STRIDE) - 1;
/// The board is a copy of the first row at each square of the first column, so it is the product of the two.
const FIRST_COLUMN: u128 = ALL / FIRST_ROW;
const LAST_COLUMN: u128 = FIRST_COLUMN << (STRIDE - 1);

/// One of the eight ways that a queen moves. North is up the board and east is to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// Clockwise from north, so opposite directions are four apart.
    pub const ALL: [Direction; 8] = {
        use Direction::*;
        [North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest]
    };

    /// The columns and rows of one step.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    /// The direction that leads from one square to another, if they are distinct and share a line.
    pub fn between(from: Square, to: Square) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| Squares(RAYS[from.index()][way as usize]).contains(to))
    }

    /// By how much a step changes a square's index.
    #[inline]
    pub(crate) const fn shift(self) -> isize {
        let (columns, rows) = self.offset();
        rows * STRIDE as isize + columns
    }

    /// The squares on which a step this way can end without having wrapped round an edge.
    #[inline]
    pub(crate) const fn landings(self) -> u128 {
        let (columns, _) = self.offset();
        match columns {
            1 => ALL & !FIRST_COLUMN,
            -1 => ALL & !LAST_COLUMN,
            _ => ALL,
        }
    }
}

/// For each square and direction, the squares up to the edge of the largest board.
static RAYS: [[u128; Direction::ALL.len()]; SQUARE_COUNT] = {
    let mut rays = [[0; Direction::ALL.len()]; SQUARE_COUNT];
    let mut square = 0;
    while square < SQUARE_COUNT {
        let mut way = 0;
        while way < Direction::ALL.len() {
            rays[square][way] = ray(square, Direction::ALL[way]);
            way += 1;
        }
        square += 1;
    }
    rays
};

/// The squares from the one with this index to the edge, without that square itself.
const fn ray(index: usize, way: Direction) -> u128 {
    let mut ray = 0;
    let mut front = Squares(1 << index);
    while !front.is_empty() {
        front = front.step(way);
        ray |= front.0;
    }
    ray
}

/// A set of squares, one bit each. It iterates from A1 along each row; `-` is the set difference.
///
/// ```text
/// 110 … 120   row 11
///  11 …  21   row 2
///   0 …  10   row 1
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "Array<string>"))]
pub struct Squares(pub(crate) u128);

impl Squares {
    /// No square.
    pub const EMPTY: Squares = Squares(0);

    /// The set with these bits; those past the largest board are dropped.
    #[inline]
    pub const fn from_bits(bits: u128) -> Squares {
        Squares(bits & ALL)
    }

    /// One bit for each square, at its [`Square::index`].
    #[inline]
    pub const fn bits(self) -> u128 {
        self.0
    }

    /// Whether `square` is in the set.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.0 & 1 == 1
    }

    /// Whether the set has no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of squares.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The square with the lowest index.
    #[inline]
    pub const fn first(self) -> Option<Square> {
        if self.0 == 0 { None } else { Some(Square(self.0.trailing_zeros() as u8)) }
    }

    /// The squares in order of their index.
    #[inline]
    pub fn iter(self) -> Iter {
        Iter(self)
    }

    /// Every square moved one step.
    #[inline]
    pub const fn step(self, way: Direction) -> Squares {
        let shift = way.shift();
        let shifted = if shift > 0 { self.0 << shift } else { self.0 >> -shift };
        Squares(shifted & way.landings())
    }

    /// The set together with all squares that touch it, corners included.
    #[inline]
    pub fn grown(self) -> Squares {
        let row = self | self.step(Direction::East) | self.step(Direction::West);
        row | row.step(Direction::North) | row.step(Direction::South)
    }

    /// The set together with all that a king can walk to from it over `open` squares.
    #[inline]
    pub fn flood(self, open: Squares) -> Squares {
        let mut reached = self;
        loop {
            let next = reached | (reached.grown() & open);
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// The `open` squares that are one queen move from any square of the set.
    #[inline]
    pub fn queen_reach(self, open: Squares) -> Squares {
        self.iter().fold(Squares::EMPTY, |all, square| all | square.sees(open))
    }
}

impl Square {
    /// The `open` squares that a queen or an arrow reaches from here.
    #[inline]
    pub fn sees(self, open: Squares) -> Squares {
        let mut seen = 0;
        for way in Direction::ALL {
            let ray = RAYS[self.index()][way as usize];
            let blockers = ray & !open.0;
            // The nearest blocker is the lowest on a ray whose indices rise, and the highest on one whose indices fall.
            let before_nearest = if way.shift() > 0 { below_lowest_bit(blockers) } else { above_highest_bit(blockers) };
            seen |= ray & before_nearest;
        }
        Squares(seen)
    }
}

/// All the bits below the lowest that is set; every bit if none is.
#[inline(always)]
fn below_lowest_bit(bits: u128) -> u128 {
    !bits & bits.wrapping_sub(1)
}

/// All the bits above the highest that is set; every bit if none is.
#[inline(always)]
fn above_highest_bit(bits: u128) -> u128 {
    !u128::MAX.unbounded_shr(bits.leading_zeros())
}

/// The iterator of [`Squares`].
#[derive(Clone, Debug)]
pub struct Iter(Squares);

impl Iterator for Iter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let Iter(remaining) = self;
        let square = remaining.first()?;
        // This clears the lowest bit.
        remaining.0 &= remaining.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = Iter;

    #[inline]
    fn into_iter(self) -> Iter {
        self.iter()
    }
}

impl From<Square> for Squares {
    #[inline]
    fn from(square: Square) -> Squares {
        Squares(1 << square.0)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().fold(Squares::EMPTY, |set, square| set | square)
    }
}

macro_rules! set_operator {
    ($trait:ident, $method:ident, $bits:expr) => {
        impl<T: Into<Squares>> $trait<T> for Squares {
            type Output = Squares;

            #[inline]
            fn $method(self, other: T) -> Squares {
                Squares($bits(self.0, other.into().0))
            }
        }
    };
}

set_operator!(BitAnd, bitand, u128::bitand);
set_operator!(BitOr, bitor, u128::bitor);
set_operator!(BitXor, bitxor, u128::bitxor);
set_operator!(Sub, sub, |kept: u128, removed: u128| kept & !removed);

impl<T: Into<Squares>> BitOrAssign<T> for Squares {
    #[inline]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<Squares>> SubAssign<T> for Squares {
    #[inline]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
