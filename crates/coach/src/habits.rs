//! Where a player's chances go: by steps or by arrows, early or late.

use amazons_rules::{BySide, Line, Part};
use serde::{Deserialize, Serialize};

use crate::review::Review;

/// A game is early until arrows stand on one square in this many.
const SQUARES_PER_EARLY_ARROW: usize = 4;

/// The chance of winning that bad moves gave away, by the half of the move that was at fault. 1 is a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Losses {
    /// By steps.
    pub steps: f32,
    /// By arrows.
    pub arrows: f32,
}

/// What the mistakes of some games add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habits {
    /// Before a quarter of the board is filled.
    pub early: Losses,
    /// From then on.
    pub late: Losses,
    /// The moves that were thrown away in walled-off areas.
    pub wasted: usize,
}

impl Habits {
    /// The habits of the sides in `own`, in one reviewed game.
    pub fn of(game: &Line, review: &Review, own: BySide<bool>) -> Habits {
        let mut habits = Habits::default();
        for ((position, _), judged) in game.turns().zip(&review.moves).filter(|(_, judged)| own[judged.side]) {
            let is_early = position.arrows().len() * SQUARES_PER_EARLY_ARROW < position.size().area();
            let losses = if is_early { &mut habits.early } else { &mut habits.late };
            match judged.fault {
                Some(Part::Step) => losses.steps += judged.loss(),
                Some(Part::Arrow) => losses.arrows += judged.loss(),
                None => {}
            }
            habits.wasted += judged.wasted();
        }
        habits
    }

    /// All the chance that was given away.
    pub fn total(&self) -> f32 {
        self.early.steps + self.early.arrows + self.late.steps + self.late.arrows
    }

    /// Takes in another game's.
    pub fn add(&mut self, other: Habits) {
        for (sum, losses) in [(&mut self.early, other.early), (&mut self.late, other.late)] {
            sum.steps += losses.steps;
            sum.arrows += losses.arrows;
        }
        self.wasted = self.wasted.saturating_add(other.wasted);
    }
}
