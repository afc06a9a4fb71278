//! A line of play: a start and legal moves, with no players and no result.

pub use amazons_rules::Game as Line;
use amazons_rules::{IllegalMove, Move, Position};

/// The line of these moves, if they are legal.
pub fn replay(start: &Position, moves: &[Move]) -> Result<Line, IllegalMove> {
    let mut line = Line::new(*start);
    for &mv in moves {
        line.play(mv)?;
    }
    Ok(line)
}

/// The first `count` moves of a line that has at least that many.
pub fn beginning(line: &Line, count: usize) -> Line {
    replay(line.start(), &line.moves()[..count]).expect("a line's moves are legal")
}
