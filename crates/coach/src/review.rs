//! A whole game, judged.

use amazons_engine::{Engine, Outlook, Stop};
use amazons_rules::{BySide, Line, Outcome, Side};

use crate::{Cost, Judgement, Verdict, judge, size::is_small};

/// The usual work for each move of a review.
pub const REVIEW_NODES: u64 = 300_000;

const TURNING_POINTS: usize = 3;
/// A shorter ending is not worth folding away.
const MIN_ENDING_MOVES: usize = 4;

/// What settled a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The last moves of a game, through all of which the same side is proven to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DecidedEnd {
    /// The index of the first.
    pub first: usize,
    /// That side.
    pub winner: Side,
    /// The moves that each side threw away meanwhile.
    pub wasted: BySide<usize>,
}

/// A judgement of each move of a game, or of its first moves while the review is under way.
#[derive(Clone, Debug, PartialEq)]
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
    pub fn advance(&mut self, engine: &mut Engine, game: &Line, nodes: u64, stop: Stop) {
        for ((position, mv), count) in game.turns().skip(self.moves.len()).zip(1..) {
            let mut judged = judge(engine, &position, mv, nodes);
            judged.cost = Cost::of(engine, &position, &judged, nodes);
            self.moves.push(judged);
            if stop.is_due(nodes.saturating_mul(count)) {
                break;
            }
        }
    }

    /// Whether every move of `game` is judged.
    pub fn covers(&self, game: &Line) -> bool {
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

    /// The ending of `game` that is only a formality. On a small board all is proven, and nothing counts as one.
    pub fn ending(&self, game: &Line) -> Option<DecidedEnd> {
        let winner = self.moves.last()?.after.winner()?;
        let is_decided = |judged: &&Judgement| [judged.before, judged.after] == [Outlook::Proven(winner); 2];
        let length = self.moves.iter().rev().take_while(is_decided).count();
        let first = self.moves.len() - length;
        let wasted = BySide::from_fn(|side| {
            self.moves[first..].iter().filter(|judged| judged.side == side).map(Judgement::wasted).sum()
        });
        let is_formality = self.covers(game) && !is_small(game.start().size()) && length >= MIN_ENDING_MOVES;
        is_formality.then_some(DecidedEnd { first, winner, wasted })
    }

    /// The indices of the three bad moves that gave most away, in the order of play. Of equals, the later count.
    pub fn turning_points(&self) -> Vec<usize> {
        self.moments(BySide::new(true, true))
    }

    /// The same for someone who played the sides in `own`: the opponent's moves only make up the number.
    pub fn moments(&self, own: BySide<bool>) -> Vec<usize> {
        let loss = |index: usize| self.moves[index].loss();
        let latest_first = (0..self.moves.len()).rev();
        let mut indices: Vec<usize> = latest_first.filter(|&index| self.moves[index].is_bad()).collect();
        indices.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
        indices.sort_by_key(|&index| !own[self.moves[index].side]);
        indices.truncate(TURNING_POINTS);
        indices.sort_unstable();
        indices
    }

    /// The indices of the mistakes and blunders by the sides in `own`, the proven ones and then the worst first.
    pub fn mistakes(&self, own: BySide<bool>) -> Vec<usize> {
        let is_own_mistake =
            |judged: &Judgement| own[judged.side] && matches!(judged.verdict, Verdict::Mistake | Verdict::Blunder);
        let mut indices: Vec<usize> =
            (0..self.moves.len()).filter(|&index| is_own_mistake(&self.moves[index])).collect();
        indices.sort_by(|&a, &b| self.moves[b].loss().total_cmp(&self.moves[a].loss()));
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
