//! Plays the games that networks learn from.

use amazons_rules::{Move, Position, Setup, Side, Size, Square};

use super::record::{TrainingGame, Turn};
use crate::{filling::is_settled, random::Random, search::Search, weights::Weights};

const PERCENT: usize = 100;

/// The percentage of the games that begin as on Botzone's 8×8 board,
const BOTZONE_PERCENT: usize = 30;
/// as on the standard 10×10,
const STANDARD_PERCENT: usize = 30;
/// and with four amazons each at their usual places on any board. The rest have their amazons anywhere.
const FOUR_EACH_PERCENT: usize = 10;
const SHORTEST_SIDE: usize = 4;
const MOST_AMAZONS: usize = 4;
/// Up to this percentage of the squares near such amazons are shot. Good play seldom shows a corner with one way out.
const MOST_CRAMPED_PERCENT: usize = 60;

/// A game opens with up to this many random moves, and at least one.
const MAX_OPENING_MOVES: usize = 3;
/// After that, this percentage of the moves is drawn from all legal ones,
const RANDOM_PERCENT: usize = 1;
/// and this percentage from the search's favourites.
const FAVOURITE_PERCENT: usize = 8;

/// The moves of each search that a game records.
pub const FAVOURITES: usize = 6;

/// After log-odds as large as this the game is all but decided, and the next search does a fraction of the work.
const DECIDED: f32 = 5.0;
const DECIDED_WORK_DIVISOR: u64 = 4;

/// The turn of a player who follows a search of `nodes`, on top of the one `kept` from the move before.
fn advise(weights: &Weights, position: &Position, nodes: u64, kept: &mut Option<Search>) -> Turn {
    let search = match kept.take() {
        Some(earlier) => earlier.advance(*position),
        None => Search::new(weights, *position, None),
    };
    search.run_to(nodes);
    let candidates = kept.insert(search).candidates(FAVOURITES);
    let favourites = candidates.iter().map(|candidate| (candidate.mv(), candidate.visits)).collect();
    Turn { played: candidates[0].mv(), log_odds: candidates[0].log_odds, favourites }
}

/// Plays one game, with a search of `nodes` for each move. It depends only on the arguments.
/// Without a `start`, that is drawn from boards of all kinds.
pub fn play_game(weights: &Weights, start: Option<Position>, nodes: u64, mut random: Random) -> TrainingGame {
    let drawn = || std::iter::repeat_with(|| random_start(&mut random)).find(|start| !is_settled(start));
    let start = start.or_else(drawn).expect("the starts never run out");
    let opening_moves = 1 + random.below(MAX_OPENING_MOVES);
    let mut position = start;
    let mut turns: Vec<Turn> = Vec::new();
    let mut kept = None;
    while !is_settled(&position) {
        let is_decided = turns.last().is_some_and(|turn| turn.log_odds.abs() > DECIDED);
        let work = if is_decided { nodes / DECIDED_WORK_DIVISOR } else { nodes };
        let mut turn = advise(weights, &position, work, &mut kept);
        turn.played = explore(&position, &turn, turns.len() < opening_moves, &mut random).unwrap_or(turn.played);
        position = position.play_unchecked(turn.played);
        turns.push(turn);
    }
    TrainingGame { start, turns }
}

fn random_start(random: &mut Random) -> Position {
    let mut length = || SHORTEST_SIDE + random.below(Size::MAX_SIDE + 1 - SHORTEST_SIDE);
    let size = Size::new(length(), length()).expect("no side is too long");
    let roll = random.below(PERCENT);
    if roll < BOTZONE_PERCENT {
        Position::botzone()
    } else if roll < BOTZONE_PERCENT + STANDARD_PERCENT {
        Position::standard()
    } else if roll < BOTZONE_PERCENT + STANDARD_PERCENT + FOUR_EACH_PERCENT {
        Position::four_each(size, 1).expect("no side is too short")
    } else {
        scattered(size, random)
    }
}

/// A start with the same number of amazons for each side, on any squares, and with arrows around them.
fn scattered(size: Size, random: &mut Random) -> Position {
    let each = 1 + random.below(MOST_AMAZONS);
    let mut homes: Vec<Square> = size.squares().iter().collect();
    random.sample(&mut homes, each * Side::BOTH.len());
    let (white, black) = homes.split_at(each);
    let mut setup = Setup::empty(size);
    setup.white = white.iter().copied().collect();
    setup.black = black.iter().copied().collect();
    let amazons = setup.white | setup.black;
    let mut near: Vec<Square> = ((amazons.grown().grown() & size.squares()) - amazons).iter().collect();
    let count = near.len() * random.below(MOST_CRAMPED_PERCENT) / PERCENT;
    random.sample(&mut near, count);
    setup.arrows = near.into_iter().collect();
    Position::new(setup).expect("the homes differ")
}

/// Now and then a move other than the best, so that games differ.
fn explore(position: &Position, turn: &Turn, is_opening: bool, random: &mut Random) -> Option<Move> {
    let roll = random.below(PERCENT);
    if is_opening || roll < RANDOM_PERCENT {
        random.pick(&position.moves().collect::<Vec<_>>())
    } else if roll < RANDOM_PERCENT + FAVOURITE_PERCENT {
        random.pick(&turn.favourites).map(|(mv, _)| mv)
    } else {
        None
    }
}
