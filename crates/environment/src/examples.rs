//! The games of `amazons selfplay` as a learner takes them: a row for each action.

use amazons_engine::training::TrainingGame;

use crate::{
    episode::{Episode, PLANES},
    grid::Grid,
};

/// Rows of one board's size, each for the side to move.
#[derive(Default)]
pub struct Examples {
    /// [`PLANES`] planes a row.
    pub observations: Vec<u8>,
    /// A plane of the legal actions.
    pub masks: Vec<bool>,
    /// A plane of the search's shares of visits.
    pub policies: Vec<f32>,
    /// 1 if the side went on to win, and −1 if it lost.
    pub values: Vec<f32>,
}

impl Examples {
    /// Adds three rows for each position of a game, along the search's best move. A game with no winner adds none.
    pub fn add(&mut self, game: &TrainingGame) {
        let Some(winner) = game.winner() else { return };
        let grid = Grid::new(game.start.size());
        let area = grid.size().area();
        for (position, turn) in game.positions().into_iter().zip(&game.turns) {
            let (best, _) = turn.favourites[0];
            // A move that is proven at once has had no visit.
            let visits: Vec<_> =
                turn.favourites.iter().map(|&(mv, count)| (mv, count.max(u32::from(mv == best)))).collect();
            let mut episode = Episode::new(position);
            for square in [best.from, best.to, best.arrow] {
                let (mut planes, mut mask) = (vec![0; PLANES * area], vec![false; area]);
                episode.observe(position.turn(), &grid, &mut planes);
                grid.mark(episode.legal(), &mut mask);
                self.observations.extend(planes);
                self.masks.extend(mask);
                self.policies.extend(episode.policy(&visits, &grid));
                self.values.push(if position.turn() == winner { 1.0 } else { -1.0 });
                episode = episode.after(square).expect("a training game's moves are legal");
            }
        }
    }
}
