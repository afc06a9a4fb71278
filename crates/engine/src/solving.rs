//! The full solver: dense tables where they fit, and elsewhere a proof search whose moves the engine orders.

use amazons_rules::{Move, Position, Side};
use amazons_solver::{Oracle, Prover, Stop};

use crate::{
    analysis::Line,
    engine::Engine,
    limits::Limits,
    proving::{self, ProofRounds},
};

/// The work behind a guess, and behind each move of the loser in a line.
const GUESS_NODES: u64 = 100_000;

/// What [`Solver::solve`] is asked for beside the winner and one winning move.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Question<'a> {
    /// The winner after each legal move.
    pub every_move: bool,
    /// The game played out: proven moves for the winner, and the engine's for the loser.
    pub line: bool,
    /// Hears how far the work has got, many times a second.
    pub report: &'a (dyn Fn(Headway) + Sync),
}

impl Default for Question<'_> {
    fn default() -> Self {
        Question { every_move: false, line: false, report: &|_| {} }
    }
}

/// How far a solver has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Headway {
    /// This percentage of a table is built.
    Table(usize),
    /// The search has looked at this many positions.
    Search(u64),
}

/// As much as was proven before the work had to stop.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins with best play.
    pub winner: Option<Side>,
    /// A winning move, if the winner is to move.
    pub best: Option<Move>,
    /// With [`Question::every_move`]: the moves that are proven to win, in the order of [`Position::moves`].
    pub winning_moves: Vec<Move>,
    /// Likewise, those that are proven to lose.
    pub losing_moves: Vec<Move>,
    /// Every legal move is in one of the two lists.
    pub every_move_proven: bool,
    /// With [`Question::line`]: the moves of both sides.
    pub line: Vec<Move>,
    /// Where no winner is proven: what the engine thinks.
    pub guess: Option<Line>,
    /// The positions that the proof search looked at.
    pub nodes: u64,
}

/// Proves who wins any position, within a limit on time or work.
///
/// ```
/// use amazons_engine::{Question, Solver, Stop};
/// use amazons_rules::{Position, Side};
///
/// let mut solver = Solver::new(1, 64 << 20);
/// let solution = solver.solve(&"1qq1/q2q/Q2Q/1QQ1 w".parse()?, &Question::default(), Stop::NEVER);
/// assert_eq!(solution.winner, Some(Side::Black));
///
/// let solution = solver.solve(&Position::standard(), &Question::default(), Stop::after_work(1000));
/// assert!(solution.winner.is_none() && solution.guess.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    threads: usize,
    memory: usize,
    use_bounds: bool,
    /// Kept from one position to the next, since its table serves all the positions of a game.
    oracle: Oracle,
}

impl Solver {
    /// A solver that searches on `threads`, and whose tables take at most `memory` bytes.
    pub fn new(threads: usize, memory: usize) -> Solver {
        Solver { threads, memory, use_bounds: true, oracle: Oracle::with_memory(memory) }
    }

    /// The same without dense tables or bounds on areas: far slower, but a check on them.
    #[must_use]
    pub fn without_bounds(self) -> Solver {
        Solver { use_bounds: false, ..self }
    }

    /// Every winning move, if there are at most `most` and `nodes` of work prove all the others to lose.
    ///
    /// It tries the likeliest moves first, so it soon gives up on a position that has more.
    pub fn few_winning_moves(position: &Position, most: usize, nodes: u64) -> Option<Vec<Move>> {
        let mut prover = ProofRounds::new(Prover::new(1, proving::TABLE_MEMORY));
        let mut moves: Vec<Move> = position.moves().collect();
        proving::sort_by_evaluation(position, &mut moves);
        let mut winning = Vec::new();
        for mv in moves {
            let proof = prover.prove(&position.play_unchecked(mv), Stop::after_work(nodes), |_| {})?;
            if proof.winner == position.turn() {
                winning.push(mv);
            }
            if winning.len() > most {
                return None;
            }
        }
        Some(position.moves().filter(|mv| winning.contains(mv)).collect())
    }

