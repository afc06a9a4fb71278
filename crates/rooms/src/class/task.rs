//! Positions that a class is set to solve.

use amazons_rules::Position;
use serde::{Deserialize, Serialize};

use super::{Class, PupilId};
use crate::{
    game::open_position,
    limits::{MAX_POSITIONS_IN_TASK, MAX_TASKS},
    refusal::Refusal,
};

/// What the class itself holds of a task.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Task {
    pub id: u32,
    /// The number of its positions.
    pub count: usize,
}

/// A bit for each position of a task that is solved, the first lowest.
pub type Marks = u32;

/// A task with its positions.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TaskDetail {
    /// In the order in which they were set.
    pub positions: Vec<Position>,
    /// A pupil sees only their own.
    pub(crate) solved: Vec<(PupilId, Marks)>,
}

impl Class {
    /// The new task's number and positions, for the caller to store.
    pub fn assign(&mut self, fens: &[String]) -> Result<(u32, Vec<Position>), Refusal> {
        if fens.is_empty() {
            return Err(Refusal::BadPosition);
        }
        if self.tasks.len() >= MAX_TASKS || fens.len() > MAX_POSITIONS_IN_TASK {
            return Err(Refusal::ClassCrowded);
        }
        let positions = fens.iter().map(|fen| open_position(fen)).collect::<Result<_, _>>()?;
        let id = self.new_id();
        self.tasks.push(Task { id, count: fens.len() });
        Ok((id, positions))
    }

    pub fn task(&self, id: u32) -> Result<Task, Refusal> {
        self.tasks.iter().copied().find(|task| task.id == id).ok_or(Refusal::NotInClass)
    }
}
