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
    delimiter: char,
    /// The columns that are called the arrow.
    arrows: Vec<usize>,
}

impl Heads {
    /// The heads of a row of moves, if the line above it has at least as many cells as a move has squares.
    pub fn read(line: usize, text: &str, row: &str) -> Option<Heads> {
        let delimiter = DELIMITERS.into_iter().find(|&sign| text.contains(sign) && row.contains(sign))?;
        let names_arrow = |cell: &&str| words(cell).any(|word| matches!(term(word), Some(Term::Arrow | Term::Arrows)));
        let heads = cells(text, delimiter);
        let arrows: Vec<usize> =
            heads.iter().zip(0..).filter(|(cell, _)| names_arrow(cell)).map(|(_, at)| at).collect();
        // Words with spaces between them are a title, unless they fit the row and name its arrow.
        let is_table = delimiter != ' ' || (!arrows.is_empty() && heads.len() == cells(row, delimiter).len());
        (is_table && heads.len() >= SQUARES_OF_MOVE).then_some(Heads { line, delimiter, arrows })
    }

    pub fn name_arrow(&self) -> bool {
        !self.arrows.is_empty()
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
