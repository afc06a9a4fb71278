//! Several boards side by side, one to each lane of the machine's vectors: 4 with 128 bits, 8 with 256, 16 with 512.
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

use std::ops::{BitAnd, BitOr, Not};

use amazons_rules::{Direction, Size, Square, Squares};
use fearless_simd::prelude::*;

/// The lanes of the widest vector.
pub const MAX_LANES: usize = 16;
const SMALL_STRIDE: i32 = 8;

/// Whether a board needs [`Large`].
pub fn is_large(size: Size) -> bool {
    size.width().max(size.height()) > SMALL_STRIDE as usize
}

/// One number for each board.
pub type Numbers<B> = <<B as Boards>::Simd as Simd>::f32s;

/// One set of squares for each board.
pub trait Boards: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> {
    /// The proof that the machine has some vector instructions.
    type Simd: Simd;
    /// The number of boards.
    const LANES: usize = Numbers::<Self>::LEN;
    /// The bits from one row to the next.
    const STRIDE: i32;

    fn simd(self) -> Self::Simd;
    /// The same bits on every board.
    fn all(simd: Self::Simd, bits: u128) -> Self;
    /// One square on each board, by its bit. From 128 up there is none.
    fn single(simd: Self::Simd, bits: &[u8; MAX_LANES]) -> Self;
    /// Towards higher bits, or lower if `by` is negative.
    fn shift(self, by: i32) -> Self;
    /// Itself on the boards where `condition` has a square, and nothing on the rest.
    fn only_where(self, condition: Self) -> Self;
    /// The number of squares on each board.
    fn count(self) -> Numbers<Self>;
    /// Whether any board has a square.
    fn any(self) -> bool;

    #[inline(always)]
    fn none(simd: Self::Simd) -> Self {
        Self::all(simd, 0)
    }

    #[inline(always)]
    fn bit(square: Square) -> u8 {
        (square.row() * Self::STRIDE as usize + square.column()) as u8
    }

    /// The same squares on every board.
    #[inline(always)]
    fn from_squares(simd: Self::Simd, squares: Squares) -> Self {
        let stride = Self::STRIDE as usize;
        let row_mask = (1 << stride) - 1;
        let mut bits = 0;
        for row in 0..stride {
            let row_bits = (squares.bits() >> (row * Size::MAX_SIDE)) & row_mask;
            bits |= row_bits << (row * stride);
        }
        Self::all(simd, bits)
    }

    /// The shift that moves every square one step.
    #[inline(always)]
    fn step(direction: Direction) -> i32 {
        let (columns, rows) = direction.offset();
        rows as i32 * Self::STRIDE + columns as i32
    }

    /// The squares that a step can end on without wrapping round an edge.
    #[inline(always)]
    fn landings(simd: Self::Simd, direction: Direction) -> Self {
        let board = const { (1u128 << (Self::STRIDE * Self::STRIDE)) - 1 };
        let first_row = (1 << Self::STRIDE) - 1;
        // The board is the first row repeated at each bit of the first column, which is their product.
        let first_column = board / first_row;
        let last_column = first_column << (Self::STRIDE - 1);
        let (columns, _) = direction.offset();
        let bits = match columns {
            1 => board & !first_column,
            -1 => !last_column,
            _ => !0,
        };
        Self::all(simd, bits)
    }

    /// With all squares that touch it.
    #[inline(always)]
    fn grown(self) -> Self {
        let east = self.shift(1) & Self::landings(self.simd(), Direction::East);
        let west = self.shift(-1) & Self::landings(self.simd(), Direction::West);
        let row = self | east | west;
        row | row.shift(Self::STRIDE) | row.shift(-Self::STRIDE)
    }
}

/// Implements `&`, `|` and `!` for a struct of two fields that have them.
macro_rules! bitwise {
    ($type:ident { $first:ident, $second:ident }) => {
        bitwise!($type { $first, $second } BitAnd bitand);
        bitwise!($type { $first, $second } BitOr bitor);

        impl<S: Simd> Not for $type<S> {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                $type { $first: !self.$first, $second: !self.$second }
            }
        }
    };
    ($type:ident { $first:ident, $second:ident } $trait:ident $method:ident) => {
        impl<S: Simd> $trait for $type<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                $type { $first: self.$first.$method(other.$first), $second: self.$second.$method(other.$second) }
            }
        }
    };
}

