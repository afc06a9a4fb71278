//! The standings and the crosstable, for the terminal and for a spreadsheet.

use amazons_pairing::Criterion;
use amazons_words::{Language, one_line, say};
use serde::Serialize;
use textwrap::core::display_width;

use crate::{
    ratings::fit_ratings,
    schedule::{Format, Schedule},
    tally::Tally,
};

/// The characters of a name in the terminal's crosstable. The standings above it have the whole.
const SHORT_NAME: usize = 12;

/// Its fields are the keys that `--json` prints.
#[derive(Serialize)]
#[allow(missing_docs)]
pub struct Row {
    pub place: usize,
    pub name: String,
    pub games: u32,
    pub wins: u32,
    /// The wins, and what Swiss byes are worth.
    pub points: u32,
    pub elo: f64,
    pub elo_interval: [f64; 2],
    pub forfeits: usize,
    /// The wins against the player of each row, if they have met.
    pub against: Vec<Option<usize>>,
}

/// Who leads a tournament, and by what.
pub struct Standings {
    /// The best first.
    pub rows: Vec<Row>,
    /// The games that count.
    pub games: usize,
    /// Games that repeat another of the same players move for move.
    pub repeats: usize,
    /// Whether points can differ from wins.
    has_byes: bool,
    /// The index of each row that a tie-break puts above the next, with that tie-break.
    tie_breaks: Vec<(usize, Criterion)>,
}

impl Standings {
    pub(super) fn new(schedule: &Schedule, names: &[&str]) -> Standings {
        let mut tally = Tally::default();
        schedule.played.iter().for_each(|game| tally.add(game));
        let ratings = fit_ratings(names.len(), &tally.encounters.values().copied().collect::<Vec<_>>());

        let mut lines = schedule.standings();
        let criteria = schedule.deciding_criteria().into_iter().enumerate();
        let decided = criteria.filter_map(|(index, criterion)| Some((index, criterion?)));
        let mut tie_breaks: Vec<_> =
            decided.filter(|(_, by)| ![Criterion::Points, Criterion::Played].contains(by)).collect();
        if schedule.format == Format::Gauntlet {
            tie_breaks.clear();
            // The first has many more games than the others, so points do not compare.
            let elo = |player: u32| tenths(ratings[player as usize].elo);
            lines.sort_by(|a, b| elo(b.player).total_cmp(&elo(a.player)));
            let order: Vec<f64> = lines.iter().map(|line| elo(line.player)).collect();
            lines.iter_mut().for_each(|line| line.place = 1 + order.partition_point(|&other| other > elo(line.player)));
        }
        let rows = lines.iter().map(|line| {
            let player = line.player as usize;
            Row {
                place: line.place,
                name: names[player].to_owned(),
                games: line.games,
                wins: line.wins,
                points: line.points,
                elo: tenths(ratings[player].elo),
                elo_interval: ratings[player].interval.map(tenths),
                forfeits: tally.forfeits(player),
                against: lines.iter().map(|other| tally.wins(player, other.player as usize)).collect(),
            }
        });
        Standings {
            rows: rows.collect(),
            games: schedule.played.len(),
            repeats: tally.repeats,
            tie_breaks,
            has_byes: lines.iter().any(|line| line.points != line.wins),
        }
    }

    /// A sentence for each place that a tie-break has decided.
    pub fn tie_breaks(&self, language: Language) -> Vec<String> {
        let sentence = |&(index, criterion): &(usize, Criterion)| {
            let by = format!("{criterion:?}").to_lowercase();
            say!(language, "tie-break", above = self.rows[index].name, below = self.rows[index + 1].name, by = by)
        };
        self.tie_breaks.iter().map(sentence).collect()
    }

    /// The headings, and then a row of cells for each player.
    pub fn cells(&self, language: Language) -> Vec<Vec<String>> {
        let headings = [
            Some(say!(language, "column-rank")),
            Some(say!(language, "column-bot")),
            self.has_byes.then(|| say!(language, "column-score")),
            Some(say!(language, "column-won")),
            Some(say!(language, "column-played")),
            Some(say!(language, "column-elo")),
            Some(say!(language, "column-low")),
            Some(say!(language, "column-high")),
            Some(say!(language, "column-forfeits")),
        ];
        let row = |row: &Row| {
            let mut cells = vec![row.place.to_string(), one_line(&row.name)];
            cells.extend(self.has_byes.then(|| row.points.to_string()));
            cells.extend([row.wins, row.games].map(|count| count.to_string()));
            let [low, high] = row.elo_interval;
            cells.extend([row.elo, low, high].map(|elo| (elo.round() as i64).to_string()));
            cells.push(row.forfeits.to_string());
            cells
        };
        [headings.into_iter().flatten().collect()].into_iter().chain(self.rows.iter().map(row)).collect()
    }

    /// The standings, and to their right the wins against each opponent.
    pub fn csv(&self, language: Language) -> Vec<u8> {
        let mut table = self.cells(language);
        table[0].extend(self.rows.iter().map(|row| one_line(&row.name)));
        for (cells, row) in table[1..].iter_mut().zip(&self.rows) {
            cells.extend(row.wins_as_text(""));
        }
        language.csv(table)
    }

    /// The crosstable and the standings, for a terminal.
    pub fn text(&self, language: Language) -> String {
        let numbers = (1..=self.rows.len()).map(|number| number.to_string());
        let mut crosstable = vec![[String::new(), String::new()].into_iter().chain(numbers.clone()).collect()];
        for (number, row) in numbers.zip(&self.rows) {
            crosstable.push([number, shortened(&row.name)].into_iter().chain(row.wins_as_text("·")).collect());
        }
        let parts = [
            say!(language, "crosstable-how"),
            aligned(&crosstable, " "),
            String::new(),
            aligned(&self.cells(language), "  "),
            say!(language, "standings-how"),
        ];
        parts.join("\n")
    }
}

impl Row {
    fn wins_as_text<'a>(&'a self, unmet: &'a str) -> impl Iterator<Item = String> + 'a {
        self.against.iter().map(|wins| wins.map_or(unmet.to_owned(), |wins| wins.to_string()))
    }
}

fn tenths(elo: f64) -> f64 {
    // Adding nothing turns −0 into 0.
    (elo * 10.0).round() / 10.0 + 0.0
}

/// Commands differ at their ends, and people's names at their starts, so it keeps some of both.
fn shortened(name: &str) -> String {
    let letters: Vec<char> = one_line(name).chars().collect();
    if letters.len() <= SHORT_NAME {
        return letters.into_iter().collect();
    }
    let start = &letters[..SHORT_NAME / 2 - 1];
    let end = &letters[letters.len() - SHORT_NAME / 2..];
    start.iter().chain(&['…']).chain(end).collect()
}

/// Numbers go to the right, and the names, which are the second column, to the left.
fn aligned(table: &[Vec<String>], gap: &str) -> String {
    const NAMES: usize = 1;
    let width = |column: usize| table.iter().map(|row| display_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table[0].len()).map(width).collect();
    let padded = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - display_width(cell));
        if column == NAMES { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(padded).collect::<Vec<_>>().join(gap);
    table.iter().map(line).collect::<Vec<_>>().join("\n")
}
