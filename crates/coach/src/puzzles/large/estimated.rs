//! Puzzles from the opening and the middle game on 10×10, where a deep search likes a few moves far more than the
//! natural one, and an idea says why.

use std::ops::RangeInclusive;

use amazons_engine::{Engine, Level, Limits, Line, Random, is_ending};
use amazons_rules::{Move, Position};

use crate::{
    count::space_lead,
    ideas::{Idea, fault, merit},
    judge::INACCURACY_LOSS,
    puzzles::{phase::Phase, puzzle::Puzzle, theme::Theme},
};

/// The level that plays the games, and the one that takes over for a side that leads by more moves than this.
const USUAL_LEVEL: u8 = 6;
const CARELESS_LEVEL: u8 = 5;
const COMFORTABLE_LEAD: f32 = 3.0;

/// The work of a first look at a position, of the deep search, and for valuing each move alone.
const GLANCE_NODES: u64 = 10_000;
const DEEP_NODES: u64 = 250_000;
const MOVE_NODES: u64 = 80_000;
/// No more moves than this may be about as good as the best.
const MOST_GOOD_MOVES: usize = 5;
/// The chance after the best move: it must be worth finding, and the game still open.
const BEST_CHANCE: RangeInclusive<f32> = 0.45..=0.95;
/// A move that gives away less chance than this is listed as a solution, and the natural one gives away more than that.
const SOLUTION_LOSS: f32 = 0.03;
const NATURAL_LOSS: f32 = 0.2;
/// The natural move is the one that looks best, of so many that take most squares.
const GREEDIEST: usize = 12;
/// A puzzle is a grade harder for each of these searches that finds no good move.
const SHALLOW_NODES: [u64; 2] = [1, 2000];

/// Plays the game of a seed, and returns its earliest puzzle at one of the moves with these numbers, from 1.
pub fn estimated_puzzle(engine: &mut Engine, seed: u64, numbers: RangeInclusive<usize>) -> Option<Puzzle> {
    let mut random = Random::new(seed);
    let mut position = Position::standard();
    for number in 1..=*numbers.end() {
        if is_ending(&position) {
            break;
        }
        if numbers.contains(&number)
            && let Some(puzzle) = puzzle_in(engine, &position)
        {
            return Some(puzzle);
        }
        let is_ahead = engine.forecast(&position).lead(position.turn()) > COMFORTABLE_LEAD;
        let level = Level::new(if is_ahead { CARELESS_LEVEL } else { USUAL_LEVEL })?;
        position = position.play_unchecked(engine.level_move(&position, level, random.bits())?);
    }
    None
}

fn puzzle_in(engine: &mut Engine, position: &Position) -> Option<Puzzle> {
    let chance = |line: &Line| line.outlook.chance(position.turn());
    let promising = few_good_moves(engine, position, GLANCE_NODES)?;
    let natural = natural_move(engine, position).filter(|mv| !promising.contains(mv))?;
    let good = few_good_moves(engine, position, DEEP_NODES)?;
    let mut alone =
        |mv| engine.analyse(position, &Limits::nodes(MOVE_NODES).among(&[mv]).repeatable()).lines.swap_remove(0);
    let best = chance(&alone(good[0]));
    let natural = alone(natural);
    let tempting @ [bad, answer] = *natural.moves.first_chunk().filter(|_| best - chance(&natural) >= NATURAL_LOSS)?;
    let (flaw, _) = fault(position, bad, &good[..1], &[answer])?;
    let gain = merit(position, good[0], Some(bad), None).map(|point| point.idea());
    let idea = gain.filter(|idea| matches!(idea, Idea::Wall | Idea::Door | Idea::ShutIn)).unwrap_or(flaw.idea());
    let theme = Theme::for_idea(idea).filter(|theme| Phase::of_open(position).themes().contains(theme))?;

    let losses: Vec<(Move, f32)> = good[1..].iter().map(|&mv| (mv, best - chance(&alone(mv)))).collect();
    // Where the two ways of searching disagree on the best move, a deeper search may too.
    if losses.iter().any(|&(_, loss)| loss < -SOLUTION_LOSS) {
        return None;
    }
    let equals = losses.into_iter().filter(|&(_, loss)| loss < SOLUTION_LOSS).map(|(mv, _)| mv);
    let solutions = [good[0]].into_iter().chain(equals).collect();
    Some(Puzzle {
        position: *position,
        solutions,
        grade: grade(engine, position, &good),
        theme,
        tempting: Some(tempting),
    })
}

fn natural_move(engine: &mut Engine, position: &Position) -> Option<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    moves.sort_by_cached_key(|&mv| -space_lead(position, mv));
    moves.truncate(GREEDIEST);
    engine.analyse(position, &Limits::nodes(0).among(&moves).repeatable()).best()
}

/// The moves that a search finds about as good as its best, that one first, if they are few.
fn few_good_moves(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Vec<Move>> {
    let mut limits = Limits::nodes(nodes).repeatable();
    limits.lines = MOST_GOOD_MOVES + 1;
    let lines = engine.analyse(position, &limits).lines;
    let chance = |line: &Line| line.outlook.chance(position.turn());
    let best = chance(&lines[0]);
    let good = lines.iter().filter(|line| best - chance(line) < INACCURACY_LOSS);
    let moves: Vec<Move> = good.filter_map(|line| line.moves.first().copied()).collect();
    (BEST_CHANCE.contains(&best) && moves.len() < lines.len()).then_some(moves)
}

/// The fewer moves are `good`, and the longer a search takes to find one, the harder.
fn grade(engine: &mut Engine, position: &Position, good: &[Move]) -> u8 {
    let mut misses = |nodes| {
        let found = engine.analyse(position, &Limits::nodes(nodes).repeatable()).best();
        found.is_none_or(|mv| !good.contains(&mv))
    };
    let hidden = SHALLOW_NODES.into_iter().filter(|&nodes| misses(nodes)).count();
    let scarce = (MOST_GOOD_MOVES - good.len()) / 2;
    (1 + hidden + scarce) as u8
}
