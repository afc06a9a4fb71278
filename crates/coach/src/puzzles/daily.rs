//! The puzzle of the day. It comes from the date alone, so everyone has the same, with no server.

use amazons_rules::Preset;

use super::{large::library, phase::Phase, puzzle::Puzzle, selection::Selection};

/// The paper board's grade on each day of the week, from Monday.
const GRADES_OF_WEEK: [u8; 7] = [2, 2, 3, 2, 3, 3, 4];

/// The puzzles of the paper board and of the standard one, for the day that is so many after some first Monday.
pub fn daily_puzzles(day: u32) -> [Puzzle; 2] {
    let index = day as usize;
    let grade = GRADES_OF_WEEK[index % GRADES_OF_WEEK.len()];
    let paper = Selection::new(day.into(), 1).series(grade).next().expect("the paper board's puzzles never end");
    // The phases take turns, and each goes through its library.
    let known = library::all(Preset::Standard, Phase::ALL[index % Phase::ALL.len()]);
    [paper, known[index / Phase::ALL.len() % known.len()].clone()]
}
