use amazons_rules::{Move, Position, Side};
use amazons_solver::{Guide, Oracle, Prover, Stop};

use crate::{
    Analysis, Level, Limits, Line, Outlook, Progress, Random, Strength, eval::Network, filling, proving, search::Tree,
};

/// The table of a proof that is tried in passing.
const PROOF_MEMORY: usize = 16 << 20;

/// The engine. It asks the solver first, and searches where no proof is in reach.
pub struct Engine {
    threads: usize,
    memory: usize,
    oracle: Oracle,
    tree: Option<Tree>,
}

impl Default for Engine {
    /// One thread, and a tree of at most 128 MiB.
    fn default() -> Engine {
        Engine::new(1, Engine::DEFAULT_MEMORY)
    }
}

impl Engine {
    /// The bytes that a search tree may take, unless told otherwise.
    pub const DEFAULT_MEMORY: usize = 128 << 20;

    /// An engine that searches on `threads`, and prunes its tree when that outgrows `memory` bytes.
    pub fn new(threads: usize, memory: usize) -> Engine {
        Engine { threads, memory, oracle: Oracle::default(), tree: None }
    }

    /// The engine's source of exact answers, with the table that it has built.
    pub fn oracle(&mut self) -> &mut Oracle {
        &mut self.oracle
    }

    /// Drops the tree, which [`Engine::analyse`] otherwise keeps for the next move of the same game.
    pub fn forget(&mut self) {
        self.tree = None;
    }

    /// The move that the engine plays, unless the game is over. Of equally perfect moves, `seed` picks one.
    ///
    /// At full strength it thinks until `stop`, or until it has a proof. A level's work is small and fixed, so it takes
    /// no notice of `stop`, and its move depends only on the position and the seed.
    ///
    /// ```
    /// use amazons_engine::{Engine, Stop, Strength};
    /// use amazons_rules::Position;
    ///
    /// let start = Position::standard();
    /// let mv = Engine::default().choose_move(&start, Strength::Best, 0, Stop::after_work(10_000));
    /// assert!(start.play(mv.unwrap()).is_ok());
    /// ```
    pub fn choose_move(&mut self, position: &Position, strength: Strength, seed: u64, stop: Stop) -> Option<Move> {
        if let Strength::Level(level) = strength {
            return self.level_move(position, level, seed);
        }
        match self.oracle.best_moves(position) {
            Some(perfect) => Random::new(seed).branch(position.arrows().len() as u64).pick(&perfect),
            None => self.analyse(position, &Limits::new(stop)).best(),
        }
    }

    /// The best moves of a position, and who wins it.
    pub fn analyse(&mut self, position: &Position, limits: &Limits) -> Analysis {
        if let Some(lines) = self.settled(position, limits.lines) {
            return Analysis { lines, nodes: 0 };
        }
        let kept = self.tree.take().and_then(|tree| tree.advance(position));
        let tree = kept.unwrap_or_else(|| Tree::new(Network::shipped(position.size()), *position, None));
        search(self.tree.insert(tree), position, limits, self.threads, self.memory)
    }

    /// As [`Engine::analyse`], but on one thread and with a fresh tree, so that a limit on nodes fixes the answer.
    pub fn analyse_afresh(&mut self, position: &Position, limits: &Limits) -> Analysis {
        if let Some(lines) = self.settled(position, limits.lines) {
            return Analysis { lines, nodes: 0 };
        }
        let mut tree = Tree::new(Network::shipped(position.size()), *position, None);
        search(&mut tree, position, limits, 1, Engine::DEFAULT_MEMORY)
    }

    /// As [`Engine::analyse_afresh`], but only among those of `moves` that are legal, and without the solver.
    pub fn analyse_among(position: &Position, moves: &[Move], nodes: u64) -> Option<Line> {
        let (network, mut moves) = (Network::shipped(position.size()), moves.to_vec());
        moves.retain(|&mv| position.play(mv).is_ok());
        let mut tree = Tree::new(network, *position, Some(&moves));
        let nodes = nodes.saturating_add(tree.nodes());
        tree.search(network, 1, Engine::DEFAULT_MEMORY, &|tree| tree.nodes() >= nodes);
        Some(Line::from_search(position.turn(), tree.candidates(1).pop()?))
    }

    /// Who wins, if the solver can prove it within about `nodes` of work. The answer depends only on the arguments.
    pub fn prove(&mut self, position: &Position, nodes: u64) -> Option<Side> {
        let searched = || {
            let guide = Guide { order: &proving::order_by_look, stop: &|work| work >= nodes };
            Some(proving::within_reach(position).then(|| Prover::new(1, PROOF_MEMORY).prove(position, &guide))??.winner)
        };
        self.oracle.winner(position).or_else(|| filling::walled_off(position)?.outlook.winner()).or_else(searched)
    }

