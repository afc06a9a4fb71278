//! Safe moves: those that a side can make where its enemies can never come.
//!
//! An amazon beside the enemies' squares is a blocker. Its first move shoots back at the square that it leaves, so no
//! door ever opens.

use amazons_rules::Squares;

use super::{cache::Cache, node::Contents};
use crate::territory::{Counter, MoveCount, areas};

/// The positions that counting the safe moves of one area may look at.
const SAFE_COUNTING_WORK: u64 = 20;
/// Likewise for a territory, which no enemy touches.
const TERRITORY_COUNTING_WORK: u64 = 200;

/// Empty squares that no enemy can reach, and the amazons beside them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Backyard {
    amazons: Squares,
    /// The squares of the amazons that keep the enemies out.
    blockers: Squares,
    empty: Squares,
}

/// Counts safe moves, and remembers them.
#[derive(Default)]
pub struct Filler {
    counter: Counter,
    known: Cache<Backyard, usize>,
    /// The positions that it has looked at since this was last taken.
    pub work: u64,
}

impl Filler {
    /// Whether the waiting side wins by its safe moves alone, although the mover has `spare` moves more.
    #[inline]
    pub fn waiting_side_outlasts(&mut self, Contents { mover, waiting, empty }: Contents, spare: i32) -> bool {
        let reach = mover.flood(empty);
        let most_moves = (reach & empty).len() as i32 + spare;
        self.can_make(most_moves, waiting, reach, empty - reach)
    }

    /// Whether `amazons` have that many safe `moves` on the `empty` squares, with enemies anywhere in `hostile`.
    #[inline]
    pub fn can_make(&mut self, moves: i32, amazons: Squares, hostile: Squares, empty: Squares) -> bool {
        moves <= 0 || (moves <= empty.len() as i32 && moves <= self.safe_moves(amazons, hostile, empty))
    }

    /// Safe moves that `amazons` certainly have on the `empty` squares, with enemies anywhere in `hostile`.
    #[inline]
    pub fn safe_moves(&mut self, amazons: Squares, hostile: Squares, empty: Squares) -> i32 {
        let amazons = amazons & empty.grown();
        self.fill(Backyard { amazons, blockers: amazons & hostile.grown(), empty }) as i32
    }

    /// Bounds on the moves of `amazons` in an area of their own.
    pub fn count_territory(&mut self, amazons: Squares, empty: Squares) -> MoveCount {
        // Each move uses up a square, so a way to fill every square cannot be bettered.
        if greedy_fill(amazons, empty) == empty.len() {
            return MoveCount { at_least: empty.len(), at_most: empty.len() };
        }
        self.count(amazons, empty, TERRITORY_COUNTING_WORK)
    }

    fn count(&mut self, amazons: Squares, empty: Squares, work: u64) -> MoveCount {
        let moves = self.counter.count(amazons, empty, work).moves;
        self.work += work - self.counter.work_left();
        moves
    }

    fn fill(&mut self, backyard: Backyard) -> usize {
        if let Some(moves) = self.known.get(&backyard) {
            return moves;
        }
        self.work += 1;
        let Backyard { amazons, blockers, empty } = backyard;
        let mut moves = 0;
        for area in areas(amazons, empty) {
            let part = Backyard { amazons: amazons & area, blockers: blockers & area, empty: empty & area };
            moves += if part == backyard { self.fill_area(part) } else { self.fill(part) };
        }
        self.known.insert(backyard, moves);
        moves
    }

    /// Fills a backyard that is all in one piece.
    fn fill_area(&mut self, Backyard { amazons, blockers, empty }: Backyard) -> usize {
        let mut best = greedy_fill(amazons, empty);
        if best == empty.len() {
            return best;
        }
        let Some(blocker) = blockers.first() else {
            return best.max(self.count(amazons, empty, SAFE_COUNTING_WORK).at_least);
        };
        for to in Squares::from(blocker).grown() & empty {
            let rest = Backyard { amazons: (amazons - blocker) | to, blockers: blockers - blocker, empty: empty - to };
            best = best.max(1 + self.fill(rest));
            if best == empty.len() {
                break;
            }
        }
        best
    }
}

/// How many moves `amazons` make by stepping to a neighbour and shooting back. No square serves twice.
fn greedy_fill(amazons: Squares, mut empty: Squares) -> usize {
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
