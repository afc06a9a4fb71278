//! The chapters of the path. Each has a few topics, and ends with a game against one of the computer's levels.

use amazons_rules::{Position, Preset};

use super::Lesson;

/// One chapter.
#[derive(Clone, Copy, Debug)]
pub struct Chapter {
    /// Its name, for its text.
    pub id: &'static str,
    /// The [topics](Lesson::topic) of its lessons, in the order of the path.
    pub topics: &'static [&'static str],
    /// The lesson whose board is its picture.
    pictured: &'static str,
    /// The board of the game that ends it.
    pub board: Preset,
    /// The level of the opponent in that game.
    pub level: u8,
}

/// In the order of the path. The first has just the rules.
pub const CHAPTERS: [Chapter; 6] = [
    Chapter {
        id: "rules",
        topics: &["squares", "move", "example", "disputes"],
        pictured: "trap",
        board: Preset::Paper,
        level: 1,
    },
    Chapter { id: "squares", topics: &["room", "centre"], pictured: "centre-take", board: Preset::Paper, level: 2 },
    Chapter {
        id: "walls",
        topics: &["cutting", "counting", "race"],
        pictured: "cut-wisely",
        board: Preset::Paper,
        level: 4,
    },
    Chapter { id: "doors", topics: &["door", "hasty", "answer"], pictured: "door", board: Preset::Paper, level: 5 },
    Chapter { id: "winning", topics: &["winning"], pictured: "win-late", board: Preset::Paper, level: 6 },
    Chapter {
        id: "large",
        topics: &["four", "spreading", "rooms"],
        pictured: "king",
        board: Preset::Standard,
        level: 3,
    },
];

impl Chapter {
    /// A position that is typical of it.
    pub fn picture(&self) -> Position {
        Lesson::named(self.pictured).position
    }
}
