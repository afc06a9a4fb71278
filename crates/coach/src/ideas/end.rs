//! The two ways in which a game is over for anyone who can count.

use amazons_rules::{BySide, Position, Side};
use amazons_solver::MoveCount;

use crate::count::{first_to_run_out, moves_left, room};

/// A position whose winner takes no search to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlainEnd {
    /// This side is to move, and cannot.
    Trap(Side),
    /// The sides are walled off, and one has the moves to outlast the other.
    Wall {
        /// The moves that each side has left.
        moves: BySide<MoveCount>,
        /// Its free squares. There may be more of them than moves.
        squares: BySide<usize>,
        /// The side to move. With equal counts it runs out first.
        mover: Side,
        /// The side that runs out first.
        loser: Side,
    },
}

impl PlainEnd {
    /// The end that a position is, if it is one.
    pub fn of(position: &Position) -> Option<PlainEnd> {
        let mover = position.turn();
        if position.winner().is_some() {
            return Some(PlainEnd::Trap(mover));
        }
        let moves = moves_left(position)?;
        let loser = first_to_run_out(moves, mover)?;
        Some(PlainEnd::Wall { moves, squares: room(position), mover, loser })
    }

    /// Who loses.
    pub fn loser(self) -> Side {
        match self {
            PlainEnd::Trap(loser) | PlainEnd::Wall { loser, .. } => loser,
        }
    }
}
