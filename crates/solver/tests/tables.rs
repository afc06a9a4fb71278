//! The tables and the oracle against answers computed elsewhere, and against plain search.

mod common;

use amazons_rules::*;
use amazons_solver::{Oracle, count_wins};
use common::*;
use proptest::prelude::*;

#[test]
fn totals_match_the_plain_table() {
    for (size, placements, wins) in [
        ("3x3", 9_216, 6_852),
        ("4x3", 135_168, 100_854),
        ("3x4", 135_168, 100_854),
        ("4x4", 3_932_160, 2_944_476),
        ("5x4", 99_614_720, 72_725_768),
        ("6x4", 2_315_255_808, 1_644_166_864),
        ("5x5", 5_033_164_800, 3_617_414_100),
        ("1x1", 0, 0),
        ("2x1", 2, 0),
        ("3x1", 12, 4),
    ] {
        let totals = count_wins(size.parse().unwrap(), |_, _| {}).unwrap();
        assert_eq!((totals.placements, totals.wins), (placements, wins), "{size}");
    }
    assert!(count_wins("6x5".parse().unwrap(), |_, _| {}).is_err());
}

#[test]
fn every_winning_move_of_the_known_paper_positions() {
    let mut oracle = Oracle::default();
    for [fen, result, _, winning_moves] in rows(include_str!("paper_5x5.tsv")) {
        let position: Position = fen.parse().unwrap();
        let mut moves: Vec<String> = oracle.winning_moves(&position).unwrap().iter().map(Move::to_string).collect();
        moves.sort();
        assert_eq!(moves.join(" "), winning_moves, "{position}");
        assert_eq!(oracle.winner(&position) == Some(position.turn()), result == "W", "{position}");
    }
}

#[test]
fn a_25_square_region_of_a_larger_board_is_the_paper_game() {
    let walled: Position = "******/4q*/5*/5*/5*/Q4* w".parse().unwrap();
    assert!(!Oracle::default().knows(&walled));
    assert_eq!(
        Oracle::with_memory(600 << 20).winning_moves(&walled),
        Oracle::default().winning_moves(&Position::paper())
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_oracle_agrees_with_plain_search(position in positions(1..=1, 0..=11)) {
        prop_assert_eq!(Oracle::default().winning_moves(&position), Some(plain_winning_moves(&position)));
    }

    #[test]
    fn best_moves_win_with_few_replies_or_lose_stubbornly(position in positions(1..=1, 3..=8)) {
        let winning = plain_winning_moves(&position);
        let candidates = if winning.is_empty() { position.moves().collect() } else { winning.clone() };
        let replies = |&mv: &Move| {
            let next = position.play_unchecked(mv);
            if winning.is_empty() { plain_winning_moves(&next).len() } else { next.move_count() }
        };
        let best = Oracle::default().best_moves(&position).unwrap();
        prop_assert_eq!(best.is_empty(), candidates.is_empty());
        for mv in best {
            prop_assert!(candidates.contains(&mv));
            prop_assert_eq!(Some(replies(&mv)), candidates.iter().map(replies).min());
        }
    }
}
