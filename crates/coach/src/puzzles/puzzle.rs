//! A puzzle, its theme and its grade.

use std::ops::RangeInclusive;

use amazons_rules::{Move, Position};
use serde::{Deserialize, Serialize};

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
}

/// What a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    /// Leave the opponent without a move.
    Trap,
    /// The sides are walled off already, and no square may be wasted.
    Filling,
    /// Every solution shoots at the square just left.
    ShootBack,
    /// A solution walls the sides off.
    Wall,
    /// A wall can be built at once, and it loses.
    HastyWall,
    /// The move that takes most space wins, and leaves its player with more than the opponent.
    Space,
    /// Space misleads: of the moves that take most, one loses, or a solution leaves its player with no lead.
    Quiet,
}

impl Theme {
    /// Every theme. A sheet's code has its place here, so new ones go last.
    pub const ALL: [Theme; 7] =
        [Theme::Trap, Theme::Wall, Theme::Filling, Theme::ShootBack, Theme::Space, Theme::HastyWall, Theme::Quiet];

    /// The grades in which its puzzles are common enough to be had by the sheet.
    pub fn grades(self) -> RangeInclusive<u8> {
        match self {
            Theme::Trap => grade::TRAP..=grade::TRAP,
            Theme::Filling | Theme::Wall => grade::COUNTING..=grade::COUNTING,
            Theme::ShootBack => grade::COUNTING..=grade::NATURAL_MOVE,
            Theme::Space => grade::NATURAL_MOVE..=grade::NATURAL_MOVE,
            Theme::HastyWall => grade::NATURAL_MOVE..=grade::QUIET_MOVE,
            Theme::Quiet => grade::QUIET_MOVE..=grade::ONLY_MOVE,
        }
    }
}

/// A position that the side to move wins, though only by a few of its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// Every winning move.
    pub solutions: Vec<Move>,
    /// From 1 to 5.
    pub grade: u8,
    /// What it is about.
    pub theme: Theme,
}
