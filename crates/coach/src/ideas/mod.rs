//! The ideas that a child can keep. Hints, explanations, reviews, lessons and keys all speak through them.
//!
//! An idea is shown by a contrast. A [`merit`] is true of a good move and not of a bad one, and a [`fault`] the other
//! way round. Each is a [`Point`]: a fact that can be checked on the board, with its squares and its numbers.

mod candidate;
mod end;
mod faults;
mod merits;
mod point;
mod shading;
mod squares;

use serde::{Deserialize, Serialize};

pub use candidate::centre;
pub use end::PlainEnd;
pub use faults::fault;
pub use merits::{achievement, hastiest_wall, merit, missed_cramping, point_for, threatens_to_win};
pub use point::{Claim, Point};
pub use shading::Shading;
pub use squares::{closed_gap, doors, gaps, heart_of, way_between};

/// Something to look for, by the name that a teacher would give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    /// An amazon has nowhere to step.
    Trap,
    /// Crosses part the sides, and the moves can be counted.
    Wall,
    /// An amazon can slip between two crosses that touch at a corner.
    Gap,
    /// The square just left is free for the arrow, which shuts the way behind the amazon.
    ShootBack,
    /// With equal counts, whoever moves first runs out first.
    LastMove,
    /// A move behind a wall can throw later moves away.
    Waste,
    /// A wall is good only if the count behind it is.
    HastyWall,
    /// An amazon in the only way into a room keeps the room.
    Door,
    /// The opponent can trap or wall at once.
    Danger,
    /// The opponent cannot stop the next move from trapping or walling.
    Threat,
    /// The middle square sees the most.
    Centre,
    /// A square belongs to whoever reaches it first.
    Space,
    /// The count that matters is the one after the opponent's answer.
    LookAhead,
    /// An amazon is left with hardly a step.
    ShutIn,
    /// On a large board: whoever gets to a part of it first keeps it.
    Race,
}

impl Idea {
    /// All of them, in the order in which they are taught.
    pub const ALL: [Idea; 15] = {
        use Idea::*;
        [
            Trap, Wall, Gap, ShootBack, LastMove, Waste, HastyWall, Door, Danger, Threat, Centre, Space, LookAhead,
            ShutIn, Race,
        ]
    };

    /// Its name in files.
    pub fn name(self) -> &'static str {
        match self {
            Idea::Trap => "trap",
            Idea::Wall => "wall",
            Idea::Gap => "gap",
            Idea::ShootBack => "shoot-back",
            Idea::LastMove => "last-move",
            Idea::Waste => "waste",
            Idea::HastyWall => "hasty-wall",
            Idea::Door => "door",
            Idea::Danger => "danger",
            Idea::Threat => "threat",
            Idea::Centre => "centre",
            Idea::Space => "space",
            Idea::LookAhead => "look-ahead",
            Idea::ShutIn => "shut-in",
            Idea::Race => "race",
        }
    }
}
