//! A whole game, judged.

use amazons_engine::{Engine, Outlook, Stop};
use amazons_rules::{BySide, Line, Move, Outcome, Position, Side};

use crate::{
    judge::{Judgement, Verdict, judge, pass_over, reconsider},
    size::is_small,
};

/// The usual work for each move of a review.
pub const REVIEW_NODES: u64 = 300_000;

const MOMENTS: usize = 3;
/// The chance of a side that stands level.
const LEVEL: f32 = 0.5;
/// A shorter ending is not worth folding away.
const MIN_ENDING_MOVES: usize = 4;

/// What settled a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// With the move of this index, the loser gave up a proven win for the last time.
    LostBy(usize),
    /// By estimate, the move of this index was the loser's worst since it last stood level.
    SeemsLostBy(usize),
    /// This side was proven lost at every one of its turns.
    NeverWinning(Side),
    /// This side had a proven win on the board, and lost all the same: by resigning, or on time.
    LostWhileWinning(Side),
    /// No one move did.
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
    /// How many of its first moves the players did not choose.
    pub opening: usize,
    /// Once all moves are judged they are gone through again, from the last. So many have been.
    pub reconsidered: usize,
}

impl Review {
    /// A review, with no move judged yet, of a game that ended so.
    pub fn new(outcome: Option<Outcome>) -> Review {
        Review { moves: Vec::new(), outcome, opening: 0, reconsidered: 0 }
    }

    /// The same for a game whose first moves, this many, were given to the players.
    #[must_use]
    pub fn after_opening(self, opening: usize) -> Review {
        Review { opening, ..self }
    }

    /// Judges the moves of `game` that are still to be judged, with `nodes` of work for each. Then it carries the proofs
    /// back through the game, and searches the moves again that are in doubt near the end.
    /// It looks at `stop` after each move, so it always gets at least one move further.
    pub fn advance(&mut self, engine: &mut Engine, game: &Line, nodes: u64, stop: Stop) {
        let turns: Vec<(Position, Move)> = game.turns().collect();
        let mut work: u64 = 0;
        while !self.covers(game) {
            match turns.get(self.moves.len()) {
                Some((position, played)) => self.judge_next(engine, position, *played, nodes),
                None => self.reconsider_next(engine, &turns, nodes),
            }
            work = work.saturating_add(nodes);
            if stop.is_due(work) {
                break;
            }
        }
    }

    fn judge_next(&mut self, engine: &mut Engine, position: &Position, played: Move, nodes: u64) {
        let judged = if self.moves.len() < self.opening {
            pass_over(engine, position, played, nodes)
        } else {
            judge(engine, position, played, nodes).with_cost(engine, position, nodes)
        };
        self.moves.push(judged);
    }

    fn reconsider_next(&mut self, engine: &mut Engine, turns: &[(Position, Move)], nodes: u64) {
        self.reconsidered += 1;
        let index = turns.len() - self.reconsidered;
        let (position, _) = &turns[index];
        let neighbours = [self.moves[..index].last(), self.moves.get(index + 1)];
        if let Some(judged) = reconsider(engine, position, &self.moves[index], neighbours, nodes) {
            self.moves[index] = judged.with_cost(engine, position, nodes);
        }
    }

    /// Whether the review of `game` is finished.
    pub fn covers(&self, game: &Line) -> bool {
        self.moves.len() == game.moves().len() && self.reconsidered >= self.moves.len()
    }

    /// What settled the game.
    pub fn decision(&self) -> Decision {
        let estimated = || self.seemingly_losing_move().map_or(Decision::Unknown, Decision::SeemsLostBy);
        let Some(ahead) = self.moves.last().and_then(|last| last.after.winner()) else { return estimated() };
        if self.outcome.is_some_and(|outcome| outcome.winner != ahead) {
            return Decision::LostWhileWinning(ahead);
        }
        let had_a_chance =
            |judged: &Judgement| judged.verdict != Verdict::Opening && judged.before != Outlook::Proven(ahead);
        let Some(last_chance) = self.moves.iter().rposition(had_a_chance) else {
            // A given opening may have held a win, which nobody had the chance to keep.
            return if self.opening > 0 { Decision::Unknown } else { Decision::NeverWinning(!ahead) };
        };
        let judged = &self.moves[last_chance];
        if judged.proven && judged.verdict == Verdict::Blunder { Decision::LostBy(last_chance) } else { estimated() }
    }

