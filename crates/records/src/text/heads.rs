//! The heads of a table of moves, which say where its arrows are.

use crate::{
    characters::offset,
    vocabulary::{Term, term, words},
    word::SQUARES_OF_MOVE,
};

/// What parts cells, the strongest first.
const DELIMITERS: [char; 5] = ['|', '\t', ';', ',', ' '];

pub struct Heads {
    pub line: usize,
    /// Whether the heads show which square is the arrow.
    pub settle_order: bool,
    delimiter: char,
    /// The columns that are called the arrow.
    arrows: Vec<usize>,
}

impl Heads {
    /// The heads of a row of moves, if the line above it has at least as many cells as a move has squares.
    pub fn read(line: usize, text: &str, row: &str) -> Option<Heads> {
        let delimiter = DELIMITERS.into_iter().find(|&sign| text.contains(sign) && row.contains(sign))?;
        let names_arrow = |cell: &&str| words(cell).any(|word| matches!(term(word), Some(Term::Arrow | Term::Arrows)));
        let (mut heads, cells) = (cells(text, delimiter), cells(row, delimiter));
        if heads.len() + 1 == cells.len() && !cells[0].contains(char::is_alphabetic) {
            // The moves' numbers have no head.
            heads.insert(0, "");
        }
        let arrows: Vec<usize> =
            heads.iter().zip(0..).filter(|(cell, _)| names_arrow(cell)).map(|(_, at)| at).collect();
        let names_step = heads.windows(2).any(|pair| pair.iter().all(|head| term(head.trim()) == Some(Term::Link)));
        // Words with spaces between them are a title, unless they fit the row and name its arrow.
        let is_spaced = delimiter == ' ' || text.contains(", ");
        let is_table = !is_spaced || (!arrows.is_empty() && heads.len() == cells.len());
        let settle_order = names_step || !arrows.is_empty();
        (is_table && heads.len() >= SQUARES_OF_MOVE).then_some(Heads { line, settle_order, delimiter, arrows })
    }

    /// The cells of a row that hold its arrows.
    pub fn arrows(&self, row: &str) -> Vec<std::ops::Range<usize>> {
        let cells = cells(row, self.delimiter);
        let place = |cell: &&str| offset(row, cell)..offset(row, cell) + cell.len();
        self.arrows.iter().filter_map(|&column| cells.get(column)).map(place).collect()
    }
}

fn cells(text: &str, delimiter: char) -> Vec<&str> {
    const MOST_COLUMNS: usize = 64;
    text.split(delimiter).filter(|cell| delimiter != ' ' || !cell.is_empty()).take(MOST_COLUMNS).collect()
}
