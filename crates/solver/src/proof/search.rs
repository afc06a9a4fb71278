//! One thread of the proof search: depth-first negamax on wins and losses.
//!
//! A node is decided by the first of these that tells:
//!
//! 1. a [seal](super::sealing);
//! 2. [bounds](super::bounds) on its areas;
//! 3. the transposition table;
//! 4. the search for an [easy win](super::easy);
//! 5. all its moves, less those that a seal answers.

use std::sync::atomic::Ordering::Relaxed;

use amazons_rules::{Move, Position};
use rustc_hash::FxHashSet;

use super::{
    bounds::Appraiser,
    estimate::Estimate,
    killers::{Killer, Killers},
    node::Node,
    sealing,
    shared::Shared,
    transposition::Finding,
};

/// With fewer contested empty squares than this, moves are not worth the caller's ordering.
const ORDERED_FROM: usize = 5;
/// From this many, threads tell each other what they are working on.
const CLAIMED_FROM: usize = 8;
/// How many of the first moves are tried for an enhanced transposition cutoff.
const CUTOFF_MOVES: usize = 6;
/// The killers that are kept at each depth.
const SEALS_KEPT: usize = 8;
const ATTACKS_KEPT: usize = 4;

/// The work between two reports, each of which may stop the search.
const REPORT_EVERY: u64 = 512;
// Work is counted in positions looked at. These take about as long as that many.
const SEAL_SEARCH_WORK: u64 = 6;
const LISTING_WORK: u64 = 4;
const ESTIMATES_PER_WORK: u64 = 4;

/// The search was stopped.
pub struct Stopped;

/// How hard a win is looked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Effort {
    /// Only an easy win is found.
    Easy,
    /// Where no win is found, there is none.
    Full,
}

/// What the search found for the side to move.
#[derive(Clone, Copy)]
enum Verdict {
    Seal(Killer),
    OtherWin,
    NoWin,
}

