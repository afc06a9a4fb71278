//! What can be drawn on top of the board.

use std::ops::Range;

use amazons_app::Event;
use amazons_coach::{PlainEnd, Point, Shading, Solved, heart_of};
use amazons_rules::{BySide, Position, Side, Square, Squares};
use amazons_words::{Language, say};
use serde::{Deserialize, Serialize};

/// The classes of a forecast's marks, by how far a square leans to one side. One that leans less gets none.
const OWNERSHIP_STRENGTHS: [(&str, Range<f32>); 3] =
    [("faint", 0.1..0.3), ("fair", 0.3..0.6), ("firm", 0.6..f32::INFINITY)];

/// The kind of marks that the player has chosen.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Overlay {
    #[default]
    None,
    Reach,
    Territory,
    Truth,
}

/// One mark on some squares.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Mark {
    /// Its class in the page's styles.
    pub name: String,
    pub squares: Squares,
    /// What a screen reader says of it.
    pub label: String,
}

/// A number that is written on a square, for the squares around it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct AreaCount {
    pub square: Square,
    pub side: Side,
    pub text: String,
    /// What a screen reader says of it.
    pub label: String,
}

/// The marks of an overlay, and the sentence that explains them.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Marking {
    pub marks: Vec<Mark>,
    pub counts: Vec<AreaCount>,
    pub legend: String,
}

impl Marking {
    /// No marks, and the reason.
    pub fn blank(legend: String) -> Marking {
        Marking { marks: Vec::new(), counts: Vec::new(), legend }
    }

    /// Where each side can stand after one move and after two.
    pub fn reach(position: &Position, language: Language) -> Marking {
        let mut marks = Vec::new();
        for side in Side::BOTH {
            for (squares, moves) in position.reach(side).into_iter().zip(1_usize..) {
                let label = say!(language, "cell-reach", side = side, moves = moves);
                marks.push(Mark { name: format!("reach-{side}-{moves}"), squares, label });
            }
        }
        Marking { marks, counts: Vec::new(), legend: say!(language, "overlay-reach") }
    }

    /// Who is likely to get each square, from −1 for Black to 1 for White: surely, or only probably.
    pub fn ownership(ownership: &[(Square, f32)], language: Language) -> Marking {
        let mut marks = Vec::new();
        for (side, sign) in [(Side::White, 1.0), (Side::Black, -1.0)] {
            for (strength, range) in OWNERSHIP_STRENGTHS {
                let owned = ownership.iter().filter(|&&(_, owner)| range.contains(&(sign * owner)));
                marks.push(Mark {
                    name: format!("likely-{side} {strength}"),
                    squares: owned.map(|&(square, _)| square).collect(),
                    label: say!(language, "cell-likely", side = side),
                });
            }
        }
        Marking { marks, counts: Vec::new(), legend: say!(language, "overlay-ownership") }
    }

    /// The rooms that something said is about, shaded and counted.
    pub fn of_event(event: &Event, position: &Position, language: Language) -> Option<Marking> {
        let counts = match *event {
            Event::Room(squares) => squares.map(|count| count.to_string()),
            Event::End(PlainEnd::Wall { moves, .. }) => moves.map(|count| language.move_count(count)),
            Event::Solved(ref solved) => return Some(Marking::of_solved(solved, position, language)),
            _ => return event.point().map(|point| Marking::of_point(&point, position, language)),
        };
        Some(Marking::rooms(position.first_to_reach().into(), counts, language))
    }

    /// The same for a point, in the position that shows it.
    pub fn of_point(point: &Point, shown: &Position, language: Language) -> Marking {
        Marking::of_shading(point.shading(shown), language)
    }

    /// A cross that the answer adds is not on the board, so it is a mark.
    fn of_solved(solved: &Solved, position: &Position, language: Language) -> Marking {
        let mut marking = Marking::of_shading(solved.shading, language);
        let squares = solved.shown.arrows() - position.arrows();
        marking.marks.push(Mark { name: "added".to_owned(), squares, label: say!(language, "cell-marked") });
        marking
    }

    fn of_shading(Shading { rooms, counts, .. }: Shading, language: Language) -> Marking {
        Marking::rooms(rooms, counts.map(|count| count.to_string()), language)
    }

    /// The squares that the user has marked in answer to a problem.
    pub fn jotted(squares: Squares, language: Language) -> Marking {
        let mark = Mark { name: "jotted".to_owned(), squares, label: say!(language, "cell-marked") };
        Marking { marks: vec![mark], counts: Vec::new(), legend: String::new() }
    }

    /// Some squares in each side's shade, with no numbers.
    pub fn uncounted(rooms: BySide<Squares>, language: Language) -> Marking {
        Marking { counts: Vec::new(), ..Marking::rooms(rooms, BySide::default(), language) }
    }

    fn rooms(rooms: BySide<Squares>, counts: BySide<String>, language: Language) -> Marking {
        let mark = |side| Mark {
            name: format!("room-{side}"),
            squares: rooms[side],
            label: say!(language, "cell-owner", side = side),
        };
        let count = |side| {
            Some(AreaCount { square: heart_of(rooms[side])?, side, text: counts[side].clone(), label: String::new() })
        };
        Marking {
            marks: Side::BOTH.map(mark).into(),
            counts: Side::BOTH.into_iter().filter_map(count).collect(),
            legend: String::new(),
        }
    }

    /// Who gets to each square first.
    pub fn territory(position: &Position, language: Language) -> Marking {
        let first = BySide::from(position.first_to_reach());
        let mark = |side| Mark {
            name: format!("owner-{side}"),
            squares: first[side],
            label: say!(language, "cell-owner", side = side),
        };
        Marking {
            marks: Side::BOTH.map(mark).into(),
            counts: Vec::new(),
            legend: language.room(first.map(Squares::len)),
        }
    }
}
