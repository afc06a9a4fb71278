//! Shows that the rating picks the right puzzles: the share that each level solves, once its rating has settled.
//! `cargo run --release -p amazons-coach --example practice`

use amazons_coach::{Attempt, Practice, Selection};
use amazons_engine::{Engine, Level};
use amazons_rules::Preset;

/// The puzzles that are not counted, and all of them.
const SETTLING: usize = 20;
const PUZZLES: usize = 220;

fn main() {
    let mut engine = Engine::default();
    for (board, levels) in [(Preset::Paper, 2..=7), (Preset::Botzone, 5..=8), (Preset::Standard, 5..=8)] {
        for level in levels.filter_map(Level::new) {
            let mut practice = Practice::new(1);
            let mut solved = 0;
            for (seed, count) in (0..).zip(0..PUZZLES) {
                let puzzle = practice.next_puzzle(Selection { board, ..Selection::new(seed, 1) }).expect("a puzzle");
                let answer = engine.level_move(&puzzle.position, level, seed);
                let is_right = answer.is_some_and(|mv| puzzle.solutions.contains(&mv));
                practice.add(Attempt { position: puzzle.position, grade: puzzle.grade, theme: None, solved: is_right });
                solved += usize::from(is_right && count >= SETTLING);
            }
            let percent = 100 * solved / (PUZZLES - SETTLING);
            println!("{}, level {}: {percent}% solved, rating {}", board.name(), level.number(), practice.rating());
        }
    }
}
