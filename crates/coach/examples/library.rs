//! Writes the puzzles of a large board, as `data/standard.tsv` and `data/botzone.tsv` hold them.
//! `cargo run --release -p amazons-coach --example library -- BOARD GAMES`
//!
//! Release 0.1.0 made each file from 2,000 games. Sheets' codes count on a released file, so it must stay as it is.

use std::collections::HashMap;

use amazons_coach::{library_line, puzzles_of_game};
use amazons_engine::Engine;
use amazons_rules::Preset;

/// Of one theme and grade. More would only make the page longer to load.
const MOST_OF_A_KIND: usize = 40;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let board = arguments.next().and_then(|name| Preset::from_name(&name)).ok_or("name a board")?;
    let games: u64 = arguments.next().ok_or("give a number of games")?.parse()?;

    let mut engine = Engine::default();
    let mut counts = HashMap::new();
    for seed in 0..games {
        for puzzle in puzzles_of_game(&mut engine, board.position(), seed) {
            let count = counts.entry((puzzle.theme, puzzle.grade)).or_insert(0);
            *count += 1;
            if *count <= MOST_OF_A_KIND && puzzle.theme.grades(board).contains(&puzzle.grade) {
                println!("{}", library_line(&puzzle));
            }
        }
    }
    Ok(())
}
