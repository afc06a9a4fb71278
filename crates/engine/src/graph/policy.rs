//! The policy: how likely each move is to be the best. That is the chance of its step, times that of its arrow.

use amazons_rules::{Move, Position, Square};
use fearless_simd::Simd;

use super::{
    dense::{Affine, CHANNELS, Row, activate},
    trunk::Activations,
};
use crate::value::{quick_exp, quick_ln};

/// Longer distances count as these: from the landing square to the arrow, and from the amazon's home to the arrow.
const MAX_SHOT_LENGTH: usize = 7;
const MAX_HOME_DISTANCE: usize = 3;

/// A move, and the logarithm of its chance to be the best.
#[derive(Clone, Copy)]
pub struct Suggestion {
    pub mv: Move,
    pub log_chance: f32,
}

impl Suggestion {
    /// A number that sorts the likeliest first. No two moves have the same.
    #[inline(always)]
    fn rank(&self) -> u64 {
        let Move { from, to, arrow } = self.mv;
        let tie_break = u32::from_be_bytes([0, from.index() as u8, to.index() as u8, arrow.index() as u8]);
        // The bits of positive floats sort as the floats do.
        u64::from(self.log_chance.abs().to_bits()) << u32::BITS | u64::from(tie_break)
    }
}

/// The weights. A choice scores the dot product of a query with its square's row, and a bonus for its geometry.
pub struct Policy {
    /// From an amazon, the query for its landing squares,
    step_query: Affine<1>,
    /// and, as a dot product, how much it wants to move at all.
    amazon_bonus: Row,
    /// By the length of a step.
    step_bonus: Row,
    /// From the two ends of a step, through a hidden row, the query for its arrows.
    arrow_hidden: Affine<2>,
    arrow_query: Affine<1>,
    /// By an arrow's distances from both ends of the step.
    arrow_bonus: Row,
}

/// Working memory, and the answer.
#[derive(Default)]
pub struct Suggestions {
    steps: Vec<Suggestion>,
    pub moves: Vec<Suggestion>,
}

impl Policy {
    pub const LENGTH: usize = 2 * Affine::<1>::LENGTH + Affine::<2>::LENGTH + 3 * CHANNELS;

    pub fn read(stored: &mut dyn Iterator<Item = i16>) -> Policy {
        Policy {
            step_query: Affine::read(stored),
            amazon_bonus: Row::read(stored),
            step_bonus: Row::read(stored),
            arrow_hidden: Affine::read(stored),
            arrow_query: Affine::read(stored),
            arrow_bonus: Row::read(stored),
        }
    }

    /// Finds the `count` likeliest moves, the likeliest first. Those for a smaller count are the first of them.
    #[inline(always)]
    pub fn suggest<S: Simd>(
        &self,
        simd: S,
        position: &Position,
        trunk: &Activations,
        count: usize,
        found: &mut Suggestions,
    ) {
        let Suggestions { steps, moves } = found;
        self.score_steps(simd, position, trunk, steps);
        steps.sort_unstable_by_key(Suggestion::rank);

        moves.clear();
        // The least chance that can still be among the best.
        let mut threshold = f32::MIN;
        for step in steps {
            // No move is likelier than its step.
            if step.log_chance < threshold {
                break;
            }
            self.add_arrows(simd, position, trunk, *step, moves);
            moves.retain(|suggestion| suggestion.log_chance >= threshold);
            if moves.len() > count {
                let (_, first_left_out, _) = moves.select_nth_unstable_by_key(count, Suggestion::rank);
                threshold = first_left_out.log_chance;
                moves.truncate(count);
            }
        }
        moves.sort_unstable_by_key(Suggestion::rank);
    }

    /// Lists every step, as a move whose arrow is its landing square.
    #[inline(always)]
    fn score_steps<S: Simd>(&self, simd: S, position: &Position, trunk: &Activations, steps: &mut Vec<Suggestion>) {
        steps.clear();
        for from in trunk.graph.amazons.mover {
            let amazon = trunk.at(from);
            let query = Row::of(self.step_query.apply(simd, &[*amazon]));
            let bonus = self.amazon_bonus.dot(simd, amazon);
            for to in position.steps(from) {
                let score = query.dot(simd, trunk.at(to)) + bonus + self.step_bonus.get(from.distance(to));
                steps.push(Suggestion { mv: Move { from, to, arrow: to }, log_chance: score });
            }
        }
        normalise(steps, 0.0);
    }

    #[inline(always)]
    fn add_arrows<S: Simd>(
        &self,
        simd: S,
        position: &Position,
        trunk: &Activations,
        step: Suggestion,
        moves: &mut Vec<Suggestion>,
    ) {
        let Move { from, to, .. } = step.mv;
        let hidden = activate(self.arrow_hidden.apply(simd, &[*trunk.at(from), *trunk.at(to)]));
        let query = Row::of(self.arrow_query.apply(simd, &[hidden]));
        let first = moves.len();
        for arrow in position.shots(from, to) {
            let score = query.dot(simd, trunk.at(arrow)) + self.arrow_bonus.get(geometry(from, to, arrow));
            moves.push(Suggestion { mv: Move { from, to, arrow }, log_chance: score });
        }
        normalise(&mut moves[first..], step.log_chance);
    }
}

#[inline(always)]
fn geometry(from: Square, to: Square, arrow: Square) -> usize {
    to.distance(arrow).min(MAX_SHOT_LENGTH) * (MAX_HOME_DISTANCE + 1) + from.distance(arrow).min(MAX_HOME_DISTANCE)
}

/// Turns scores into log chances by a softmax, so that the chances add up to `e^log_total`.
#[inline(always)]
fn normalise(choices: &mut [Suggestion], log_total: f32) {
    let mut best = f32::MIN;
    for choice in choices.iter() {
        best = if choice.log_chance > best { choice.log_chance } else { best };
    }
    let mut sum = 0.0;
    for choice in choices.iter() {
        sum += quick_exp(choice.log_chance - best);
    }
    let shift = log_total - quick_ln(sum);
    for choice in choices {
        choice.log_chance = (choice.log_chance - best) + shift;
    }
}
