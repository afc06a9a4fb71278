//! How many moves one side can make on squares that the other cannot disturb.
//!
//! Each move fills one square, but a territory can be defective: some squares are lost whatever the order.
//! The search is a branch and bound. It ends as soon as it fills every square, which a sound territory usually allows
//! at the first try.

use std::{cmp::Reverse, ops::ControlFlow};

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
        let empty = position.empty();
        let white = position.amazons(Side::White);
        let black = position.amazons(Side::Black);
        // An amazon that steps aside can let an enemy through, so amazons that touch are not walled off either.
        for area in areas(white | black, empty) {
            let has_both_sides = !(area & white).is_empty() && !(area & black).is_empty();
            if has_both_sides && !(area & empty).is_empty() {
                return None;
            }
        }
        Some([Territory::count(white, empty, work), Territory::count(black, empty, work)])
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

/// One side's amazons, and the empty squares that they have to themselves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Region {
    amazons: Squares,
    empty: Squares,
}

impl Region {
    fn after(self, mv: Move) -> Region {
        Region { amazons: (self.amazons - mv.from) | mv.to, empty: (self.empty | mv.from) - mv.to - mv.arrow }
    }

    /// The empty squares that an amazon can still reach. It bounds the moves that are left, as each uses one up.
    fn reachable(self) -> usize {
        (self.amazons.flood(self.empty) & self.empty).len()
    }

    /// Every move, those first that fill a dead end and that leave the amazon out on the rim.
    fn ordered_moves(self) -> impl Iterator<Item = Move> {
        let mut targets: Vec<Square> = (self.amazons | self.empty).iter().collect();
        targets.sort_by_cached_key(|&target| self.room_around(target));
        targets.into_iter().flat_map(move |arrow| self.moves_that_shoot_at(arrow))
    }

    /// The moves with this arrow, those first that land where there is least room.
    fn moves_that_shoot_at(self, arrow: Square) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in self.amazons {
            let is_free = from == arrow || self.empty.contains(arrow);
            if is_free {
                let landings = from.sees(self.empty) & arrow.sees(self.empty | from);
                moves.extend(landings.iter().map(|to| Move { from, to, arrow }));
            }
        }
        moves.sort_by_key(|mv| self.room_around(mv.to));
        moves
    }

    /// How many of a square and its neighbours hold no arrow.
    fn room_around(self, square: Square) -> usize {
        (Squares::from(square).grown() & (self.amazons | self.empty)).len()
    }
}

/// A first move in an area.
#[derive(Clone, Copy)]
struct Candidate {
    mv: Move,
    /// The most moves that it can lead to, itself included.
    ceiling: usize,
}

/// Counts territories and remembers them.
#[derive(Default)]
pub(crate) struct Counter {
    known: FxHashMap<Region, Territory>,
    work_left: u64,
}

impl Counter {
    /// About 20 MB of them.
    const MAX_KNOWN: usize = 200_000;

    /// As [`Territory::count`]. Areas that it has met before cost no work.
    pub fn count(&mut self, amazons: Squares, empty: Squares, work: u64) -> Territory {
        if self.known.len() > Counter::MAX_KNOWN {
            self.known.clear();
        }
        self.work_left = work;
        self.count_each_area(Region { amazons, empty })
    }

    /// The work that the last count did not use.
    pub fn work_left(&self) -> u64 {
        self.work_left
    }

    fn count_each_area(&mut self, Region { amazons, empty }: Region) -> Territory {
        let mut sum = Territory::default();
        for area in areas(amazons, empty) {
            let territory = self.count_area(Region { amazons: amazons & area, empty: empty & area });
            sum.moves.at_least += territory.moves.at_least;
            sum.moves.at_most += territory.moves.at_most;
            sum.first = sum.first.or(territory.first);
        }
        sum
    }

    /// Counts a region that is all in one piece.
    fn count_area(&mut self, area: Region) -> Territory {
        if area.empty.is_empty() {
            return Territory::default();
        }
        if let Some(&known) = self.known.get(&area) {
            return known;
        }
        self.work_left = self.work_left.saturating_sub(1);
        let territory = self.search_area(area);
        self.known.insert(area, territory);
        territory
    }

    /// Tries the moves of an area, from the highest ceiling down.
    fn search_area(&mut self, area: Region) -> Territory {
        let mut best = Territory::default();
        // Moves that cut squares off wait until all others have been tried.
        let mut wasteful = Vec::new();
        for mv in area.ordered_moves() {
            let candidate = Candidate { mv, ceiling: 1 + area.after(mv).reachable() };
            if candidate.ceiling < area.empty.len() {
                wasteful.push(candidate);
            } else if self.try_move(area, candidate, &mut best).is_break() {
                return best;
            }
        }
        wasteful.sort_by_key(|candidate| Reverse(candidate.ceiling));
        for candidate in wasteful {
            if self.try_move(area, candidate, &mut best).is_break() {
                break;
            }
        }
        best
    }

    /// Improves `best` by one candidate, and says whether the search of the area goes on. No later candidate may
    /// have a higher ceiling, so that on a break this one's bounds all the moves that were not tried.
    fn try_move(
        &mut self,
        area: Region,
        Candidate { mv, ceiling }: Candidate,
        best: &mut Territory,
    ) -> ControlFlow<()> {
        // One move is followed even without work, so that there is always a line to play.
        let can_afford = self.work_left > 0 || best.first.is_none();
        if can_afford && best.moves.at_least < ceiling {
            let rest = self.count_each_area(area.after(mv)).moves;
            if 1 + rest.at_least > best.moves.at_least {
                best.moves.at_least = 1 + rest.at_least;
                best.first = Some(mv);
            }
            best.moves.at_most = best.moves.at_most.max(1 + rest.at_most);
            if best.moves.at_least < ceiling {
                return ControlFlow::Continue(());
            }
        }
        best.moves.at_most = best.moves.at_most.max(ceiling);
        ControlFlow::Break(())
    }
}
