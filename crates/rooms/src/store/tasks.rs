//! A class's tasks, who has solved what, and who came.

use chrono::NaiveDate;
use rusqlite::Row;

use super::{Store, json, parse};
use crate::{
    class::{Contents, Marks, PupilId},
    code::Code,
    refusal::{Refusal, Trouble},
};

/// A number, and the marks that belong to it.
fn numbered_marks(row: &Row) -> rusqlite::Result<(u32, Marks)> {
    Ok((row.get(0)?, Marks { solved: row.get(1)?, missed: row.get(2)? }))
}

impl Store {
    pub fn add_task(&self, class: Code, task: u32, Contents { positions, ideas }: &Contents) -> Result<(), Trouble> {
        self.run("INSERT INTO tasks VALUES (?, ?, ?, ?)", (class, task, json(positions), json(ideas))).map(drop)
    }

    pub fn delete_task(&self, class: Code, task: u32) -> Result<(), Trouble> {
        self.run("DELETE FROM tasks WHERE class = ? AND id = ?", (class, task)).map(drop)
    }

    pub fn contents_of_task(&self, class: Code, task: u32) -> Result<Contents, Refusal> {
        let sql = "SELECT positions, ideas FROM tasks WHERE class = ? AND id = ?";
        let found: Option<(String, String)> = self.rows(sql, (class, task), |row| row.try_into())?.pop();
        let (positions, ideas) = found.ok_or(Refusal::NotInClass)?;
        Ok(Contents { positions: parse(&positions)?, ideas: parse(&ideas)? })
    }

    /// Returns whether that is news. Once a position is solved, no wrong answer counts against it.
    pub fn add_marks(&self, class: Code, task: u32, pupil: PupilId, marks: Marks) -> Result<bool, Trouble> {
        let sql = "INSERT INTO marks VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET solved = solved | ?4, missed = missed | (?5 & ~solved)
                   WHERE ?4 & ~solved != 0 OR ?5 & ~solved & ~missed != 0";
        Ok(marks != Marks::default() && self.run(sql, (class, task, pupil, marks.solved, marks.missed))? > 0)
    }

    pub fn replace_marks(&self, class: Code, task: u32, pupil: PupilId, marks: Marks) -> Result<(), Trouble> {
        self.run("DELETE FROM marks WHERE class = ? AND task = ? AND pupil = ?", (class, task, pupil))?;
        self.add_marks(class, task, pupil, marks).map(drop)
    }

    /// Each with its pupil.
    pub fn marks_of_task(&self, class: Code, task: u32) -> Result<Vec<(PupilId, Marks)>, Trouble> {
        self.rows("SELECT pupil, solved, missed FROM marks WHERE class = ? AND task = ?", (class, task), numbered_marks)
    }

    /// Each with its task.
    pub fn marks_of_pupil(&self, class: Code, pupil: PupilId) -> Result<Vec<(u32, Marks)>, Trouble> {
        self.rows(
            "SELECT task, solved, missed FROM marks WHERE class = ? AND pupil = ?",
            (class, pupil),
            numbered_marks,
        )
    }

    /// Their marks, and the days on which they came.
    pub fn strike_off(&self, class: Code, pupil: PupilId) -> Result<(), Trouble> {
        self.run("DELETE FROM marks WHERE class = ? AND pupil = ?", (class, pupil))?;
        self.run("DELETE FROM attendance WHERE class = ? AND pupil = ?", (class, pupil)).map(drop)
    }

    pub fn put_attendance(&self, class: Code, day: NaiveDate, pupil: PupilId, came: bool) -> Result<(), Trouble> {
        let sql = match came {
            true => "INSERT OR IGNORE INTO attendance VALUES (?, ?, ?)",
            false => "DELETE FROM attendance WHERE class = ? AND day = ? AND pupil = ?",
        };
        self.run(sql, (class, day.to_string(), pupil)).map(drop)
    }

    /// Of so many of the latest days.
    pub fn attendance(&self, class: Code, days: u32) -> Result<Vec<(NaiveDate, PupilId)>, Refusal> {
        let sql = "SELECT day, pupil FROM attendance WHERE class = ?1
                   AND day IN (SELECT DISTINCT day FROM attendance WHERE class = ?1 ORDER BY day DESC LIMIT ?2)";
        let rows: Vec<(String, PupilId)> = self.rows(sql, (class, days), |row| row.try_into())?;
        rows.into_iter().map(|(day, pupil)| Ok((day.parse().map_err(|_| Refusal::Unreadable)?, pupil))).collect()
    }
}
