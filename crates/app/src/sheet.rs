//! Which puzzles a worksheet, a homework or a class gets: ours by their code, or a teacher's own.

use amazons_coach::{Exercise, Handout, MAX_PUZZLES, Selection};
use amazons_engine::{Engine, Stop};
use amazons_records::Link;
use amazons_rules::{Line, Position, Preset};
use serde::Deserialize;

use crate::error::Error;

/// Two pages of them.
pub const USUAL_PUZZLES: usize = 12;

/// The field of a link that names a sheet of the course.
const COURSE: &str = "course";

/// A set of puzzles, before it is made.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Puzzles {
    /// The puzzles that a sheet's code names.
    Code(String),
    /// These positions, each of which the side to move must win.
    Own(Vec<Position>),
}

impl Puzzles {
    /// The puzzles of a selection, if there are any such.
    pub fn of(selection: Selection) -> Result<Puzzles, Error> {
        let count = selection.count;
        let one = Selection { count: 1, ..selection };
        let any_grade = Selection { grade: None, ..one };
        match selection.theme {
            _ if selection.exists() => Ok(Puzzles::Code(selection.code())),
            _ if selection.themes().is_empty() => Err(Error::NoSuchPhase),
            _ if one.exists() && (1..=MAX_PUZZLES).contains(&count) => Err(Error::TooFewPuzzles(selection.most())),
            Some(_) if !any_grade.exists() => Err(Error::NoSuchTheme(selection)),
            Some(theme) if !one.exists() => Err(Error::NoSuchGrade(theme, any_grade.grades())),
            None if !one.exists() && selection.board != Preset::Paper => Err(Error::TooFewPuzzles(0)),
            _ => Err(Error::NoSuchPuzzles),
        }
    }

    /// Their code as it is printed.
    pub fn code(&self) -> Option<String> {
        let Puzzles::Code(text) = self else { return None };
        Selection::from_code(text).map(Selection::code)
    }

    /// How many they are: at least one.
    pub fn count(&self) -> Result<usize, Error> {
        match self {
            Puzzles::Code(text) => Ok(read_code(text)?.count),
            Puzzles::Own(positions) if positions.is_empty() => Err(Error::NoOwnPuzzles),
            Puzzles::Own(positions) => Ok(positions.len()),
        }
    }

    /// The first `most` of them, solved.
    pub fn exercises(&self, most: usize, engine: &mut Engine, stop: Stop) -> Result<Vec<Exercise>, Error> {
        let unless_stopped = |exercise| if stop.is_interrupted() { Err(Error::TooLong) } else { exercise };
        match self {
            Puzzles::Code(text) => {
                read_code(text)?.puzzles().take(most).map(|puzzle| Ok(puzzle.into())).map(unless_stopped).collect()
            }
            Puzzles::Own(positions) => {
                let solve = |(&position, number)| {
                    Exercise::of(position, engine).map_err(|unfit| Error::Unfit { number, unfit })
                };
                positions.iter().zip(1..).take(most).map(solve).map(unless_stopped).collect()
            }
        }
    }
}

/// The selection that a sheet's code names.
pub fn read_code(text: &str) -> Result<Selection, Error> {
    Selection::from_code(text).ok_or(Error::BadCode)
}

/// The link that opens a sheet of the course as homework.
pub fn link_to_handout(handout: Handout) -> Link {
    let mut link = Link::to_game(Line::new(handout.problems()[0].position));
    link.extras.insert(COURSE.to_owned(), handout.to_string());
    link
}

/// The sheet of the course that a link names, if any.
pub fn handout_of(link: &Link) -> Option<Handout> {
    link.extras.get(COURSE)?.parse().ok()
}
