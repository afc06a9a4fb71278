//! A whole game, judged.

use amazons_engine::{Engine, Outlook, Stop};
use amazons_rules::{BySide, Game, Outcome, Side};

use crate::{Judgement, Verdict, judge};

/// The usual work for each move of a review.
pub const REVIEW_NODES: u64 = 300_000;

const TURNING_POINTS: usize = 3;
/// A move that gives away less of the chance to win than this is no turning point.
const NOTICEABLE_LOSS: f32 = 0.01;

/// What settled a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// With the move of this index, the loser gave up a proven win for the last time.
    LostBy(usize),
    /// This side was proven lost at every one of its turns.
    NeverWinning(Side),
    /// This side had a proven win on the board, and lost all the same: by resigning, or on time.
    LostWhileWinning(Side),
    /// Proofs do not reach far enough back to say.
    Unknown,
}

/// A judgement of each move of a game, or of its first moves while the review is under way.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<Judgement>,
    /// How the game ended, if it has.
    pub outcome: Option<Outcome>,
}

impl Review {
    /// A review, with no move judged yet, of a game that ended so.
    pub fn new(outcome: Option<Outcome>) -> Review {
        Review { moves: Vec::new(), outcome }
    }

    /// Judges the moves of `game` that are still to be judged, with `nodes` of work for each.
    /// It looks at `stop` after each move, so it always gets at least one move further.
    pub fn advance(&mut self, engine: &mut Engine, game: &Game, nodes: u64, stop: Stop) {
        for ((position, mv), count) in game.turns().skip(self.moves.len()).zip(1..) {
            self.moves.push(judge(engine, &position, mv, nodes));
            if stop.is_due(nodes.saturating_mul(count)) {
                break;
            }
        }
    }

    /// Whether every move of `game` is judged.
    pub fn covers(&self, game: &Game) -> bool {
        self.moves.len() == game.moves().len()
    }

    /// What settled the game.
    pub fn decision(&self) -> Decision {
        let Some(ahead) = self.moves.last().and_then(|last| last.after.winner()) else { return Decision::Unknown };
        if self.outcome.is_some_and(|outcome| outcome.winner != ahead) {
            return Decision::LostWhileWinning(ahead);
        }
        let Some(last_chance) = self.moves.iter().rposition(|judged| judged.before != Outlook::Proven(ahead)) else {
            return Decision::NeverWinning(!ahead);
        };
        let judged = &self.moves[last_chance];
        if judged.proven && judged.verdict == Verdict::Blunder {
            Decision::LostBy(last_chance)
        } else {
            Decision::Unknown
        }
    }

    /// The indices of the three moves that gave most away, in the order of play. Of equals, the later count.
    pub fn turning_points(&self) -> Vec<usize> {
        let loss = |index: usize| self.moves[index].loss();
        let latest_first = (0..self.moves.len()).rev();
        let mut indices: Vec<usize> = latest_first.filter(|&index| loss(index) > NOTICEABLE_LOSS).collect();
        indices.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
        indices.truncate(TURNING_POINTS);
        indices.sort_unstable();
        indices
    }

    /// The move that someone who played the sides in `own` should try again: the one that lost the game if it was
    /// theirs, or else their worst. Of equals it is the later.
    pub fn move_to_retry(&self, own: BySide<bool>) -> Option<usize> {
        let is_own = |index: usize| own[self.moves[index].side];
        if let Decision::LostBy(index) = self.decision()
            && is_own(index)
        {
            return Some(index);
        }
        let bad = (0..self.moves.len()).filter(|&index| is_own(index) && self.moves[index].is_bad());
        bad.max_by(|&a, &b| self.moves[a].loss().total_cmp(&self.moves[b].loss()))
    }

    /// White's chance after the move of this index, and whether it is proven.
    /// Two searches see that position, one from each side, and their mean cancels most of the swing between them.
    pub fn white_chance(&self, index: usize) -> (f32, bool) {
        let seen_by_mover = self.moves[index].after;
        let seen_by_opponent = self.moves.get(index + 1).map_or(seen_by_mover, |next| next.before);
        match seen_by_mover.winner().or(seen_by_opponent.winner()) {
            Some(winner) => (f32::from(winner == Side::White), true),
            None => ((seen_by_mover.chance(Side::White) + seen_by_opponent.chance(Side::White)) / 2.0, false),
        }
    }
}
