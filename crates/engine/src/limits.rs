//! What a search is asked, and how its caller watches it.

use amazons_rules::{Move, Position};
use amazons_solver::Stop;

use crate::{
    analysis::{Analysis, Chance, Line, Outlook},
    search::Search,
};

/// The log-odds that stand for all but certain.
const NEARLY_CERTAIN: f32 = 10.0;

/// A search under way.
pub struct Progress<'a> {
    pub(crate) position: &'a Position,
    pub(crate) search: &'a Search,
    pub(crate) lines: usize,
}

impl Progress<'_> {
    /// What the search would answer now.
    pub fn analysis(&self) -> Analysis {
        let candidates = self.search.candidates(self.lines.max(1));
        let mut lines: Vec<Line> =
            candidates.into_iter().map(|candidate| Line::from_search(self.position, candidate)).collect();
        // The moves tried so far may all lose while an untried one does not.
        if !self.search.is_proven()
            && let Outlook::Proven(winner) = lines[0].outlook
        {
            lines[0].outlook = Outlook::Estimate(Chance::new(winner, NEARLY_CERTAIN));
        }
        Analysis { lines, nodes: self.search.work() }
    }
}

/// When a search ends, which moves it considers, and how much it tells.
///
/// ```
/// use amazons_engine::{Engine, Limits};
/// use amazons_rules::Position;
///
/// let moves = ["d1-d7/g7".parse()?, "a4-a5/a6".parse()?];
/// let limits = Limits::nodes(5000).among(&moves).repeatable();
/// let best = Engine::default().analyse(&Position::standard(), &limits).best();
/// assert_eq!(best, Some(moves[0]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    /// The most lines in the answer.
    pub lines: usize,
    /// Hears of the search many times a millisecond.
    pub report: &'a (dyn Fn(&Progress) + Sync),
    stop: Stop<'a>,
    pub(crate) moves: &'a [Move],
    pub(crate) is_repeatable: bool,
}

impl<'a> Limits<'a> {
    /// A search for one line, that goes on until `stop` or until it has a proof.
    pub fn new(stop: Stop<'a>) -> Limits<'a> {
        Limits { lines: 1, report: &|_| {}, stop, moves: &[], is_repeatable: false }
    }

    /// A search that ends soon after evaluating this many positions.
    pub fn nodes(nodes: u64) -> Limits<'a> {
        Limits::new(Stop::after_work(nodes))
    }

    /// The same search among those of `moves` that are legal, or among all moves if none of them is.
    /// Evaluating each of them once does not count as work.
    #[must_use]
    pub fn among(self, moves: &'a [Move]) -> Limits<'a> {
        Limits { moves, ..self }
    }

    /// The same search on one thread and with a tree of its own, so that a limit on nodes fixes the answer.
    #[must_use]
    pub fn repeatable(self) -> Limits<'a> {
        Limits { is_repeatable: true, ..self }
    }

    /// Reports on a search that has looked at `work` positions, and says whether it must end.
    pub(crate) fn are_reached(&self, work: u64, progress: &Progress) -> bool {
        (self.report)(progress);
        self.stop.is_due(work)
    }
}
