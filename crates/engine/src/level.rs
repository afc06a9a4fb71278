//! Playing levels. A weak level errs as people do: it chooses well, but among the few moves that it notices.
//!
//! A level [notices](crate::attention) some of the legal moves, evaluates each, and may search among them. Its work is
//! counted in positions and not in time, so a seed gives the same move on any machine.

use std::{fmt, str::FromStr};

use amazons_rules::Size;

use crate::random::Random;

/// A playing strength, from 1 for a beginner to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

const LEVELS: u8 = 9;
/// The levels that search only among the moves that they notice, and try no proof.
const HUMAN_LEVELS: usize = 8;
/// The work of the level above them, which searches as the strongest engine does.
pub(crate) const FULL_SEARCH_NODES: u64 = 250_000;

/// From this level on, the engine counts its territory and so wastes none.
const COUNTS_TERRITORY_FROM: Level = Level(4);
/// From this level on, it plays perfectly wherever the oracle knows the position.
const USES_ORACLE_FROM: Level = Level(8);

/// The most squares of a board that counts as small.
const SMALL_BOARD_SQUARES: usize = 30;

/// How many moves a level notices, and how hard it thinks about them.
///
/// With `noticed_tenths: 15` and `noticed_percent: 7` it notices 1.5 moves, which is one or two by the toss of a coin,
/// and 7% of the legal moves on top.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The moves that it notices however many there are, in tenths of a move.
    noticed_tenths: usize,
    /// The percentage of the legal moves that it notices besides.
    noticed_percent: usize,
    /// The positions that it searches after evaluating those moves. With 0, the static evaluation alone decides.
    pub search_nodes: u64,
}

/// Levels 1 to 8 on a small board. A little search already plays one almost perfectly, so they climb slowly.
/// On either ladder each level should clearly beat the one below, as `amazons match 3 2` shows for level 3.
const SMALL_BOARD_EFFORT: [Effort; HUMAN_LEVELS] = [
    Effort { noticed_tenths: 10, noticed_percent: 0, search_nodes: 0 },
    Effort { noticed_tenths: 19, noticed_percent: 0, search_nodes: 0 },
    Effort { noticed_tenths: 32, noticed_percent: 0, search_nodes: 0 },
    Effort { noticed_tenths: 40, noticed_percent: 4, search_nodes: 0 },
    Effort { noticed_tenths: 60, noticed_percent: 22, search_nodes: 0 },
    Effort { noticed_tenths: 60, noticed_percent: 17, search_nodes: 100 },
    Effort { noticed_tenths: 60, noticed_percent: 55, search_nodes: 300 },
    Effort { noticed_tenths: 0, noticed_percent: 100, search_nodes: 3500 },
];

/// Levels 1 to 8 on any other board.
const LARGE_BOARD_EFFORT: [Effort; HUMAN_LEVELS] = [
    Effort { noticed_tenths: 10, noticed_percent: 0, search_nodes: 0 },
    Effort { noticed_tenths: 20, noticed_percent: 0, search_nodes: 0 },
    Effort { noticed_tenths: 48, noticed_percent: 0, search_nodes: 0 },
    Effort { noticed_tenths: 92, noticed_percent: 1, search_nodes: 0 },
    Effort { noticed_tenths: 100, noticed_percent: 8, search_nodes: 0 },
    Effort { noticed_tenths: 200, noticed_percent: 14, search_nodes: 200 },
    Effort { noticed_tenths: 400, noticed_percent: 20, search_nodes: 1200 },
    Effort { noticed_tenths: 900, noticed_percent: 50, search_nodes: 3000 },
];

impl Effort {
    /// How many of the `legal` moves it notices this time: at least one, and perhaps more than there are.
    pub fn moves_noticed(&self, legal: usize, random: &mut Random) -> usize {
        const TENTHS: usize = 10;
        const PERCENT: usize = 100;
        // Stochastic rounding: 1.3 moves are two in three cases out of ten, and otherwise one.
        let fixed = (self.noticed_tenths + random.below(TENTHS)) / TENTHS;
        let proportional = legal * self.noticed_percent / PERCENT;
        (fixed + proportional).max(1)
    }
}

impl Level {
    /// The gentlest level.
    pub const FIRST: Level = Level(1);

    /// Every level, the gentlest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..).map_while(Level::new)
    }

    /// A level from 1 to 9.
    pub fn new(number: u8) -> Option<Level> {
        (1..=LEVELS).contains(&number).then_some(Level(number))
    }

    /// From 1 to 9.
    pub fn number(self) -> u8 {
        self.0
    }

    /// `None` for the level that searches at full strength.
    pub(crate) fn effort(self, size: Size) -> Option<Effort> {
        let efforts = if size.area() <= SMALL_BOARD_SQUARES { SMALL_BOARD_EFFORT } else { LARGE_BOARD_EFFORT };
        efforts.get(usize::from(self.0 - Level::FIRST.0)).copied()
    }

    pub(crate) fn counts_territory(self) -> bool {
        self >= COUNTS_TERRITORY_FROM
    }

    pub(crate) fn uses_oracle(self) -> bool {
        self >= USES_ORACLE_FROM
    }
}

/// How well the engine plays. It reads and prints as `1` to `9`, or `best`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// A fixed amount of work for each move.
    Level(Level),
    /// As well as the time or work allows.
    Best,
}

impl FromStr for Strength {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Strength, &'static str> {
        if text == "best" {
            return Ok(Strength::Best);
        }
        text.parse().ok().and_then(Level::new).map(Strength::Level).ok_or("expected 1 to 9, or best")
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Strength::Level(level) => level.0.fmt(f),
            Strength::Best => f.write_str("best"),
        }
    }
}
