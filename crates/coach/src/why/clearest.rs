//! Of the moves that win, the one that is easiest to believe.

use std::cmp::Reverse;

use amazons_engine::{Engine, Limits, Outlook};
use amazons_rules::{Move, Position, Side};

use crate::{
    count::space_lead,
    ideas::{PlainEnd, centre},
};

/// How many further moves of the winner are looked ahead for a plain end.
const HORIZON: usize = 2;
/// The positions that this may look at.
const LOOK_AHEAD_WORK: u32 = 30_000;

/// A proven winning move. It is one that reaches a plain end soonest against any defence, as far as a short search
/// can tell, and of those the one that takes most room.
pub fn clearest_win(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Move> {
    let mut look_ahead = LookAhead { loser: !position.turn(), work_left: LOOK_AHEAD_WORK };
    if let Some(winning) = engine.oracle().winning_moves(position) {
        let winning = plainest_first(position, winning);
        let soonest = (0..=HORIZON).find_map(|horizon| look_ahead.first_to_end(position, &winning, horizon));
        return soonest.or(winning.first().copied());
    }
    // A plain end is its own proof.
    let moves = plainest_first(position, position.moves().collect());
    look_ahead.first_to_end(position, &moves, 0).or_else(|| proven_choice(engine, position, nodes))
}

/// A trap first, on an empty board the centre, and then by the space that they take.
pub fn plainest_first(position: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let is_open = position.arrows().is_empty();
    let takes_centre = |mv: Move| is_open && Some(mv.to) == centre(position);
    moves.sort_by_cached_key(|&mv| {
        let replies = position.play_unchecked(mv).move_count();
        (replies > 0, !takes_centre(mv), Reverse(space_lead(position, mv)), replies)
    });
    moves
}

/// The engine's move, only if it is proven to win.
fn proven_choice(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Move> {
    let mover = position.turn();
    let analysis = engine.analyse(position, &Limits::nodes(nodes).repeatable());
    let best = analysis.best()?;
    let is_proven = analysis.outlook() == Outlook::Proven(mover)
        || engine.prove(&position.play_unchecked(best), nodes) == Some(mover);
    is_proven.then_some(best)
}

/// A search for plain ends by the rules alone. Once its work is spent it finds none.
struct LookAhead {
    loser: Side,
    work_left: u32,
}

impl LookAhead {
    fn first_to_end(&mut self, position: &Position, moves: &[Move], horizon: usize) -> Option<Move> {
        moves.iter().copied().find(|&mv| self.ends(&position.play_unchecked(mv), horizon))
    }

    /// Whether the loser comes to a plain end within `horizon` moves of the winner, whatever she does.
    fn ends(&mut self, position: &Position, horizon: usize) -> bool {
        let Some(work_left) = self.work_left.checked_sub(1) else { return false };
        self.work_left = work_left;
        if let Some(end) = PlainEnd::of(position) {
            return end.loser() == self.loser;
        }
        if horizon == 0 {
            false
        } else if position.turn() == self.loser {
            position.moves().all(|mv| self.ends(&position.play_unchecked(mv), horizon))
        } else {
            position.moves().any(|mv| self.ends(&position.play_unchecked(mv), horizon - 1))
        }
    }
}
