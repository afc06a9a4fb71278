//! Perfect play wherever a table is in reach, to measure a learner against.

use amazons_rules::{Move, Position, Size};
use amazons_solver::Oracle;

use crate::{batch::Batch, error::Error};

/// A solver that knows positions with one amazon each that can reach up to 25 squares, and keeps the table of the
/// latest board.
#[derive(Default)]
pub struct Truth(Option<(Size, Oracle)>);

impl Truth {
    /// Every winning move of each position. One that has none is lost.
    pub fn winning_moves(&mut self, positions: &[Position]) -> Result<Vec<Vec<Move>>, Error> {
        let mut order: Vec<usize> = (0..positions.len()).collect();
        order.sort_by_key(|&index| (positions[index].size().width(), positions[index].size().height()));
        let mut answers = vec![Vec::new(); positions.len()];
        for index in order {
            let size = positions[index].size();
            self.0.take_if(|(held, _)| *held != size);
            let (_, oracle) = self.0.get_or_insert_with(|| (size, Oracle::with_whole_board(size)));
            answers[index] = oracle.winning_moves(&positions[index]).ok_or(Error::NoTable { index })?;
        }
        Ok(answers)
    }

    /// For each game of a batch, a plane of the actions after which its side to move can still win.
    pub fn winning_actions(&mut self, batch: &Batch) -> Result<Vec<bool>, Error> {
        let positions: Vec<Position> = batch.episodes().iter().map(|episode| *episode.position()).collect();
        let winning = self.winning_moves(&positions)?;
        Ok(batch.planes(batch.episodes().iter().zip(&winning).map(|(episode, moves)| episode.toward(moves))))
    }
}
