//! Seals: moves that shut the opponent in so tightly that safe moves alone win.
//!
//! Nearly every line of a proof ends with one, and one seal answers many moves. So finding them without trying every
//! move, and striking out all that they answer, saves the last two levels of the search most of their work.

use amazons_rules::{Direction, Move, Squares};

use super::{
    filler::Filler,
    killers::Killer,
    node::{Contents, Node},
};

/// Of the moves that leave the opponent least room, this many are checked.
const MOVES_CHECKED: usize = 4;

/// Whether a legal move is a seal for the mover, who has `spare` moves more.
#[inline]
pub fn is_seal(mv: Move, contents: Contents, spare: i32, filler: &mut Filler) -> bool {
    filler.waiting_side_outlasts(contents.after(mv), -spare)
}

/// A seal, if one is easy to see.
pub fn find(contents: Contents, spare: i32, filler: &mut Filler) -> Option<Move> {
    let mut tightest = tightest_moves(contents, spare).into_iter().flatten().map(|(_, mv)| mv);
    tightest.find(|&mv| is_seal(mv, contents, spare, filler))
}

/// Removes the `moves` at a node that the waiting side can answer with `seal`. Returns whether that is a threat at all.
///
/// Suppose that the seal were played at once, and left the mover some room. A move that lands in that room and keeps
/// off the seal's path leaves it legal, and the room no larger. Its arrow either uses up a square of the room, or takes
/// one from the other side's backyard, which is then counted again.
pub fn strike_out(moves: &mut Vec<Move>, seal: &Killer, node: &Node, filler: &mut Filler) -> bool {
    let passed = node.contents().passed();
    if !seal.is_legal(passed) {
        return false;
    }
    let Contents { mover, waiting, empty } = passed.after(seal.mv);
    let room = mover.flood(empty);
    let backyard = empty - room;
    let most_moves = (room & empty).len() as i32 + node.spare;
    if !filler.can_make(most_moves - 1, waiting, room, backyard) {
        return false;
    }

    let landings = room - seal.path;
    let mut arrows = landings;
    if most_moves < backyard.len() as i32 {
        let shots: Squares = moves.iter().filter(|mv| landings.contains(mv.to)).map(|mv| mv.arrow).collect();
        for arrow in (shots & backyard) - seal.path {
            if filler.can_make(most_moves, waiting, room, backyard - arrow) {
                arrows |= arrow;
            }
        }
    }
    moves.retain(|mv| !(landings.contains(mv.to) && arrows.contains(mv.arrow)));
    true
}

/// The few moves that leave the waiting side least room, each with the squares of that room, the tightest first.
fn tightest_moves(contents: Contents, spare: i32) -> [Option<(usize, Move)>; MOVES_CHECKED] {
    let Contents { mover, waiting, empty } = contents;
    // With more room than this, the waiting side has more squares than the mover has squares and spare moves.
    let most_room = (empty.len() as i32 - 1 + spare).div_euclid(2) + waiting.len() as i32;
    let mut tightest = [None; MOVES_CHECKED];
    let mut offer = |room: usize, mv: Move| {
        if room as i32 <= most_room
            && let Some(place) = tightest.iter().position(|held| held.is_none_or(|held| (room, mv) < held))
        {
            tightest[place..].rotate_right(1);
            tightest[place] = Some((room, mv));
        }
    };

    for from in mover & empty.grown() {
        let vacated = empty | from;
        let whole_room = waiting.flood(vacated);
        let doors = chokepoints(whole_room);
        for to in from.sees(empty) {
            let open = vacated - to;
            let room = if doors.contains(to) { waiting.flood(open) } else { whole_room - to };
            let shots = to.sees(open);
            let cuts = shots & chokepoints(room);
            for arrow in cuts {
                offer(waiting.flood(open - arrow).len(), Move { from, to, arrow });
            }
            // Every other arrow into the room takes one square of it, so one stands for them all.
            match ((shots & room) - cuts).first() {
                Some(arrow) => offer(room.len() - 1, Move { from, to, arrow }),
                None => offer(room.len(), Move { from, to, arrow: from }),
            }
        }
    }
    tightest
}

/// The `open` squares that may cut others off: those whose open neighbours fall into several groups.
#[inline]
fn chokepoints(open: Squares) -> Squares {
    let north = open.step(Direction::North);
    let south = open.step(Direction::South);
    let [east, west] = [Direction::East, Direction::West];
    // Going round a square: a side, the corner after it, and the next side.
    let quarters = [
        [north, north.step(east), open.step(east)],
        [open.step(east), south.step(east), south],
        [south, south.step(west), open.step(west)],
        [open.step(west), north.step(west), north],
    ];
    let mut one_group = Squares::EMPTY;
    let mut several_groups = Squares::EMPTY;
    for [side, corner, next_side] in quarters {
        let group_begins = (corner | next_side) - side;
        several_groups |= one_group & group_begins;
        one_group |= group_begins;
    }
    several_groups & open
}
