//! What a search is asked, and what it answers.

use amazons_rules::{Move, Position, Side};
use amazons_solver::Stop;

use crate::{candidate::Candidate, search::Search, value::approximate_exp};

/// The log-odds that stand for all but certain.
const NEARLY_CERTAIN: f32 = 10.0;

/// An estimate of who wins. It may be wrong, however sure it looks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chance {
    white_log_odds: f32,
}

impl Chance {
    pub(crate) fn new(side: Side, log_odds: f32) -> Chance {
        Chance { white_log_odds: if side == Side::White { log_odds } else { -log_odds } }
    }

    /// The natural logarithm of the odds that `side` wins.
    pub fn log_odds(self, side: Side) -> f32 {
        if side == Side::White { self.white_log_odds } else { -self.white_log_odds }
    }

    /// The probability that `side` wins.
    pub fn of(self, side: Side) -> f32 {
        // The logistic function, taken for the side that leads so that the exponent is never positive.
        let leaders_chance = 1.0 / (1.0 + approximate_exp(-self.white_log_odds.abs()));
        if self.log_odds(side) > 0.0 { leaders_chance } else { 1.0 - leaders_chance }
    }
}

/// Who wins: for certain, or by the engine's estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outlook {
    /// This side wins with best play.
    Proven(Side),
    /// Nothing is proven.
    Estimate(Chance),
}

impl Outlook {
    /// The probability that `side` wins: exactly 0 or 1 with a proof.
    pub fn chance(self, side: Side) -> f32 {
        match self {
            Outlook::Proven(winner) => f32::from(winner == side),
            Outlook::Estimate(chance) => chance.of(side),
        }
    }

    /// The proven winner.
    pub fn winner(self) -> Option<Side> {
        if let Outlook::Proven(winner) = self { Some(winner) } else { None }
    }
}

/// A move, the replies expected after it, and where it leads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// Empty only if the game is over.
    pub moves: Vec<Move>,
    /// Who wins after the first move.
    pub outlook: Outlook,
}

impl Line {
    pub(crate) fn from_search(mover: Side, candidate: Candidate) -> Line {
        let Candidate { line, log_odds, proven, .. } = candidate;
        let outlook = if proven {
            Outlook::Proven(if log_odds > 0.0 { mover } else { !mover })
        } else {
            Outlook::Estimate(Chance::new(mover, log_odds))
        };
        Line { moves: line, outlook }
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best first. There is at least one.
    pub lines: Vec<Line>,
    /// The positions evaluated.
    pub nodes: u64,
}

impl Analysis {
    /// The move to play, unless the game is over.
    pub fn best(&self) -> Option<Move> {
        self.lines[0].moves.first().copied()
    }

    /// Who wins the position.
    pub fn outlook(&self) -> Outlook {
        self.lines[0].outlook
    }
}

/// A search under way.
pub struct Progress<'a> {
    pub(crate) position: &'a Position,
    pub(crate) search: &'a Search,
    pub(crate) lines: usize,
}

impl Progress<'_> {
    /// What the search would answer now.
    pub fn analysis(&self) -> Analysis {
        let mover = self.position.turn();
        let candidates = self.search.candidates(self.lines.max(1));
        let mut lines: Vec<Line> =
            candidates.into_iter().map(|candidate| Line::from_search(mover, candidate)).collect();
        // The moves tried so far may all lose while an untried one does not.
        if !self.search.is_proven()
            && let Outlook::Proven(winner) = lines[0].outlook
        {
            lines[0].outlook = Outlook::Estimate(Chance::new(winner, NEARLY_CERTAIN));
        }
        Analysis { lines, nodes: self.search.work() }
    }
}

/// When a search ends, and how much it tells.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Limits<'a> {
    /// It ends soon after evaluating this many positions.
    pub nodes: u64,
    /// The most lines in the answer.
    pub lines: usize,
    /// Asked many times a millisecond; `true` ends the search.
    #[deprecated(note = "use `Limits::new` to end a search, and `report` to watch it")]
    pub stop: &'a (dyn Fn(&Progress) -> bool + Sync),
    /// Hears of the search many times a millisecond.
    pub report: &'a (dyn Fn(&Progress) + Sync),
    until: Stop<'a>,
}

#[allow(deprecated)]
impl<'a> Limits<'a> {
    /// A search for one line, that goes on until `stop` or until it has a proof.
    pub fn new(stop: Stop<'a>) -> Limits<'a> {
        Limits { nodes: u64::MAX, lines: 1, stop: &|_| false, report: &|_| {}, until: stop }
    }

    /// A search bounded by work alone. With one thread and a fresh tree it gives the same answer everywhere.
    pub fn nodes(nodes: u64) -> Limits<'a> {
        Limits::new(Stop::NEVER).with_nodes(nodes)
    }

    /// A search that goes on until `stop` says so, or until it has a proof.
    #[deprecated(note = "use `Limits::new`")]
    pub fn until(stop: &'a (dyn Fn(&Progress) -> bool + Sync)) -> Limits<'a> {
        Limits { stop, ..Limits::new(Stop::NEVER) }
    }

    /// These limits, with this bound on work.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Limits<'a> {
        Limits { nodes, ..self }
    }

    /// Reports on a search that has looked at `work` positions, and says whether it must end.
    pub(crate) fn are_reached(&self, work: u64, progress: &Progress) -> bool {
        (self.report)(progress);
        work >= self.nodes || self.until.is_due(work) || (self.stop)(progress)
    }
}