    /// A level's move, unless the game is over. It depends only on the arguments.
    pub fn level_move(&mut self, position: &Position, level: Level, seed: u64) -> Option<Move> {
        let style = level.style(position.size());
        let mut random =
            Random::new(seed).branch(position.empty().bits() as u64).branch((position.empty().bits() >> 64) as u64);
        if style.perfect && self.oracle.knows(position) {
            return random.pick(&self.oracle.best_moves(position)?);
        }
        if let Some(line) = style.thrifty.then(|| filling::walled_off(position)).flatten() {
            return line.moves.first().copied();
        }
        let mut noticed: Vec<Move> = position.moves().collect();
        let count = style.noticed(noticed.len(), &mut random);
        random.sample(&mut noticed, count);
        let mv = Engine::analyse_among(position, &noticed, style.nodes)?.moves[0];
        Some(if style.thrifty { filling::without_waste(position, mv) } else { mv })
    }

    /// Every legal move, the best first by the look of the position after it, without any search.
    fn moves_by_look(position: &Position) -> Vec<Move> {
        let mut moves: Vec<Move> = position.moves().collect();
        proving::sort_by_look(position, &mut moves);
        moves
    }

    /// The answer where there is nothing to search for.
    fn settled(&mut self, position: &Position, lines: usize) -> Option<Vec<Line>> {
        if let Some(winner) = position.winner() {
            return Some(vec![Line { moves: Vec::new(), outlook: Outlook::Proven(winner) }]);
        }
        let Some(best) = self.oracle.best_moves(position) else {
            return filling::walled_off(position).map(|line| vec![line]);
        };
        let (winning, mut moves) = (self.oracle.winning_moves(position)?, Engine::moves_by_look(position));
        moves.sort_by_key(|mv| (!best.contains(mv), !winning.contains(mv)));
        let winner = |mv| if winning.contains(&mv) { position.turn() } else { !position.turn() };
        let line = |mv| Line { moves: vec![mv], outlook: Outlook::Proven(winner(mv)) };
        Some(moves.into_iter().take(lines.max(1)).map(line).collect())
    }
}

/// Searches in rounds of doubling length. Where a proof may be in reach, a fifth of each round goes to it.
fn search(tree: &mut Tree, position: &Position, limits: &Limits, threads: usize, memory: usize) -> Analysis {
    const FIRST_ROUND: u64 = 16_000;
    let (network, lines, mover) = (Network::shipped(position.size()), limits.lines, position.turn());
    let proof_memory = PROOF_MEMORY.max(memory / 8).min(memory / 2);
    let mut prover = (lines <= 1 && proving::within_reach(position)).then(|| Prover::new(threads, proof_memory));
    let (mut proof, mut round, mut spent) = (None, FIRST_ROUND, 0);
    loop {
        let over = |tree: &Tree| limits.are_reached(tree.nodes() + spent, &Progress { position, tree, lines });
        let end = if prover.is_some() { round } else { u64::MAX };
        tree.search(network, threads, memory - proof_memory, &|tree| tree.nodes() >= end || over(tree));
        let Some(attempt) = prover.as_mut().filter(|_| !tree.is_proven() && !over(tree)) else { break };
        let favourite = tree.candidates(1).remove(0);
        if favourite.log_odds.abs() > proving::CLEAR_LEAD {
            let order = |at: &Position, contested: usize, moves: &mut [Move]| {
                let work = proving::order_by_look(at, contested, moves);
                if at == position {
                    moves.sort_by_key(|&mv| mv != favourite.line[0]);
                }
                work
            };
            proof = attempt.prove(position, &Guide { order: &order, stop: &|work| work >= round / 4 || over(tree) });
            spent = attempt.work();
        }
        match proof {
            // A lost position is searched on, for the move that gives the opponent most room to err.
            Some(proof) if proof.winner != mover => prover = None,
            Some(_) => break,
            None => round = round.saturating_mul(2),
        }
    }
    let mut analysis = Progress { position, tree, lines }.analysis();
    analysis.nodes += spent;
    let best = &mut analysis.lines[0];
    if let Some(proof) = proof {
        best.outlook = Outlook::Proven(proof.winner);
        if let Some(mv) = proof.best.filter(|&mv| mv != best.moves[0]) {
            best.moves = vec![mv];
        }
    }
    // A thriftier move in the same territory leaves more spare moves and all else the same, so a win stays a win.
    let thrifty = filling::without_waste(position, best.moves[0]);
    if thrifty != best.moves[0] {
        best.moves = vec![thrifty];
    }
    analysis
}
