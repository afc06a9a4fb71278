//! Eight boards side by side, one to a lane, in plain arrays that the compiler turns into vectors.
//!
//! A board is a bitboard, row after row from the bottom. A step is a shift by `rows × STRIDE + columns`:
//!
//! ```text
//! Small, STRIDE 8        Large, STRIDE 11
//! 56 57 … 63             110 111 … 120     bits 64 to 120 are in `high`
//!  ⋮                       ⋮
//!  8  9 … 15              11  12 …  21
//!  0  1 …  7               0   1 …  10     bits 0 to 63 are in `low`
//! ```

use std::ops::{Add, AddAssign, BitAnd, BitOr, Div, Mul, Not, Sub};

use amazons_rules::{Direction, Size, Square, Squares};

pub const LANES: usize = 8;

/// An array of an expression's value for each lane. It is written out in full, so that no loop or closure is in the
/// way of the vectoriser.
macro_rules! each_lane {
    (|$lane:ident| $value:expr) => {
        each_lane!(@ $lane, $value, 0 1 2 3 4 5 6 7)
    };
    (@ $lane:ident, $value:expr, $($number:literal)*) => {
        [$({ let $lane = $number; $value }),*]
    };
}

/// Implements binary operators lane by lane.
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

/// Makes the compiler store a value whole, and changes nothing else. Its vectoriser works back from stores and gives
/// up on long chains, so without these it falls back to one lane at a time.
#[inline(always)]
pub fn keep_in_vectors<T>(value: &mut T) {
    std::hint::black_box(value);
}

/// One number for each board. Only exactly rounded operations are offered, so results are the same everywhere.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Numbers(pub [f32; LANES]);

lanewise!(Numbers: Add add, Sub sub, Mul mul, Div div);

impl AddAssign for Numbers {
    #[inline(always)]
    fn add_assign(&mut self, other: Numbers) {
        *self = *self + other;
    }
}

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
    /// `then` on the boards where `condition` has a square, and `otherwise` on the rest.
    fn select(condition: Self, then: Self, otherwise: Self) -> Self;
    /// The number of squares on each board.
    fn count(self) -> Numbers;
    /// Whether any board has a square.
    fn any(self) -> bool;

    #[inline(always)]
    fn bit(square: Square) -> u8 {
        (square.row() * Self::STRIDE as usize + square.column()) as u8
    }

    /// The same squares on every board.
    #[inline(always)]
    fn from_squares(squares: Squares) -> Self {
        let stride = Self::STRIDE as usize;
        let row_mask = (1 << stride) - 1;
        let mut bits = 0;
        for row in 0..stride {
            let row_bits = (squares.bits() >> (row * Size::MAX_SIDE)) & row_mask;
            bits |= row_bits << (row * stride);
        }
        Self::all(bits)
    }

    /// The shift that moves every square one step.
    #[inline(always)]
    fn step(direction: Direction) -> i32 {
        let (columns, rows) = direction.offset();
        rows as i32 * Self::STRIDE + columns as i32
    }

    /// The squares that a step can end on without wrapping round an edge.
    #[inline(always)]
    fn landings(direction: Direction) -> Self {
        let board = const { (1u128 << (Self::STRIDE * Self::STRIDE)) - 1 };
        let first_row = (1 << Self::STRIDE) - 1;
        // The board is the first row repeated at each bit of the first column, which is their product.
        let first_column = board / first_row;
        let last_column = first_column << (Self::STRIDE - 1);
        let (columns, _) = direction.offset();
        Self::all(match columns {
            1 => board & !first_column,
            -1 => !last_column,
            _ => !0,
        })
    }

    /// With all squares that touch it.
    #[inline(always)]
    fn grown(self) -> Self {
        let east = self.shift(1) & Self::landings(Direction::East);
        let west = self.shift(-1) & Self::landings(Direction::West);
        let row = self | east | west;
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
    fn select(condition: Small, then: Small, otherwise: Small) -> Small {
        // All ones where the condition holds, and all zeros elsewhere.
        let mask = Small(each_lane!(|lane| u64::from(condition.0[lane] != 0).wrapping_neg()));
        (then & mask) | (otherwise & !mask)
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
pub struct Large {
    low: Small,
    high: Small,
}

/// The bits in each half of a [`Large`].
const HALF: i32 = u64::BITS as i32;

impl BitAnd for Large {
    type Output = Large;

    #[inline(always)]
    fn bitand(self, other: Large) -> Large {
        Large { low: self.low & other.low, high: self.high & other.high }
    }
}

impl BitOr for Large {
    type Output = Large;

    #[inline(always)]
    fn bitor(self, other: Large) -> Large {
        Large { low: self.low | other.low, high: self.high | other.high }
    }
}

impl Not for Large {
    type Output = Large;

    #[inline(always)]
    fn not(self) -> Large {
        Large { low: !self.low, high: !self.high }
    }
}

impl Boards for Large {
    const STRIDE: i32 = Size::MAX_SIDE as i32;

    #[inline(always)]
    fn all(bits: u128) -> Large {
        Large { low: Small::all(bits), high: Small::all(bits >> HALF) }
    }

    #[inline(always)]
    fn single(bits: &[u8; LANES]) -> Large {
        // A bit of the other half is out of range, by itself or by wrapping round, and so sets nothing.
        let high_bits = each_lane!(|lane| bits[lane].wrapping_sub(HALF as u8));
        Large { low: Small::single(bits), high: Small::single(&high_bits) }
    }

    #[inline(always)]
    fn shift(self, by: i32) -> Large {
        if by > 0 {
            let carried = self.low.shift(by - HALF);
            Large { low: self.low.shift(by), high: self.high.shift(by) | carried }
        } else {
            let carried = self.high.shift(by + HALF);
            Large { low: self.low.shift(by) | carried, high: self.high.shift(by) }
        }
    }

    #[inline(always)]
    fn select(condition: Large, then: Large, otherwise: Large) -> Large {
        let condition = condition.low | condition.high;
        let low = Small::select(condition, then.low, otherwise.low);
        let high = Small::select(condition, then.high, otherwise.high);
        Large { low, high }
    }

    #[inline(always)]
    fn count(self) -> Numbers {
        self.low.count() + self.high.count()
    }

    #[inline(always)]
    fn any(self) -> bool {
        (self.low | self.high).any()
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
