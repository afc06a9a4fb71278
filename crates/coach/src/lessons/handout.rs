//! The sheets of the teacher's course.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Lesson;

/// The meetings of the course.
pub const MEETINGS: usize = 6;
/// A problem's key is its meeting's hundred, plus this if it is for home, plus its number.
const HOME_KEYS: usize = 50;
const MEETING_KEYS: usize = 100;

/// One sheet of problems. Its name is its meeting's number, with `a` for the class or `b` for home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Handout {
    /// From 1.
    pub meeting: usize,
    /// Whether it is homework.
    pub is_for_home: bool,
}

impl Handout {
    /// Each meeting's two, in order.
    pub fn all() -> impl Iterator<Item = Handout> {
        (1..=MEETINGS).flat_map(|meeting| [false, true].map(|is_for_home| Handout { meeting, is_for_home }))
    }

    /// The last meeting's sheet is a test.
    pub fn is_a_test(self) -> bool {
        self.meeting == MEETINGS && !self.is_for_home
    }

    pub(super) fn key_of(self, number: usize) -> usize {
        self.meeting * MEETING_KEYS + usize::from(self.is_for_home) * HOME_KEYS + number
    }
}

impl Lesson {
    /// If it is a problem of the course: its sheet, and its number there.
    pub fn place(&self) -> Option<(Handout, usize)> {
        let handout = Handout { meeting: self.key / MEETING_KEYS, is_for_home: self.key % MEETING_KEYS >= HOME_KEYS };
        (handout.meeting > 0).then_some((handout, self.key % HOME_KEYS))
    }
}

impl fmt::Display for Handout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.meeting, if self.is_for_home { 'b' } else { 'a' })
    }
}

impl FromStr for Handout {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Handout, Self::Err> {
        Handout::all().find(|handout| handout.to_string() == name).ok_or("no sheet of the course has this name")
    }
}

impl TryFrom<String> for Handout {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Handout, Self::Error> {
        name.parse()
    }
}

impl From<Handout> for String {
    fn from(handout: Handout) -> String {
        handout.to_string()
    }
}
