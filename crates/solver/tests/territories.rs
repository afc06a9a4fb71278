//! Territory counts against answers computed elsewhere, and against plain search.

mod common;

use std::collections::HashMap;

use amazons_rules::*;
use amazons_solver::Territory;
use common::*;
use proptest::prelude::*;

fn white_territory(position: &Position, work: u64) -> Territory {
    Territory::count(position.amazons(Side::White), position.empty(), work)
}

fn plain_count(position: Position, known: &mut HashMap<Position, usize>) -> usize {
    if !known.contains_key(&position) {
        let next = |mv| position.play_unchecked(mv).with_turn(Side::White);
        let most = position.moves().map(|mv| 1 + plain_count(next(mv), known)).max().unwrap_or(0);
        known.insert(position, most);
    }
    known[&position]
}

#[test]
fn the_known_territories_defective_ones_included() {
    for [fen, _, moves] in rows(include_str!("territories.tsv")) {
        let territory = white_territory(&fen.parse().unwrap(), 100_000);
        assert_eq!(territory.moves.exact(), moves.parse().ok(), "{fen}");
    }
}

#[test]
fn a_whole_empty_board_is_filled() {
    let position: Position = format!("{}Q10", "11/".repeat(10)).parse().unwrap();
    assert_eq!(white_territory(&position, 1000).moves.exact(), Some(120));
}

#[test]
fn an_amazon_in_a_doorway_is_no_wall() {
    assert_eq!(Territory::of_walled_off(&"2Qq w".parse().unwrap(), 100), None);
    let [white, black] = Territory::of_walled_off(&"2Q*q1 w".parse().unwrap(), 100).unwrap();
    assert_eq!(white.moves.exact(), Some(2));
    assert_eq!(black.moves.exact(), Some(1));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn bounds_hold_at_any_work_and_meet_with_enough(position in positions(1..=3, 0..=8), work in 0..30u64) {
        let known = &mut HashMap::new();
        let truth = plain_count(position, known);
        prop_assert_eq!(white_territory(&position, u64::MAX).moves.exact(), Some(truth));
        let Territory { moves, first, .. } = white_territory(&position, work);
        prop_assert!(moves.at_least <= truth && truth <= moves.at_most);
        let after_first = first.map(|mv| 1 + plain_count(position.play(mv).unwrap().with_turn(Side::White), known));
        prop_assert!(after_first.unwrap_or(0) >= moves.at_least);
    }
}
