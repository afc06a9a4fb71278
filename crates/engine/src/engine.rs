//! The engine as its callers see it: which of the solver, the search and the levels answers each question.

use amazons_rules::{Move, Position, Side};
use amazons_solver::{Oracle, Prover, Stop};

use crate::{
    analysis::{Analysis, Line, Outlook},
    attention::noticed_moves,
    defence::troublesome_moves,
    filling,
    forecast::Forecast,
    level::{FULL_SEARCH_NODES, Level, Strength},
    limits::Limits,
    proving::{self, ProofRounds},
    random::Random,
    rounds,
    search::{Helpers, Search},
    weights::Weights,
};

/// The engine. It asks the solver first, and searches where no proof is in reach.
pub struct Engine {
    helpers: Helpers,
    memory: usize,
    oracle: Oracle,
    weights: Weights,
    search: Option<Search>,
}

impl Default for Engine {
    /// One thread, and a tree of at most 128 MiB.
    fn default() -> Engine {
        Engine::new(1, Engine::DEFAULT_MEMORY)
    }
}

/// What a search has found, outside any engine. See [`Engine::swap_tree`].
#[derive(Default)]
pub struct KeptTree(Option<Search>);

impl Engine {
    /// The bytes that a search tree may take, unless told otherwise.
    pub const DEFAULT_MEMORY: usize = 128 << 20;

    /// An engine that searches on `threads`, and prunes its tree when that outgrows `memory` bytes.
    pub fn new(threads: usize, memory: usize) -> Engine {
        Engine {
            helpers: Helpers::new(threads),
            memory,
            oracle: Oracle::default(),
            weights: Weights::default(),
            search: None,
        }
    }

