//! How well one side has played a reviewed game.

use std::cmp::Reverse;

use amazons_rules::{Line, Side};

use crate::{
    ideas::Idea,
    judge::{BLUNDER_LOSS, INACCURACY_LOSS, Judgement, Verdict},
    review::Review,
};

/// One side's accuracy, its errors, and the ideas behind them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Summary {
    /// The mean score of its moves, in percent: 100 for the best move, falling evenly to 0 for one that gives away as
    /// much as a blunder. A move counts only if there was a chance to give away, and the game was not yet a formality.
    pub accuracy: Option<u8>,
    pub inaccuracies: usize,
    pub mistakes: usize,
    pub blunders: usize,
    /// Each idea with the number of errors that it explains, the commonest first.
    pub ideas: Vec<(Idea, usize)>,
}

impl Summary {
    /// The summary of `side` in a finished review of `game`.
    pub fn of(game: &Line, review: &Review, side: Side) -> Summary {
        let formality = review.ending(game).map_or(review.moves.len(), |ending| ending.first);
        let is_chosen = |judged: &&Judgement| judged.side == side && judged.verdict != Verdict::Opening;
        let own: Vec<&Judgement> = review.moves[..formality].iter().filter(is_chosen).collect();
        let graded = |verdict| own.iter().filter(|judged| judged.verdict == verdict).count();
        let explained =
            |idea| own.iter().filter(|judged| judged.idea.is_some_and(|point| point.idea() == idea)).count();
        let mut ideas: Vec<_> = Idea::ALL.into_iter().map(|idea| (idea, explained(idea))).collect();
        ideas.retain(|&(_, count)| count > 0);
        ideas.sort_by_key(|&(_, count)| Reverse(count));
        Summary {
            accuracy: accuracy(&own),
            inaccuracies: graded(Verdict::Inaccuracy),
            mistakes: graded(Verdict::Mistake),
            blunders: graded(Verdict::Blunder),
            ideas,
        }
    }
}

fn accuracy(moves: &[&Judgement]) -> Option<u8> {
    let with_a_chance = moves.iter().filter(|judged| judged.before.chance(judged.side) >= INACCURACY_LOSS);
    let scores: Vec<f32> = with_a_chance.map(|judged| (1.0 - judged.loss() / BLUNDER_LOSS).clamp(0.0, 1.0)).collect();
    (!scores.is_empty()).then(|| (100.0 * scores.iter().sum::<f32>() / scores.len() as f32).round() as u8)
}
