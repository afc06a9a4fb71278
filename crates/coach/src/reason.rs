//! Why a move is bad, as facts that a player can check on the board.

use amazons_rules::{Move, Position, Side, Squares};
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
pub fn moves_left(position: &Position) -> Option<[MoveCount; 2]> {
    Territory::of_walled_off(position, COUNTING_WORK).map(|both| both.map(|territory| territory.moves))
}

/// The exact moves of `side` and of its opponent, if they are walled off and `side` is the one to run out.
pub(crate) fn lost_count(position: &Position, side: Side) -> Option<(usize, usize)> {
    let counts = moves_left(position)?;
    let (own, other) = (counts[side as usize].exact()?, counts[!side as usize].exact()?);
    (own < other + usize::from(position.turn() == side)).then_some((own, other))
}

/// How many squares `side` and its opponent each reach in fewer queen moves than the other.
pub(crate) fn space(position: &Position, side: Side) -> (usize, usize) {
    let [own, other] = position.first_to_reach().map(Squares::len);
    if side == Side::White { (own, other) } else { (other, own) }
}

impl Reason {
    /// The plainest fact about `after`, the position that a bad move made, given the opponent's good `replies`.
    pub(crate) fn find(after: &Position, replies: &[Move]) -> Option<Reason> {
        let player = !after.turn();
        if let Some((own, other)) = lost_count(after, player) {
            return Some(Reason::Walled { own, other });
        }
        let next = || replies.iter().map(|&reply| (reply, after.play_unchecked(reply)));
        let trap = next().find_map(|(reply, position)| position.winner().map(|_| Reason::Trapped { reply }));
        let wall = || {
            let walls = next().filter_map(|(reply, position)| Some((lost_count(&position, player)?, reply)));
            walls.min().map(|((own, other), reply)| Reason::WalledByReply { reply, own, other })
        };
        let room = || {
            let spaces = next().map(|(reply, position)| (space(&position, player), reply));
            let ((own, other), reply) = spaces.min_by_key(|&((own, other), _)| own as isize - other as isize)?;
            Some(if own < other { Reason::Space { reply, own, other } } else { Reason::Reply { reply } })
        };
        trap.or_else(wall).or_else(room)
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
