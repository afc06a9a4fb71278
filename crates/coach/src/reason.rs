//! Why a move is bad, as facts that a player can check on the board.

use amazons_rules::{BySide, Move, Position, Side};
use amazons_solver::{MoveCount, Territory};
use serde::{Deserialize, Serialize};

/// The positions that counting a territory may look at.
const COUNTING_WORK: u64 = 3000;

/// What follows a bad move. `own` counts for its player, and `other` for the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Reason {
    /// The move leaves the sides walled off, with these numbers of moves.
    Walled { own: usize, other: usize },
    /// The reply leaves the player without a move.
    Trapped { reply: Move },
    /// The reply walls the sides off, with these numbers of moves.
    WalledByReply { reply: Move, own: usize, other: usize },
    /// After the reply, each side gets first to this many squares.
    Space { reply: Move, own: usize, other: usize },
    /// There is no simpler thing to say than the reply.
    Reply { reply: Move },
}

/// White's and Black's moves, once the sides are walled off from each other.
pub fn moves_left(position: &Position) -> Option<BySide<MoveCount>> {
    let territories = BySide::from(Territory::of_walled_off(position, COUNTING_WORK)?);
    Some(territories.map(|territory| territory.moves))
}

/// The side that loses with these moves left, if the counts settle it. With equal counts it is `mover`.
pub fn first_to_run_out(counts: BySide<MoveCount>, mover: Side) -> Option<Side> {
    if counts[mover].at_most <= counts[!mover].at_least {
        Some(mover)
    } else {
        (counts[!mover].at_most < counts[mover].at_least).then_some(!mover)
    }
}

/// A count for one side and the same count for its opponent. Tallies are ordered by `own` first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tally {
    own: usize,
    other: usize,
}

impl Tally {
    /// By how much the side is ahead; negative if it is behind.
    pub(crate) fn lead(self) -> isize {
        self.own as isize - self.other as isize
    }
}

/// The exact moves of `side` and of its opponent, if they are walled off and `side` is the one to run out.
fn lost_count(position: &Position, side: Side) -> Option<Tally> {
    let counts = moves_left(position)?;
    let own = counts[side].exact()?;
    let other = counts[!side].exact()?;
    // With equal counts, the side to move runs out first.
    let runs_out = if position.turn() == side { own <= other } else { own < other };
    runs_out.then_some(Tally { own, other })
}

/// How many squares `side` and its opponent each reach in fewer queen moves than the other.
pub(crate) fn space(position: &Position, side: Side) -> Tally {
    let squares = BySide::from(position.first_to_reach());
    Tally { own: squares[side].len(), other: squares[!side].len() }
}

impl Reason {
    /// The plainest fact about `after`, the position that a bad move made, given the opponent's good `replies`.
    /// `None` only if the sides are not walled off and there is no reply to speak of.
    pub(crate) fn find(after: &Position, replies: &[Move]) -> Option<Reason> {
        let player = !after.turn();
        if let Some(Tally { own, other }) = lost_count(after, player) {
            return Some(Reason::Walled { own, other });
        }
        Reason::trapping_reply(after, replies)
            .or_else(|| Reason::walling_reply(after, replies))
            .or_else(|| Reason::space_taking_reply(after, replies))
    }

    /// The first reply that ends the game.
    fn trapping_reply(after: &Position, replies: &[Move]) -> Option<Reason> {
        let reply = replies.iter().copied().find(|&reply| after.play_unchecked(reply).winner().is_some())?;
        Some(Reason::Trapped { reply })
    }

    /// Of the replies that win by walling the sides off, the one that leaves the player the fewest moves.
    fn walling_reply(after: &Position, replies: &[Move]) -> Option<Reason> {
        let player = !after.turn();
        let walls = replies.iter().filter_map(|&reply| {
            let moves = lost_count(&after.play_unchecked(reply), player)?;
            Some((moves, reply))
        });
        let (Tally { own, other }, reply) = walls.min()?;
        Some(Reason::WalledByReply { reply, own, other })
    }

    /// The reply that leaves the player the smallest lead in space. The numbers are told only if they show a deficit.
    fn space_taking_reply(after: &Position, replies: &[Move]) -> Option<Reason> {
        let player = !after.turn();
        let space_after = |reply: Move| space(&after.play_unchecked(reply), player);
        let reply = replies.iter().copied().min_by_key(|&reply| space_after(reply).lead())?;
        let Tally { own, other } = space_after(reply);
        Some(if own < other { Reason::Space { reply, own, other } } else { Reason::Reply { reply } })
    }

    /// The opponent's move that the reason speaks of.
    pub fn reply(self) -> Option<Move> {
        match self {
            Reason::Walled { .. } => None,
            Reason::Trapped { reply }
            | Reason::WalledByReply { reply, .. }
            | Reason::Space { reply, .. }
            | Reason::Reply { reply } => Some(reply),
        }
    }
}
