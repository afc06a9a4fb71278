//! The opening layers of the paper game, which ship with the program.
//!
//! The data is one record for each pattern of up to five arrows that is the least of its mirror images, in
//! ascending order. A record is 26 little-endian `u32` sets of squares, numbered `5 × row + column`: the arrows,
//! then for each square of the waiting amazon the squares on which the side to move loses.

use amazons_rules::{Position, Setup, Square, Squares};

use crate::table::Table;

/// The most arrows of a stored position. The 20 squares that are left make a table in a blink.
const ARROWS: usize = 5;
const SIDE: usize = 5;
const RECORD: usize = 4 * (1 + SIDE * SIDE);

static DATA: &[u8] = include_bytes!("../data/opening.bin");

fn number(square: Square) -> usize {
    square.row() * SIDE + square.column()
}

fn numbers(squares: Squares) -> u32 {
    squares.iter().fold(0, |set, square| set | 1 << number(square))
}

fn field(record: &[u8; RECORD], index: usize) -> u32 {
    u32::from_le_bytes(record.as_chunks().0[index])
}

/// Whether the side to move wins, if the position is stored.
pub fn wins(position: &Position) -> Option<bool> {
    let (size, arrows) = (position.size(), position.arrows());
    let (mover, waiting) = (position.amazons(position.turn()), position.amazons(!position.turn()));
    if (size.width(), size.height(), mover.len(), waiting.len()) != (SIDE, SIDE, 1, 1) || arrows.len() > ARROWS {
        return None;
    }
    let way = size.symmetries().min_by_key(|way| way.squares(arrows))?;
    let (records, key) = (DATA.as_chunks().0, numbers(way.squares(arrows)));
    let record = &records[records.binary_search_by_key(&key, |record| field(record, 0)).ok()?];
    Some(field(record, 1 + number(way.square(waiting.first()?))) & numbers(way.squares(mover)) == 0)
}

/// Computes the data anew.
pub fn generate() -> Vec<u8> {
    let size = Position::paper().size();
    let board = size.squares();
    let table = Table::build(size, board, ARROWS, &|_, _| false).expect("nothing stops it");
    let mut data = Vec::new();
    for key in (0u32..1 << size.area()).filter(|key| key.count_ones() as usize <= ARROWS) {
        let arrows: Squares = board.iter().filter(|&square| key >> number(square) & 1 == 1).collect();
        if size.symmetries().any(|way| way.squares(arrows) < arrows) {
            continue;
        }
        data.extend(key.to_le_bytes());
        for waiting in board {
            let loses = |&mover: &Square| {
                let setup = Setup { white: mover.into(), black: waiting.into(), arrows, ..Setup::empty(size) };
                Position::new(setup).is_ok_and(|position| table.wins(&position) == Some(false))
            };
            data.extend(numbers(board.iter().filter(loses).collect()).to_le_bytes());
        }
    }
    data
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shipped_layers_are_what_the_generator_makes() {
        assert!(super::generate() == super::DATA);
    }
}
