//! How many moves one side can make on squares that the other cannot disturb.
//!
//! Each move fills one square, but a territory can be defective: some squares are lost whatever the order.
//! The search ends as soon as it fills every square, which a sound territory usually allows at the first try.

use amazons_rules::{Move, Position, Side, Square, Squares};
use rustc_hash::FxHashMap;

/// Proven bounds on a number of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveCount {
    /// This many can certainly be made.
    pub at_least: usize,
    /// No more than this can be made.
    pub at_most: usize,
}

impl MoveCount {
    /// The number itself, if the bounds meet.
    pub fn exact(self) -> Option<usize> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }
}

/// What a side can do on its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Territory {
    /// How many moves it can make.
    pub moves: MoveCount,
    /// The first of `moves.at_least` moves.
    pub first: Option<Move>,
}

impl Territory {
    /// Counts the moves of `amazons` over `empty` squares: exactly if `work` positions suffice, otherwise as a range.
    ///
    /// ```
    /// use amazons_rules::{Position, Side};
    /// use amazons_solver::Territory;
    ///
    /// // Two squares, but only one move.
    /// let position: Position = "***/*Q*/1*1".parse()?;
    /// let territory = Territory::count(position.amazons(Side::White), position.empty(), 1000);
    /// assert_eq!(territory.moves.exact(), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn count(amazons: Squares, empty: Squares, work: u64) -> Territory {
        Counter::default().count(amazons, empty, work)
    }

    /// White's and Black's territories, once no empty square is within reach of both.
    pub fn of_walled_off(position: &Position, work: u64) -> Option<[Territory; 2]> {
        // An amazon that steps aside can let an enemy through, so amazons that touch are not walled off either.
        let open = |area: Squares| !(area & position.empty()).is_empty();
        let shared = |area: Squares| Side::BOTH.iter().all(|&side| !(area & position.amazons(side)).is_empty());
        let all = position.amazons(Side::White) | position.amazons(Side::Black);
        let walled_off = !areas(all, position.empty()).any(|area| open(area) && shared(area));
        walled_off.then(|| Side::BOTH.map(|side| Territory::count(position.amazons(side), position.empty(), work)))
    }
}

/// The connected groups of amazons and empty squares that hold an amazon. Play in one never affects another.
pub(crate) fn areas(mut amazons: Squares, empty: Squares) -> impl Iterator<Item = Squares> {
    let open = amazons | empty;
    std::iter::from_fn(move || {
        let area = Squares::from(amazons.first()?).flood(open);
        amazons -= area;
        Some(area)
    })
}

/// Counts territories and remembers them.
#[derive(Default)]
pub(crate) struct Counter {
    known: FxHashMap<(Squares, Squares), Territory>,
    work: u64,
}

impl Counter {
    /// About 20 MB of them.
    const MAX_KNOWN: usize = 200_000;

    pub fn count(&mut self, amazons: Squares, empty: Squares, work: u64) -> Territory {
        if self.known.len() > Counter::MAX_KNOWN {
            self.known.clear();
        }
        self.work = work;
        self.sum(amazons, empty)
    }

    pub fn work_left(&self) -> u64 {
        self.work
    }

    fn sum(&mut self, amazons: Squares, empty: Squares) -> Territory {
        areas(amazons, empty).fold(Territory::default(), |sum, area| {
            let Territory { moves, first } = self.area(amazons & area, empty & area);
            let (at_least, at_most) = (sum.moves.at_least + moves.at_least, sum.moves.at_most + moves.at_most);
            Territory { moves: MoveCount { at_least, at_most }, first: sum.first.or(first) }
        })
    }

    fn area(&mut self, amazons: Squares, empty: Squares) -> Territory {
        if empty.is_empty() {
            return Territory::default();
        }
        if let Some(&known) = self.known.get(&(amazons, empty)) {
            return known;
        }
        self.work = self.work.saturating_sub(1);
        let mut best = Territory::default();
        // Moves that cut squares off wait, with the most that they could yield, until all others have been tried.
        let mut wasteful = Vec::new();
        for mv in tidiest_first(amazons, empty) {
            let (amazons, left) = after(amazons, empty, mv);
            let most = 1 + (amazons.flood(left) & left).len();
            if most < empty.len() {
                wasteful.push((most, mv));
            } else if self.attempt(&mut best, mv, amazons, left, most) {
                wasteful.clear();
                break;
            }
        }
        wasteful.sort_by_key(|&(most, _)| std::cmp::Reverse(most));
        for (most, mv) in wasteful {
            let (amazons, left) = after(amazons, empty, mv);
            if self.attempt(&mut best, mv, amazons, left, most) {
                break;
            }
        }
        self.known.insert((amazons, empty), best);
        best
    }

    /// Tries a move that yields at most `most`, as do all after it. Returns whether the search of this area is over.
    fn attempt(&mut self, best: &mut Territory, mv: Move, amazons: Squares, empty: Squares, most: usize) -> bool {
        if best.moves.at_least < most && (self.work > 0 || best.first.is_none()) {
            let rest = self.sum(amazons, empty).moves;
            if 1 + rest.at_least > best.moves.at_least {
                (best.moves.at_least, best.first) = (1 + rest.at_least, Some(mv));
            }
            best.moves.at_most = best.moves.at_most.max(1 + rest.at_most);
            if best.moves.at_least < most {
                return false;
            }
        }
        best.moves.at_most = best.moves.at_most.max(most);
        true
    }
}

fn after(amazons: Squares, empty: Squares, mv: Move) -> (Squares, Squares) {
    ((amazons - mv.from) | mv.to, (empty | mv.from) - mv.to - mv.arrow)
}

/// Every move, those first that fill a dead end and that leave the amazon out on the rim.
fn tidiest_first(amazons: Squares, empty: Squares) -> impl Iterator<Item = Move> {
    let open = amazons | empty;
    let room = move |square: &Square| (Squares::from(*square).grown() & open).len();
    let mut targets: Vec<Square> = open.iter().collect();
    targets.sort_by_cached_key(room);
    targets.into_iter().flat_map(move |arrow| {
        let mut moves = Vec::new();
        for from in amazons.iter().filter(|&from| from == arrow || empty.contains(arrow)) {
            let landings = from.sees(empty) & arrow.sees(empty | from);
            moves.extend(landings.iter().map(|to| Move { from, to, arrow }));
        }
        moves.sort_by_key(|mv| room(&mv.to));
        moves
    })
}