    /// Answers as much of the question as it can before `stop`. A table takes time, but counts as no work.
    pub fn solve(&mut self, position: &Position, question: &Question, stop: Stop) -> Solution {
        if !self.oracle.knows(position) {
            // The last table would otherwise share the memory limit with the search.
            self.oracle = Oracle::with_memory(self.memory);
        }
        let prover = Prover::new(self.threads, self.memory);
        let prover = if self.use_bounds { prover } else { prover.without_bounds() };
        let prover = ProofRounds::new(prover);
        let oracle = self.use_bounds.then_some(&mut self.oracle);
        let mut attempt = Attempt { oracle, prover, question, stop };
        let solution = attempt.answer(position);
        Solution { nodes: attempt.prover.work(), ..solution }
    }
}

/// Who wins a position, and by which move if the winner is to move.
#[derive(Clone, Copy)]
struct Proven {
    winner: Side,
    best: Option<Move>,
}

/// One call of [`Solver::solve`]. All its searches share one transposition table and one limit.
struct Attempt<'a> {
    oracle: Option<&'a mut Oracle>,
    prover: ProofRounds,
    question: &'a Question<'a>,
    stop: Stop<'a>,
}

impl Attempt<'_> {
    fn answer(&mut self, position: &Position) -> Solution {
        let Some(proven) = self.prove(position) else {
            let analysis = Engine::default().analyse(position, &Limits::nodes(GUESS_NODES));
            return Solution { guess: analysis.lines.into_iter().next(), ..Solution::default() };
        };
        let mut solution = Solution { winner: Some(proven.winner), best: proven.best, ..Solution::default() };
        if self.question.every_move {
            self.sort_moves(position, &mut solution);
        }
        if self.question.line {
            solution.line = self.play_out(*position, proven);
        }
        solution
    }

    /// The oracle, if its tables reach this position.
    fn oracle_for(&mut self, position: &Position) -> Option<&mut Oracle> {
        self.oracle.as_deref_mut().filter(|oracle| oracle.knows(position))
    }

    fn prove(&mut self, position: &Position) -> Option<Proven> {
        let stop = self.stop;
        let report = self.question.report;
        let Some(oracle) = self.oracle_for(position) else { return self.search(position) };
        if !oracle.prepare_until(position, stop, |done, all| report(Headway::Table(100 * done / all))) {
            return None;
        }
        let winner = oracle.winner(position)?;
        let best = if winner == position.turn() { oracle.best_moves(position)?.first().copied() } else { None };
        Some(Proven { winner, best })
    }

    fn search(&mut self, position: &Position) -> Option<Proven> {
        let report = self.question.report;
        let proof = self.prover.prove(position, self.stop, |work| report(Headway::Search(work)))?;
        Some(Proven { winner: proof.winner, best: proof.best })
    }

    /// Sorts the legal moves into those that win and those that lose, until one cannot be proven.
    fn sort_moves(&mut self, position: &Position, solution: &mut Solution) {
        let mover = position.turn();
        let from_table = self.oracle_for(position).and_then(|oracle| oracle.winning_moves(position));
        for mv in position.moves() {
            let wins = match &from_table {
                Some(winning) => winning.contains(&mv),
                None if solution.winner != Some(mover) => false,
                None if self.stop.is_due(self.prover.work()) => return,
                None => match self.search(&position.play_unchecked(mv)) {
                    Some(after) => after.winner == mover,
                    None => return,
                },
            };
            let list = if wins { &mut solution.winning_moves } else { &mut solution.losing_moves };
            list.push(mv);
        }
        solution.every_move_proven = true;
    }

    fn play_out(&mut self, mut position: Position, mut proven: Proven) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some(mv) = proven.best.or_else(|| best_resistance(&position)) {
            line.push(mv);
            position = position.play_unchecked(mv);
            let Some(next) = self.prove(&position) else { break };
            proven = next;
        }
        line
    }
}

/// The engine's move in a lost position, unless the game is over.
fn best_resistance(position: &Position) -> Option<Move> {
    let moves: Vec<Move> = position.moves().collect();
    Engine::default().analyse(position, &Limits::nodes(GUESS_NODES).among(&moves)).best()
}
