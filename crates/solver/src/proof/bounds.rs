//! What an area is worth in moves, whatever happens elsewhere and whoever starts.
//!
//! Play in one area never affects another, so a position is a sum of games, as in combinatorial game theory.
//! The integer `n` is the game of `n` spare moves for the mover, or of `−n` for the opponent if it is negative.
//! Games are compared with integers by who wins their difference:
//!
//! ```text
//! G ≥ n   means that the mover wins G − n, moving second
//! G ≤ n   means that the mover loses G − n, moving first
//! ```
//!
//! Such bounds add up over the areas: the side that moves second answers each move in the area where it was made,
//! and so is never the first to run out. Nothing here assumes that a move is an advantage, so zugzwang is covered.

use std::ops::{AddAssign, Neg};

use amazons_rules::Squares;

use super::{
    cache::Cache,
    filler::Filler,
    node::{Contents, Node},
};
use crate::territory::areas;

/// `low ≤ G ≤ high`, for an area or a sum of areas `G`, in moves for the side to move.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub low: i32,
    pub high: i32,
}

impl Bounds {
    pub fn exactly(moves: i32) -> Bounds {
        Bounds { low: moves, high: moves }
    }

    /// The integer that the game equals, if the bounds meet.
    pub fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
    }

    /// Whether the side to move wins a position within these bounds, if they tell.
    pub fn mover_wins(self) -> Option<bool> {
        if self.low > 0 {
            Some(true)
        } else if self.high <= 0 {
            Some(false)
        } else {
            None
        }
    }
}

/// The same game as the other side sees it.
impl Neg for Bounds {
    type Output = Bounds;

    fn neg(self) -> Bounds {
        Bounds { low: -self.high, high: -self.low }
    }
}

impl AddAssign for Bounds {
    fn add_assign(&mut self, other: Bounds) {
        self.low += other.low;
        self.high += other.high;
    }
}

/// Finds bounds on areas, and remembers them.
#[derive(Default)]
pub struct Appraiser {
    pub filler: Filler,
    known: Cache<Contents, Bounds>,
}

impl Appraiser {
    /// Bounds on a whole node.
    ///
    /// Areas whose bounds meet leave `node.contested` and are added to `node.spare`. That keeps the node's worth, and
    /// lets positions that differ only in such areas share an entry of the transposition table.
    pub fn simplify(&mut self, node: &mut Node) -> Bounds {
        let all = node.contents();
        let mut total = Bounds::default();
        node.contested = Squares::EMPTY;
        for area in areas(all.mover | all.waiting, all.empty) {
            let bounds = self.of_area(node.contents_of(area));
            if let Some(moves) = bounds.exact() {
                node.spare += moves;
            } else {
                node.contested |= area;
                total += bounds;
            }
        }
        total += Bounds::exactly(node.spare);
        total
    }

    fn of_area(&mut self, area: Contents) -> Bounds {
        if area.empty.is_empty() {
            return Bounds::exactly(0);
        }
        if let Some(bounds) = self.known.get(&area) {
            return bounds;
        }
        let bounds = if area.waiting.is_empty() {
            self.of_territory(area.mover, area.empty)
        } else if area.mover.is_empty() {
            -self.of_territory(area.waiting, area.empty)
        } else {
            Bounds { low: self.at_least(area), high: -self.at_least(area.passed()) }
        };
        self.known.insert(area, bounds);
        bounds
    }

    fn of_territory(&mut self, amazons: Squares, empty: Squares) -> Bounds {
        let moves = self.filler.count_territory(amazons, empty);
        Bounds { low: moves.at_least as i32, high: moves.at_most as i32 }
    }

    /// A number of moves by which the mover can outlast the waiting side, even moving second; often negative.
    ///
    /// While the mover makes only safe moves, the other side is confined to the squares that it can reach now, and each
    /// of its moves uses one up.
    fn at_least(&mut self, Contents { mover, waiting, empty }: Contents) -> i32 {
        let room = waiting.flood(empty);
        self.filler.safe_moves(mover, room, empty - room) - (room & empty).len() as i32
    }
}
