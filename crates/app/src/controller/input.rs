//! Builds a move out of taps or typed parts.

use amazons_records::{MoveFault, Typed, amazon_landing_on, read_typed};
use amazons_rules::{IllegalMove, Move, Position, Square};

use crate::cursor::Half;

/// Where an input leaves the move.
pub enum Progress {
    Half(Option<Half>),
    Whole(Move),
}

/// Reads a whole move, a step or one square.
pub fn typed(position: &Position, half: Option<Half>, text: &str) -> Result<Progress, MoveFault> {
    match read_typed(position, text)? {
        Typed::Square(square) => square_chosen(position, half, square),
        Typed::Step(from, to) => Ok(Progress::Half(Some(Half { from, to: Some(to) }))),
        Typed::Move(mv) => Ok(Progress::Whole(mv)),
    }
}

/// As a typed square, except that a tap on the moved amazon takes the step back.
pub fn tapped(position: &Position, half: Option<Half>, square: Square) -> Result<Progress, MoveFault> {
    match half {
        Some(Half { to: Some(to), .. }) if to == square => Ok(Progress::Half(None)),
        _ => square_chosen(position, half, square),
    }
}

/// Takes a square as the next part of the move: the amazon, its landing square, or the arrow's target.
pub fn square_chosen(position: &Position, half: Option<Half>, square: Square) -> Result<Progress, MoveFault> {
    let is_own_amazon = position.amazon_at(square) == Some(position.turn());
    match half {
        // The position still has the amazon on `from`, but for the arrow that square is free.
        Some(Half { from, to: Some(to) }) if !is_own_amazon || square == from => {
            let mv = Move { from, to, arrow: square };
            position.play(mv)?;
            Ok(Progress::Whole(mv))
        }
        _ if is_own_amazon => Ok(Progress::Half(Some(Half { from: square, to: None }))),
        Some(Half { from, .. }) => step(position, from, square),
        None if position.amazon_at(square).is_some() => Err(IllegalMove::NotYourAmazon(square).into()),
        None => step(position, amazon_landing_on(position, square)?, square),
    }
}

fn step(position: &Position, from: Square, to: Square) -> Result<Progress, MoveFault> {
    position.check_step(from, to)?;
    Ok(Progress::Half(Some(Half { from, to: Some(to) })))
}
