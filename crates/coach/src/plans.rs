//! Six weeks of a circle: what each meeting shows, and which puzzles it hands out.

use crate::{
    lessons::{Lesson, lessons},
    puzzles::{Selection, Theme},
};

const CLASSWORK_PUZZLES: usize = 6;
const HOMEWORK_PUZZLES: usize = 4;
/// The seed of a meeting's homework is this much more than its number, which is that of its classwork.
const HOMEWORK_SEED: u64 = 100;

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
#[non_exhaustive]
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
    let easiest = |theme: Theme| (theme, *theme.grades().start());
    vec![
        plan(1, usual, ["example-white", "shoot-back", "trap"], easiest(Theme::Trap)),
        plan(2, usual, ["cut", "cut-slant", "cut-wisely"], easiest(Theme::Wall)),
        plan(3, usual, ["two-squares", "defect", "equal"], easiest(Theme::Filling)),
        plan(4, usual, ["door", "door-shut", "door-take"], easiest(Theme::ShootBack)),
        plan(5, usual, ["centre", "reach-one", "space"], easiest(Theme::Space)),
        plan(6, tournament, ["hasty-wall", "patient-wall", "patient-again"], easiest(Theme::HastyWall)),
    ]
}

fn plan(number: usize, minutes: Timetable, shown: [&str; 3], (theme, grade): (Theme, u8)) -> Plan {
    let lesson = |id| lessons().iter().copied().find(|lesson| lesson.id == id).expect("a lesson's name");
    let seed = number as u64;
    let classwork = Selection { seed, count: CLASSWORK_PUZZLES, grade: Some(grade), theme: Some(theme) };
    let homework = Selection { seed: HOMEWORK_SEED + seed, count: HOMEWORK_PUZZLES, ..classwork };
    Plan { number, minutes, shown: shown.map(lesson).into(), classwork, homework }
}
