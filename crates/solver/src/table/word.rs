//! One truth value for each subset of eight squares.

use std::{
    array,
    ops::{BitAnd, BitOr, BitXor, Not},
};

/// The number of squares whose subsets fill a word.
pub const LOW: usize = 8;

/// 256 lanes. In lane `n`, low square `i` is open when bit `i` of `n` is set.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Word([u64; 4]);

/// Within 64 lanes, those whose number has bit `i`.
const HAS_BIT: [u64; 6] = [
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
            0..6 => Word([HAS_BIT[square]; 4]),
            6 => Word([0, !0, 0, !0]),
            7 => Word([0, 0, !0, !0]),
            _ => Word::ALL,
        }
    }

    pub fn lane(self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] != 0
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        self.0.iter().map(|part| u64::from(part.count_ones())).sum()
    }

    #[inline(always)]
    pub fn up(self, lanes: usize) -> Word {
        Word(self.0.map(|part| part << lanes))
    }

    #[inline(always)]
    pub fn down(self, lanes: usize) -> Word {
        Word(self.0.map(|part| part >> lanes))
    }

    /// Exchanges the lanes whose numbers differ by `64 × BY`, as an exclusive or.
    #[inline(always)]
    pub fn cross<const BY: usize>(self) -> Word {
        Word(array::from_fn(|part| self.0[part ^ BY]))
    }
}

/// Renumbers the lanes of every word as if low squares `a` and `b` changed places, with `a < b`.
#[inline(always)]
pub fn exchange(words: &mut [Word], a: usize, b: usize) {
    // Only lanes in which exactly one of the two is open move.
    let (only_a, only_b) = (Word::open(a) & !Word::open(b), Word::open(b) & !Word::open(a));
    let stay = !(only_a | only_b);
    let across = |word: Word, other: Word| word & stay | other.up(1 << a) & only_a | other.down(1 << a) & only_b;
    match (a, b) {
        (6, _) => each(words, |word| word & stay | word.cross::<3>() & !stay),
        (_, 6) => each(words, |word| across(word, word.cross::<1>())),
        (_, 7) => each(words, |word| across(word, word.cross::<2>())),
        _ => {
            let gap = (1 << b) - (1 << a);
            each(words, |word| word & stay | word.down(gap) & only_a | word.up(gap) & only_b);
        }
    }
}

#[inline(always)]
fn each(words: &mut [Word], change: impl Fn(Word) -> Word) {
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
                let (a, b) = (self.0, other.0);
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
