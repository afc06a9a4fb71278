//! The themes and the grades by which puzzles are chosen.

use std::ops::RangeInclusive;

use amazons_rules::Preset;
use serde::{Deserialize, Serialize};

use crate::ideas::Idea;

/// The grades by name, from the easiest. A temptation is a losing move that takes as much space as any solution.
pub mod grade {
    /// One move leaves the opponent without any.
    pub const TRAP: u8 = 1;
    /// The sides are walled off, or a solution walls them off, so that counting moves decides.
    pub const COUNTING: u8 = 2;
    /// There is no temptation: the move that takes most space wins.
    pub const NATURAL_MOVE: u8 = 3;
    /// There is a temptation, but also more than one solution.
    pub const QUIET_MOVE: u8 = 4;
    /// One move alone wins, behind several temptations, and counting does not find it.
    pub const ONLY_MOVE: u8 = 5;
    /// No grade at all.
    pub const NONE: std::ops::RangeInclusive<u8> = std::ops::RangeInclusive::new(1, 0);
}

/// What a set of puzzles is chosen by. People see it under the name of its [idea](Theme::idea).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Leave the opponent without a move.
    Trap,
    /// The sides are walled off already, and no square may be wasted.
    Filling,
    /// Every solution shoots at the square just left.
    ShootBack,
    /// A solution walls the sides off, or on a large board closes a room.
    Wall,
    /// A wall can be built at once, and it loses.
    HastyWall,
    /// The move that takes most space wins, and leaves its player with more than the opponent.
    Space,
    /// Space misleads: of the moves that take most, one loses, or a solution leaves its player with no lead.
    Quiet,
    /// On a large board: every solution leaves the amazon in the only way into a room.
    Door,
    /// On a large board: the sides meet in several rooms, and the most tempting move is in the wrong one. Earlier in
    /// a game: it lets the opponent get to a part of the board first.
    Fight,
    /// Before the ending of a large board: an amazon is about to be shut in.
    ShutIn,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Theme; 10] = {
        use Theme::*;
        [Trap, Wall, Filling, ShootBack, Space, HastyWall, Quiet, Door, Fight, ShutIn]
    };

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Theme::Trap => "trap",
            Theme::Wall => "wall",
            Theme::Filling => "filling",
            Theme::ShootBack => "shoot-back",
            Theme::Space => "space",
            Theme::HastyWall => "hasty-wall",
            Theme::Quiet => "quiet",
            Theme::Door => "door",
            Theme::Fight => "fight",
            Theme::ShutIn => "shut-in",
        }
    }

    /// The idea that its puzzles practise.
    pub fn idea(self) -> Idea {
        match self {
            Theme::Trap => Idea::Trap,
            Theme::Wall => Idea::Wall,
            Theme::Filling => Idea::Waste,
            Theme::ShootBack => Idea::ShootBack,
            Theme::Space => Idea::Space,
            Theme::HastyWall => Idea::HastyWall,
            Theme::Quiet => Idea::LookAhead,
            Theme::Door => Idea::Door,
            Theme::Fight => Idea::Race,
            Theme::ShutIn => Idea::ShutIn,
        }
    }

    /// The theme with this [name](Theme::name).
    pub fn from_name(name: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.name() == name)
    }

    /// The theme that practises an idea, if any does.
    pub fn for_idea(idea: Idea) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.idea() == idea)
    }

    /// The grades in which its endings are common enough to be had by the sheet. A board may have none of them.
    pub fn grades(self, board: Preset) -> RangeInclusive<u8> {
        match board {
            Preset::Paper => self.paper_grades(),
            // Its territories are too small to be defective often.
            Preset::Botzone if self == Theme::Filling => grade::NONE,
            _ => self.large_grades(),
        }
    }

    fn paper_grades(self) -> RangeInclusive<u8> {
        match self {
            Theme::Trap => grade::TRAP..=grade::TRAP,
            Theme::Filling | Theme::Wall => grade::COUNTING..=grade::COUNTING,
            Theme::ShootBack => grade::COUNTING..=grade::NATURAL_MOVE,
            Theme::Space => grade::NATURAL_MOVE..=grade::NATURAL_MOVE,
            Theme::HastyWall => grade::NATURAL_MOVE..=grade::QUIET_MOVE,
            Theme::Quiet => grade::QUIET_MOVE..=grade::ONLY_MOVE,
            Theme::Door | Theme::Fight | Theme::ShutIn => grade::NONE,
        }
    }

    /// There a grade has no name: it only says how well the solutions are hidden.
    pub(super) fn large_grades(self) -> RangeInclusive<u8> {
        match self {
            Theme::Filling => 1..=1,
            Theme::Wall | Theme::Door => 2..=4,
            Theme::Fight => 3..=5,
            _ => grade::NONE,
        }
    }
}
