//! Plain search, and random positions small enough for it.
#![allow(dead_code)]

use std::{collections::HashMap, ops::RangeInclusive};

use amazons_rules::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

fn wins(position: &Position, known: &mut HashMap<Position, bool>) -> bool {
    if let Some(&result) = known.get(position) {
        return result;
    }
    let result = position.moves().any(|mv| !wins(&position.play_unchecked(mv), known));
    known.insert(*position, result);
    result
}

pub fn plain_wins(position: &Position) -> bool {
    wins(position, &mut HashMap::new())
}

pub fn plain_winning_moves(position: &Position) -> Vec<Move> {
    let mut known = HashMap::new();
    position.moves().filter(|&mv| !wins(&position.play_unchecked(mv), &mut known)).collect()
}

/// A patch that grows from square to square, with a few leaps; all else is arrows.
pub fn positions(amazons: RangeInclusive<usize>, empty: RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    let picks = prop::collection::vec((any::<Index>(), any::<Index>(), 0..8), 32);
    (3..=11usize, 3..=7usize, amazons.clone(), amazons, empty, picks).prop_map(
        |(width, height, white, black, empty, picks)| {
            let mut setup = Setup::empty(Size::new(width, height).unwrap());
            let (board, mut patch) = (setup.size.squares(), Squares::EMPTY);
            let pick = |index: &Index, set: Squares| set.iter().nth(index.index(set.len())).unwrap();
            for (index, _, leap) in picks.iter().take((white + black + empty).min(board.len())) {
                let near = (patch.grown() & board) - patch;
                patch |= pick(index, if near.is_empty() || *leap == 0 { board - patch } else { near });
            }
            setup.arrows = board - patch;
            for (n, (_, index, _)) in picks.iter().enumerate().take(white + black) {
                let square = pick(index, patch);
                patch -= square;
                *if n < white { &mut setup.white } else { &mut setup.black } |= square;
            }
            Position::new(setup).unwrap()
        },
    )
}
