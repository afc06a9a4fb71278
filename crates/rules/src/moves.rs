use std::{fmt, str::FromStr};

use crate::{NotationError, Square};

/// A whole move: the step and the arrow. It may be illegal; [`Position::play`](crate::Position::play) checks.
///
/// `{}` writes `a1-b2/b1`, as files do, and `{:#}` writes `A1-B2/B1`, for people.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string"))]
pub struct Move {
    /// Where the amazon stands.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// Where its arrow lands.
    pub arrow: Square,
}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Move, NotationError> {
        read_move(text).ok_or_else(|| NotationError(text.to_owned()))
    }
}

fn read_move(text: &str) -> Option<Move> {
    let (from, rest) = text.split_once('-')?;
    let (to, arrow) = rest.split_once('/')?;
    Some(Move { from: from.parse().ok()?, to: to.parse().ok()?, arrow: arrow.parse().ok()? })
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Move { from, to, arrow } = self;
        if f.alternate() { write!(f, "{from:#}-{to:#}/{arrow:#}") } else { write!(f, "{from}-{to}/{arrow}") }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}
