//! One thread of the proof search: depth-first negamax on wins and losses.
//!
//! A node is decided by the first of these that tells:
//!
//! 1. rough bounds on its areas, which [`super::bounds`] defines and justifies;
//! 2. the tightest bounds on its small areas, found by solving each alone;
//! 3. the transposition table;
//! 4. its moves.

use std::sync::atomic::Ordering::Relaxed;

use amazons_rules::{Move, Position, Side, Squares};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    bounds::{Bounds, Sum, greedy_fill},
    node::{Contents, Node},
    shared::Shared,
    transposition::Key,
};
use crate::territory::{Counter, areas};

/// The positions that counting one territory may look at.
const COUNTING_WORK: u64 = 200;
/// A contested area of up to this many empty squares is solved by itself, when there is another beside it.
const SMALL_AREA: usize = 7;
/// The most small areas of one node that are solved.
const MAX_SMALL_AREAS: usize = 4;
/// The most solved small areas that a thread remembers.
const MAX_SOLVED_AREAS: usize = 400_000;
/// With fewer contested empty squares than this, moves are tried without being ordered.
const ORDERED_FROM: usize = 5;
/// From this many, threads tell each other what they are working on.
const CLAIMED_FROM: usize = 8;
/// How many of the first moves are tried for an enhanced transposition cutoff.
const CUTOFF_MOVES: usize = 6;
/// The work between two reports, each of which may stop the search.
const REPORT_EVERY: u64 = 512;

/// The search was stopped.
pub struct Stopped;

/// A contested area that is cheap to solve by itself.
#[derive(Clone, Copy, Default)]
struct SmallArea {
    squares: Squares,
    rough: Bounds,
}

