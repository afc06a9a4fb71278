//! What the search knows of a position.

use std::ops::Neg;

use super::tuning::MINIMAX_SHARE;
use crate::value::{LOSS, Value, WIN};

/// What the search knows of a position, for one side.
#[derive(Clone, Copy)]
pub struct Worth {
    /// The mean of the values that the visits found.
    pub mean: Value,
    /// The minimax of the values at the leaves.
    pub minimax: Value,
    /// The winner is proven: it is this side if `minimax` is positive.
    pub proven: bool,
}

impl Worth {
    pub const WON: Worth = Worth { mean: WIN, minimax: WIN, proven: true };
    pub const LOST: Worth = Worth { mean: LOSS, minimax: LOSS, proven: true };

    pub fn estimate(value: Value) -> Worth {
        Worth { mean: value, minimax: value, proven: false }
    }

    /// The mean is steady, and the minimax sees a lone refutation at once, so the search goes by a blend of the two, as
    /// in implicit minimax backups.
    pub fn value(self) -> Value {
        self.mean + MINIMAX_SHARE * (self.minimax - self.mean)
    }

    pub fn is_won(self) -> bool {
        self.proven && self.minimax > 0.0
    }
}

/// The same for the other side.
impl Neg for Worth {
    type Output = Worth;

    fn neg(self) -> Worth {
        Worth { mean: -self.mean, minimax: -self.minimax, proven: self.proven }
    }
}