    /// The side that has lost, or is proven to lose.
    fn loser(&self) -> Option<Side> {
        let winner = self.outcome.map(|outcome| outcome.winner).or_else(|| self.moves.last()?.after.winner())?;
        Some(!winner)
    }

    /// No move is, unless the loser was behind at the end.
    fn seemingly_losing_move(&self) -> Option<usize> {
        let last = self.moves.last()?;
        let loser = self.loser().filter(|&loser| last.after.chance(loser) < LEVEL)?;
        let stood_level = |judged: &Judgement| judged.side == loser && judged.before.chance(loser) >= LEVEL;
        let since = self.moves.iter().rposition(stood_level).unwrap_or_default();
        self.worst_first(BySide::from_fn(|side| side == loser)).into_iter().find(|&index| index >= since)
    }

    /// The index of the move that decided the game, if one did.
    fn deciding_move(&self) -> Option<usize> {
        if let Decision::LostBy(index) | Decision::SeemsLostBy(index) = self.decision() { Some(index) } else { None }
    }

    /// The indices of the bad moves by these sides, those that gave most away first. Of equals, the later.
    fn worst_first(&self, sides: BySide<bool>) -> Vec<usize> {
        let is_wanted = |&index: &usize| sides[self.moves[index].side] && self.moves[index].is_bad();
        let mut indices: Vec<usize> = (0..self.moves.len()).rev().filter(is_wanted).collect();
        indices.sort_by(|&a, &b| self.moves[b].loss().total_cmp(&self.moves[a].loss()));
        indices
    }

    /// The ending of `game` that is only a formality. On a small board all is proven, and nothing counts as one.
    pub fn ending(&self, game: &Line) -> Option<DecidedEnd> {
        let winner = self.moves.last()?.after.winner()?;
        let is_decided = |judged: &&Judgement| {
            judged.verdict != Verdict::Opening && [judged.before, judged.after] == [Outlook::Proven(winner); 2]
        };
        let length = self.moves.iter().rev().take_while(is_decided).count();
        let first = self.moves.len() - length;
        let wasted = BySide::from_fn(|side| {
            self.moves[first..].iter().filter(|judged| judged.side == side).map(Judgement::wasted).sum()
        });
        let is_formality = self.covers(game) && !is_small(game.start().size()) && length >= MIN_ENDING_MOVES;
        is_formality.then_some(DecidedEnd { first, winner, wasted })
    }

    /// The indices of the three moves that matter most to someone who played the sides in `own`, in the order of play:
    /// the one that decided the game, and their own worst. Whoever played or watched both sides gets the loser's.
    pub fn moments(&self, own: BySide<bool>) -> Vec<usize> {
        let loser = self.loser().filter(|_| own.white && own.black);
        let sides = loser.map_or(own, |loser| BySide::from_fn(|side| side == loser));
        let deciding = self.deciding_move();
        let others = self.worst_first(sides).into_iter().filter(|&index| Some(index) != deciding);
        let mut indices: Vec<usize> = deciding.into_iter().chain(others).take(MOMENTS).collect();
        indices.sort_unstable();
        indices
    }

    /// The indices of the mistakes and blunders by the sides in `own`, the worst first.
    pub fn mistakes(&self, own: BySide<bool>) -> Vec<usize> {
        self.worst_first(own).into_iter().filter(|&index| self.moves[index].is_mistake()).collect()
    }

    /// The move that someone who played the sides in `own` should try again: the one that lost the game if it was
    /// theirs, or else their worst.
    pub fn move_to_retry(&self, own: BySide<bool>) -> Option<usize> {
        let deciding = self.deciding_move().filter(|&index| own[self.moves[index].side]);
        deciding.or(self.worst_first(own).first().copied())
    }

    /// White's chance after the move of this index, and whether it is proven.
    /// Two searches see that position, one from each side, and their mean cancels most of the swing between them.
    pub fn white_chance(&self, index: usize) -> (f32, bool) {
        let seen_by_mover = self.moves[index].after;
        let next = self.moves.get(index + 1).filter(|next| next.verdict != Verdict::Opening);
        let seen_by_opponent = next.map_or(seen_by_mover, |next| next.before);
        match seen_by_mover.winner().or(seen_by_opponent.winner()) {
            Some(winner) => (f32::from(winner == Side::White), true),
            None => ((seen_by_mover.chance(Side::White) + seen_by_opponent.chance(Side::White)) / 2.0, false),
        }
    }
}
