//! Eight boards side by side, one to a lane, in plain arrays that the compiler turns into vectors.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Not, Sub};

use amazons_rules::{Size, Square, Squares};

pub const LANES: usize = 8;

macro_rules! each_lane {
    (|$lane:ident| $value:expr) => {
        each_lane!(@ $lane, $value, 0 1 2 3 4 5 6 7)
    };
    (@ $lane:ident, $value:expr, $($number:literal)*) => {
        [$({ let $lane = $number; $value }),*]
    };
}

macro_rules! lanewise {
    ($type:ident: $($trait:ident $method:ident),*) => {$(
        impl $trait for $type {
            type Output = $type;

            #[inline(always)]
            fn $method(self, other: $type) -> $type {
                $type(each_lane!(|lane| self.0[lane].$method(other.0[lane])))
            }
        }
    )*};
}

/// One number for each board. Only exactly rounded operations are offered, so results are the same everywhere.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Numbers(pub [f32; LANES]);

lanewise!(Numbers: Add add, Sub sub, Mul mul, Div div);

impl Numbers {
    #[inline(always)]
    pub const fn all(value: f32) -> Numbers {
        Numbers([value; LANES])
    }

    #[inline(always)]
    pub fn min(self, other: Numbers) -> Numbers {
        Numbers(each_lane!(|lane| if self.0[lane] < other.0[lane] { self.0[lane] } else { other.0[lane] }))
    }

    #[inline(always)]
    pub fn max(self, other: Numbers) -> Numbers {
        Numbers(each_lane!(|lane| if self.0[lane] > other.0[lane] { self.0[lane] } else { other.0[lane] }))
    }
}

/// One set of squares for each board.
pub trait Boards: Copy + Default + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// The bits from one row to the next.
    const STRIDE: i32;

    /// The same bits on every board.
    fn all(bits: u128) -> Self;
    /// One square on each board, by its bit. From 128 up there is none.
    fn single(bits: &[u8; LANES]) -> Self;
    /// Towards higher bits, or lower if `by` is negative.
    fn shift(self, by: i32) -> Self;
    /// `self` on the boards where `condition` has a square, and `other` on the rest.
    fn where_any(self, condition: Self, other: Self) -> Self;
    fn count(self) -> Numbers;
    fn any(self) -> bool;

    #[inline(always)]
    fn bit(square: Square) -> u8 {
        (square.row() * Self::STRIDE as usize + square.column()) as u8
    }

    #[inline(always)]
    fn from_squares(squares: Squares) -> Self {
        let stride = Self::STRIDE as usize;
        let row = |row: usize| (squares.bits() >> (row * Size::MAX_SIDE) & ((1 << stride) - 1)) << (row * stride);
        Self::all((0..stride).fold(0, |bits, number| bits | row(number)))
    }

    /// The squares that a step of `columns` sideways can end on without wrapping round an edge.
    #[inline(always)]
    fn landings(columns: i32) -> Self {
        let board = const { (1u128 << (Self::STRIDE * Self::STRIDE)) - 1 };
        let first = board / ((1 << Self::STRIDE) - 1);
        Self::all(match columns {
            1 => board & !first,
            -1 => !(first << (Self::STRIDE - 1)),
            _ => !0,
        })
    }

    /// With all squares that touch it.
    #[inline(always)]
    fn grown(self) -> Self {
        let row = self | self.shift(1) & Self::landings(1) | self.shift(-1) & Self::landings(-1);
        row | row.shift(Self::STRIDE) | row.shift(-Self::STRIDE)
    }
}

/// Boards of up to 8×8, in 64 bits each.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Small([u64; LANES]);

lanewise!(Small: BitAnd bitand, BitOr bitor);

impl Not for Small {
    type Output = Small;

    #[inline(always)]
    fn not(self) -> Small {
        Small(each_lane!(|lane| !self.0[lane]))
    }
}

impl Boards for Small {
    const STRIDE: i32 = 8;

    #[inline(always)]
    fn all(bits: u128) -> Small {
        Small([bits as u64; LANES])
    }

    #[inline(always)]
    fn single(bits: &[u8; LANES]) -> Small {
        Small(each_lane!(|lane| 1u64.unbounded_shl(bits[lane].into())))
    }

    #[inline(always)]
    fn shift(self, by: i32) -> Small {
        Small(each_lane!(|lane| if by > 0 { self.0[lane] << by } else { self.0[lane] >> -by }))
    }

    #[inline(always)]
    fn where_any(self, condition: Small, other: Small) -> Small {
        let chosen = Small(each_lane!(|lane| u64::from(condition.0[lane] != 0).wrapping_neg()));
        self & chosen | other & !chosen
    }

    #[inline(always)]
    fn count(self) -> Numbers {
        Numbers(each_lane!(|lane| self.0[lane].count_ones() as i32 as f32))
    }

    #[inline(always)]
    fn any(self) -> bool {
        let [a, b, c, d, e, f, g, h] = self.0;
        a | b | c | d | e | f | g | h != 0
    }
}

/// Boards of up to 11×11, as their low and high 64 bits.
#[derive(Clone, Copy, Default)]
pub struct Large(Small, Small);

impl BitAnd for Large {
    type Output = Large;

    #[inline(always)]
    fn bitand(self, other: Large) -> Large {
        Large(self.0 & other.0, self.1 & other.1)
    }
}

impl BitOr for Large {
    type Output = Large;

    #[inline(always)]
    fn bitor(self, other: Large) -> Large {
        Large(self.0 | other.0, self.1 | other.1)
    }
}

impl Not for Large {
    type Output = Large;

    #[inline(always)]
    fn not(self) -> Large {
        Large(!self.0, !self.1)
    }
}

impl Boards for Large {
    const STRIDE: i32 = Size::MAX_SIDE as i32;

    #[inline(always)]
    fn all(bits: u128) -> Large {
        Large(Small::all(bits), Small::all(bits >> 64))
    }

    #[inline(always)]
    fn single(bits: &[u8; LANES]) -> Large {
        Large(Small::single(bits), Small::single(&each_lane!(|lane| bits[lane].wrapping_sub(64))))
    }

    #[inline(always)]
    fn shift(self, by: i32) -> Large {
        if by > 0 {
            Large(self.0.shift(by), self.1.shift(by) | self.0.shift(by - 64))
        } else {
            Large(self.0.shift(by) | self.1.shift(by + 64), self.1.shift(by))
        }
    }

    #[inline(always)]
    fn where_any(self, condition: Large, other: Large) -> Large {
        let condition = condition.0 | condition.1;
        Large(self.0.where_any(condition, other.0), self.1.where_any(condition, other.1))
    }

    #[inline(always)]
    fn count(self) -> Numbers {
        self.0.count() + self.1.count()
    }

    #[inline(always)]
    fn any(self) -> bool {
        (self.0 | self.1).any()
    }

    #[inline(always)]
    fn bit(square: Square) -> u8 {
        square.index() as u8
    }

    #[inline(always)]
    fn from_squares(squares: Squares) -> Large {
        Large::all(squares.bits())
    }
}
