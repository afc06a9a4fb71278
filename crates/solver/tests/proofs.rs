//! The proof search against answers computed elsewhere, the dense tables, and plain search.

mod common;

use amazons_rules::*;
use amazons_solver::{Guide, Oracle, Prover};
use common::*;
use proptest::prelude::*;

fn wins(mut prover: Prover, position: &Position) -> bool {
    prover.prove(position, &Guide::default()).unwrap().winner == position.turn()
}

fn prover() -> Prover {
    Prover::new(1, 64 << 20)
}

#[test]
fn the_known_endgames() {
    let order = |position: &Position, _, moves: &mut [Move]| {
        moves.sort_by_cached_key(|&mv| {
            let next = position.play_unchecked(mv);
            next.move_count() as isize - next.with_turn(position.turn()).move_count() as isize
        });
        0
    };
    for line in include_str!("endgames.tsv").lines().skip(1) {
        let (fen, result) = line.split_once('\t').unwrap();
        let position: Position = fen.parse().unwrap();
        let proof = prover().prove(&position, &Guide { order: &order, ..Guide::default() }).unwrap();
        assert_eq!(proof.winner == position.turn(), result == "W", "{line}");
    }
}

#[test]
#[ignore = "needs outside data: set AMAZONS_PUBLIC_DATA"]
fn outside_data_the_mcgs_cases() {
    let folder = std::env::var_os("AMAZONS_PUBLIC_DATA").expect("AMAZONS_PUBLIC_DATA is set");
    let mut cases = 0;
    for name in ["3x3", "3x4", "4x4"] {
        let text = std::fs::read_to_string(std::path::Path::new(&folder).join(format!("mcgs/{name}.test"))).unwrap();
        for (board, results) in text.lines().filter_map(|line| line.split_once(" {")) {
            let fen = board.replace('|', "/").replace('X', "q").replace('O', "Q").replace('#', "*");
            let fen = (1..=4).rev().fold(fen, |fen, run| fen.replace(&".".repeat(run), &run.to_string()));
            for (side, win) in [(Side::Black, "B win"), (Side::White, "W win")] {
                let position = fen.parse::<Position>().unwrap().with_turn(side);
                assert_eq!(wins(prover(), &position), results.contains(win), "{position}");
            }
            cases += 1;
        }
    }
    assert_eq!(cases, 143);
}

#[test]
fn a_search_that_is_stopped_proves_nothing() {
    let guide = Guide { stop: &|work| work > 5000, ..Guide::default() };
    assert_eq!(Prover::new(2, 1 << 20).prove(&Position::botzone(), &guide), None);
}

/// Small contested areas side by side, with a strip of spare moves for either side.
fn sums() -> impl Strategy<Value = Position> {
    (prop::collection::vec(prop::sample::select(vec!['Q', 'q', '*', '.', '.', '.']), 12), 0..5usize).prop_map(
        |(c, spare)| {
            let row =
                |at: usize| format!("{}{}{}*{}{}{}", c[at], c[at + 1], c[at + 2], c[at + 3], c[at + 4], c[at + 5]);
            let strip = ["*******", "Q.*****", "q.*****", "Q..****", "q..****"][spare];
            let fen = format!("{}/{}/*******/{strip}", row(0), row(6));
            (1..=3).rev().fold(fen, |fen, run| fen.replace(&".".repeat(run), &run.to_string())).parse().unwrap()
        },
    )
}

#[test]
fn zugzwang_is_seen() {
    // Whoever moves first loses, though both have moves, with and without a spare move each.
    let zugzwang = |position: &Position| {
        Side::BOTH
            .iter()
            .all(|&side| position.with_turn(side).move_count() > 0 && !plain_wins(&position.with_turn(side)))
    };
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    let samples =
        std::iter::repeat_with(|| proptest::strategy::ValueTree::current(&sums().new_tree(&mut runner).unwrap()));
    let found: Vec<Position> = samples.take(1500).filter(zugzwang).collect();
    assert!(found.len() > 20);
    for position in found {
        assert!(Side::BOTH.iter().all(|&side| !wins(prover(), &position.with_turn(side))), "{position}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn proofs_agree_with_plain_search(position in prop_oneof![positions(0..=4, 0..=8), sums()]) {
        // Each move is proven by itself, so that every bound near the root decides some answer.
        let winning = plain_winning_moves(&position);
        for mv in position.moves() {
            prop_assert_eq!(wins(prover(), &position.play_unchecked(mv)), !winning.contains(&mv), "{}", mv);
        }
        for mut prover in [prover(), prover().without_bounds(), Prover::new(3, 1)] {
            let best = prover.prove(&position, &Guide::default()).unwrap().best;
            prop_assert!(best.map_or(winning.is_empty(), |mv| winning.contains(&mv)));
        }
    }

    #[test]
    fn proofs_agree_with_the_dense_tables(position in positions(1..=1, 8..=13)) {
        prop_assert_eq!(wins(Prover::new(2, 1 << 20), &position), Oracle::default().winner(&position) == Some(position.turn()));
    }
}