pub struct Search<'a> {
    shared: &'a Shared<'a>,
    appraiser: Appraiser,
    seals: Killers<SEALS_KEPT>,
    /// The moves of easy wins.
    pub attacks: Killers<ATTACKS_KEPT>,
    /// Move lists that are not in use, kept for their memory.
    free_lists: Vec<Vec<Move>>,
    /// The estimates that are not yet counted in `work`.
    pub estimates: u64,
    /// The positions that this thread has looked at.
    pub work: u64,
    /// How many of them are counted in the shared total.
    reported: u64,
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared<'a>) -> Search<'a> {
        Search {
            shared,
            appraiser: Appraiser::default(),
            seals: Killers::default(),
            attacks: Killers::default(),
            free_lists: Vec::new(),
            estimates: 0,
            work: 0,
            reported: 0,
        }
    }

    /// A winning move, or `None` if there is none.
    pub fn root(&mut self, position: &Position) -> Result<Option<Move>, Stopped> {
        let result = self.winning_move(&Node::new(*position));
        self.shared.work.fetch_add(self.work - self.reported, Relaxed);
        result
    }

    /// The root takes no short cut that does not name its move.
    fn winning_move(&mut self, root: &Node) -> Result<Option<Move>, Stopped> {
        if self.shared.use_bounds
            && let Some(mv) = self.easy_win(root)?
        {
            return Ok(Some(mv));
        }
        self.unanswered_move(root, &mut moves_up_to_symmetry(&root.position), Effort::Full)
    }

    fn verdict(&mut self, mut node: Node, effort: Effort) -> Result<Verdict, Stopped> {
        if let Some(seal) = self.seal(&node) {
            self.count_node()?;
            return Ok(Verdict::Seal(seal));
        }
        let wins = match self.finding(&mut node)? {
            Finding::Win => true,
            Finding::Loss => false,
            Finding::NoEasyWin if effort == Effort::Easy => false,
            Finding::NoEasyWin => self.wins_at_all(&node)?,
            Finding::Nothing => self.wins_easily(&node)? || (effort == Effort::Full && self.wins_at_all(&node)?),
        };
        Ok(if wins { Verdict::OtherWin } else { Verdict::NoWin })
    }

    fn wins_easily(&mut self, node: &Node) -> Result<bool, Stopped> {
        if !self.shared.use_bounds {
            return Ok(false);
        }
        let work_before = self.work;
        let wins = self.easy_win(node)?.is_some();
        let finding = if wins { Finding::Win } else { Finding::NoEasyWin };
        self.shared.table.store(node.key(), node.spare, finding, self.work - work_before);
        Ok(wins)
    }

    fn wins_at_all(&mut self, node: &Node) -> Result<bool, Stopped> {
        let work_before = self.work;
        let wins = self.has_unanswered_move(node, Effort::Full)?;
        self.record(node, wins, work_before);
        Ok(wins)
    }

    /// Puts a proven result in the table.
    pub fn record(&self, node: &Node, wins: bool, work_before: u64) {
        let finding = if wins { Finding::Win } else { Finding::Loss };
        self.shared.table.store(node.key(), node.spare, finding, self.work - work_before);
    }

    /// Whether the side to move has a move after which `effort` finds no win for the opponent.
    pub fn has_unanswered_move(&mut self, node: &Node, effort: Effort) -> Result<bool, Stopped> {
        let mut moves = self.free_lists.pop().unwrap_or_default();
        moves.clear();
        node.list_moves(&mut moves);
        self.work += LISTING_WORK;
        let unanswered = self.unanswered_move(node, &mut moves, effort)?;
        self.free_lists.push(moves);

        // In zugzwang every move on the board loses, and a spare move may still win.
        if unanswered.is_none() && node.spare > 0 {
            return Ok(matches!(self.verdict(node.after_spare_move(), effort)?, Verdict::NoWin));
        }
        Ok(unanswered.is_some())
    }

    /// Such a move among `moves`, which it uses up.
    fn unanswered_move(&mut self, node: &Node, moves: &mut Vec<Move>, effort: Effort) -> Result<Option<Move>, Stopped> {
        self.strike_out_sealed(node, moves);
        let empty_squares = node.contents().empty.len();
        if effort == Effort::Easy || empty_squares < ORDERED_FROM {
            self.order_by_estimate(node, moves);
        } else if moves.len() > 1 {
            self.work += (self.shared.order)(&node.position, empty_squares, moves);
            // Enhanced transposition cutoff: before any move is searched, see whether one wins without a search.
            for &mv in moves.iter().take(CUTOFF_MOVES) {
                if self.known_result(&mut node.after(mv))? == Some(false) {
                    return Ok(Some(mv));
                }
            }
        }

        // The first move is searched by every thread. Of the rest, one that another thread has claimed goes to the
        // end of the list, where it is searched in any case.
        let claims = self.shared.claims.as_ref().filter(|_| empty_squares >= CLAIMED_FROM);
        let mut deferred = Vec::new();
        let mut is_deferrable = false;
        moves.reverse();
        while let Some(mv) = moves.pop() {
            let child = node.after(mv);
            let claim = claims.filter(|_| is_deferrable).map(|claims| claims.claim(&child.key()));
            is_deferrable = true;
            if matches!(claim, Some(None)) {
                deferred.push(mv);
                continue;
            }
            match self.verdict(child, effort)? {
                Verdict::Seal(seal) => drop(sealing::strike_out(moves, &seal, node, &mut self.appraiser.filler)),
                Verdict::OtherWin => {}
                Verdict::NoWin => return Ok(Some(mv)),
            }
        }
        for mv in deferred {
            if matches!(self.verdict(node.after(mv), effort)?, Verdict::NoWin) {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    fn order_by_estimate(&mut self, node: &Node, moves: &mut [Move]) {
        const STEPS_PER_MOVE: f32 = 100.0;
        let contents = node.contents();
        self.estimates += moves.len() as u64;
        moves.sort_by_cached_key(|&mv| -(Estimate::new(contents.after(mv), 0).lead * STEPS_PER_MOVE) as i32);
    }

    /// A seal for the side to move: a killer, or a new one.
    fn seal(&mut self, node: &Node) -> Option<Killer> {
        if !self.shared.use_bounds {
            return None;
        }
        let contents = node.contents();
        let filler = &mut self.appraiser.filler;
        let killers = self.seals.at(node.depth()).iter().filter(|killer| killer.is_legal(contents));
        let mv = killers.map(|killer| killer.mv).find(|&mv| sealing::is_seal(mv, contents, node.spare, filler));
        let mv = mv.or_else(|| {
            self.work += SEAL_SEARCH_WORK;
            sealing::find(contents, node.spare, filler)
        })?;
        Some(self.seals.promote(node.depth(), mv))
    }

    /// Removes the moves that the opponent's killers answer or, if they answer none, the seal that it threatens.
    fn strike_out_sealed(&mut self, node: &Node, moves: &mut Vec<Move>) {
        if !self.shared.use_bounds {
            return;
        }
        let filler = &mut self.appraiser.filler;
        let mut is_threatened = false;
        for seal in self.seals.at(node.depth() + 1) {
            is_threatened |= sealing::strike_out(moves, seal, node, filler);
        }
        if !is_threatened {
            self.work += SEAL_SEARCH_WORK;
            // Any move costs the mover a square, which is as good as a spare move for the opponent.
            if let Some(threat) = sealing::find(node.contents().passed(), 1 - node.spare, filler) {
                sealing::strike_out(moves, &Killer::new(threat), node, filler);
            }
        }
    }

    /// Whether the side to move wins, if [`Search::finding`] tells.
    pub fn known_result(&mut self, node: &mut Node) -> Result<Option<bool>, Stopped> {
        Ok(match self.finding(node)? {
            Finding::Win => Some(true),
            Finding::Loss => Some(false),
            Finding::NoEasyWin | Finding::Nothing => None,
        })
    }

    /// What bounds or the transposition table tell without trying a move. It leaves `node` as the table keys it.
    fn finding(&mut self, node: &mut Node) -> Result<Finding, Stopped> {
        self.count_node()?;
        if self.shared.use_bounds
            && let Some(wins) = self.appraiser.simplify(node).mover_wins()
        {
            return Ok(if wins { Finding::Win } else { Finding::Loss });
        }
        Ok(self.shared.table.probe(&node.key(), node.spare))
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.work += 1 + std::mem::take(&mut self.appraiser.filler.work) + self.estimates / ESTIMATES_PER_WORK;
        self.estimates %= ESTIMATES_PER_WORK;
        let unreported = self.work - self.reported;
        if unreported >= REPORT_EVERY {
            self.reported = self.work;
            if self.shared.report(unreported) {
                return Err(Stopped);
            }
        }
        Ok(())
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
