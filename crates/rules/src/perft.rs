//! Counting moves without listing them.

use multiversion::multiversion;

use crate::{Direction, Position, Square};

/// Amazons whose moves are counted side by side: a 256-bit vector holds half a board for each.
const LANES: usize = 4;

impl Position {
    /// The number of legal moves.
    pub fn move_count(&self) -> usize {
        count_fast(self)
    }

    /// The number of move sequences that are `depth` whole moves long.
    ///
    /// ```
    /// assert_eq!(amazons_rules::Position::paper().perft(2), 14_831);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.move_count() as u64,
            _ => self.moves().map(|mv| self.play_unchecked(mv).perft(depth - 1)).sum(),
        }
    }
}

/// [`count`], compiled once for each set of vector instructions. The best that the processor has is used.
#[multiversion(targets(
    "x86_64+avx512vpopcntdq+avx512vbmi2+avx512vl+avx2+bmi1+bmi2+lzcnt+popcnt",
    "x86_64+avx2+bmi1+bmi2+lzcnt+popcnt",
))]
fn count_fast(position: &Position) -> usize {
    count(position)
}

/// Slides each amazon's whole set of landing squares in each direction. Every square that is still
/// on open ground after a shift is one more pair of a landing square and an arrow.
#[inline(always)]
fn count(position: &Position) -> usize {
    let mut amazons = position.amazons(position.turn()).iter().peekable();
    let mut total = 0;
    while amazons.peek().is_some() {
        let mut landings = Boards::default();
        let mut open = Boards::default();
        for (lane, from) in amazons.by_ref().take(LANES).enumerate() {
            landings.set(lane, Square::sees(from, position.empty()).bits());
            // The arrow may cross the square that the amazon has left, or land on it.
            open.set(lane, (position.empty() | from).bits());
        }
        // Each direction is compiled apart, so that its shifts are constants.
        total += slide::<0>(landings, open) + slide::<1>(landings, open) + slide::<2>(landings, open);
        total += slide::<3>(landings, open) + slide::<4>(landings, open) + slide::<5>(landings, open);
        total += slide::<6>(landings, open) + slide::<7>(landings, open);
    }
    total as usize
}

/// One set of squares in each lane. Vectors have no 128-bit numbers, so each set is cut in two:
///
/// ```text
///         lane 0       lane 1       lane 2       lane 3
/// low     bits 0–63    bits 0–63    bits 0–63    bits 0–63
/// high    bits 64–127  bits 64–127  bits 64–127  bits 64–127
/// ```
#[derive(Clone, Copy, Default)]
struct Boards {
    low: [u64; LANES],
    high: [u64; LANES],
}

/// The bits in each half of a set.
const HALF: isize = u64::BITS as isize;

impl Boards {
    #[inline(always)]
    fn set(&mut self, lane: usize, bits: u128) {
        self.low[lane] = bits as u64;
        self.high[lane] = (bits >> HALF) as u64;
    }
}

/// The number of shots in the direction `Direction::ALL[WAY]` from all the squares of `front`, over all the lanes.
#[inline(always)]
fn slide<const WAY: usize>(mut front: Boards, open: Boards) -> u64 {
    let shift = const { Direction::ALL[WAY].shift() };
    let unwrapped = const { Direction::ALL[WAY].landings() };
    let mut counts = [0; LANES];
    loop {
        let mut still_flying = 0;
        for (lane, count) in counts.iter_mut().enumerate() {
            let (low, high) = shift_halves(front.low[lane], front.high[lane], shift);
            front.low[lane] = low & open.low[lane] & unwrapped as u64;
            front.high[lane] = high & open.high[lane] & (unwrapped >> HALF) as u64;
            *count += u64::from(front.low[lane].count_ones()) + u64::from(front.high[lane].count_ones());
            still_flying |= front.low[lane] | front.high[lane];
        }
        if still_flying == 0 {
            return counts.iter().sum();
        }
    }
}

/// The low and the high half of a set whose bits have moved up by `shift`, or down if it is negative. It is not 0.
#[inline(always)]
fn shift_halves(low: u64, high: u64, shift: isize) -> (u64, u64) {
    if shift > 0 {
        let carried_up = low >> (HALF - shift);
        (low << shift, high << shift | carried_up)
    } else {
        let carried_down = high << (HALF + shift);
        (low >> -shift | carried_down, high >> -shift)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_path_counts_as_the_portable_one() {
        let mut position: Position = "q2q3q2q/11/11/q9q/11/11/11/Q9Q/11/11/Q2Q3Q2Q w".parse().unwrap();
        while let Some(mv) = position.moves().nth(position.move_count() / 3) {
            assert_eq!(count(&position), count_fast(&position), "{position}");
            position = position.play_unchecked(mv);
        }
        assert!(position.arrows().len() > 40);
    }
}
