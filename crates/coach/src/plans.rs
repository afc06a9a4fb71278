//! Six weeks of a circle: what each meeting shows, and which puzzles it hands out.

use amazons_rules::Preset;

use crate::{
    lessons::Lesson,
    puzzles::{Selection, Theme},
};

const CLASSWORK_PUZZLES: usize = 6;
const HOMEWORK_PUZZLES: usize = 4;

/// The minutes of each part of a meeting.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Timetable {
    pub opening: usize,
    pub showing: usize,
    pub worksheet: usize,
    pub playing: usize,
    pub closing: usize,
}

/// One meeting of 45 minutes.
#[derive(Clone, Debug)]
pub struct Plan {
    /// From 1. Its texts go by it.
    pub number: usize,
    /// How its time is spent.
    pub minutes: Timetable,
    /// The tasks that the class does together, at the blackboard.
    pub shown: Vec<Lesson>,
    /// The worksheet.
    pub classwork: Selection,
    /// The sheet to take home.
    pub homework: Selection,
}

/// The meetings in order.
pub fn plans() -> Vec<Plan> {
    let usual = Timetable { opening: 5, showing: 13, worksheet: 12, playing: 12, closing: 3 };
    let tournament = Timetable { opening: 3, showing: 10, worksheet: 8, playing: 21, closing: 3 };
    vec![
        plan(1, usual, ["example-white", "shoot-back", "trap"], Theme::Trap, [1, 101]),
        // These seeds need no equal count and no wasted square, which are taught a week later.
        plan(2, usual, ["cut", "cut-slant", "cut-wisely"], Theme::Wall, [49, 51]),
        plan(3, usual, ["two-squares", "defect", "equal"], Theme::Filling, [3, 103]),
        plan(4, usual, ["door", "door-shut", "door-take"], Theme::ShootBack, [4, 104]),
        plan(5, usual, ["centre", "reach-one", "space"], Theme::Space, [5, 105]),
        plan(6, tournament, ["hasty-wall", "patient-wall", "patient-again"], Theme::HastyWall, [6, 106]),
    ]
}

/// Its two sheets are of the theme's easiest grade.
fn plan(number: usize, minutes: Timetable, shown: [&str; 3], theme: Theme, [in_class, at_home]: [u64; 2]) -> Plan {
    let grade = Some(*theme.grades(Preset::Paper).start());
    let classwork = Selection { grade, theme: Some(theme), ..Selection::new(in_class, CLASSWORK_PUZZLES) };
    let homework = Selection { seed: at_home, count: HOMEWORK_PUZZLES, ..classwork };
    Plan { number, minutes, shown: shown.map(Lesson::named).into(), classwork, homework }
}