/// Boards of up to 8×8. A board is twice as wide as a number, so they take two vectors.
#[derive(Clone, Copy)]
pub struct Small<S: Simd> {
    front: S::u64s,
    back: S::u64s,
}

bitwise!(Small { front, back });

impl<S: Simd> Boards for Small<S> {
    type Simd = S;
    const STRIDE: i32 = SMALL_STRIDE;

    #[inline(always)]
    fn simd(self) -> S {
        self.front.token()
    }

    #[inline(always)]
    fn all(simd: S, bits: u128) -> Self {
        let boards = S::u64s::splat(simd, bits as u64);
        Small { front: boards, back: boards }
    }

    #[inline(always)]
    fn single(simd: S, bits: &[u8; MAX_LANES]) -> Self {
        let mut boards = [0; MAX_LANES];
        for lane in 0..Self::LANES {
            boards[lane] = 1u64.unbounded_shl(bits[lane].into());
        }
        let (front, back) = boards[..Self::LANES].split_at(S::u64s::LEN);
        Small { front: S::u64s::from_slice(simd, front), back: S::u64s::from_slice(simd, back) }
    }

    #[inline(always)]
    fn shift(self, by: i32) -> Self {
        let bits = by.unsigned_abs();
        if by > 0 {
            Small { front: self.front << bits, back: self.back << bits }
        } else {
            Small { front: self.front >> bits, back: self.back >> bits }
        }
    }

    #[inline(always)]
    fn only_where(self, condition: Self) -> Self {
        let nothing = S::u64s::splat(self.simd(), 0);
        let front = condition.front.simd_eq(nothing).select(nothing, self.front);
        let back = condition.back.simd_eq(nothing).select(nothing, self.back);
        Small { front, back }
    }

    #[inline(always)]
    fn count(self) -> S::f32s {
        let counts = self.front.count_ones().narrow(self.back.count_ones());
        counts.cast_signed().to_float()
    }

    #[inline(always)]
    fn any(self) -> bool {
        (self.front | self.back).simd_eq(0).any_false()
    }
}

/// Boards of up to 11×11, as their low and high 64 bits.
#[derive(Clone, Copy)]
pub struct Large<S: Simd> {
    low: Small<S>,
    high: Small<S>,
}

bitwise!(Large { low, high });

/// The bits in each half of a [`Large`].
const HALF: i32 = u64::BITS as i32;

impl<S: Simd> Boards for Large<S> {
    type Simd = S;
    const STRIDE: i32 = Size::MAX_SIDE as i32;

    #[inline(always)]
    fn simd(self) -> S {
        self.low.simd()
    }

    #[inline(always)]
    fn all(simd: S, bits: u128) -> Self {
        Large { low: Small::all(simd, bits), high: Small::all(simd, bits >> HALF) }
    }

    #[inline(always)]
    fn single(simd: S, bits: &[u8; MAX_LANES]) -> Self {
        // A bit of the other half is out of range, by itself or by wrapping round, and so sets nothing.
        let high_bits = bits.map(|bit| bit.wrapping_sub(HALF as u8));
        Large { low: Small::single(simd, bits), high: Small::single(simd, &high_bits) }
    }

    #[inline(always)]
    fn shift(self, by: i32) -> Self {
        if by > 0 {
            let carried = self.low.shift(by - HALF);
            Large { low: self.low.shift(by), high: self.high.shift(by) | carried }
        } else {
            let carried = self.high.shift(by + HALF);
            Large { low: self.low.shift(by) | carried, high: self.high.shift(by) }
        }
    }

    #[inline(always)]
    fn only_where(self, condition: Self) -> Self {
        let condition = condition.low | condition.high;
        Large { low: self.low.only_where(condition), high: self.high.only_where(condition) }
    }

    #[inline(always)]
    fn count(self) -> S::f32s {
        let front = self.low.front.count_ones() + self.high.front.count_ones();
        let back = self.low.back.count_ones() + self.high.back.count_ones();
        front.narrow(back).cast_signed().to_float()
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
    fn from_squares(simd: S, squares: Squares) -> Self {
        Large::all(simd, squares.bits())
    }
}
