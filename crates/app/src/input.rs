//! Builds a move out of taps or typed parts.

use amazons_records::{MoveFault, Typed, amazon_landing_on, read_typed};
use amazons_rules::{IllegalMove, Move, Position, Square};

use crate::Half;

/// Where an input leaves the move.
pub enum Progress {
    Half(Option<Half>),
    Whole(Move),
}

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

pub fn square_chosen(position: &Position, half: Option<Half>, square: Square) -> Result<Progress, MoveFault> {
    let own = position.amazon_at(square) == Some(position.turn());
    let from = match half {
        Some(Half { from, to: Some(to) }) if !own || square == from => {
            let mv = Move { from, to, arrow: square };
            return Ok(position.play(mv).map(|_| Progress::Whole(mv))?);
        }
        _ if own => return Ok(Progress::Half(Some(Half { from: square, to: None }))),
        Some(Half { from, .. }) => from,
        None if position.amazon_at(square).is_some() => return Err(IllegalMove::NotYourAmazon(square).into()),
        None => amazon_landing_on(position, square)?,
    };
    position.check_step(from, square)?;
    Ok(Progress::Half(Some(Half { from, to: Some(square) })))
}

/// The square that a refusal is about.
pub fn culprit(fault: &MoveFault) -> Option<Square> {
    match *fault {
        MoveFault::Illegal(
            IllegalMove::ArrowInTheWay { square, .. }
            | IllegalMove::AmazonInTheWay { square, .. }
            | IllegalMove::NotStraight { to: square, .. }
            | IllegalMove::NotYourAmazon(square)
            | IllegalMove::NoArrow(square),
        ) => Some(square),
        _ => None,
    }
}
