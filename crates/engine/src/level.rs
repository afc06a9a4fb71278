//! Playing levels. A weak level errs as people do: it chooses well, but among the few moves that it notices.

use std::{fmt, str::FromStr};

use amazons_rules::Size;

use crate::Random;

/// A playing strength, from 1 for a beginner to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

pub(crate) struct Style {
    /// It notices this many tenths of a move, plus `percent` of all moves.
    tenths: usize,
    percent: usize,
    /// The positions that it evaluates beyond those.
    pub nodes: u64,
    /// It counts its territory, and so wastes none.
    pub thrifty: bool,
    /// It uses the tables where they reach.
    pub perfect: bool,
}

impl Level {
    /// The gentlest level.
    pub const FIRST: Level = Level(1);

    /// Every level, the gentlest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..).map_while(Level::new)
    }

    /// A level from 1 to 8.
    pub fn new(number: u8) -> Option<Level> {
        (1..=8).contains(&number).then_some(Level(number))
    }

    /// From 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn style(self, size: Size) -> Style {
        // A little search already plays a small board almost perfectly, so its ladder climbs more slowly.
        const SMALL: [(usize, usize, u64); 8] = [
            (15, 0, 0),
            (25, 0, 0),
            (40, 0, 0),
            (50, 7, 0),
            (70, 22, 0),
            (80, 45, 100),
            (60, 60, 600),
            (0, 100, 300_000),
        ];
        const LARGE: [(usize, usize, u64); 8] = [
            (13, 0, 0),
            (25, 0, 0),
            (60, 0, 0),
            (100, 2, 0),
            (100, 12, 0),
            (200, 50, 2000),
            (0, 90, 30_000),
            (0, 100, 400_000),
        ];
        let (tenths, percent, nodes) = if size.area() <= 30 { SMALL } else { LARGE }[usize::from(self.0 - 1)];
        Style { tenths, percent, nodes, thrifty: self.0 >= 4, perfect: self.0 == 8 }
    }
}

impl Style {
    /// How many of the legal moves it notices this time.
    pub fn noticed(&self, legal: usize, random: &mut Random) -> usize {
        ((self.tenths + random.below(10)) / 10 + legal * self.percent / 100).max(1)
    }
}

/// How well the engine plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strength {
    /// A fixed amount of work for each move.
    Level(Level),
    /// As well as the time or work allows.
    Best,
}

/// Who plays a side. It reads and prints as `human`, `1` to `8`, or `best`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person.
    Human,
    /// The engine, bounded by work.
    Level(Level),
    /// The engine at full strength, with a clock.
    Best,
}

impl Player {
    /// How well the engine plays for this player; `None` for a person.
    pub fn strength(self) -> Option<Strength> {
        match self {
            Player::Human => None,
            Player::Level(level) => Some(Strength::Level(level)),
            Player::Best => Some(Strength::Best),
        }
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Player, &'static str> {
        match text {
            "human" => Ok(Player::Human),
            "best" => Ok(Player::Best),
            _ => text.parse().ok().and_then(Level::new).map(Player::Level).ok_or("expected human, 1 to 8, or best"),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human => f.write_str("human"),
            Player::Level(level) => write!(f, "{}", level.0),
            Player::Best => f.write_str("best"),
        }
    }
}
