//! Exact answers for one amazon each, from the shipped opening and the dense tables.

use std::cmp::Reverse;

use amazons_rules::{Move, Position, Side, Size};

use crate::{
    opening,
    stop::Stop,
    table::{MAX_SQUARES, Table},
};

/// The most live squares of a table that is built during play: about 50 MB.
const PLAY_SQUARES: usize = 21;

/// The moves ahead that a larger table keeps: enough to count the winning replies to each move.
const LARGE_TABLE_DEPTH: usize = 2;

/// Instant, exact answers for positions with one amazon each.
///
/// It looks in the shipped opening of the paper game, or else builds a table of the live squares. The latest
/// table is kept, since it serves the rest of that game; it never changes an answer.
///
/// ```
/// use amazons_rules::{Position, Side};
///
/// let mut oracle = amazons_solver::Oracle::default();
/// assert_eq!(oracle.winner(&Position::paper()), Some(Side::White));
/// assert_eq!(oracle.winning_moves(&Position::paper()).unwrap().len(), 55);
/// assert_eq!(oracle.winner(&Position::standard()), None);
/// ```
///
/// The default oracle is fit for play: it knows all of the paper game, and elsewhere up to 21 live squares.
#[derive(Default)]
pub struct Oracle {
    memory: usize,
    table: Option<Table>,
}

impl Oracle {
    /// An oracle that also builds larger tables, of up to 30 live squares, where they fit in `bytes`.
    /// Any 25 squares fit in 600 MB, and the 6×5 board in 5 GB.
    pub fn with_memory(bytes: usize) -> Oracle {
        Oracle { memory: bytes, table: None }
    }

    /// An oracle that holds all positions of a board at once, for those who ask about thousands of unrelated ones.
    /// A board of up to 25 squares takes about 200 MB, and under a second. Larger boards get tables as they are needed.
    pub fn with_whole_board(size: Size) -> Oracle {
        const MEMORY: usize = 600 << 20;
        let fits = size.area() <= Position::paper().size().area();
        let table = fits.then(|| Table::build(size, size.squares(), size.area(), Stop::NEVER, &|_, _| {}));
        Oracle { memory: MEMORY, table: table.flatten() }
    }

    /// Whether the oracle can answer for this position.
    pub fn knows(&self, position: &Position) -> bool {
        position.winner().is_some() || self.fits(position) || is_in_opening(position)
    }

    /// Builds a large table ahead of the questions that need it, unless `stop` interrupts. `progress` hears how many
    /// parts are done, and of how many. Returns whether the oracle is now ready for this position.
    pub fn prepare_until(&mut self, position: &Position, stop: Stop, progress: impl Fn(usize, usize) + Sync) -> bool {
        let needs_large_table =
            self.fits(position) && is_large(position) && !is_in_opening(position) && position.winner().is_none();
        if !needs_large_table {
            return self.knows(position);
        }
        self.build(position, stop, &progress);
        self.table.is_some()
    }

    /// Who wins with best play.
    pub fn winner(&mut self, position: &Position) -> Option<Side> {
        if !self.knows(position) {
            return None;
        }
        let mover = position.turn();
        Some(if self.wins(position, position) { mover } else { !mover })
    }

    /// Every move that wins, in the order of [`Position::moves`].
    pub fn winning_moves(&mut self, position: &Position) -> Option<Vec<Move>> {
        self.knows(position).then(|| self.winning_moves_below(position, position))
    }

    /// The moves that a perfect player chooses from; none if the game is over.
    ///
    /// In a won position they are the winning moves that leave the fewest replies. In a lost one they leave the
    /// fewest winning replies, and of those moves, the ones that keep the most moves for the loser.
    pub fn best_moves(&mut self, position: &Position) -> Option<Vec<Move>> {
        let winning = self.winning_moves(position)?;
        if !winning.is_empty() {
            let replies = |mv| position.play_unchecked(mv).move_count();
            return Some(all_minima(winning, replies));
        }
        let weakness = |mv| {
            let next = position.play_unchecked(mv);
            let winning_replies = self.winning_moves_below(position, &next).len();
            let own_moves = next.with_turn(position.turn()).move_count();
            (winning_replies, Reverse(own_moves))
        };
        Some(all_minima(position.moves(), weakness))
    }

    /// Gets ready for questions about what may follow a position that it knows. Returns how many moves ahead they may
    /// then go without another table being built.
    pub fn horizon(&mut self, position: &Position) -> usize {
        if is_large(position) {
            let arrows = position.arrows().len();
            return if is_in_opening(position) { opening::MAX_ARROWS - arrows } else { LARGE_TABLE_DEPTH };
        }
        if self.fits(position) && self.table_wins(position).is_none() {
            self.build(position, Stop::NEVER, &|_, _| {});
        }
        position.empty().len()
    }

    /// Whether a table can be built for this position.
    fn fits(&self, position: &Position) -> bool {
        let one_amazon_each = Side::BOTH.iter().all(|&side| position.amazons(side).len() == 1);
        if !one_amazon_each {
            return false;
        }
        let live = position.live();
        if live.len() <= PLAY_SQUARES {
            return true;
        }
        live.len() <= MAX_SQUARES && Table::bytes(position.size(), live) <= self.memory as f64
    }

    /// The winning moves of a known position that is at most one move after `root`.
    fn winning_moves_below(&mut self, root: &Position, position: &Position) -> Vec<Move> {
        position.moves().filter(|&mv| !self.wins(root, &position.play_unchecked(mv))).collect()
    }

    /// Whether the side to move wins a known position that is at most two moves after `root`.
    /// A table is built for `root` where it fits, so that one serves all the positions of a query.
    fn wins(&mut self, root: &Position, position: &Position) -> bool {
        if position.winner().is_some() {
            return false;
        }
        if let Some(wins) = opening::wins(position).or_else(|| self.table_wins(position)) {
            return wins;
        }
        // A root in the shipped opening is not worth a large table: the positions just past it need only small ones.
        let is_wasteful = is_large(root) && is_in_opening(root);
        let table_root = if self.fits(root) && !is_wasteful { root } else { position };
        self.build(table_root, Stop::NEVER, &|_, _| {});
        self.table_wins(position).expect("a table keeps the positions near its root")
    }

    fn table_wins(&self, position: &Position) -> Option<bool> {
        self.table.as_ref()?.wins(position)
    }

    fn build(&mut self, root: &Position, stop: Stop, progress: &(dyn Fn(usize, usize) + Sync)) {
        let live = root.live();
        let depth = if is_large(root) { LARGE_TABLE_DEPTH } else { live.len() };
        // The old table goes first, so that two never take memory together.
        self.table = None;
        self.table = Table::build(root.size(), live, depth, stop, progress);
    }
}

/// Whether the table for a position is too large to build during play.
fn is_large(position: &Position) -> bool {
    position.live().len() > PLAY_SQUARES
}

fn is_in_opening(position: &Position) -> bool {
    opening::wins(position).is_some()
}

/// The moves whose key is the least, in their order.
fn all_minima<K: Ord + Copy>(moves: impl IntoIterator<Item = Move>, mut key: impl FnMut(Move) -> K) -> Vec<Move> {
    let mut keyed: Vec<(K, Move)> = moves.into_iter().map(|mv| (key(mv), mv)).collect();
    let least = keyed.iter().map(|&(key, _)| key).min();
    keyed.retain(|&(key, _)| Some(key) == least);
    keyed.into_iter().map(|(_, mv)| mv).collect()
}
