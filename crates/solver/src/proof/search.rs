//! One thread of the proof search: depth first, over positions that are a contested part plus a number.
//!
//! A territory whose moves are counted exactly is that many spare moves and nothing more, so it leaves the board.
//! A side with spare moves may use one in place of a move.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use amazons_rules::{Move, Position, Side, Squares};
use rustc_hash::FxHashMap;

use super::{
    Guide,
    bounds::{at_least, plod},
    memory::{Key, Memory},
};
use crate::territory::{Counter, areas};

/// The positions that counting one territory may look at.
const COUNTING_WORK: u64 = 200;
/// A contested area of up to this many empty squares is solved by itself, when there is another beside it.
const SMALL_AREA: usize = 7;
/// With fewer contested empty squares than this, moves are tried without being ordered.
const ORDERED_FROM: usize = 5;
/// From this many, threads tell each other what they are working on.
const SHARED_FROM: usize = 8;
/// The best-looking moves that are checked for an instant win before any is searched.
const GLANCES: usize = 6;
/// The work between two calls of the guide's `stop`.
const REPORT_EVERY: u64 = 512;

/// What the threads of one search share.
pub struct Shared<'a> {
    pub memory: &'a Memory,
    pub guide: &'a Guide<'a>,
    pub use_bounds: bool,
    pub work: AtomicU64,
    pub over: AtomicBool,
    /// Hashes of positions that some thread is searching. They only steer; a wrong one costs time, not truth.
    pub busy: Vec<AtomicU64>,
}

/// The search was stopped.
pub struct Stopped;

#[derive(Clone, Copy)]
pub struct Node {
    /// The whole board, for ordering moves. Spare moves that were used do not show on it.
    position: Position,
    /// The amazons and empty squares that are still played on.
    contested: Squares,
    /// The mover's spare moves less the opponent's.
    spare: i32,
}

impl Node {
    pub fn new(position: Position) -> Node {
        Node { position, contested: position.live(), spare: 0 }
    }

    /// The mover's amazons, the opponent's, and the empty squares, within `area`.
    fn parts(&self, area: Squares) -> (Squares, Squares, Squares) {
        let (position, mover) = (&self.position, self.position.turn());
        (position.amazons(mover) & area, position.amazons(!mover) & area, position.empty() & area)
    }

    fn key(&self) -> Key {
        let (mover, waiting, empty) = self.parts(self.contested);
        Key::new(mover, waiting, empty)
    }

    fn after(&self, mv: Move) -> Node {
        Node { position: self.position.play_unchecked(mv), contested: self.contested - mv.arrow, spare: -self.spare }
    }

    fn after_spare_move(&self) -> Node {
        Node { position: self.position.with_turn(!self.position.turn()), spare: 1 - self.spare, ..*self }
    }
}

pub struct Search<'a> {
    shared: &'a Shared<'a>,
    counter: Counter,
    /// For a small area: the fewest spare moves with which the mover wins it, moving first.
    needs: FxHashMap<Key, i32>,
    lists: Vec<Vec<Move>>,
    work: u64,
    reported: u64,
}

