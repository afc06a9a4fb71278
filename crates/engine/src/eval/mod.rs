//! Static evaluation. The moves of one position are scored together, one to each lane of a vector.
//!
//! All that `dispatch!` calls is `#[inline(always)]`. A function or closure that is left out of line is compiled
//! without the vector instructions that were chosen at run time, and nothing but the speed shows it.

mod features;
mod fill;
mod lanes;
mod measure;
mod network;
mod role;

use std::cmp::Ordering;

use amazons_rules::{Move, Position};
use fearless_simd::{Level, Simd, SimdBase, dispatch};

pub use features::FEATURES;
use features::Features;
pub(crate) use fill::for_each_direction;
use lanes::{Boards, Large, MAX_LANES, Small, is_large};
use measure::Amazons;
pub use network::Network;
pub use role::{ByRole, Role};

/// The evaluation of a position whose waiting side has no amazon.
const UNOPPOSED_LOG_ODDS: f32 = 10.0;

/// A move and its static evaluation.
#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub mv: Move,
    /// The log-odds that its player wins, once [`Evaluator::score`] has set them.
    pub log_odds: f32,
}

impl ScoredMove {
    /// A move that is yet to be scored.
    pub fn new(mv: Move) -> ScoredMove {
        ScoredMove { mv, log_odds: 0.0 }
    }

    /// An order for sorting. Ties go by the move, so that even an unstable sort has only one result.
    #[inline]
    pub fn best_first(a: &ScoredMove, b: &ScoredMove) -> Ordering {
        b.log_odds.total_cmp(&a.log_odds).then(a.mv.cmp(&b.mv))
    }
}

/// Scores moves with one network.
pub struct Evaluator<'a> {
    network: &'a Network,
    /// The vector instructions that it uses.
    level: Level,
    /// While this is `Some`, scoring one move leaves its features here.
    features: Option<[f32; FEATURES]>,
    /// How many positions it has scored.
    pub(crate) evaluations: u64,
}

impl<'a> Evaluator<'a> {
    /// An evaluator that has scored nothing yet.
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        Evaluator { network, level: Level::new(), features: None, evaluations: 0 }
    }

    /// Gives each move the log-odds that its player wins.
    pub(crate) fn score(&mut self, position: &Position, moves: &mut [ScoredMove]) {
        self.evaluations += moves.len() as u64;
        dispatch!(self.level, simd => self.score_with(simd, position, moves));
    }

    /// The log-odds that the side to move wins.
    pub(crate) fn evaluate(&mut self, position: &Position) -> f32 {
        let before = position.with_turn(!position.turn());
        // Staying in place, with the arrow on the same square, changes nothing but the turn.
        let Some(amazon) = before.amazons(before.turn()).first() else { return UNOPPOSED_LOG_ODDS };
        let mut pass = [ScoredMove::new(Move { from: amazon, to: amazon, arrow: amazon })];
        self.score(&before, &mut pass);
        -pass[0].log_odds
    }

    /// What the network sees of a position.
    pub(crate) fn features(&mut self, position: &Position) -> [f32; FEATURES] {
        self.features = Some([0.0; FEATURES]);
        self.evaluate(position);
        self.features.take().expect("they were asked for")
    }

    #[inline(always)]
    fn score_with<S: Simd>(&mut self, simd: S, position: &Position, moves: &mut [ScoredMove]) {
        if is_large(position.size()) {
            self.score_on::<Large<S>>(simd, position, moves);
        } else {
            self.score_on::<Small<S>>(simd, position, moves);
        }
    }

    /// Plays one move in each lane, and evaluates the positions after them.
    #[inline(always)]
    fn score_on<B: Boards>(&mut self, simd: B::Simd, position: &Position, moves: &mut [ScoredMove]) {
        let empty = B::from_squares(simd, position.empty());
        let enemies = Amazons { homes: position.amazons(!position.turn()), from: B::none(simd), to: B::none(simd) };
        let mut features = Features::new(simd);

        for batch in moves.chunks_mut(B::LANES) {
            let Moves { from, to, arrow } = Moves::<B>::new(simd, batch);
            let own = Amazons { homes: position.amazons(position.turn()), from, to };
            let empty_after = (empty | from) & !to & !arrow;

            // After the move it is the enemy's turn, and the network speaks for the side to move.
            measure::measure(empty_after, ByRole { mover: enemies, waiting: own }, &mut features);
            let enemy_log_odds = self.network.apply(&features);
            for (scored, enemy_log_odds) in batch.iter_mut().zip(enemy_log_odds.as_slice()) {
                scored.log_odds = -enemy_log_odds;
            }
        }
        if let Some(kept) = &mut self.features {
            *kept = features.0.map(|lanes| lanes[0]);
        }
    }
}

