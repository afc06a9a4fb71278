//! What a learner can ask for wrongly.

use amazons_rules::Size;

/// A request that was refused. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Error {
    #[error("a batch needs at least one position")]
    Empty,
    #[error("position {index} is on a {size} board, and the first on {first}")]
    MixedSizes { index: usize, size: Size, first: Size },
    #[error("position {index} is a finished game")]
    Over { index: usize },
    #[error("there are {games} games and {actions} actions")]
    Count { games: usize, actions: usize },
    #[error("action {action} is not legal in game {index}")]
    Illegal { index: usize, action: i64 },
    #[error(
        "no table is in reach for position {index}: that takes one amazon each, and up to 25 squares that they can reach"
    )]
    NoTable { index: usize },
    #[error("there are {games} games and {positions} positions")]
    Positions { games: usize, positions: usize },
    #[error("in game {index} the legal actions have no weight, or one that is negative, infinite or not a number")]
    Weights { index: usize },
}
