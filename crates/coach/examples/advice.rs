//! Counts how each principle of the opening fares in the engine's own games on 10×10, as `data/advice.tsv` holds it.
//! `cargo run --release -p amazons-coach --example advice -- 3000`
//!
//! Arrows beside the opponent's amazons show no gain, so no principle advises them.

use amazons_coach::{OPENING_MOVES, Principle, first_to_run_out, moves_left};
use amazons_engine::{Engine, Level};
use amazons_rules::{Position, Side};

/// A modest level plays the openings, so that they differ. A stronger one plays both sides on.
const OPENING_LEVEL: u8 = 5;
const LATER_LEVEL: u8 = 7;
/// A picture is of the first game in which White leads by this many clear differences.
const EXAMPLE_LEAD: isize = 2;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: u64 = std::env::args().nth(1).ok_or("give a number of games")?.parse()?;
    let mut engine = Engine::default();
    let games: Vec<(Position, Side)> = (0..count).filter_map(|seed| play(&mut engine, seed)).collect();
    let mut rows = Vec::new();
    for principle in Principle::ALL {
        let leads = || games.iter().map(|(opening, winner)| (principle.white_lead(opening), opening, *winner));
        let unequal = leads().filter(|&(lead, ..)| lead != 0).count();
        let wins = leads().filter(|&(lead, _, winner)| lead != 0 && (lead > 0) == (winner == Side::White)).count();
        let example = leads().find(|&(lead, _, winner)| lead >= EXAMPLE_LEAD && winner == Side::White);
        let (_, example, _) = example.ok_or("too few games")?;
        rows.push((wins as f32 / unequal as f32, format!("{}\t{unequal}\t{wins}\t{example}", principle.name())));
    }
    rows.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    rows.iter().for_each(|(_, row)| println!("{row}"));
    Ok(())
}

/// The position after the opening, and who won.
fn play(engine: &mut Engine, seed: u64) -> Option<(Position, Side)> {
    let mut position = Position::standard();
    for _ in 0..OPENING_MOVES {
        position = position.play_unchecked(engine.level_move(&position, Level::new(OPENING_LEVEL)?, seed)?);
    }
    let opening = position;
    loop {
        if let Some(loser) = moves_left(&position).and_then(|counts| first_to_run_out(counts, position.turn())) {
            return Some((opening, !loser));
        }
        match engine.level_move(&position, Level::new(LATER_LEVEL)?, seed) {
            Some(mv) => position = position.play_unchecked(mv),
            None => return Some((opening, !position.turn())),
        }
    }
}
