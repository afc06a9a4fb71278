//! The policy: how likely each move is to be the best. That is the chance of its step, times that of its arrow.

use std::{cmp::Reverse, collections::BinaryHeap};

use amazons_rules::{Move, Position, Size, Square};
use fearless_simd::Simd;

use super::{
    dense::{CHANNELS, Row, activate},
    sparse::SparseAffine,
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

/// A suggestion as one number, which sorts the likeliest first. The bits of positive floats sort as the floats do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u64);

impl Rank {
    #[inline(always)]
    fn of(&Suggestion { mv, log_chance }: &Suggestion) -> Rank {
        let squares = u32::from_be_bytes([0, mv.from.index() as u8, mv.to.index() as u8, mv.arrow.index() as u8]);
        Rank(u64::from(log_chance.abs().to_bits()) << u32::BITS | u64::from(squares))
    }

    #[inline(always)]
    fn log_chance(self) -> f32 {
        -f32::from_bits((self.0 >> u32::BITS) as u32)
    }

    #[inline(always)]
    fn suggestion(self) -> Suggestion {
        let [_, from, to, arrow] = (self.0 as u32).to_be_bytes();
        Suggestion {
            mv: Move { from: square(from), to: square(to), arrow: square(arrow) },
            log_chance: self.log_chance(),
        }
    }
}

#[inline(always)]
fn square(index: u8) -> Square {
    let index = usize::from(index);
    Square::new(index % Size::MAX_SIDE, index / Size::MAX_SIDE).expect("it is a square's index")
}

/// The weights. A choice scores the dot product of a query with its square's row, and a bonus for its geometry.
pub struct Policy {
    /// From an amazon, the query for its landing squares,
    step_query: SparseAffine<1>,
    /// and, as a dot product, how much it wants to move at all.
    amazon_bonus: Row,
    /// By the length of a step.
    step_bonus: Row,
    /// From the two ends of a step, through a hidden row, the query for its arrows.
    arrow_hidden: SparseAffine<2>,
    arrow_query: SparseAffine<1>,
    /// By an arrow's distances from both ends of the step.
    arrow_bonus: Row,
}

/// Working memory, and the answer.
#[derive(Default)]
pub struct Suggestions {
    /// The steps, or the arrows of one.
    choices: Vec<Suggestion>,
    /// The likeliest on top.
    steps: BinaryHeap<Reverse<Rank>>,
    /// The likeliest moves so far, with the least likely of them on top.
    kept: BinaryHeap<Rank>,
    pub moves: Vec<Suggestion>,
}

impl Policy {
    pub const LENGTH: usize = 2 * SparseAffine::<1>::LENGTH + SparseAffine::<2>::LENGTH + 3 * CHANNELS;

    pub fn read(stored: &mut dyn Iterator<Item = i16>) -> Policy {
        Policy {
            step_query: SparseAffine::read(stored),
            amazon_bonus: Row::read(stored),
            step_bonus: Row::read(stored),
            arrow_hidden: SparseAffine::read(stored),
            arrow_query: SparseAffine::read(stored),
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
        let Suggestions { choices, steps, kept, moves } = found;
        self.score_steps(simd, position, trunk, choices);
        steps.clear();
        steps.extend(choices.iter().map(|step| Reverse(Rank::of(step))));

        kept.clear();
        while let Some(Reverse(step)) = steps.pop() {
            // No move is likelier than its step.
            if kept.len() == count && kept.peek().is_none_or(|least| step.log_chance() < least.log_chance()) {
                break;
            }
            self.score_arrows(simd, position, trunk, step.suggestion(), choices);
            for rank in choices.iter().map(Rank::of) {
                if kept.len() < count {
                    kept.push(rank);
                } else if let Some(mut least) = kept.peek_mut().filter(|least| rank < **least) {
                    *least = rank;
                }
            }
        }
        moves.clear();
        moves.extend(kept.iter().map(|rank| rank.suggestion()));
        moves.sort_unstable_by_key(Rank::of);
    }

    /// Lists every step, as a move whose arrow is its landing square.
    #[inline(always)]
    fn score_steps<S: Simd>(&self, simd: S, position: &Position, trunk: &Activations, steps: &mut Vec<Suggestion>) {
        steps.clear();
        for from in trunk.graph.amazons.mover {
            let amazon = trunk.at(from);
            let query = Row::of(self.step_query.apply(simd, [amazon]));
            let bonus = self.amazon_bonus.dot(simd, amazon);
            for to in position.steps(from) {
                let score = query.dot(simd, trunk.at(to)) + bonus + self.step_bonus.get(distance(from, to));
                steps.push(Suggestion { mv: Move { from, to, arrow: to }, log_chance: score });
            }
        }
        normalise(steps, 0.0);
    }

    #[inline(always)]
    fn score_arrows<S: Simd>(
        &self,
        simd: S,
        position: &Position,
        trunk: &Activations,
        step: Suggestion,
        moves: &mut Vec<Suggestion>,
    ) {
        let Move { from, to, .. } = step.mv;
        let hidden = activate(self.arrow_hidden.apply(simd, [trunk.at(from), trunk.at(to)]));
        let query = Row::of(self.arrow_query.apply(simd, [&hidden]));
        moves.clear();
        for arrow in position.shots(from, to) {
            let score = query.dot(simd, trunk.at(arrow)) + self.arrow_bonus.get(geometry(from, to, arrow));
            moves.push(Suggestion { mv: Move { from, to, arrow }, log_chance: score });
        }
        normalise(moves, step.log_chance);
    }
}

/// As [`Square::distance`], without its divisions.
#[inline(always)]
fn distance(from: Square, to: Square) -> usize {
    const SQUARES: usize = (Size::MAX_SIDE * Size::MAX_SIDE).next_power_of_two();
    static PLACES: [[u8; 2]; SQUARES] = {
        let mut places = [[0; 2]; SQUARES];
        let mut index = 0;
        while index < SQUARES {
            places[index] = [(index % Size::MAX_SIDE) as u8, (index / Size::MAX_SIDE) as u8];
            index += 1;
        }
        places
    };
    let (from, to) = (PLACES[from.index() % SQUARES], PLACES[to.index() % SQUARES]);
    usize::from(from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])))
}

#[inline(always)]
fn geometry(from: Square, to: Square, arrow: Square) -> usize {
    distance(to, arrow).min(MAX_SHOT_LENGTH) * (MAX_HOME_DISTANCE + 1) + distance(from, arrow).min(MAX_HOME_DISTANCE)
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