pub struct Search<'a> {
    shared: &'a Shared<'a>,
    counter: Counter,
    /// The answers of [`Search::spare_moves_to_win`].
    solved_areas: FxHashMap<Key, i32>,
    /// Move lists that are not in use, kept for their memory.
    free_lists: Vec<Vec<Move>>,
    /// The positions that this thread has looked at.
    work: u64,
    /// How many of them are counted in the shared total.
    reported: u64,
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared<'a>) -> Search<'a> {
        Search {
            shared,
            counter: Counter::default(),
            solved_areas: FxHashMap::default(),
            free_lists: Vec::new(),
            work: 0,
            reported: 0,
        }
    }

    /// A winning move, or `None` if there is none. The root takes no short cut, since it must name its move.
    pub fn root(&mut self, position: &Position) -> Result<Option<Move>, Stopped> {
        let mut moves = moves_up_to_symmetry(position);
        let result = self.winning_move(&Node::new(*position), &mut moves);
        self.shared.work.fetch_add(self.work - self.reported, Relaxed);
        result
    }

    /// Whether the side to move wins.
    fn wins(&mut self, mut node: Node) -> Result<bool, Stopped> {
        if let Some(wins) = self.static_result(&mut node)? {
            return Ok(wins);
        }
        let work_before = self.work;

        let mut moves = self.free_lists.pop().unwrap_or_default();
        moves.clear();
        node.list_moves(&mut moves);
        let mut wins = self.winning_move(&node, &mut moves)?.is_some();
        self.free_lists.push(moves);

        // In zugzwang every move on the board loses, and a spare move may still win.
        if !wins && node.spare > 0 {
            wins = !self.wins(node.after_spare_move())?;
        }
        self.shared.table.store(node.key(), node.spare, wins, self.work - work_before);
        Ok(wins)
    }

    /// One of `moves` that wins, if any does. It reorders the list, and may add repeats to it.
    fn winning_move(&mut self, node: &Node, moves: &mut Vec<Move>) -> Result<Option<Move>, Stopped> {
        let empty_squares = node.contents().empty.len();
        if empty_squares >= ORDERED_FROM && moves.len() > 1 {
            self.work += (self.shared.order)(&node.position, empty_squares, moves);
            // Enhanced transposition cutoff: before any move is searched, see whether one wins without a search.
            for &mv in moves.iter().take(CUTOFF_MOVES) {
                if self.static_result(&mut node.after(mv))? == Some(false) {
                    return Ok(Some(mv));
                }
            }
        }

        // The first move is searched by every thread. Of the rest, one that another thread has claimed goes to the
        // end of the list, where it is searched in any case.
        let claims = self.shared.claims.as_ref().filter(|_| empty_squares >= CLAIMED_FROM);
        let deferrable = 1..moves.len();
        for index in 0.. {
            let Some(&mv) = moves.get(index) else { break };
            let child = node.after(mv);
            let _claim = match claims {
                Some(claims) if deferrable.contains(&index) => {
                    let Some(claim) = claims.claim(&child.key()) else {
                        moves.push(mv);
                        continue;
                    };
                    Some(claim)
                }
                _ => None,
            };
            if !self.wins(child)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Whether the side to move wins, if bounds or the transposition table tell without trying its moves.
    /// It leaves `node` simplified, as the table keys it.
    fn static_result(&mut self, node: &mut Node) -> Result<Option<bool>, Stopped> {
        self.count_node()?;
        if self.shared.use_bounds
            && let Some(wins) = self.result_by_bounds(node)?
        {
            return Ok(Some(wins));
        }
        Ok(self.shared.table.probe(&node.key(), node.spare))
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.work += 1;
        let unreported = self.work - self.reported;
        if unreported >= REPORT_EVERY {
            self.reported = self.work;
            if self.shared.report(unreported) {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    /// Whether the side to move wins, if bounds on the areas tell.
    ///
    /// Areas whose rough bounds meet leave `node.contested` and are added to `node.spare`. That keeps the node's
    /// worth, and lets positions that differ only in such areas share an entry of the transposition table.
    fn result_by_bounds(&mut self, node: &mut Node) -> Result<Option<bool>, Stopped> {
        // Step 1. Bound each area roughly, and add up the bounds.
        let all = node.contents();
        let mut total = Bounds::default();
        let mut small_areas = [SmallArea::default(); MAX_SMALL_AREAS];
        let mut small_count = 0;
        node.contested = Squares::EMPTY;
        for area in areas(all.mover | all.waiting, all.empty) {
            let contents = node.contents_of(area);
            let rough = self.rough_bounds(contents);
            if let Some(moves) = rough.exact() {
                node.spare += moves;
                continue;
            }
            node.contested |= area;
            total += rough;
            if small_count < MAX_SMALL_AREAS && contents.empty.len() <= SMALL_AREA {
                small_areas[small_count] = SmallArea { squares: area, rough };
                small_count += 1;
            }
        }
        total += Bounds::exactly(node.spare);

        // Step 2. While that decides nothing, solve the small areas.
        let mut sum = Sum::new(total);
        for area in &small_areas[..small_count] {
            // To solve the only area is to solve this node, which would lead back here for ever.
            let is_only_area = area.squares == node.contested;
            if is_only_area || sum.mover_wins().is_some() {
                break;
            }
            let tightest = self.tightest_bounds(&node.position, area)?;
            sum.tighten(area.rough, tightest);
        }
        Ok(sum.mover_wins())
    }

    /// Bounds on one area, at little cost.
    fn rough_bounds(&mut self, Contents { mover, waiting, empty }: Contents) -> Bounds {
        if empty.is_empty() {
            Bounds::exactly(0)
        } else if waiting.is_empty() {
            self.territory_bounds(mover, empty)
        } else if mover.is_empty() {
            -self.territory_bounds(waiting, empty)
        } else {
            Bounds::of_contested(mover, waiting, empty)
        }
    }

    /// Bounds on the moves of `amazons` in an area of their own.
    fn territory_bounds(&mut self, amazons: Squares, empty: Squares) -> Bounds {
        // Each move uses up a square, so a way to fill every square cannot be bettered.
        // In an area this small the greedy way usually finds it, for less than a count costs.
        if empty.len() <= SMALL_AREA && greedy_fill(amazons, empty) == empty.len() {
            return Bounds::exactly(empty.len() as i32);
        }
        let moves = self.counter.count(amazons, empty, COUNTING_WORK).moves;
        self.work += COUNTING_WORK - self.counter.work_left();
        Bounds { low: moves.at_least as i32, high: moves.at_most as i32 }
    }

    /// The closest integers between which an area lies, for the side to move in `position`.
    fn tightest_bounds(&mut self, position: &Position, area: &SmallArea) -> Result<Bounds, Stopped> {
        let mover = position.turn();
        let high = self.tightest_high(position, area.squares, mover, area.rough)?;
        let opponents_high = self.tightest_high(position, area.squares, !mover, -area.rough)?;
        Ok(Bounds { low: -opponents_high, high })
    }

    /// The least `high` with `area ≤ high`, as `side` sees both the area and its `rough` bounds.
    ///
    /// `area ≤ high` says that `side` loses with `−high` spare moves, moving first. So it needs at least `1 − high`
    /// to win, and for the least such `high` it needs exactly that many.
    fn tightest_high(&mut self, position: &Position, area: Squares, side: Side, rough: Bounds) -> Result<i32, Stopped> {
        let alone = Node { position: position.with_turn(side), contested: area, spare: 1 - rough.high };
        Ok(1 - self.spare_moves_to_win(alone)?)
    }

    /// The fewest spare moves with which the side to move wins `node`. It must lose with fewer than `node.spare`.
    fn spare_moves_to_win(&mut self, mut node: Node) -> Result<i32, Stopped> {
        if let Some(&spare) = self.solved_areas.get(&node.key()) {
            return Ok(spare);
        }
        while !self.wins(node)? {
            node.spare += 1;
        }
        if self.solved_areas.len() >= MAX_SOLVED_AREAS {
            self.solved_areas.clear();
        }
        self.solved_areas.insert(node.key(), node.spare);
        Ok(node.spare)
    }
}

/// The legal moves. On a symmetric board, of those that lead to mirror images of one position, only the first.
fn moves_up_to_symmetry(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    let empty = position.empty();
    // A cheap test of whether to look for mirror images at all; `canonical` then takes the amazons into account.
    // The first symmetry is the identity.
    let is_symmetric = position.size().symmetries().skip(1).any(|symmetry| symmetry.squares(empty) == empty);
    if is_symmetric {
        let mut seen = FxHashSet::default();
        moves.retain(|&mv| seen.insert(position.play_unchecked(mv).canonical()));
    }
    moves
}
