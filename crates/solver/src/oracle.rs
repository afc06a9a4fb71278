use amazons_rules::{Move, Position, Side};

use crate::{
    opening,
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
pub struct Oracle {
    limit: usize,
    table: Option<Table>,
}

impl Default for Oracle {
    /// An oracle fit for play: it knows all of the paper game, and elsewhere up to 21 live squares.
    fn default() -> Oracle {
        Oracle::with_limit(PLAY_SQUARES)
    }
}

impl Oracle {
    /// An oracle that builds tables of up to `live_squares`, and at most 25. That many take up to 500 MB.
    pub fn with_limit(live_squares: usize) -> Oracle {
        Oracle { limit: live_squares.min(MAX_SQUARES), table: None }
    }

    /// Whether the oracle can answer for this position, and so for all that follow from it.
    pub fn knows(&self, position: &Position) -> bool {
        position.winner().is_some() || self.fits(position) || (self.limit >= 20 && opening::wins(position).is_some())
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
        Side::BOTH.iter().all(|&side| position.amazons(side).len() == 1) && position.live().len() <= self.limit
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
        let live = if self.fits(root) { root.live() } else { position.live() };
        let depth = if live.len() <= PLAY_SQUARES { live.len() } else { LARGE_TABLE_DEPTH };
        self.table = None;
        let table = self.table.insert(Table::build(position.size(), live, depth, &|_, _| {}));
        table.wins(position).expect("a table keeps the positions near its root")
    }
}
