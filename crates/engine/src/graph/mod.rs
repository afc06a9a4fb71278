//! The graph network, which looks at every square. It says which moves to try, who leads, and who gets each square.
//!
//! It passes messages in three layers, in 16-bit integers, between any two squares that touch or see each other. Most
//! activations are zero and are skipped, so training pays for each that is not.
//!
//! It costs as much as some tens of static evaluations, so the search runs it once for a node. As in the evaluation,
//! all that `dispatch!` calls is `#[inline(always)]`.

mod board;
mod dense;
mod inputs;
mod policy;
mod product;
mod sparse;
mod trunk;

use amazons_rules::{Position, Square};
use fearless_simd::{Level, Simd, dispatch};

pub use board::Graph;
use dense::{Affine, ONE, Row, activate};
pub use inputs::Inputs;
pub use policy::Suggestion;
use policy::{Policy, Suggestions};
use trunk::{Activations, Trunk};

/// The channels of the last row that hold the answers.
const LOG_ODDS: usize = 0;
const LEAD: usize = 1;
const OWNERSHIP: usize = 0;

/// The weights.
pub struct GraphNetwork {
    trunk: Trunk,
    policy: Policy,
    /// From the summary, and a row that starts with the static score.
    value_hidden: Affine<4>,
    /// From the same and the hidden row.
    value: Affine<5>,
    ownership: Affine<1>,
}

impl GraphNetwork {
    /// The weights that it stores.
    pub fn length(layers: usize) -> usize {
        Trunk::length(layers) + Policy::LENGTH + Affine::<4>::LENGTH + Affine::<5>::LENGTH + Affine::<1>::LENGTH
    }

    pub fn read(layers: usize, stored: &mut dyn Iterator<Item = i16>) -> GraphNetwork {
        GraphNetwork {
            trunk: Trunk::read(layers, stored),
            policy: Policy::read(stored),
            value_hidden: Affine::read(stored),
            value: Affine::read(stored),
            ownership: Affine::read(stored),
        }
    }
}

/// What the network thinks of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Assessment {
    pub log_odds: f32,
    /// How many more moves it will have than its opponent, less a half: the side to move is the first to run out.
    pub lead: f32,
}

/// Runs one network. Its other answers are about the position that it last assessed.
pub struct Assessor<'a> {
    network: &'a GraphNetwork,
    /// The vector instructions that it uses.
    level: Level,
    activations: Activations,
    suggestions: Suggestions,
}

impl<'a> Assessor<'a> {
    pub fn new(network: &'a GraphNetwork) -> Assessor<'a> {
        let level = Level::new();
        Assessor { network, level, activations: Activations::default(), suggestions: Suggestions::default() }
    }

    /// Improves on the static score of a position, and finds its `count` likeliest moves.
    pub fn assess(&mut self, position: &Position, static_score: f32, count: usize) -> Assessment {
        dispatch!(self.level, simd => self.assess_with(simd, position, static_score, count))
    }

    #[inline(always)]
    fn assess_with<S: Simd>(&mut self, simd: S, position: &Position, static_score: f32, count: usize) -> Assessment {
        let network = self.network;
        network.trunk.run(simd, position, &mut self.activations);
        network.policy.suggest(simd, position, &self.activations, count, &mut self.suggestions);

        let [empty, mover, waiting] = self.activations.summary;
        let mut score = Row::default();
        score.0[0] = (static_score * ONE) as i16;
        let hidden = activate(network.value_hidden.apply(simd, &[empty, mover, waiting, score]));
        let answers = Row::of(network.value.apply(simd, &[empty, mover, waiting, score, hidden]));
        Assessment { log_odds: answers.get(LOG_ODDS), lead: answers.get(LEAD) }
    }

    pub fn graph(&self) -> &Graph {
        &self.activations.graph
    }

    /// The likeliest moves, the likeliest first.
    pub fn suggestions(&self) -> &[Suggestion] {
        &self.suggestions.moves
    }

    /// Who will get an empty square that some amazon can reach: from −1 for the waiting side to 1 for the mover.
    pub fn ownership(&self, square: Square) -> f32 {
        let row = [*self.activations.at(square)];
        let answers = dispatch!(self.level, simd => Row::of(self.network.ownership.apply(simd, &row)));
        answers.get(OWNERSHIP).clamp(-1.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use amazons_rules::Move;

    use super::*;
    use crate::{eval::tests::positions, weights::Weights};

    fn moves(assessor: &Assessor) -> Vec<Move> {
        assessor.suggestions().iter().map(|suggestion| suggestion.mv).collect()
    }

    #[test]
    fn the_portable_path_answers_the_same_as_one_that_has_seen_other_positions() {
        let weights = Weights::default();
        let mut fast = Assessor::new(weights.graph());
        for position in positions() {
            let mut portable = Assessor { level: Level::fallback(), ..Assessor::new(weights.graph()) };
            assert_eq!(fast.assess(&position, 0.5, 20), portable.assess(&position, 0.5, 20), "{position}");
            assert_eq!(moves(&fast), moves(&portable), "{position}");
        }
    }

    /// A proof that a position is lost rests on this.
    #[test]
    fn ever_more_suggestions_are_every_legal_move_once() {
        let weights = Weights::default();
        let mut assessor = Assessor::new(weights.graph());
        for position in positions() {
            let mut known = Vec::new();
            for count in [1, 8, 16, 100, usize::MAX] {
                assessor.assess(&position, 0.0, count);
                assert!(moves(&assessor).starts_with(&known), "{position}");
                known = moves(&assessor);
                assert_eq!(known.len(), count.min(position.move_count()), "{position}");
            }
            let mut legal: Vec<Move> = position.moves().collect();
            legal.sort();
            known.sort();
            assert_eq!(known, legal, "{position}");
        }
    }
}
