//! One truth value for each subset of eight squares, so that one operation works on 256 positions.
//!
//! The eight are a table's low squares. A square is open if it holds no arrow, and the number of a lane spells out
//! which of them are:
//!
//! ```text
//! low square       7 6   5 4 3 2 1 0
//! lane 133    =    1 0   0 0 0 1 0 1      squares 7, 2 and 0 are open
//!                 └─┬─┘ └─────┬─────┘
//!               quarter 2   bit 5 of that quarter
//! ```
//!
//! So to open square `s` is to move `2^s` lanes up: a shift within each quarter for squares 0 to 5, and a swap of
//! quarters for squares 6 and 7.

use std::{
    array,
    ops::{BitAnd, BitOr, BitXor, Not},
};

/// The number of squares whose subsets fill a word.
pub const LOW: usize = 8;
/// The low square that tells the two quarters of a half apart.
pub const QUARTER_SQUARE: usize = 6;
/// The low square that tells the two halves of a word apart.
pub const HALF_SQUARE: usize = 7;

const QUARTER_LANES: usize = u64::BITS as usize;

/// 256 lanes, in four quarters. In lane `n`, low square `i` is open when bit `i` of `n` is set.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Word([u64; 4]);

/// By low square: the lanes of a quarter in which it is open.
const OPEN_IN_QUARTER: [u64; QUARTER_SQUARE] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

impl Word {
    pub const NONE: Word = Word([0; 4]);
    pub const ALL: Word = Word([!0; 4]);

    /// The lanes in which a square is open: all of them for a high square, which its block decides.
    #[inline(always)]
    pub fn open(square: usize) -> Word {
        match square {
            0..QUARTER_SQUARE => Word([OPEN_IN_QUARTER[square]; 4]),
            QUARTER_SQUARE => Word([0, !0, 0, !0]),
            HALF_SQUARE => Word([0, 0, !0, !0]),
            _ => Word::ALL,
        }
    }

    pub fn lane(self, lane: usize) -> bool {
        let quarter = self.0[lane / QUARTER_LANES];
        (quarter >> (lane % QUARTER_LANES)) & 1 == 1
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] != 0
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        self.0.iter().map(|quarter| u64::from(quarter.count_ones())).sum()
    }

    /// Moves the values to higher lanes, within each quarter.
    #[inline(always)]
    pub fn shift_up(self, lanes: usize) -> Word {
        Word(self.0.map(|quarter| quarter << lanes))
    }

    /// Moves the values to lower lanes, within each quarter.
    #[inline(always)]
    pub fn shift_down(self, lanes: usize) -> Word {
        Word(self.0.map(|quarter| quarter >> lanes))
    }

    /// Swaps the lanes that differ only in [`QUARTER_SQUARE`]: the quarters `a b c d` become `b a d c`.
    #[inline(always)]
    pub fn swap_quarters(self) -> Word {
        self.flip_quarter_bits::<0b01>()
    }

    /// Swaps the lanes that differ only in [`HALF_SQUARE`]: the quarters `a b c d` become `c d a b`.
    #[inline(always)]
    pub fn swap_halves(self) -> Word {
        self.flip_quarter_bits::<0b10>()
    }

    /// Swaps the lanes that differ in both: the quarters `a b c d` become `d c b a`.
    #[inline(always)]
    fn reverse_quarters(self) -> Word {
        self.flip_quarter_bits::<0b11>()
    }

    #[inline(always)]
    fn flip_quarter_bits<const BITS: usize>(self) -> Word {
        Word(array::from_fn(|quarter| self.0[quarter ^ BITS]))
    }
}

/// Renumbers the lanes of every word as if low squares `a` and `b` changed places, with `a < b`.
///
/// This is a delta swap. A lane in which only `a` is open trades values with the one in which only `b` is, and
/// all others stay.
#[inline(always)]
pub fn exchange(words: &mut [Word], a: usize, b: usize) {
    let only_a = Word::open(a) & !Word::open(b);
    let only_b = Word::open(b) & !Word::open(a);
    let stay = !(only_a | only_b);
    // For an `a` within a quarter and a `b` that is not. `b_flipped` is the word with `b` dealt with already.
    let across_quarters = |word: Word, b_flipped: Word| {
        (word & stay) | (b_flipped.shift_up(1 << a) & only_a) | (b_flipped.shift_down(1 << a) & only_b)
    };
    match (a, b) {
        (QUARTER_SQUARE, _) => change_each(words, |word| (word & stay) | (word.reverse_quarters() & !stay)),
        (_, QUARTER_SQUARE) => change_each(words, |word| across_quarters(word, word.swap_quarters())),
        (_, HALF_SQUARE) => change_each(words, |word| across_quarters(word, word.swap_halves())),
        _ => {
            let delta = (1 << b) - (1 << a);
            change_each(words, |word| {
                (word & stay) | (word.shift_down(delta) & only_a) | (word.shift_up(delta) & only_b)
            });
        }
    }
}

#[inline(always)]
fn change_each(words: &mut [Word], change: impl Fn(Word) -> Word) {
    for word in words {
        // A word is a vector already: this keeps the compiler from regrouping the loop.
        std::hint::black_box(());
        *word = change(*word);
    }
}

macro_rules! lanewise {
    ($trait:ident, $method:ident) => {
        impl $trait for Word {
            type Output = Word;

            #[inline(always)]
            fn $method(self, other: Word) -> Word {
                let a = self.0;
                let b = other.0;
                Word([a[0].$method(b[0]), a[1].$method(b[1]), a[2].$method(b[2]), a[3].$method(b[3])])
            }
        }
    };
}

lanewise!(BitAnd, bitand);
lanewise!(BitOr, bitor);
lanewise!(BitXor, bitxor);

impl Not for Word {
    type Output = Word;

    #[inline(always)]
    fn not(self) -> Word {
        self ^ Word::ALL
    }
}
