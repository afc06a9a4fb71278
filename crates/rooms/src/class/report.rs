//! Standings to take away: as cells for a printed table, and as CSV.

use amazons_pairing::{Halves, Round};
use amazons_words::{Language, say};
use chrono::NaiveDate;

use super::{Class, Contest, System, view::Place};

/// The standings of one contest.
#[derive(Debug)]
pub struct Report {
    system: System,
    date: NaiveDate,
    places: Vec<Place>,
}

impl Class {
    pub fn report(&self, contest: &Contest, history: &[Round]) -> Report {
        Report { system: contest.system, date: contest.date, places: self.places(&self.scores(contest, history)) }
    }
}

impl Report {
    /// What kind of contest it was, and when it began.
    pub fn caption(&self, language: Language) -> String {
        let system = match self.system {
            System::Free => say!(language, "ui-system-free"),
            System::RoundRobin => say!(language, "ui-system-round-robin"),
            System::Swiss => say!(language, "ui-system-swiss"),
        };
        format!("{system}, {}", language.date(self.date))
    }

    /// The headings, and then a row for each pupil. Only the tie-breaks that the system uses have a column.
    pub fn rows(&self, language: Language) -> Vec<Vec<String>> {
        let tie_breaks = match self.system {
            System::Free => [false, false],
            System::RoundRobin => [false, true],
            System::Swiss => [true, true],
        };
        let row = |always: [String; 4], optional: [String; 2]| {
            let used = optional.into_iter().zip(tie_breaks).filter_map(|(cell, is_used)| is_used.then_some(cell));
            always.into_iter().chain(used).collect()
        };
        let headings = row(
            [
                say!(language, "ui-column-place"),
                say!(language, "ui-column-name"),
                say!(language, "ui-column-points"),
                say!(language, "ui-column-games"),
            ],
            [say!(language, "ui-column-buchholz"), say!(language, "ui-column-berger")],
        );
        let line = |Place { name, score }: &Place| {
            let always = [score.place.to_string(), name.clone(), score.points.to_string(), score.games.to_string()];
            row(
                always,
                [score.buchholz, score.sonneborn_berger].map(|points| Halves((2.0 * points) as u32).to_string()),
            )
        };
        std::iter::once(headings).chain(self.places.iter().map(line)).collect()
    }

    /// The names and the places of those who have played or scored.
    pub fn players(&self) -> impl Iterator<Item = (String, usize)> {
        let players = self.places.iter().filter(|place| place.score.games + place.score.points > 0);
        players.map(|place| (place.name.clone(), place.score.place))
    }

    /// For a spreadsheet, with the separator that one in this language expects.
    pub fn csv(&self, language: Language) -> Vec<u8> {
        language.csv(self.rows(language))
    }
}
