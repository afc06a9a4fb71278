//! Squares worth pointing at: a way that is still open, and those that a move has cut off.

use amazons_rules::{Move, Position, Side, Squares};

use crate::reason::moves_left;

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

/// The free squares that a move behind a wall puts out of its own player's reach.
pub fn cut_off(position: &Position, mv: Move) -> Squares {
    if moves_left(position).is_none() {
        return Squares::EMPTY;
    }
    let own = |at: &Position| at.amazons(position.turn()).flood(at.empty() | at.amazons(position.turn()));
    own(position) - own(&position.play_unchecked(mv)) - mv.arrow
}
