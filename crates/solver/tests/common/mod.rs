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

/// The random choices for one square of a patch.
#[derive(Clone, Debug)]
struct Choice {
    /// Which square joins the patch.
    square: Index,
    /// Which square of the finished patch gets an amazon.
    amazon: Index,
    /// The square need not touch the patch.
    leaps: bool,
}

/// A patch that grows from square to square, with a few leaps; all else is arrows.
pub fn positions(amazons: RangeInclusive<usize>, empty: RangeInclusive<usize>) -> impl Strategy<Value = Position> {
    const MAX_PATCH: usize = 32;
    const LEAP_ONE_IN: i32 = 8;
    let choice = (any::<Index>(), any::<Index>(), 0..LEAP_ONE_IN);
    let choice = choice.prop_map(|(square, amazon, roll)| Choice { square, amazon, leaps: roll == 0 });
    let choices = prop::collection::vec(choice, MAX_PATCH);
    let parameters = (3..=11usize, 3..=7usize, amazons.clone(), amazons, empty, choices);
    parameters.prop_map(|(width, height, white, black, empty, choices)| {
        let size = Size::new(width, height).unwrap();
        patch_position(size, BySide::new(white, black), empty, &choices)
    })
}

fn patch_position(size: Size, amazons: BySide<usize>, empty: usize, choices: &[Choice]) -> Position {
    let board = size.squares();
    let all_amazons = amazons.white + amazons.black;
    let mut patch = Squares::EMPTY;
    for choice in choices.iter().take((all_amazons + empty).min(board.len())) {
        let near = (patch.grown() & board) - patch;
        let candidates = if near.is_empty() || choice.leaps { board - patch } else { near };
        patch |= pick(choice.square, candidates);
    }
    let mut setup = Setup { arrows: board - patch, ..Setup::empty(size) };
    for (placed, choice) in choices.iter().enumerate().take(all_amazons) {
        let square = pick(choice.amazon, patch);
        patch -= square;
        if placed < amazons.white {
            setup.white |= square;
        } else {
            setup.black |= square;
        }
    }
    Position::new(setup).unwrap()
}

fn pick(index: Index, squares: Squares) -> Square {
    squares.iter().nth(index.index(squares.len())).unwrap()
}

/// The rows of a table of tab-separated values, after its heading.
pub fn rows<const COLUMNS: usize>(table: &str) -> impl Iterator<Item = [&str; COLUMNS]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().expect(line))
}
