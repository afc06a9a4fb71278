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
    ladder(position).is_some()
}

/// The name of the ladder that wins from this start count for, if it is a usual one.
///
/// The name is the size alone for the start that a board of that size usually has. Any other adds its number of amazons.
pub fn ladder(start: &Position) -> Option<String> {
    let size = start.size();
    let is_from = |board: Board| board.start().is_ok_and(|position| position == *start);
    let presets = || Preset::ALL.iter().copied().filter(|preset| preset.position().size() == size);
    if presets().map(Board::Preset).any(is_from) {
        Some(size.to_string())
    } else if is_from(Board::Custom { size, four: false }) {
        Some(if presets().next().is_some() { format!("{size}-1") } else { size.to_string() })
    } else {
        is_from(Board::Custom { size, four: true }).then(|| format!("{size}-4"))
    }
}
