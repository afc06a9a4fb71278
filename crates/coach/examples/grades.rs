//! Shows that grades mean something: the share of 200 puzzles of each grade that fixed levels solve.
//! `cargo run --release -p amazons-coach --example grades`

use amazons_coach::{GRADES, Puzzle, puzzles};
use amazons_engine::{Engine, Level};

const PUZZLE_SEED: u64 = 1;
const PUZZLES_PER_GRADE: usize = 200;
const LEVELS: [u8; 2] = [3, 5];
/// A level's move is partly random, so it tries each puzzle with this many seeds.
const TRIES: u64 = 10;

fn main() {
    let mut engine = Engine::default();
    for grade in GRADES {
        let set: Vec<Puzzle> = puzzles(PUZZLE_SEED, PUZZLES_PER_GRADE, Some(grade)).collect();
        print!("grade {grade}:");
        for level in LEVELS.into_iter().filter_map(Level::new) {
            print!("  level {} solves {:.0}%", level.number(), percent_solved(&mut engine, level, &set));
        }
        println!();
    }
}

fn percent_solved(engine: &mut Engine, level: Level, set: &[Puzzle]) -> f64 {
    let mut solved = 0;
    for puzzle in set {
        for seed in 0..TRIES {
            let answer = engine.level_move(&puzzle.position, level, seed);
            if answer.is_some_and(|mv| puzzle.solutions.contains(&mv)) {
                solved += 1;
            }
        }
    }
    100.0 * f64::from(solved) / (set.len() as f64 * TRIES as f64)
}
