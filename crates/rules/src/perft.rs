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
        let (mut landings, mut open) = (Boards::default(), Boards::default());
        for (lane, from) in amazons.by_ref().take(LANES).enumerate() {
            landings.set(lane, Square::sees(from, position.empty()).bits());
            open.set(lane, (position.empty() | from).bits());
        }
        total += slide::<0>(landings, open) + slide::<1>(landings, open) + slide::<2>(landings, open);
        total += slide::<3>(landings, open) + slide::<4>(landings, open) + slide::<5>(landings, open);
        total += slide::<6>(landings, open) + slide::<7>(landings, open);
    }
    total as usize
}

#[derive(Clone, Copy, Default)]
struct Boards {
    low: [u64; LANES],
    high: [u64; LANES],
}

impl Boards {
    #[inline(always)]
    fn set(&mut self, lane: usize, bits: u128) {
        (self.low[lane], self.high[lane]) = (bits as u64, (bits >> 64) as u64);
    }
}

#[inline(always)]
fn slide<const WAY: usize>(mut front: Boards, open: Boards) -> u64 {
    let (shift, landings) = const { (Direction::ALL[WAY].shift(), Direction::ALL[WAY].landings()) };
    let mut counts = [0; LANES];
    loop {
        let mut any = 0;
        for (lane, count) in counts.iter_mut().enumerate() {
            let (low, high) = (front.low[lane], front.high[lane]);
            let (low, high) = if shift > 0 {
                (low << shift, high << shift | low >> (64 - shift))
            } else {
                (low >> -shift | high << (64 + shift), high >> -shift)
            };
            front.low[lane] = low & open.low[lane] & landings as u64;
            front.high[lane] = high & open.high[lane] & (landings >> 64) as u64;
            *count += u64::from(front.low[lane].count_ones()) + u64::from(front.high[lane].count_ones());
            any |= front.low[lane] | front.high[lane];
        }
        if any == 0 {
            return counts.iter().sum();
        }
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
