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

    /// Bounds on an area that holds amazons of both sides.
    pub fn of_contested(mover: Squares, waiting: Squares, empty: Squares) -> Bounds {
        Bounds { low: at_least(mover, waiting, empty), high: -at_least(waiting, mover, empty) }
    }

    /// The integer that the game equals, if the bounds meet.
    pub fn exact(self) -> Option<i32> {
        (self.low == self.high).then_some(self.low)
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

/// Bounds on a whole position, and what follows from them for the side to move.
pub struct Sum {
    bounds: Bounds,
    /// The mover wins if `bounds.low` is at least this.
    winning_low: i32,
}

impl Sum {
    /// A position within `bounds`. If it is worth one move or more, the mover wins it even moving first.
    pub fn new(bounds: Bounds) -> Sum {
        Sum { bounds, winning_low: 1 }
    }

    /// Replaces the `rough` bounds of one area by the `tightest` that hold for it.
    ///
    /// That no tighter bound holds is knowledge too. As `area ≤ high − 1` is false, the mover wins the area with
    /// `1 − high` spare moves, moving first. So it wins the position if all the rest is worth that many:
    ///
    /// ```text
    /// sum.low − area.low ≥ 1 − area.high,   that is,   sum.low ≥ 1 − (area.high − area.low)
    /// ```
    ///
    /// There is only one first move, so only the area with the widest bounds counts in this way.
    pub fn tighten(&mut self, rough: Bounds, tightest: Bounds) {
        self.bounds.low += tightest.low - rough.low;
        self.bounds.high += tightest.high - rough.high;
        let width = tightest.high - tightest.low;
        self.winning_low = self.winning_low.min(1 - width);
    }

    /// Whether the side to move wins, if the bounds tell.
    pub fn mover_wins(&self) -> Option<bool> {
        if self.bounds.low >= self.winning_low {
            Some(true)
        } else if self.bounds.high <= 0 {
            Some(false)
        } else {
            None
        }
    }
}

/// A number of moves by which `own` can outlast `enemies` in their area, even moving second; often negative.
///
/// The enemies are confined to the squares that they can reach while our amazons stand still, and each of
/// their moves uses one up. Our amazons fill the rest greedily. As each shoots at the square that it leaves,
/// no door that it blocks ever opens.
fn at_least(own: Squares, enemies: Squares, empty: Squares) -> i32 {
    let theirs = enemies.flood(empty) & empty;
    greedy_fill(own, empty - theirs) as i32 - theirs.len() as i32
}

/// How many moves `amazons` make by stepping to a neighbour and shooting back. No square serves twice.
pub fn greedy_fill(amazons: Squares, mut empty: Squares) -> usize {
    let before = empty.len();
    for amazon in amazons {
        let mut neighbours = Squares::from(amazon).grown() & empty;
        while !neighbours.is_empty() {
            // Warnsdorff's rule: the neighbour with the fewest exits is next. A dead end is kept for last, as its
            // count wraps round to the largest number.
            let choices = neighbours.iter().map(|square| (square, Squares::from(square).grown() & (empty - square)));
            let choice = choices.min_by_key(|(_, exits)| exits.len().wrapping_sub(1));
            let (next, exits) = choice.expect("there is a neighbour");
            empty -= next;
            neighbours = exits;
        }
    }
    before - empty.len()
}
