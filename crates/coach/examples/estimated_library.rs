//! Writes puzzles from a range of moves of the 10×10 game, as `data/opening.tsv` and `data/middle.tsv` hold them.
//! `cargo run --release -p amazons-coach --example estimated_library -- FIRST LAST COUNT BATCH`
//!
//! The opening is `5 20 180 0` and then `5 12 40 2`, and the middle game `21 36 220 1`. Sheets' codes count on a
//! released file, so it must stay as it is.

use std::collections::HashMap;

use amazons_coach::{estimated_puzzle, library_line};
use amazons_engine::Engine;

/// No theme may have more than this part of a batch.
const THEME_PERCENT: usize = 45;
/// Each batch takes its puzzles from games of its own.
const SEEDS_PER_BATCH: u64 = 1 << 32;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let numbers: Vec<usize> = std::env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [first, last, count, batch] = numbers[..] else {
        return Err("give the first move, the last, a number of puzzles, and that of the batch".into());
    };

    let mut engine = Engine::default();
    let mut counts = HashMap::new();
    let found = (batch as u64 * SEEDS_PER_BATCH..).filter_map(|seed| estimated_puzzle(&mut engine, seed, first..=last));
    let varied = found.filter(|puzzle| {
        let of_theme = counts.entry(puzzle.theme).or_insert(0);
        *of_theme += 1;
        100 * *of_theme <= THEME_PERCENT * count
    });
    for puzzle in varied.take(count) {
        println!("{}", library_line(&puzzle));
    }
    Ok(())
}
