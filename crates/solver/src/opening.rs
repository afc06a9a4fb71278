//! The opening layers of the paper game, which ship with the program.
//!
//! The data is one record for each pattern of up to five arrows that is the least of its mirror images, in
//! ascending order. A record is 26 little-endian `u32` sets of squares, numbered `5 × row + column`:
//!
//! ```text
//! field     0          1          2               25
//!       | arrows | losses[0] | losses[1] | … | losses[24] |
//! ```
//!
//! `losses[w]` is the set of squares on which the side to move loses while the other amazon waits on square `w`.

use amazons_rules::{Position, Setup, Size, Square, Squares};

use crate::{stop::Stop, table::Table};

/// The most arrows of a stored position. The 20 squares that are left make a table in a blink.
pub(crate) const MAX_ARROWS: usize = 5;
/// The columns, and the rows, of the paper board.
const WIDTH: usize = 5;

const ARROWS_FIELD: usize = 0;
const FIRST_LOSSES_FIELD: usize = 1;
const FIELDS: usize = FIRST_LOSSES_FIELD + WIDTH * WIDTH;

type Record = [u8; FIELDS * size_of::<u32>()];

static DATA: &[u8] = include_bytes!("../data/opening.bin");

fn number(square: Square) -> usize {
    square.row() * WIDTH + square.column()
}

fn numbers(squares: Squares) -> u32 {
    squares.iter().fold(0, |set, square| set | (1 << number(square)))
}

fn contains(set: u32, square: Square) -> bool {
    (set >> number(square)) & 1 == 1
}

fn field(record: &Record, index: usize) -> u32 {
    let (fields, _) = record.as_chunks();
    u32::from_le_bytes(fields[index])
}

fn find_record(arrows: Squares) -> Option<&'static Record> {
    let (records, _) = DATA.as_chunks();
    let index = records.binary_search_by_key(&numbers(arrows), |record| field(record, ARROWS_FIELD)).ok()?;
    Some(&records[index])
}

/// Whether the side to move wins, if the position is stored.
pub fn wins(position: &Position) -> Option<bool> {
    let size = position.size();
    let arrows = position.arrows();
    let mover = position.amazons(position.turn());
    let waiting = position.amazons(!position.turn());
    let is_paper_game = size.width() == WIDTH && size.height() == WIDTH && mover.len() == 1 && waiting.len() == 1;
    if !is_paper_game || arrows.len() > MAX_ARROWS {
        return None;
    }
    let to_stored = size.symmetries().min_by_key(|symmetry| symmetry.squares(arrows))?;
    let record = find_record(to_stored.squares(arrows))?;
    let losses = field(record, FIRST_LOSSES_FIELD + number(to_stored.square(waiting.first()?)));
    Some(!contains(losses, to_stored.square(mover.first()?)))
}

/// Computes the data anew.
pub fn generate() -> Vec<u8> {
    let size = Position::paper().size();
    let board = size.squares();
    let table = Table::build(size, board, MAX_ARROWS, Stop::NEVER, &|_, _| {}).expect("nothing stops it");
    let mut data = Vec::new();
    for pattern in 0u32..1 << size.area() {
        if pattern.count_ones() as usize > MAX_ARROWS {
            continue;
        }
        let arrows: Squares = board.iter().filter(|&square| contains(pattern, square)).collect();
        let is_least_image = size.symmetries().all(|symmetry| arrows <= symmetry.squares(arrows));
        if !is_least_image {
            continue;
        }
        data.extend(pattern.to_le_bytes());
        for waiting in board {
            data.extend(numbers(losses(&table, size, arrows, waiting)).to_le_bytes());
        }
    }
    data
}

/// The squares on which the side to move loses. A placement that is no position is not among them.
fn losses(table: &Table, size: Size, arrows: Squares, waiting: Square) -> Squares {
    let mut losses = Squares::EMPTY;
    for mover in size.squares() {
        let setup = Setup { white: mover.into(), black: waiting.into(), arrows, ..Setup::empty(size) };
        if Position::new(setup).is_ok_and(|position| table.wins(&position) == Some(false)) {
            losses |= mover;
        }
    }
    losses
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shipped_layers_are_what_the_generator_makes() {
        assert!(super::generate() == super::DATA);
    }
}
