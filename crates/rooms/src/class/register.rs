//! A class's register: who came, who solved what, and which ideas each child misses.

use std::{cmp::Reverse, collections::BTreeMap};

use amazons_coach::Idea;
use amazons_words::{Language, say};
use chrono::NaiveDate;
use serde::Serialize;

use super::{Class, Marks, PupilId, Task};

/// So many ideas are named for a child, the most often missed first.
const IDEAS_NAMED: usize = 3;

/// What the store has of one task.
pub struct TaskFacts {
    /// What each of its positions practises, where that is known.
    pub ideas: Vec<Option<Idea>>,
    pub marks: Vec<(PupilId, Marks)>,
}

/// The facts, not yet in any language.
#[derive(Debug)]
pub struct Register {
    days: Vec<NaiveDate>,
    tasks: Vec<Task>,
    lines: Vec<Line<Vec<(Idea, Attempts)>>>,
}

/// The register as the teacher reads it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RegisterView {
    #[cfg_attr(feature = "types", ts(type = "string[]"))]
    days: Vec<NaiveDate>,
    /// Each task's title, with the number of its problems.
    tasks: Vec<String>,
    lines: Vec<Line<String>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "RegisterLine"))]
struct Line<Misses> {
    pupil: PupilId,
    name: String,
    /// For each day.
    came: Vec<bool>,
    /// For each task, unless the child has not tried it.
    solved: Vec<Option<u32>>,
    misses: Misses,
}

/// Of one child, at the problems of one idea.
#[derive(Clone, Copy, Debug, Default)]
struct Attempts {
    tried: usize,
    /// The problems with a wrong answer, even if a right one followed.
    missed: usize,
}

impl Class {
    /// There are facts for each of its tasks.
    pub fn register(&self, attendance: &[(NaiveDate, PupilId)], facts: &[TaskFacts], today: NaiveDate) -> Register {
        let mut days: Vec<NaiveDate> = attendance.iter().map(|&(day, _)| day).chain([today]).collect();
        days.sort();
        days.dedup();
        let line = |pupil: PupilId, name: &String| {
            let marks =
                facts.iter().map(|task| task.marks.iter().find(|(each, _)| *each == pupil).map(|&(_, marks)| marks));
            Line {
                pupil,
                name: name.clone(),
                came: days.iter().map(|&day| attendance.contains(&(day, pupil))).collect(),
                solved: marks
                    .clone()
                    .zip(&self.tasks)
                    .map(|(marks, task)| marks.map(|marks| task.score(marks)))
                    .collect(),
                misses: misses(facts.iter().zip(marks)),
            }
        };
        let mut lines: Vec<_> = self.members().map(|pupil| line(pupil.id, &pupil.name)).collect();
        lines.sort_by_key(|line| line.name.to_lowercase().replace('ё', "е"));
        Register { days, tasks: self.tasks.clone(), lines }
    }
}

fn misses<'a>(tasks: impl Iterator<Item = (&'a TaskFacts, Option<Marks>)>) -> Vec<(Idea, Attempts)> {
    let mut by_idea: BTreeMap<Idea, Attempts> = BTreeMap::new();
    for (task, marks) in tasks {
        let Marks { solved, missed } = marks.unwrap_or_default();
        for (index, idea) in task.ideas.iter().enumerate().filter_map(|(index, idea)| Some((index, (*idea)?))) {
            let attempts = by_idea.entry(idea).or_default();
            attempts.tried += usize::from((solved | missed) >> index & 1 == 1);
            attempts.missed += usize::from(missed >> index & 1 == 1);
        }
    }
    let mut misses: Vec<_> = by_idea.into_iter().filter(|(_, attempts)| attempts.missed > 0).collect();
    misses.sort_by_key(|(_, attempts)| (Reverse(attempts.missed), attempts.tried));
    misses.truncate(IDEAS_NAMED);
    misses
}

impl Register {
    /// The register in a language.
    pub fn view(&self, language: Language) -> RegisterView {
        let title = |(task, number): (&Task, usize)| {
            say!(language, "register-task", title = task.short_title(number, language), count = task.count)
        };
        let miss = |&(idea, Attempts { tried, missed }): &(Idea, Attempts)| {
            say!(language, "register-miss", idea = language.idea(idea), missed = missed, tried = tried)
        };
        let line = |line: &Line<Vec<(Idea, Attempts)>>| {
            let Line { pupil, name, came, solved, misses } = line.clone();
            Line { pupil, name, came, solved, misses: misses.iter().map(miss).collect::<Vec<_>>().join(", ") }
        };
        RegisterView {
            days: self.days.clone(),
            tasks: self.tasks.iter().zip(1..).map(title).collect(),
            lines: self.lines.iter().map(line).collect(),
        }
    }
}

impl RegisterView {
    /// Its three parts, each with a caption, and with the headings and the names left of its cells.
    pub fn parts(&self, language: Language) -> [(String, Vec<Vec<String>>); 3] {
        let part = |headings: Vec<String>, cells: &dyn Fn(&Line<String>) -> Vec<String>| {
            let named = |name: String, cells: Vec<String>| [vec![name], cells].concat();
            let rows = self.lines.iter().map(|line| named(line.name.clone(), cells(line)));
            [named(say!(language, "ui-column-name"), headings)].into_iter().chain(rows).collect()
        };
        let days = self.days.iter().map(|&day| language.date(day)).collect();
        let presence = |&came: &bool| if came { "✓" } else { "" }.to_owned();
        let count = |solved: &Option<u32>| solved.map(|count| count.to_string()).unwrap_or_default();
        [
            (say!(language, "ui-register-came"), part(days, &|line| line.came.iter().map(presence).collect())),
            (
                say!(language, "ui-register-solved"),
                part(self.tasks.clone(), &|line| line.solved.iter().map(count).collect()),
            ),
            (
                say!(language, "ui-register-misses"),
                part(vec![say!(language, "ui-register-misses")], &|line| vec![line.misses.clone()]),
            ),
        ]
    }

    /// All three side by side, for a spreadsheet.
    pub fn csv(&self, language: Language) -> Vec<u8> {
        let [(_, mut rows), others @ ..] = self.parts(language);
        for (_, part) in others {
            rows.iter_mut().zip(part).for_each(|(row, cells)| row.extend(cells.into_iter().skip(1)));
        }
        language.csv(rows)
    }
}
