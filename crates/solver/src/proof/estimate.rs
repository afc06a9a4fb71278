//! A rough count of territory, which says where an easy win is worth looking for. No result rests on it.

use amazons_rules::Squares;

use super::node::Contents;

// The lead is in moves. Beside one for each square that a side is nearer to, it counts these shares of a move:
/// for the mover, each square that both are equally near to;
const TIE: f32 = 0.5;
/// and each square beside a side's amazons.
const LIBERTY: f32 = 0.1;

// A proof grows with the moves of the side that loses. It is as bad as this many moves less lead if that side has:
/// one more square to reach;
const ROOM: f32 = 0.8;
/// one more that is contested;
const CONTESTED: f32 = 0.2;
/// one more beside its amazons.
const OPEN_NEIGHBOUR: f32 = 0.3;

/// How a position looks to the side that has just moved.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// The moves by which it leads.
    pub lead: f32,
    /// The higher this is, the shorter a proof of its win should be.
    pub ease: f32,
}

impl Estimate {
    /// A square belongs to the side that is nearer to it by a king's steps. The mover has `spare` moves more.
    #[inline]
    pub fn new(Contents { mover, waiting, empty }: Contents, spare: i32) -> Estimate {
        let count = |squares: Squares| squares.len() as f32;
        let mut theirs = mover.grown() & empty;
        let mut ours = waiting.grown() & empty;
        let their_liberties = count(theirs);
        let our_liberties = count(ours);

        let mut theirs_first = Squares::EMPTY;
        let mut ours_first = Squares::EMPTY;
        loop {
            theirs_first |= theirs - ours;
            ours_first |= ours - theirs;
            let further = (theirs.grown() & empty, ours.grown() & empty);
            if further == (theirs, ours) {
                break;
            }
            (theirs, ours) = further;
        }

        let ties = count(theirs - theirs_first - ours_first);
        let territory = count(ours_first) - count(theirs_first) - spare as f32;
        let lead = territory - TIE * ties + LIBERTY * (our_liberties - their_liberties);
        let size = ROOM * count(theirs) + CONTESTED * count(theirs & ours) + OPEN_NEIGHBOUR * their_liberties;
        Estimate { lead, ease: lead - size }
    }
}
