//! Plays the games to be guessed, as `data/games.tsv` holds them.
//! `cargo run --release -p amazons-coach --example model_games`

use amazons_coach::{REVIEW_NODES, judge};
use amazons_engine::{Engine, Level, Limits};
use amazons_rules::{Move, Position, Preset, Side};

/// The work for each of the winner's moves.
const WINNER_NODES: u64 = 1_000_000;
/// The loser is a level that makes mistakes worth punishing, but does not collapse.
const LOSER_LEVEL: u8 = 8;
/// With this chance a game is decided, and there is nothing left to guess.
const DECIDED: f32 = 0.97;
/// A game in which the winner's chance falls by this much has a mistake of its own, and is no model.
const SETBACK: f32 = 0.06;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let small = Position::four_each("6x6".parse()?, 1)?;
    let [botzone, standard] = [Preset::Botzone, Preset::Standard].map(Preset::position);
    // Each start with its winner, and the fewest moves to guess.
    let wanted = [
        (small, Side::White, 4),
        (botzone, Side::White, 7),
        (botzone, Side::Black, 7),
        (standard, Side::White, 11),
        (standard, Side::Black, 11),
        (standard, Side::White, 13),
    ];
    let mut engine = Engine::default();
    let mut seeds = 0..;
    for (start, winner, fewest) in wanted {
        let is_long = |turns: &Vec<Turn>| turns.iter().filter(|turn| turn.position.turn() == winner).count() >= fewest;
        let turns = seeds.by_ref().filter_map(|seed| play(&mut engine, start, winner, seed)).find(is_long);
        let notes: Vec<String> = turns.iter().flatten().map(|turn| note(&mut engine, turn, winner)).collect();
        println!("{start}\t{winner}\t{}", notes.join("\t"));
    }
    Ok(())
}

struct Turn {
    position: Position,
    played: Move,
    /// White's chance after it, if it is the winner's.
    chance: Option<f32>,
}

/// The moves up to where the game is decided, if `winner` gets there with no setback.
fn play(engine: &mut Engine, mut position: Position, winner: Side, seed: u64) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    let mut peak: f32 = 0.0;
    loop {
        let (played, outlook) = if position.turn() == winner {
            let analysis = engine.analyse(&position, &Limits::nodes(WINNER_NODES).repeatable());
            (analysis.best()?, Some(analysis.outlook()))
        } else {
            (engine.level_move(&position, Level::new(LOSER_LEVEL)?, seed)?, None)
        };
        turns.push(Turn { position, played, chance: outlook.map(|outlook| outlook.chance(Side::White)) });
        position = position.play_unchecked(played);
        let Some(chance) = outlook.map(|outlook| outlook.chance(winner)) else { continue };
        peak = peak.max(chance);
        if chance >= DECIDED || peak - chance >= SETBACK {
            return (chance >= DECIDED).then_some(turns);
        }
    }
}

fn note(engine: &mut Engine, &Turn { position, played, chance }: &Turn, winner: Side) -> String {
    let judged = (position.turn() != winner).then(|| judge(engine, &position, played, REVIEW_NODES));
    let chance = chance.or(judged.as_ref().map(|judged| judged.after.chance(Side::White))).unwrap_or_default();
    let better = judged.and_then(|judged| judged.better).map(|better| format!(" {better}")).unwrap_or_default();
    format!("{played} {:.0}{better}", (100.0 * chance).clamp(1.0, 99.0))
}
