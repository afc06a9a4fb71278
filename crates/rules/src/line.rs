use crate::{IllegalMove, Move, Position, Side};

/// A line of play: a start and legal moves from it, with no clock and no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Line {
    /// A line with no moves yet.
    pub fn new(start: Position) -> Line {
        Line { start, moves: Vec::new(), position: start }
    }

    /// The line of these moves, if they are legal.
    pub fn replay(start: Position, moves: &[Move]) -> Result<Line, IllegalMove> {
        let position = moves.iter().try_fold(start, |position, &mv| position.play(mv))?;
        Ok(Line { start, moves: moves.to_vec(), position })
    }

    /// The line of its first `count` moves, or all of it if it has fewer.
    #[must_use]
    pub fn beginning(&self, count: usize) -> Line {
        let moves = self.moves[..count.min(self.moves.len())].to_vec();
        let position = moves.iter().fold(self.start, |position, &mv| position.play_unchecked(mv));
        Line { start: self.start, moves, position }
    }

    /// How many of its first moves are also the first of `moves`.
    pub fn shared_length(&self, moves: &[Move]) -> usize {
        self.moves.iter().zip(moves).take_while(|(own, other)| own == other).count()
    }

    /// The side that is to move after `ply` moves.
    pub fn mover_at(&self, ply: usize) -> Side {
        if ply.is_multiple_of(2) { self.start.turn() } else { !self.start.turn() }
    }

    /// How many moves came before a side's last move among the first `count`.
    pub fn last_move_of(&self, side: Side, count: usize) -> Option<usize> {
        (0..count.min(self.moves.len())).rfind(|&ply| self.mover_at(ply) == side)
    }

    /// Adds a move, if it is legal.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position = self.position.play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move with the position in which it was played.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Move)> + '_ {
        self.moves.iter().scan(self.start, |position, &mv| {
            let before = *position;
            *position = before.play_unchecked(mv);
            Some((before, mv))
        })
    }
}
