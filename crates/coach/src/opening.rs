//! Advice for the opening on 10×10, and how often it holds in the engine's own games.
//!
//! `examples/advice.rs` plays those. A line of its file has a principle's name, the games in which one side followed it
//! clearly better than the other, how many of them that side won, and one of those positions.

use amazons_rules::{BySide, Position, Side, Squares};

use crate::lessons::{Distances, is_nearer, quarters};

/// The moves of both sides after which the opening is looked at.
pub const OPENING_MOVES: usize = 12;

/// Something to aim for in the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Principle {
    /// Leave no amazon with few steps.
    Free,
    /// Be nearer to more squares, counting small steps.
    Near,
    /// Have an amazon in each quarter.
    Spread,
    /// Bring the amazons off the edge.
    Develop,
}

/// How a principle has fared.
#[derive(Clone, Copy, Debug)]
pub struct Evidence {
    /// The principle.
    pub principle: Principle,
    /// The games in which one side followed it clearly better.
    pub games: usize,
    /// The number of those games that this side won.
    pub wins: usize,
    /// A position of one, in which that side is White.
    pub example: Position,
}

impl Evidence {
    /// The squares of its example that count for each side.
    pub fn counted(&self) -> BySide<Squares> {
        BySide::from_fn(|side| self.principle.squares(&self.example, side))
    }
}

impl Principle {
    /// All of them.
    pub const ALL: [Principle; 4] = [Principle::Free, Principle::Near, Principle::Spread, Principle::Develop];

    /// Its name in files and in the keys of its texts.
    pub fn name(self) -> &'static str {
        match self {
            Principle::Free => "free",
            Principle::Near => "near",
            Principle::Spread => "spread",
            Principle::Develop => "develop",
        }
    }

    /// How far White has followed it better than Black, in units of the least difference that counts.
    pub fn white_lead(self, position: &Position) -> isize {
        let least_difference = match self {
            Principle::Free => 4,
            Principle::Near => 8,
            Principle::Spread | Principle::Develop => 1,
        };
        let [white, black] = Side::BOTH.map(|side| self.count(position, side) as isize);
        (white - black) / least_difference
    }

    /// A side's number, of which more is better.
    pub fn count(self, position: &Position, side: Side) -> usize {
        if self == Principle::Spread { quarters(position, side) } else { self.squares(position, side).len() }
    }

    /// The squares that it counts for a side.
    fn squares(self, position: &Position, side: Side) -> Squares {
        let amazons = position.amazons(side);
        let board = position.size().squares();
        match self {
            Principle::Free => {
                let steps = amazons.iter().map(|amazon| position.steps(amazon));
                steps.min_by_key(|steps| steps.len()).unwrap_or_default()
            }
            Principle::Near => position
                .empty()
                .iter()
                .filter(|&square| is_nearer(Distances::to(square, position).king, side))
                .collect(),
            Principle::Spread => amazons,
            Principle::Develop => {
                const NEIGHBOURHOOD: usize = 9;
                amazons
                    .iter()
                    .filter(|&amazon| (Squares::from(amazon).grown() & board).len() == NEIGHBOURHOOD)
                    .collect()
            }
        }
    }
}

/// Each principle with its evidence, the best supported first.
pub fn opening_advice() -> Vec<Evidence> {
    let read = |line: &str| {
        let mut fields = line.split('\t');
        let name = fields.next()?;
        Some(Evidence {
            principle: Principle::ALL.into_iter().find(|principle| principle.name() == name)?,
            games: fields.next()?.parse().ok()?,
            wins: fields.next()?.parse().ok()?,
            example: fields.next()?.parse().ok()?,
        })
    };
    include_str!("../data/advice.tsv").lines().map(|line| read(line).expect("a line of evidence")).collect()
}
