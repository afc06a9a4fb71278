//! A class's tasks, and who has solved what.

use amazons_rules::Position;

use super::{Store, json, parse};
use crate::{
    class::{Marks, PupilId},
    code::Code,
    refusal::{Refusal, Trouble},
};

impl Store {
    pub fn add_task(&self, class: Code, task: u32, positions: &[Position]) -> Result<(), Trouble> {
        self.run("INSERT INTO tasks VALUES (?, ?, ?)", (class, task, json(&positions))).map(drop)
    }

    pub fn delete_task(&self, class: Code, task: u32) -> Result<(), Trouble> {
        self.run("DELETE FROM tasks WHERE class = ? AND id = ?", (class, task)).map(drop)
    }

    pub fn positions_of_task(&self, class: Code, task: u32) -> Result<Vec<Position>, Refusal> {
        let text: Option<String> =
            self.value("SELECT positions FROM tasks WHERE class = ? AND id = ?", (class, task))?;
        parse(&text.ok_or(Refusal::NotInClass)?)
    }

    /// Returns whether that is news.
    pub fn add_marks(&self, class: Code, task: u32, pupil: PupilId, marks: Marks) -> Result<bool, Trouble> {
        let sql = "INSERT INTO marks VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET solved = solved | ?4 WHERE solved & ?4 != ?4";
        Ok(self.run(sql, (class, task, pupil, marks))? > 0)
    }

    pub fn marks_of_task(&self, class: Code, task: u32) -> Result<Vec<(PupilId, Marks)>, Trouble> {
        let sql = "SELECT pupil, solved FROM marks WHERE class = ? AND task = ?";
        self.rows(sql, (class, task), |row| row.try_into())
    }

    /// Each with its task.
    pub fn marks_of_pupil(&self, class: Code, pupil: PupilId) -> Result<Vec<(u32, Marks)>, Trouble> {
        let sql = "SELECT task, solved FROM marks WHERE class = ? AND pupil = ?";
        self.rows(sql, (class, pupil), |row| row.try_into())
    }

    pub fn delete_marks_of_pupil(&self, class: Code, pupil: PupilId) -> Result<(), Trouble> {
        self.run("DELETE FROM marks WHERE class = ? AND pupil = ?", (class, pupil)).map(drop)
    }
}
