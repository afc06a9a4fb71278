//! What a class prints: its standings, its diplomas and its register.

use amazons_paper::{Booklet, Diploma, PaperSize, Table};
use amazons_rooms::{RegisterView, Report};
use amazons_words::{Language, say};

/// A page has room for so many columns beside the names.
const COLUMNS: usize = 7;

pub fn standings(report: &Report, language: Language) -> Vec<u8> {
    let table = Table { caption: report.caption(language), rows: report.rows(language), wide: vec![(1, Table::NAMES)] };
    pdf(language, |booklet| booklet.tables(say!(language, "ui-standings"), &[table]))
}

pub fn diplomas(report: &Report, language: Language) -> Vec<u8> {
    let diplomas: Vec<Diploma> = report.players().map(|(name, place)| Diploma { name, place: Some(place) }).collect();
    pdf(language, |booklet| booklet.diplomas(&diplomas))
}

pub fn register(register: &RegisterView, language: Language) -> Vec<u8> {
    let [came, solved, (caption, rows)] = register.parts(language);
    let mut tables: Vec<Table> = [came, solved].iter().flat_map(|(caption, rows)| narrowed(caption, rows)).collect();
    tables.push(Table { caption, rows, wide: vec![(0, 1.0), (1, Table::NAMES)] });
    pdf(language, |booklet| booklet.tables(say!(language, "ui-register"), &tables))
}

/// A wide table as several, each with the first column.
fn narrowed(caption: &str, rows: &[Vec<String>]) -> Vec<Table> {
    let part = |first: usize| {
        let cut = |row: &Vec<String>| row[..1].iter().chain(row[first..].iter().take(COLUMNS)).cloned().collect();
        Table { caption: caption.to_owned(), rows: rows.iter().map(cut).collect(), wide: vec![(0, 2.0)] }
    };
    (1..rows[0].len()).step_by(COLUMNS).map(part).collect()
}

fn pdf(language: Language, fill: impl FnOnce(&mut Booklet)) -> Vec<u8> {
    let mut booklet = Booklet::new(language, PaperSize::A4);
    fill(&mut booklet);
    booklet.pdf()
}