impl<'a> Search<'a> {
    pub fn new(shared: &'a Shared<'a>) -> Search<'a> {
        Search {
            shared,
            counter: Counter::default(),
            needs: FxHashMap::default(),
            lists: Vec::new(),
            work: 0,
            reported: 0,
        }
    }

    /// A winning move, or `None` if there is none. The root takes no short cut, since it must name its move.
    pub fn root(&mut self, position: &Position) -> Result<Option<Move>, Stopped> {
        let mut moves: Vec<Move> = position.moves().collect();
        if position.size().symmetries().skip(1).any(|way| way.squares(position.empty()) == position.empty()) {
            let mut seen = rustc_hash::FxHashSet::default();
            moves.retain(|&mv| seen.insert(position.play_unchecked(mv).canonical()));
        }
        let result = self.winning_move(&Node::new(*position), &mut moves);
        self.shared.work.fetch_add(self.work - self.reported, Relaxed);
        result
    }

    /// Whether the side to move wins.
    pub fn wins(&mut self, mut node: Node) -> Result<bool, Stopped> {
        if let Some(wins) = self.glance(&mut node)? {
            return Ok(wins);
        }
        let before = self.work;
        let mut moves = self.lists.pop().unwrap_or_default();
        moves.clear();
        for from in node.parts(node.contested).0 {
            for to in node.position.steps(from) {
                moves.extend(node.position.shots(from, to).iter().map(|arrow| Move { from, to, arrow }));
            }
        }
        let by_moving = self.winning_move(&node, &mut moves)?.is_some();
        self.lists.push(moves);
        let wins = by_moving || (node.spare > 0 && !self.wins(node.after_spare_move())?);
        self.shared.memory.store(node.key(), node.spare, wins, self.work - before);
        Ok(wins)
    }

    fn winning_move(&mut self, node: &Node, moves: &mut Vec<Move>) -> Result<Option<Move>, Stopped> {
        let size = node.parts(node.contested).2.len();
        if size >= ORDERED_FROM && moves.len() > 1 {
            self.work += (self.shared.guide.order)(&node.position, size, moves);
            for &mv in moves.iter().take(GLANCES) {
                if self.glance(&mut node.after(mv))? == Some(false) {
                    return Ok(Some(mv));
                }
            }
        }
        // The first move is searched by every thread. Of the rest, one that another thread has is put off.
        let (listed, busy) = (moves.len(), &self.shared.busy);
        let mut index = 0;
        while let Some(&mv) = moves.get(index) {
            let child = node.after(mv);
            let claim = (size >= SHARED_FROM && !busy.is_empty() && (1..listed).contains(&index)).then(|| {
                let hash = child.key().hash() | 1;
                (&busy[(hash >> 40) as usize % busy.len()], hash)
            });
            index += 1;
            if claim.is_some_and(|(slot, hash)| slot.swap(hash, Relaxed) == hash) {
                moves.push(mv);
                continue;
            }
            let child_wins = self.wins(child);
            if let Some((slot, hash)) = claim {
                slot.compare_exchange(hash, 0, Relaxed, Relaxed).ok();
            }
            if !child_wins? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Takes the counted territories off the board, and says who wins if bounds or memory tell.
    fn glance(&mut self, node: &mut Node) -> Result<Option<bool>, Stopped> {
        self.work += 1;
        if self.work - self.reported >= REPORT_EVERY {
            let fresh = self.work - std::mem::replace(&mut self.reported, self.work);
            let total = self.shared.work.fetch_add(fresh, Relaxed) + fresh;
            if self.shared.over.load(Relaxed) || (self.shared.guide.stop)(total) {
                return Err(Stopped);
            }
        }
        let bounded = if self.shared.use_bounds { self.bound(node)? } else { None };
        Ok(bounded.or_else(|| self.shared.memory.wins(&node.key(), node.spare)))
    }

    fn bound(&mut self, node: &mut Node) -> Result<Option<bool>, Stopped> {
        let (all_own, all_enemies, all_empty) = node.parts(node.contested);
        // What the contested areas are worth to the mover, at the least and at the most.
        let (mut least, mut most, mut count) = (0, 0, 0);
        let mut small = [(Squares::EMPTY, 0, 0); 4];
        node.contested = Squares::EMPTY;
        for area in areas(all_own | all_enemies, all_empty) {
            let (own, enemies, empty) = node.parts(area);
            let (low, high) = match (own.is_empty(), enemies.is_empty()) {
                _ if empty.is_empty() => continue,
                (_, true) => self.territory(own, empty),
                (true, _) => {
                    let (low, high) = self.territory(enemies, empty);
                    (-high, -low)
                }
                _ => (at_least(own, enemies, empty), -at_least(enemies, own, empty)),
            };
            if low == high {
                node.spare += low;
                continue;
            }
            node.contested |= area;
            (least, most) = (least + low, most + high);
            if count < small.len() && empty.len() <= SMALL_AREA {
                small[count] = (area, low, high);
                count += 1;
            }
        }
        // Moving first, the mover needs to be ahead by `lead`: by one, or by less if it can start in a hot area.
        let mut lead = 1;
        for &(area, low, high) in small[..count].iter().filter(|&&(area, ..)| area != node.contested) {
            if node.spare + least >= lead || node.spare + most <= 0 {
                break;
            }
            let own_need = self.need(node, area, node.position.turn(), 1 - high)?;
            let exact_low = self.need(node, area, !node.position.turn(), 1 + low)? - 1;
            (least, most) = (least + exact_low - low, most + 1 - own_need - high);
            lead = lead.min(own_need + exact_low);
        }
        Ok((node.spare + least >= lead || node.spare + most <= 0).then_some(node.spare + least >= lead))
    }

    fn territory(&mut self, amazons: Squares, empty: Squares) -> (i32, i32) {
        if empty.len() <= SMALL_AREA && plod(amazons, empty) == empty.len() {
            return (empty.len() as i32, empty.len() as i32);
        }
        let moves = self.counter.count(amazons, empty, COUNTING_WORK).moves;
        self.work += COUNTING_WORK - self.counter.work_left();
        (moves.at_least as i32, moves.at_most as i32)
    }

    /// The fewest spare moves with which `side` wins an area alone, moving first. It is known to be at least `from`.
    fn need(&mut self, node: &Node, area: Squares, side: Side, from: i32) -> Result<i32, Stopped> {
        const MAX_REMEMBERED: usize = 400_000;
        let mut alone = Node { position: node.position.with_turn(side), contested: area, spare: from };
        if let Some(&need) = self.needs.get(&alone.key()) {
            return Ok(need);
        }
        while !self.wins(alone)? {
            alone.spare += 1;
        }
        if self.needs.len() >= MAX_REMEMBERED {
            self.needs.clear();
        }
        self.needs.insert(alone.key(), alone.spare);
        Ok(alone.spare)
    }
}
