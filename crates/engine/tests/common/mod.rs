//! Positions to test on.
#![allow(dead_code)]

use amazons_engine::Random;
use amazons_rules::*;

pub fn at(fen: &str) -> Position {
    fen.parse().unwrap()
}

pub fn random_move(position: &Position, random: &mut Random) -> Option<Move> {
    random.pick(&position.moves().collect::<Vec<_>>())
}

/// Any board, on which a square is White's or Black's one time in twelve each, and an arrow one time in three.
pub fn random_position(random: &mut Random) -> Position {
    let width = 1 + random.below(Size::MAX_SIDE);
    let height = 1 + random.below(Size::MAX_SIDE);
    let mut setup = Setup::empty(Size::new(width, height).unwrap());
    for square in setup.size.squares() {
        match random.below(12) {
            0 => setup.white |= square,
            1 => setup.black |= square,
            2..6 => setup.arrows |= square,
            _ => {}
        }
    }
    Position::new(setup).unwrap()
}
