//! Self-play games as training samples.

use amazons_engine::{
    Random,
    fitting::{Breadth, Evaluator, FEATURES, Network, Tree},
};
use amazons_rules::{BySide, Move, Position, Side, Size};
use amazons_solver::Territory;

/// The λ of TD(λ): how much of a position's target comes from later in the game, rather than from its own search.
const LAMBDA: f32 = 0.75;

/// A game opens with up to this many random moves, and at least one.
const MAX_OPENING_MOVES: usize = 3;
/// After that, this percentage of the moves is drawn from all legal ones,
const RANDOM_PERCENT: usize = 2;
/// and this percentage from the search's best few.
const CANDIDATE_PERCENT: usize = 8;
const CANDIDATES: usize = 12;

/// The positions that counting a territory may look at, to end a game early.
const COUNTING_WORK: u64 = 300;

/// Searches of a few thousand positions must be narrow to get anywhere.
const NARROW: Breadth = Breadth { first_steps: 4.0, widening: 1.5, arrows: 5 };

/// A position, and the chance that its side to move wins.
pub struct Sample {
    pub features: [f32; FEATURES],
    pub chance: f32,
}

/// The boards that share a network.
#[derive(Clone, Copy)]
pub enum Family {
    Small,
    Large,
}

/// One move of a game.
struct Turn {
    /// Those of the position after it.
    features: [f32; FEATURES],
    /// Its player's chance with the best move, by the search.
    searched_chance: f32,
    /// It was that best move.
    was_best: bool,
}

/// The chance that log-odds stand for.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Mostly the family's usual start, and otherwise any board with one or four amazons each.
fn start(family: Family, random: &mut Random) -> Position {
    let (lengths, usual) = match family {
        Family::Small => (4..9, Position::botzone()),
        Family::Large => (9..12, Position::standard()),
    };
    let width = lengths.start + random.below(lengths.len());
    let height = lengths.start + random.below(lengths.len());
    let size = Size::new(width, height).expect("at most 11");
    match random.below(10) {
        0 => Position::corners(size).expect("it has two corners"),
        1 | 2 => Position::four_each(size, 1).expect("it is at least 4×4"),
        _ => usual,
    }
}

/// Who wins, once the game is over or is only a matter of filling territories.
fn adjudicate(position: &Position) -> Option<Side> {
    let Some(territories) = Territory::of_walled_off(position, COUNTING_WORK) else { return position.winner() };
    let moves = BySide::from(territories).map(|territory| territory.moves.at_least);
    let mover = position.turn();
    Some(if moves[mover] > moves[!mover] { mover } else { !mover })
}

/// Mostly the first of the search's `candidates`, but now and then another move, so that games differ.
fn explore(position: &Position, candidates: &[Move], is_opening: bool, random: &mut Random) -> Option<Move> {
    let roll = random.below(100);
    if is_opening || roll < RANDOM_PERCENT {
        random.pick(&position.moves().collect::<Vec<_>>())
    } else if roll < RANDOM_PERCENT + CANDIDATE_PERCENT {
        random.pick(candidates)
    } else {
        candidates.first().copied()
    }
}

/// Plays one game, with a search of `nodes` for each move. Returns its positions, the last first.
pub fn play(network: &Network, family: Family, nodes: u64, mut random: Random) -> Vec<Sample> {
    let mut position = start(family, &mut random);
    let opening_moves = 1 + random.below(MAX_OPENING_MOVES);
    let mut evaluator = Evaluator::new(network);
    let mut turns = Vec::new();
    loop {
        if let Some(winner) = adjudicate(&position) {
            return label(turns, winner == position.turn());
        }
        let mut tree = Tree::with_breadth(network, position, None, NARROW);
        tree.search(network, 1, usize::MAX, &|tree| tree.nodes() >= nodes);
        let candidates = tree.candidates(CANDIDATES);
        let best = &candidates[0];

        let moves: Vec<Move> = candidates.iter().map(|candidate| candidate.mv()).collect();
        let mv = explore(&position, &moves, turns.len() < opening_moves, &mut random).expect("the game goes on");
        turns.push(Turn {
            features: evaluator.features(&position, mv),
            searched_chance: sigmoid(best.log_odds),
            was_best: mv == best.mv(),
        });
        position = position.play_unchecked(mv);
    }
}

/// Gives each position its λ-return as a target, from the last back, where `mover_wins` is the result in the last.
fn label(turns: Vec<Turn>, mover_wins: bool) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut chance = f32::from(mover_wins);
    for Turn { features, searched_chance, was_best } in turns.into_iter().rev() {
        samples.push(Sample { features, chance });
        // One position back, the other side is to move. What followed a random move says nothing about that position.
        let later_chance = 1.0 - chance;
        chance = if was_best { searched_chance + LAMBDA * (later_chance - searched_chance) } else { searched_chance };
    }
    samples
}
