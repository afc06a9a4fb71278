use amazons_rules::{Move, Position, Side};

use crate::{
    Stop, opening,
    table::{MAX_SQUARES, Table, Watch},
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

    /// Whether the oracle can answer for this position.
    pub fn knows(&self, position: &Position) -> bool {
        position.winner().is_some() || self.fits(position) || opening::wins(position).is_some()
    }

    /// Builds a large table ahead of the questions that need it, unless `stop` interrupts. `progress` hears how many
    /// parts are done, and of how many. Returns whether the oracle is now ready for this position.
    pub fn prepare_until(&mut self, position: &Position, stop: Stop, progress: impl Fn(usize, usize) + Sync) -> bool {
        self.prepare_watched(position, &|done, all| {
            progress(done, all);
            stop.is_interrupted()
        })
    }

    /// As [`Oracle::prepare_until`], with one function that hears the progress and gives up by returning `true`.
    #[deprecated(note = "use `prepare_until`")]
    pub fn prepare(&mut self, position: &Position, watch: impl Fn(usize, usize) -> bool + Sync) -> bool {
        self.prepare_watched(position, &watch)
    }

    fn prepare_watched(&mut self, position: &Position, watch: &Watch) -> bool {
        let large = self.fits(position) && position.live().len() > PLAY_SQUARES && opening::wins(position).is_none();
        if large && position.winner().is_none() {
            self.build(position, watch);
            return self.table.is_some();
        }
        self.knows(position)
    }

    /// Who wins with best play.
    pub fn winner(&mut self, position: &Position) -> Option<Side> {
        self.knows(position).then(|| if self.wins(position, position) { position.turn() } else { !position.turn() })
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
        let mut ranked: Vec<_> = if winning.is_empty() {
            let rank = |mv| {
                let next = position.play_unchecked(mv);
                let room = next.with_turn(position.turn()).move_count();
                ((self.winning_moves_below(position, &next).len(), usize::MAX - room), mv)
            };
            position.moves().map(rank).collect()
        } else {
            winning.into_iter().map(|mv| ((position.play_unchecked(mv).move_count(), 0), mv)).collect()
        };
        let least = ranked.iter().map(|&(rank, _)| rank).min();
        ranked.retain(|&(rank, _)| Some(rank) == least);
        Some(ranked.into_iter().map(|(_, mv)| mv).collect())
    }

    fn fits(&self, position: &Position) -> bool {
        let live = position.live();
        let affordable = || live.len() <= MAX_SQUARES && Table::bytes(position.size(), live) <= self.memory as f64;
        Side::BOTH.iter().all(|&side| position.amazons(side).len() == 1) && (live.len() <= PLAY_SQUARES || affordable())
    }

    fn winning_moves_below(&mut self, root: &Position, position: &Position) -> Vec<Move> {
        position.moves().filter(|&mv| !self.wins(root, &position.play_unchecked(mv))).collect()
    }

    /// Whether the side to move wins a known position that is at most two moves after `root`.
    /// A table is built for `root` where it fits, so that one serves all the positions of a query.
    fn wins(&mut self, root: &Position, position: &Position) -> bool {
        if position.winner().is_some() {
            return false;
        }
        if let Some(wins) = opening::wins(position).or_else(|| self.table.as_ref()?.wins(position)) {
            return wins;
        }
        // Past the shipped opening, a root of more than 21 squares is not worth a table of its own.
        let serves_all = self.fits(root) && (root.live().len() <= PLAY_SQUARES || opening::wins(root).is_none());
        self.build(if serves_all { root } else { position }, &|_, _| false);
        self.table.as_ref().and_then(|table| table.wins(position)).expect("a table keeps the positions near its root")
    }

    fn build(&mut self, root: &Position, watch: &Watch) {
        let live = root.live();
        let depth = if live.len() <= PLAY_SQUARES { live.len() } else { LARGE_TABLE_DEPTH };
        // The old table goes first, so that two never take memory together.
        self.table = None;
        self.table = Table::build(root.size(), live, depth, watch);
    }
}
