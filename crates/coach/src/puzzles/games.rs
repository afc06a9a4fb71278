//! Paper games as people might play them: each player notices a few moves, and takes the most space among those.

use amazons_engine::Random;
use amazons_rules::{Move, Position};

use crate::count::space_lead;

/// The fewest moves that a player notices on a turn, if there are that many.
const FEWEST_NOTICED: usize = 2;
/// The most that a player notices.
const MOST_NOTICED: usize = 6;

/// Every position of one game, from the start to the end.
pub fn play(random: &mut Random) -> Vec<Position> {
    let mut position = Position::paper();
    let mut positions = vec![position];
    while let Some(mv) = choose_move(&position, random) {
        position = position.play_unchecked(mv);
        positions.push(position);
    }
    positions
}

/// `None` once the game is over. It draws a number even then, and later games of the same seed depend on that.
fn choose_move(position: &Position, random: &mut Random) -> Option<Move> {
    let noticed = FEWEST_NOTICED + random.below(MOST_NOTICED - FEWEST_NOTICED + 1);
    let mut moves: Vec<Move> = position.moves().collect();
    random.sample(&mut moves, noticed);
    moves.into_iter().max_by_key(|&mv| space_lead(position, mv))
}
