//! The moves that a person would try in a lost position.

use std::cmp::Reverse;

use amazons_rules::{Move, Position};

use crate::count::space_lead;

const MOST_DEFENCES: usize = 3;
/// Where the amazons have only one square to go to, this many arrows from it are tried.
const FEWEST_DEFENCES: usize = 2;

/// The first of the [`natural_defences`].
pub fn likeliest_defence(position: &Position) -> Option<Move> {
    position.moves().min_by_key(|&mv| unlikeliness(position, mv))
}

fn unlikeliness(position: &Position, mv: Move) -> impl Ord + use<> {
    (Reverse(space_lead(position, mv)), position.play_unchecked(mv).move_count())
}

/// The moves that take most room, each to a square of its own, the likeliest first. None if the game is over.
pub fn natural_defences(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    moves.sort_by_cached_key(|&mv| unlikeliness(position, mv));

    let mut defences: Vec<Move> = Vec::new();
    for &mv in &moves {
        if defences.len() < MOST_DEFENCES && defences.iter().all(|chosen| chosen.to != mv.to) {
            defences.push(mv);
        }
    }
    if defences.len() < FEWEST_DEFENCES {
        moves.truncate(FEWEST_DEFENCES);
        return moves;
    }
    defences
}
