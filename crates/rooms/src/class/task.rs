//! Positions that a class is set to solve.

use amazons_coach::{Handout, Idea, Selection};
use amazons_rules::Position;
use amazons_words::{Language, say};
use serde::{Deserialize, Serialize};

use super::{Class, PupilId};
use crate::{
    game::open_position,
    limits::{MAX_POSITIONS_IN_TASK, MAX_TASKS},
    refusal::Refusal,
};

/// What the class itself holds of a task.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ClassTask"))]
pub struct Task {
    pub id: u32,
    /// The number of its positions.
    pub count: usize,
    /// The code of the printed sheet with the same puzzles, or the name of a sheet of the course.
    #[serde(default)]
    pub code: Option<String>,
    /// Its marks may also come from the child's own device unchecked, since that may have been out of reach.
    #[serde(default)]
    pub is_for_home: bool,
}

/// A teacher's task, as she sets it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Assignment {
    positions: Vec<String>,
    #[cfg_attr(feature = "types", ts(optional = nullable))]
    code: Option<String>,
    /// What each position practises.
    #[cfg_attr(feature = "types", ts(type = "(string | null)[]", optional))]
    ideas: Option<Vec<Option<Idea>>>,
    #[cfg_attr(feature = "types", ts(optional))]
    is_for_home: Option<bool>,
}

/// What the store holds of a task.
pub struct Contents {
    pub positions: Vec<Position>,
    /// There may be fewer than positions.
    pub ideas: Vec<Option<Idea>>,
}

/// A bit for each position of a task, the first lowest. One with neither bit has not been tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Marks {
    pub solved: u32,
    /// A bit for each position that has had a wrong answer, whether or not a right one followed.
    pub missed: u32,
}

/// A task with its positions.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TaskDetail {
    /// In the order in which they were set.
    pub positions: Vec<Position>,
    /// For a sheet of the course, the key of the problem at each.
    pub problems: Option<Vec<usize>>,
    /// A pupil sees only their own.
    pub(crate) marks: Vec<(PupilId, Marks)>,
}

impl Task {
    pub fn handout(&self) -> Option<Handout> {
        self.code.as_ref()?.parse().ok()
    }

    /// For the head of a column. `number` is its place among the class's tasks.
    pub fn short_title(&self, number: usize, language: Language) -> String {
        match self.handout() {
            Some(handout) if handout.is_a_test() => say!(language, "ui-test"),
            Some(Handout { meeting, is_for_home }) => {
                say!(language, "register-sheet", number = meeting, home = is_for_home)
            }
            None => format!("{} {number}", say!(language, "ui-task")),
        }
    }

    /// How many are solved. In a test only the first answer counts, as on paper.
    pub fn score(&self, Marks { solved, missed }: Marks) -> u32 {
        let is_a_test = self.handout().is_some_and(Handout::is_a_test);
        if is_a_test { solved & !missed } else { solved }.count_ones()
    }

    /// These marks, unless one is for a position that it does not have.
    pub fn check(&self, marks: Marks) -> Result<Marks, Refusal> {
        if u64::from(marks.solved | marks.missed) >> self.count == 0 { Ok(marks) } else { Err(Refusal::NotInClass) }
    }
}

impl Class {
    /// The new task's number and contents, for the caller to store. A sheet that is set already is not set twice.
    pub fn assign(&mut self, assignment: &Assignment) -> Result<Option<(u32, Contents)>, Refusal> {
        let typed = assignment.code.as_deref().unwrap_or_default();
        let handout: Option<Handout> = typed.parse().ok();
        let code = handout.map(|handout| handout.to_string()).or(Selection::from_code(typed).map(Selection::code));
        let is_for_home = assignment.is_for_home.unwrap_or_default();
        if let Some(same) = self.tasks.iter_mut().find(|task| code.is_some() && task.code == code) {
            same.is_for_home |= is_for_home;
            return Ok(None);
        }
        let contents = handout.map_or_else(|| assignment.contents(), |handout| Ok(contents_of(handout)))?;
        if self.tasks.len() >= MAX_TASKS {
            return Err(Refusal::ClassCrowded);
        }
        let id = self.new_id();
        self.tasks.push(Task { id, count: contents.positions.len(), code, is_for_home });
        Ok(Some((id, contents)))
    }

    pub fn task(&self, id: u32) -> Result<&Task, Refusal> {
        self.tasks.iter().find(|task| task.id == id).ok_or(Refusal::NotInClass)
    }
}

impl Assignment {
    fn contents(&self) -> Result<Contents, Refusal> {
        if self.positions.is_empty() {
            return Err(Refusal::BadPosition);
        }
        if self.positions.len() > MAX_POSITIONS_IN_TASK {
            return Err(Refusal::ClassCrowded);
        }
        Ok(Contents {
            positions: self.positions.iter().map(|fen| open_position(fen)).collect::<Result<_, _>>()?,
            ideas: self.ideas.iter().flatten().copied().take(self.positions.len()).collect(),
        })
    }
}

fn contents_of(handout: Handout) -> Contents {
    let (positions, ideas) = handout.problems().iter().map(|problem| (problem.position, problem.idea)).unzip();
    Contents { positions, ideas }
}
