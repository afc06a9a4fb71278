//! The starts that the command line and the page offer.

use amazons_rules::{Position, Preset, SetupError, Size};
use serde::{Deserialize, Serialize};

/// Four amazons start this far from the corners, as in the literature on small boards.
const FOUR_EACH_OFFSET: usize = 1;

/// A start, as a player names it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Board {
    /// Any size, with one amazon each in opposite corners, or with four each.
    Custom { size: Size, four: bool },
    /// Any position.
    Position(Position),
    #[serde(untagged)]
    Preset(Preset),
}

impl Board {
    /// The position before the first move.
    pub fn start(self) -> Result<Position, SetupError> {
        match self {
            Board::Custom { size, four: true } => Position::four_each(size, FOUR_EACH_OFFSET),
            Board::Custom { size, four: false } => Position::corners(size),
            Board::Position(position) => Ok(position),
            Board::Preset(preset) => Ok(preset.position()),
        }
    }
}

/// Whether a position is one of the starts that are offered by name or by size.
pub fn is_usual_start(position: &Position) -> bool {
    let size = position.size();
    let by_size = [false, true].map(|four| Board::Custom { size, four });
    let by_name = Preset::ALL.iter().copied().map(Board::Preset);
    by_name.chain(by_size).any(|board| board.start().is_ok_and(|start| start == *position))
}
