//! The part of a game that a puzzle comes from.

use amazons_rules::Position;
use serde::{Deserialize, Serialize};

use super::theme::Theme;

/// On 10×10, the arrows with which the middle game begins.
const MIDDLE_GAME_ARROWS: usize = 20;

/// Every puzzle of the paper board counts as an ending. Only endings are proven.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Phase {
    Opening,
    Middle,
    #[default]
    Ending,
}

impl Phase {
    /// In the order of play. A sheet's code has the place of its phase here.
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Middle, Phase::Ending];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Phase::Opening => "opening",
            Phase::Middle => "middle",
            Phase::Ending => "ending",
        }
    }

    /// The phase with this [name](Phase::name).
    pub fn from_name(name: &str) -> Option<Phase> {
        Phase::ALL.into_iter().find(|phase| phase.name() == name)
    }

    /// The phase of a position on 10×10 which is not yet an ending.
    pub(super) fn of_open(position: &Position) -> Phase {
        if position.arrows().len() < MIDDLE_GAME_ARROWS { Phase::Opening } else { Phase::Middle }
    }

    /// The themes that its puzzles may have. A sheet's code has the place of its theme here, in one digit.
    pub(super) fn themes(self) -> &'static [Theme] {
        use Theme::*;
        match self {
            Phase::Ending => &[Trap, Wall, Filling, ShootBack, Space, HastyWall, Quiet, Door, Fight],
            Phase::Opening | Phase::Middle => &[Wall, Quiet, Door, Fight, ShutIn],
        }
    }
}
