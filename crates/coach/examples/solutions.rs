//! Checks a sample of the puzzles that are estimates with ten times the work that found them.
//! `cargo run --release -p amazons-coach --example solutions -- COUNT`

use amazons_coach::{Phase, Puzzle, Selection};
use amazons_engine::{Engine, Limits};
use amazons_rules::{Move, Preset};

const DEEP_NODES: u64 = 2_500_000;
const MOVE_NODES: u64 = 800_000;
/// A move that gives away this much chance is no longer a good one.
const INACCURACY_LOSS: f32 = 0.1;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count: usize = std::env::args().nth(1).ok_or("give a number of puzzles for each phase")?.parse()?;
    let mut engine = Engine::default();
    for phase in [Phase::Opening, Phase::Middle] {
        let sample = Selection { board: Preset::Standard, phase, ..Selection::new(1, count) };
        let changed = sample.puzzles().filter(|puzzle| has_changed(&mut engine, puzzle)).count();
        println!("{}: the answer changes in {changed} of {count}", phase.name());
    }
    Ok(())
}

/// Whether any solution is now a bad move, or the natural move a good one.
fn has_changed(engine: &mut Engine, Puzzle { position, solutions, tempting, .. }: &Puzzle) -> bool {
    let favourite = engine.analyse(position, &Limits::nodes(DEEP_NODES).repeatable()).best();
    let mut chance = |mv: Move| {
        let alone = engine.analyse(position, &Limits::nodes(MOVE_NODES).among(&[mv]).repeatable());
        alone.outlook().chance(position.turn())
    };
    let listed: Vec<f32> = solutions.iter().copied().map(&mut chance).collect();
    let other = favourite.filter(|mv| !solutions.contains(mv)).map(&mut chance);
    let best = listed.iter().copied().chain(other).fold(0.0, f32::max);
    let is_good = |chance: f32| best - chance < INACCURACY_LOSS;
    !listed.into_iter().all(is_good) || tempting.is_some_and(|[natural, _]| is_good(chance(natural)))
}
