//! A whole game, judged.

use amazons_engine::{Engine, Outlook};
use amazons_rules::{Game, Side};

use crate::{Judgement, Verdict, judge};

/// The usual work for each move of a review.
pub const REVIEW_NODES: u64 = 300_000;

/// What settled a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// With the move of this index, the loser gave up a proven win for the last time.
    LostBy(usize),
    /// This side was proven lost at every one of its turns.
    NeverWinning(Side),
    /// Proofs do not reach far enough back to say.
    Unknown,
}

/// A judgement of each move of a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<Judgement>,
}

impl Review {
    /// Reviews a game. `each` hears every judgement as it is made, and can end the review by returning `false`.
    pub fn new(engine: &mut Engine, game: &Game, nodes: u64, mut each: impl FnMut(&Judgement) -> bool) -> Review {
        let judged = game.turns().map(|(position, mv)| judge(engine, &position, mv, nodes));
        Review { moves: judged.take_while(|judgement| each(judgement)).collect() }
    }

    /// What settled the game for the side that is lost after its last move.
    pub fn decision(&self) -> Decision {
        let Some(winner) = self.moves.last().and_then(|last| last.after.winner()) else { return Decision::Unknown };
        let last_chance = self.moves.iter().rposition(|judged| judged.before != Outlook::Proven(winner));
        match last_chance.map(|index| (index, &self.moves[index])) {
            None => Decision::NeverWinning(!winner),
            Some((index, judged)) if judged.proven && judged.verdict == Verdict::Blunder => Decision::LostBy(index),
            Some(_) => Decision::Unknown,
        }
    }

    /// The indices of the three moves that gave most away, in the order of play. Of equals, the later count.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut indices: Vec<usize> =
            (0..self.moves.len()).rev().filter(|&index| self.moves[index].loss() > 0.01).collect();
        indices.sort_by(|&a, &b| self.moves[b].loss().total_cmp(&self.moves[a].loss()));
        indices.truncate(3);
        indices.sort_unstable();
        indices
    }

    /// The move most worth trying again: the one that lost the game, or else the worst.
    pub fn worst(&self) -> Option<usize> {
        if let Decision::LostBy(index) = self.decision() {
            return Some(index);
        }
        let bad = (0..self.moves.len()).filter(|&index| self.moves[index].is_bad());
        bad.max_by(|&a, &b| self.moves[a].loss().total_cmp(&self.moves[b].loss()))
    }

    /// White's chance after the move of this index, and whether it is proven.
    /// Two searches see that position, one from each side, and their mean cancels most of the swing between them.
    pub fn white_chance(&self, index: usize) -> (f32, bool) {
        let after = self.moves[index].after;
        let views = [after, self.moves.get(index + 1).map_or(after, |next| next.before)];
        match views.iter().find_map(|view| view.winner()) {
            Some(winner) => (f32::from(winner == Side::White), true),
            None => ((views[0].chance(Side::White) + views[1].chance(Side::White)) / 2.0, false),
        }
    }
}