/// The squares of one move in each lane.
struct Moves<B> {
    from: B,
    to: B,
    arrow: B,
}

impl<B: Boards> Moves<B> {
    /// A batch of fewer moves than lanes repeats its last.
    #[inline(always)]
    fn new(simd: B::Simd, batch: &[ScoredMove]) -> Moves<B> {
        let mut from = [0; MAX_LANES];
        let mut to = [0; MAX_LANES];
        let mut arrow = [0; MAX_LANES];
        for lane in 0..B::LANES {
            let mv = batch[lane.min(batch.len() - 1)].mv;
            from[lane] = B::bit(mv.from);
            to[lane] = B::bit(mv.to);
            arrow[lane] = B::bit(mv.arrow);
        }
        Moves { from: B::single(simd, &from), to: B::single(simd, &to), arrow: B::single(simd, &arrow) }
    }
}

#[cfg(test)]
pub mod tests {
    use amazons_rules::{BySide, Side, Squares};
    use fearless_simd::Fallback;

    use super::{features::Feature, *};
    use crate::{random::Random, weights::Weights};

    /// Every position of one random game on each of four boards.
    pub fn positions() -> Vec<Position> {
        let largest = Position::corners("11x11".parse().unwrap()).unwrap();
        let mut random = Random::new(1);
        let mut positions = Vec::new();
        for mut position in [Position::paper(), Position::botzone(), Position::standard(), largest] {
            positions.push(position);
            while let Some(mv) = random.pick(&position.moves().collect::<Vec<_>>()) {
                position = position.play_unchecked(mv);
                positions.push(position);
            }
        }
        positions
    }

    #[test]
    fn scores_are_the_same_on_the_portable_path_and_in_any_company() {
        for position in positions() {
            let mut evaluator = Evaluator::new(Weights::shipped().evaluation());
            let mut together: Vec<_> = position.moves().step_by(37).map(ScoredMove::new).collect();
            evaluator.score(&position, &mut together);
            for ScoredMove { mv, log_odds } in together {
                let mut alone = [ScoredMove::new(mv)];
                evaluator.score_with(Fallback::new(), &position, &mut alone);
                assert_eq!(alone[0].log_odds.to_bits(), log_odds.to_bits(), "{position} {mv}");
            }
        }
    }

    /// The sizes of the mover's territory and the other side's, where `reach` gives the squares one move away.
    fn plain_territories(position: &Position, reach: fn(Squares, Squares) -> Squares) -> [f32; 2] {
        let empty = position.empty();
        let mut reached = BySide::from_fn(|side| position.amazons(side));
        let mut territory = BySide::<Squares>::default();
        for _ in 0..position.size().area() {
            reached = reached.map(|squares| squares | reach(squares, empty));
            for side in Side::BOTH {
                territory[side] |= (reached[side] - reached[!side]) & empty;
            }
        }
        [position.turn(), !position.turn()].map(|side| territory[side].len() as f32)
    }

    #[test]
    fn territories_are_those_of_a_plain_flood() {
        let king_reach = |from: Squares, empty| from.grown() & empty;
        for position in positions() {
            let features = Evaluator::new(Weights::shipped().evaluation()).features(&position);
            let measured = |feature: Feature| Role::BOTH.map(|role| features[feature.input(role)]);
            assert_eq!(
                measured(Feature::QueenTerritory),
                plain_territories(&position, Squares::queen_reach),
                "{position}"
            );
            assert_eq!(measured(Feature::KingTerritory), plain_territories(&position, king_reach), "{position}");
        }
    }
}
