//! The proof search against answers computed elsewhere, the dense tables, and plain search.

mod common;

use amazons_rules::*;
use amazons_solver::{Oracle, Proof, Prover, Stop};
use common::*;
use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};

fn unordered(_: &Position, _: usize, _: &mut [Move]) -> u64 {
    0
}

fn prove(mut prover: Prover, position: &Position) -> Proof {
    prover.prove_until(position, &unordered, Stop::NEVER, |_| {}).unwrap()
}

fn wins(prover: Prover, position: &Position) -> bool {
    prove(prover, position).winner == position.turn()
}

/// Reads a board that has a dot for each empty square.
fn from_dots(board: &str) -> Position {
    let mut fen = board.to_owned();
    for run in (1..=Size::MAX_SIDE).rev() {
        fen = fen.replace(&".".repeat(run), &run.to_string());
    }
    fen.parse().unwrap()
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
    for [fen, result] in rows(include_str!("endgames.tsv")) {
        let position: Position = fen.parse().unwrap();
        let proof = prover().prove_until(&position, &order, Stop::NEVER, |_| {}).unwrap();
        assert_eq!(proof.winner == position.turn(), result == "W", "{fen}");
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
            let board = board.replace('|', "/").replace('X', "q").replace('O', "Q").replace('#', "*");
            for (side, win) in [(Side::Black, "B win"), (Side::White, "W win")] {
                let position = from_dots(&board).with_turn(side);
                assert_eq!(wins(prover(), &position), results.contains(win), "{position}");
            }
            cases += 1;
        }
    }
    assert_eq!(cases, 143);
}

#[test]
fn a_search_that_is_stopped_proves_nothing() {
    let proof = Prover::new(2, 1 << 20).prove_until(&Position::botzone(), &unordered, Stop::after_work(5000), |_| {});
    assert_eq!(proof, None);
}

/// Two areas of 3×2 side by side, with a strip of spare moves for either side.
fn sums() -> impl Strategy<Value = Position> {
    const STRIPS: [&str; 5] = ["*******", "Q.*****", "q.*****", "Q..****", "q..****"];
    let square = prop::sample::select(vec!['Q', 'q', '*', '.', '.', '.']);
    let squares = prop::collection::vec(square, 12);
    (squares, 0..STRIPS.len()).prop_map(|(squares, strip)| {
        let rows: Vec<String> = squares.chunks(3).map(String::from_iter).collect();
        from_dots(&format!("{}*{}/{}*{}/*******/{}", rows[0], rows[1], rows[2], rows[3], STRIPS[strip]))
    })
}

/// Whoever moves first loses, though both have moves.
fn is_zugzwang(position: &Position) -> bool {
    let turns = Side::BOTH.map(|side| position.with_turn(side));
    turns.iter().all(|turn| turn.move_count() > 0 && !plain_wins(turn))
}

#[test]
fn zugzwang_is_seen() {
    let mut runner = TestRunner::new(seeded(1));
    let samples = std::iter::repeat_with(|| sums().new_tree(&mut runner).unwrap().current());
    let found: Vec<Position> = samples.take(1500).filter(is_zugzwang).collect();
    assert!(found.len() > 20);
    for position in found {
        assert!(Side::BOTH.iter().all(|&side| !wins(prover(), &position.with_turn(side))), "{position}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    /// These are large enough for seals, blockers and easy wins to decide them.
    #[test]
    fn short_cuts_change_no_result(position in positions(1..=4, 9..=14)) {
        // Plain search takes minutes over a few of them.
        let plain = prover().without_bounds().prove_until(&position, &unordered, Stop::after_work(100_000), |_| {});
        prop_assume!(plain.is_some());
        prop_assert_eq!(Some(prove(prover(), &position).winner), plain.map(|proof| proof.winner));
    }

    #[test]
    fn proofs_agree_with_plain_search(position in prop_oneof![positions(0..=4, 0..=8), sums()]) {
        // Each move is proven by itself, so that every bound near the root decides some answer.
        let winning = plain_winning_moves(&position);
        for mv in position.moves() {
            prop_assert_eq!(wins(prover(), &position.play_unchecked(mv)), !winning.contains(&mv), "{}", mv);
        }
        for prover in [prover(), prover().without_bounds(), Prover::new(3, 1)] {
            let best = prove(prover, &position).best;
            prop_assert!(best.map_or(winning.is_empty(), |mv| winning.contains(&mv)));
        }
    }

    #[test]
    fn proofs_agree_with_the_dense_tables(position in positions(1..=1, 8..=13)) {
        let proof = prove(Prover::new(2, 1 << 20), &position);
        prop_assert_eq!(Some(proof.winner), Oracle::default().winner(&position));
    }
}
