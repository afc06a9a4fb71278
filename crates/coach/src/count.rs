//! The two counts that a player makes: squares while the board is open, and moves behind a wall.

use amazons_rules::{BySide, Move, Position, Side, Squares};
use amazons_solver::{MoveCount, Territory};

/// The positions that counting a territory may look at.
const COUNTING_WORK: u64 = 3000;

/// White's and Black's moves, once the sides are walled off from each other.
pub fn moves_left(position: &Position) -> Option<BySide<MoveCount>> {
    let territories = BySide::from(Territory::of_walled_off(position, COUNTING_WORK)?);
    Some(territories.map(|territory| territory.moves))
}

/// One longest way for a side to use its room behind a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filling {
    /// In the order of play.
    pub moves: Vec<Move>,
    /// The squares of the room that are still free after them.
    pub lost: Squares,
}

impl Filling {
    /// As if the other side did not move.
    pub fn of(position: &Position, side: Side) -> Filling {
        let mut amazons = position.amazons(side);
        let mut free = amazons.flood(position.empty()) & position.empty();
        let mut moves = Vec::new();
        while let Some(mv) = Territory::count(amazons, free, COUNTING_WORK).first {
            amazons = (amazons - mv.from) | mv.to;
            free = (free | mv.from) - mv.to - mv.arrow;
            moves.push(mv);
        }
        Filling { moves, lost: free }
    }
}

/// The side that loses with these moves left, if the counts settle it. With equal counts it is `mover`.
pub fn first_to_run_out(counts: BySide<MoveCount>, mover: Side) -> Option<Side> {
    if counts[mover].at_most <= counts[!mover].at_least {
        Some(mover)
    } else {
        (counts[!mover].at_most < counts[mover].at_least).then_some(!mover)
    }
}

/// How many squares each side reaches in fewer queen moves than the other.
pub fn room(position: &Position) -> BySide<usize> {
    BySide::from(position.first_to_reach().map(Squares::len))
}

/// How much more space than the opponent the player of a move has after it; negative if less.
pub(crate) fn space_lead(position: &Position, mv: Move) -> isize {
    let room = room(&position.play_unchecked(mv));
    room[position.turn()] as isize - room[!position.turn()] as isize
}
