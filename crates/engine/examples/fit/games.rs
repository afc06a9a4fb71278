//! Self-play games as training samples.

use amazons_engine::{
    Random,
    fitting::{Breadth, Evaluator, FEATURES, Network, Tree},
};
use amazons_rules::{Position, Size};
use amazons_solver::Territory;

/// How much of a position's target comes from later in the game, rather than from its own search.
const LOOKAHEAD: f32 = 0.75;

/// Searches of a few thousand positions must be narrow to get anywhere.
const NARROW: Breadth = Breadth { first_steps: 4.0, widening: 1.5, arrows: 5 };

/// A position, and the chance that its side to move wins.
pub struct Sample {
    pub features: [f32; FEATURES],
    pub chance: f32,
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Mostly the family's usual start, and otherwise any board with one or four amazons each.
fn start(large: bool, random: &mut Random) -> Position {
    let mut side = || if large { 9 + random.below(3) } else { 4 + random.below(5) };
    let size = Size::new(side(), side()).expect("at most 11");
    match random.below(10) {
        0 => Position::corners(size).expect("it has two corners"),
        1 | 2 => Position::four_each(size, 1).expect("it is at least 4×4"),
        _ if large => Position::standard(),
        _ => Position::botzone(),
    }
}

pub fn play(network: &Network, large: bool, nodes: u64, mut random: Random) -> Vec<Sample> {
    let (mut position, mut evaluator) = (start(large, &mut random), Evaluator::new(network));
    // For each move: the position after it, its player's chance with the best move, and whether it was that move.
    let mut turns = Vec::new();
    let opening = 1 + random.below(3);
    let last_mover_wins = loop {
        let counts = Territory::of_walled_off(&position, 300).map(|both| both.map(|side| side.moves.at_least));
        if let Some(counts) = counts.or(position.winner().map(|_| [0, 0])) {
            break counts[position.turn() as usize] <= counts[!position.turn() as usize];
        }
        let mut tree = Tree::with_breadth(network, position, None, NARROW);
        tree.search(network, 1, usize::MAX, &|tree| tree.nodes() >= nodes);
        let candidates = tree.candidates(12);
        let mv = match random.below(100) {
            roll if roll < 2 || turns.len() < opening => random.pick(&position.moves().collect::<Vec<_>>()),
            roll if roll < 10 => Some(candidates[random.below(candidates.len())].line[0]),
            _ => Some(candidates[0].line[0]),
        };
        let mv = mv.expect("the game goes on");
        turns.push((evaluator.features(&position, mv), chance(candidates[0].log_odds), mv == candidates[0].line[0]));
        position = position.play_unchecked(mv);
    };

    let mut target = if last_mover_wins { 0.0 } else { 1.0 };
    let backwards = turns.into_iter().rev().map(|(features, searched, was_best)| {
        let sample = Sample { features, chance: target };
        // What followed a random move says nothing about the position before it.
        target = if was_best { searched + LOOKAHEAD * (1.0 - target - searched) } else { searched };
        sample
    });
    backwards.collect()
}
