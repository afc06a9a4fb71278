//! What the reader and the writer share: points, and the properties that make the game itself.

use amazons_rules::{Size, Square};

/// The properties that the reader turns into a start and moves, and that the writer fills anew.
pub const STRUCTURAL: [&str; 12] = ["FF", "GM", "CA", "SZ", "AB", "AW", "AA", "AE", "PL", "IP", "B", "W"];

/// A point is two letters: the column, then the row from the top.
pub fn read_point(size: Size, point: &[u8]) -> Option<Square> {
    let index = |letter: &u8| letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() - b'a'));
    let [column, row] = point else { return None };
    size.square(index(column)?, size.height().checked_sub(index(row)? + 1)?)
}

pub fn write_point(size: Size, square: Square) -> String {
    [square.column(), size.height() - 1 - square.row()].iter().map(|&index| char::from(b'a' + index as u8)).collect()
}