    /// The same engine with other networks. Levels take no notice of them.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Engine {
        Engine { weights, search: None, ..self }
    }

    /// The engine's source of exact answers, with the table that it has built.
    pub fn oracle(&mut self) -> &mut Oracle {
        &mut self.oracle
    }

    /// Drops the tree, which [`Engine::analyse`] otherwise keeps for the next move of the same game.
    pub fn forget(&mut self) {
        self.search = None;
    }

    /// Exchanges its tree for one that was set aside, so that other work can come between two parts of one search.
    pub fn swap_tree(&mut self, aside: &mut KeptTree) {
        std::mem::swap(&mut self.search, &mut aside.0);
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
        match self.perfect_moves(position) {
            Some(perfect) => {
                let moves_played = position.arrows().len() as u64;
                Random::new(seed).branch(moves_played).pick(&perfect)
            }
            None => self.analyse(position, &Limits::new(stop)).best(),
        }
    }

    /// The best moves of a position, and who wins it.
    pub fn analyse(&mut self, position: &Position, limits: &Limits) -> Analysis {
        let is_restricted = limits.moves.iter().any(|&mv| position.play(mv).is_ok());
        let only = is_restricted.then_some(limits.moves);
        if let Some(lines) = self.lines_without_search(position, only, limits.lines) {
            return Analysis { lines, nodes: 0 };
        }
        let no_helpers = Helpers::default();
        let (helpers, memory) =
            if limits.is_repeatable { (&no_helpers, Engine::DEFAULT_MEMORY) } else { (&self.helpers, self.memory) };
        let fresh = || Search::new(&self.weights, *position, only);
        if is_restricted {
            return rounds::search_among(&mut fresh(), position, limits, helpers, memory);
        }
        if limits.is_repeatable {
            return rounds::search(&mut fresh(), position, limits, helpers, memory);
        }
        let search = self.search.take().map_or_else(fresh, |earlier| earlier.advance(*position));
        rounds::search(self.search.insert(search), position, limits, helpers, memory)
    }

    /// How often a new search until `stop` visits each move, the best first: a target for a learner's policy.
    /// Where moves are proven to win, or none needs a search, the best ones get one visit each.
    pub fn visits(&mut self, position: &Position, stop: Stop) -> Vec<(Move, u32)> {
        let once = |moves: Vec<Move>| moves.into_iter().map(|mv| (mv, 1)).collect();
        if let Some(winning) = self.oracle.winning_moves(position).filter(|winning| !winning.is_empty()) {
            return once(winning);
        }
        if filling::is_settled(position) {
            return once(self.analyse(position, &Limits::new(stop)).best().into_iter().collect());
        }
        let search = Search::new(&self.weights, *position, None);
        search.run_to(1);
        search.run(self.memory, &|| stop.is_due(search.work()));
        let candidates = search.candidates(usize::MAX);
        match candidates.first() {
            Some(best) if best.proven || best.visits == 0 => once(vec![best.mv()]),
            _ => candidates.iter().filter(|each| each.visits > 0).map(|each| (each.mv(), each.visits)).collect(),
        }
    }

    /// The likely lead, and who is likely to get each square.
    pub fn forecast(&self, position: &Position) -> Forecast {
        Forecast::new(&self.weights, position)
    }

    /// Who wins, if the solver can prove it within about `nodes` of work. The answer depends only on the arguments.
    pub fn prove(&mut self, position: &Position, nodes: u64) -> Option<Side> {
        if let Some(winner) = self.oracle.winner(position) {
            return Some(winner);
        }
        if let Some(Line { outlook: Outlook::Proven(winner), .. }) = filling::walled_off(position) {
            return Some(winner);
        }
        if !proving::within_reach(position) {
            return None;
        }
        let mut prover = ProofRounds::new(Prover::new(1, proving::TABLE_MEMORY));
        Some(prover.prove(position, Stop::after_work(nodes), |_| {})?.winner)
    }

    /// A level's move, unless the game is over. It depends only on the arguments.
    pub fn level_move(&mut self, position: &Position, level: Level, seed: u64) -> Option<Move> {
        let mut random = random_for(position, seed);
        if level.uses_oracle() && self.oracle.knows(position) {
            return random.pick(&self.perfect_moves(position)?);
        }
        if level.counts_territory()
            && let Some(line) = filling::walled_off(position)
        {
            return line.moves.first().copied();
        }

        let Some(effort) = level.effort(position.size()) else {
            let mut search = Search::new(Weights::shipped(), *position, None);
            search.best()?;
            return rounds::search(
                &mut search,
                position,
                &Limits::nodes(FULL_SEARCH_NODES),
                &Helpers::default(),
                Engine::DEFAULT_MEMORY,
            )
            .best();
        };
        let count = effort.moves_noticed(position.move_count(), &mut random);
        let mv = best_among(position, noticed_moves(position, count, &mut random), effort.search_nodes)?;
        Some(if level.counts_territory() { filling::without_waste(position, mv) } else { mv })
    }

    /// The moves to choose from where the oracle knows the position.
    fn perfect_moves(&mut self, position: &Position) -> Option<Vec<Move>> {
        troublesome_moves(&mut self.oracle, position).or_else(|| self.oracle.best_moves(position))
    }

    /// The answer where no search is needed: the game is over, the oracle knows, or the sides are walled off.
    fn lines_without_search(
        &mut self,
        position: &Position,
        only: Option<&[Move]>,
        max_lines: usize,
    ) -> Option<Vec<Line>> {
        if let Some(winner) = position.winner() {
            return Some(vec![Line { moves: Vec::new(), outlook: Outlook::Proven(winner) }]);
        }
        if let Some(lines) = self.lines_from_oracle(position, only, max_lines) {
            return Some(lines);
        }
        // A count names just one move, which need not be among those that were asked for.
        only.is_none().then(|| filling::walled_off(position)).flatten().map(|line| vec![line])
    }

    /// Lines of one move each: the oracle's best moves, then other wins, then losses, each by static evaluation.
    fn lines_from_oracle(&mut self, position: &Position, only: Option<&[Move]>, max_lines: usize) -> Option<Vec<Line>> {
        let best = self.oracle.best_moves(position)?;
        let winning = self.oracle.winning_moves(position)?;
        let mut moves: Vec<Move> = position.moves().collect();
        proving::sort_by_evaluation(position, &mut moves);
        // The sort is stable, and `false` comes first.
        moves.sort_by_key(|mv| (!best.contains(mv), !winning.contains(mv)));
        moves.retain(|mv| only.is_none_or(|only| only.contains(mv)));
        moves.truncate(max_lines.max(1));

        let mover = position.turn();
        let line = |mv| {
            let winner = if winning.contains(&mv) { mover } else { !mover };
            Line { moves: vec![mv], outlook: Outlook::Proven(winner) }
        };
        Some(moves.into_iter().map(line).collect())
    }
}

/// The best of some moves: one that ends the game, or what a search of `nodes` prefers.
fn best_among(position: &Position, mut moves: Vec<Move>, nodes: u64) -> Option<Move> {
    if let Some(&last_move) = moves.iter().find(|&&mv| position.play_unchecked(mv).winner().is_some()) {
        return Some(last_move);
    }
    if nodes == 0 || moves.is_empty() {
        proving::sort_by_evaluation(position, &mut moves);
        return moves.first().copied();
    }
    let search = Search::new(Weights::shipped(), *position, Some(&moves));
    search.run_to(search.work() + nodes);
    Some(search.best()?.mv())
}

/// A generator of its own for each pattern of empty squares, so that one seed serves a whole game.
fn random_for(position: &Position, seed: u64) -> Random {
    let empty = position.empty().bits();
    let low_half = empty as u64;
    let high_half = (empty >> u64::BITS) as u64;
    Random::new(seed).branch(low_half).branch(high_half)
}
