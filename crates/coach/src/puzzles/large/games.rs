//! Close games on a large board, and the puzzles in their endings.

use amazons_engine::{Engine, Level, Limits, Random};
use amazons_rules::{Move, Position, Squares};

use super::grading;
use crate::{
    areas::{WalledArea, wasted},
    count::moves_left,
    puzzles::puzzle::Puzzle,
};

/// The level that plays the opening, and that takes over for a side that is well ahead. Only close games have puzzles.
const CARELESS_LEVEL: u8 = 5;
const OPENING_MOVES: usize = 8;
/// A lead of more moves than this is well ahead.
const COMFORTABLE_LEAD: f32 = 1.5;
/// The work for any other move.
const CAREFUL_NODES: u64 = 2000;
/// A position that takes more work to prove would keep a phone waiting for the verdict on an answer.
const PROOF_NODES: u64 = 30_000;
/// The same for all its moves together.
const ALL_MOVES_NODES: u64 = 600_000;
/// Few fillings come to a puzzle, so each game's is played up to this many times.
const FILLINGS: usize = 10;

/// Plays the game of a seed, and returns its puzzles: at most one of each theme, the earliest.
pub fn puzzles_of_game(engine: &mut Engine, start: Position, seed: u64) -> Vec<Puzzle> {
    let mut random = Random::new(seed);
    let mut puzzles: Vec<Puzzle> = Vec::new();
    let mut position = start;
    while moves_left(&position).is_none()
        && let Some(mv) = fighting_move(engine, &position, &mut random)
    {
        if let Some(puzzle) = puzzle_in(engine, position)
            && puzzles.iter().all(|earlier| earlier.theme != puzzle.theme)
        {
            puzzles.push(puzzle);
        }
        position = position.play_unchecked(mv);
    }
    puzzles.extend((0..FILLINGS).find_map(|_| puzzle_of_filling(engine, position, &mut random)));
    puzzles
}

fn puzzle_of_filling(engine: &mut Engine, mut position: Position, random: &mut Random) -> Option<Puzzle> {
    loop {
        position = position.play_unchecked(filling_move(&position, random)?);
        if let Some(puzzle) = puzzle_in(engine, position) {
            return Some(puzzle);
        }
    }
}

fn puzzle_in(engine: &mut Engine, position: Position) -> Option<Puzzle> {
    let mover = position.turn();
    let is_close = || engine.forecast(&position).lead(mover).abs() <= 2.0 * COMFORTABLE_LEAD;
    if !grading::may_be_puzzle(&position) || !is_close() || engine.prove(&position, PROOF_NODES)? != mover {
        return None;
    }
    grading::puzzle_with(position, grading::few_solutions(&position, ALL_MOVES_NODES)?)
}

fn fighting_move(engine: &mut Engine, position: &Position, random: &mut Random) -> Option<Move> {
    let is_opening = position.arrows().len() < OPENING_MOVES;
    if is_opening || engine.forecast(position).lead(position.turn()) > COMFORTABLE_LEAD {
        return engine.level_move(position, Level::new(CARELESS_LEVEL)?, random.bits());
    }
    engine.analyse(position, &Limits::nodes(CAREFUL_NODES).repeatable()).best()
}

/// Behind a wall, a side makes the first move that comes to mind, if it can afford what that wastes. As people do, it
/// leaves a defective area for last.
fn filling_move(position: &Position, random: &mut Random) -> Option<Move> {
    let mover = position.turn();
    let counts = moves_left(position)?;
    let spare_moves = counts[mover].at_least.saturating_sub(counts[!mover].at_most + 1);
    let defective = WalledArea::all(position).into_iter().filter(WalledArea::is_defective);
    let awkward = defective.fold(Squares::EMPTY, |all, area| all | area.squares);
    let mut moves: Vec<Move> = position.moves().collect();
    moves.sort_by_cached_key(|mv| (awkward.contains(mv.to), random.bits()));
    moves.into_iter().find(|&mv| wasted(position, mv) <= spare_moves)
}
