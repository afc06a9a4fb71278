//! Six weeks of a circle: what each meeting shows, how its time is spent, and which sheets it hands out.

use crate::lessons::{Handout, Lesson};

/// The minutes of each part of a meeting.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Timetable {
    pub opening: usize,
    pub showing: usize,
    pub worksheet: usize,
    /// The question that asks why.
    pub question: usize,
    pub playing: usize,
    pub closing: usize,
}

/// A page that a meeting hands out beside its problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Leaflet {
    Rules,
    Strategy,
}

/// One meeting of 45 minutes.
#[derive(Clone, Debug)]
pub struct Plan {
    /// From 1. Its texts go by it.
    pub number: usize,
    /// How its time is spent.
    pub minutes: Timetable,
    /// How often each child sits down with a partner, for two games.
    pub rounds: usize,
    /// The tasks that the class does together, at the blackboard.
    pub shown: Vec<Lesson>,
    /// Any page to keep.
    pub leaflet: Option<Leaflet>,
}

impl Plan {
    /// The worksheet.
    pub fn classwork(&self) -> Handout {
        Handout { meeting: self.number, is_for_home: false }
    }

    /// The sheet to take home.
    pub fn homework(&self) -> Handout {
        Handout { meeting: self.number, is_for_home: true }
    }
}

/// The meetings in order.
pub fn plans() -> Vec<Plan> {
    let last = Timetable { opening: 2, showing: 0, worksheet: 12, question: 5, playing: 20, closing: 6 };
    vec![
        Plan { leaflet: Some(Leaflet::Rules), ..plan(1, &["example-white", "blocked", "trap"]) },
        plan(2, &["cut", "cut-slant", "cut-wisely"]),
        plan(3, &["two-squares", "fill", "equal"]),
        plan(4, &["door", "door-shut", "hasty-wall", "patient-wall"]),
        Plan { leaflet: Some(Leaflet::Strategy), ..plan(5, &["centre", "space", "centre-take"]) },
        Plan { minutes: last, rounds: 2, ..plan(6, &[]) },
    ]
}

fn plan(number: usize, shown: &[&str]) -> Plan {
    let minutes = Timetable { opening: 4, showing: 10, worksheet: 13, question: 5, playing: 10, closing: 3 };
    Plan { number, minutes, rounds: 1, shown: shown.iter().map(|id| Lesson::named(id)).collect(), leaflet: None }
}
