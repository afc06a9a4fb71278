//! Puzzles from a player's own games: the places where a proven win was thrown away.

use amazons_engine::Engine;
use amazons_rules::{BySide, Line, Move};

use super::exercise::Exercise;
use crate::review::REVIEW_NODES;

/// A win that a player missed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedWin {
    /// The number of the move, from 1.
    pub number: usize,
    /// The move that lost.
    pub played: Move,
    /// The position before it, with every move that wins.
    pub exercise: Exercise,
}

/// The wins that the sides in `own` missed in a game after so many moves of a given `opening`, in the order of play.
pub fn missed_wins(engine: &mut Engine, game: &Line, opening: usize, own: BySide<bool>) -> Vec<MissedWin> {
    let mut missed = Vec::new();
    for ((position, played), number) in game.turns().zip(1..).skip(opening) {
        let mover = position.turn();
        // The earlier position comes first, so that its table serves the later one.
        let is_missed = own[mover]
            && engine.prove(&position, REVIEW_NODES) == Some(mover)
            && engine.prove(&position.play_unchecked(played), REVIEW_NODES) == Some(!mover);
        if is_missed && let Ok(exercise) = Exercise::of(position, engine) {
            missed.push(MissedWin { number, played, exercise });
        }
    }
    missed
}
