//! Squares worth pointing at: a way that is still open, doors, gaps, and those that a move has cut off.

use amazons_rules::{Move, Position, Setup, Side, Square, Squares};

/// The free squares of a shortest walk from a white amazon to a black one. None if they touch, or are walled off.
pub fn way_between(position: &Position) -> Squares {
    let goal = position.amazons(Side::Black).grown();
    // Ring n holds the squares that are n king moves from White.
    let mut rings = vec![position.amazons(Side::White)];
    let mut reached = rings[0];
    while (reached & goal).is_empty() {
        let ring = (reached.grown() & position.empty()) - reached;
        if ring.is_empty() {
            return Squares::EMPTY;
        }
        reached |= ring;
        rings.push(ring);
    }
    let mut way = Squares::EMPTY;
    let mut beside = goal;
    for &ring in rings[1..].iter().rev() {
        let square = Squares::from((ring & beside).first().expect("each ring touches the next"));
        way |= square;
        beside = square.grown();
    }
    way
}

/// The free squares that a move puts out of its own player's reach.
pub fn cut_off(position: &Position, mv: Move) -> Squares {
    let own = |at: &Position| at.amazons(position.turn()).flood(at.empty() | at.amazons(position.turn()));
    own(position) - own(&position.play_unchecked(mv)) - mv.arrow
}

/// Whether an amazon of one side could walk to one of the other's over these squares.
fn are_joined(position: &Position, open: Squares) -> bool {
    !(position.amazons(Side::White).flood(open) & position.amazons(Side::Black)).is_empty()
}

/// The free squares that no walk from one side to the other can get round.
pub fn doors(position: &Position) -> Squares {
    way_between(position).iter().filter(|&square| !are_joined(position, position.live() - square)).collect()
}

/// The two crosses between which the last way led, if an arrow that has finished a wall is just beyond them.
pub fn closed_gap(walled: &Position, arrow: Square) -> Option<Squares> {
    let rooms = Side::BOTH.map(|side| walled.amazons(side).flood(walled.live()) & Squares::from(arrow).grown());
    let slipped_from = |room: Squares| room.first().filter(|_| room.len() == 1);
    let crosses = |corner: Square| {
        let beside = [(corner.column(), arrow.row()), (arrow.column(), corner.row())];
        let beside: Squares = beside.into_iter().filter_map(|(column, row)| Square::new(column, row)).collect();
        Some(beside).filter(|&beside| !beside.contains(arrow) && beside & walled.arrows() == beside)
    };
    rooms.into_iter().filter_map(slipped_from).find_map(crosses)
}

/// The doors that lie at a gap between two crosses.
pub fn gaps(position: &Position) -> Squares {
    let is_at_gap = |&door: &Square| {
        let closed = Position::new(Setup { arrows: position.arrows() | door, ..position.setup() });
        closed.is_ok_and(|closed| closed_gap(&closed, door).is_some())
    };
    doors(position).iter().filter(is_at_gap).collect()
}

/// The square of a room that has most of the room around it.
pub fn heart_of(room: Squares) -> Option<Square> {
    room.iter().max_by_key(|&square| (Squares::from(square).grown() & room).len())
}
