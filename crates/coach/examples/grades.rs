//! Shows that grades mean something: the share of 200 puzzles of each grade that fixed levels solve.
//! `cargo run --release -p amazons-coach --example grades`

use amazons_coach::{GRADES, puzzles};
use amazons_engine::{Engine, Level};

const COUNT: usize = 200;
const TRIES: u64 = 10;

fn main() {
    let mut engine = Engine::default();
    for grade in GRADES {
        let set: Vec<_> = puzzles(1, COUNT, Some(grade)).collect();
        print!("grade {grade}:");
        for level in [3, 5].into_iter().filter_map(Level::new) {
            let attempts = set.iter().flat_map(|puzzle| (0..TRIES).map(move |seed| (puzzle, seed)));
            let solved = attempts.filter(|&(puzzle, seed)| {
                engine.level_move(&puzzle.position, level, seed).is_some_and(|mv| puzzle.solutions.contains(&mv))
            });
            print!(
                "  level {} solves {:.0}%",
                level.number(),
                100.0 * solved.count() as f64 / (COUNT as f64 * TRIES as f64)
            );
        }
        println!();
    }
}
