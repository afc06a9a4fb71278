//! Static evaluation. The moves of one position are scored together, eight to a vector.

mod features;
mod lanes;
mod network;

use amazons_rules::{Move, Position, Size, Square};
use multiversion::multiversion;

pub use features::{FEATURES, KING_TERRITORY, QUEEN_TERRITORY};
use lanes::{Boards, LANES, Large, Numbers, Small};
pub use network::{HIDDEN, Network, Unit};

/// Scores moves with one network.
pub struct Evaluator<'a> {
    network: &'a Network,
    small: Vec<Small>,
    large: Vec<Large>,
    /// The features of the last eight moves scored.
    features: [Numbers; FEATURES],
    /// How many positions it has scored.
    pub count: u64,
}

fn is_large(size: Size) -> bool {
    size.width().max(size.height()) > Small::STRIDE as usize
}

impl Network {
    /// The network that ships for a board.
    pub fn shipped(size: Size) -> &'static Network {
        &network::SHIPPED[usize::from(is_large(size))]
    }
}

impl<'a> Evaluator<'a> {
    /// An evaluator that has scored nothing yet.
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        Evaluator { network, small: Vec::new(), large: Vec::new(), features: [Numbers::default(); _], count: 0 }
    }

    /// Gives each move the log-odds that its player wins.
    /// A move whose arrow is its landing square stands for the step alone.
    pub fn score(&mut self, position: &Position, moves: &mut [(Move, f32)]) {
        self.count += moves.len() as u64;
        score_fast(self, position, moves);
    }

    /// What the network sees after a move.
    pub fn features(&mut self, position: &Position, mv: Move) -> [f32; FEATURES] {
        self.score(position, &mut [(mv, 0.0)]);
        self.features.map(|feature| feature.0[0])
    }
}

#[multiversion(targets(
    "x86_64+avx512vpopcntdq+avx512vbmi2+avx512vl+avx512dq+avx2+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt",
))]
fn score_fast(evaluator: &mut Evaluator, position: &Position, moves: &mut [(Move, f32)]) {
    score_portably(evaluator, position, moves);
}

#[inline(always)]
fn score_portably(evaluator: &mut Evaluator<'_>, position: &Position, moves: &mut [(Move, f32)]) {
    let Evaluator { network, small, large, features, .. } = evaluator;
    if is_large(position.size()) {
        score_on(large, network, features, position, moves);
    } else {
        score_on(small, network, features, position, moves);
    }
}

#[inline(always)]
fn score_on<B: Boards>(
    amazons: &mut Vec<B>,
    network: &Network,
    features: &mut [Numbers; FEATURES],
    position: &Position,
    moves: &mut [(Move, f32)],
) {
    let (movers, waiting) = (position.amazons(position.turn()), position.amazons(!position.turn()));
    let empty = B::from_squares(position.empty());
    let everywhere = |square: Square| B::all(1 << B::bit(square));
    amazons.clear();
    amazons.extend(waiting.iter().chain(movers).map(everywhere));
    let (waiting, moved) = amazons.split_at_mut(waiting.len());
    for batch in moves.chunks_mut(LANES) {
        let mut bits = [[0; LANES]; 3];
        for lane in 0..LANES {
            let (mv, _) = batch[lane.min(batch.len() - 1)];
            [bits[0][lane], bits[1][lane], bits[2][lane]] = [B::bit(mv.from), B::bit(mv.to), B::bit(mv.arrow)];
        }
        let (from, to, arrow) = (B::single(&bits[0]), B::single(&bits[1]), B::single(&bits[2]));
        for (amazon, home) in moved.iter_mut().zip(movers) {
            *amazon = to.where_any(from & everywhere(home), everywhere(home));
        }
        features::measure((empty | from) & !to & !arrow, [waiting, moved], features);
        for ((_, score), reply) in batch.iter_mut().zip(network.apply(features).0) {
            *score = -reply;
        }
    }
}

#[cfg(test)]
mod tests {
    use amazons_rules::Squares;

    use super::*;
    use crate::Random;

    fn positions() -> impl Iterator<Item = Position> {
        let starts = [
            Position::paper(),
            Position::botzone(),
            Position::standard(),
            Position::corners("11x11".parse().unwrap()).unwrap(),
        ];
        let mut random = Random::new(1);
        let mut next = move |position: &Position| {
            random.pick(&position.moves().collect::<Vec<_>>()).map(|mv| position.play_unchecked(mv))
        };
        starts.map(|start| std::iter::successors(Some(start), &mut next).collect::<Vec<_>>()).into_iter().flatten()
    }

    #[test]
    fn scores_are_the_same_on_the_portable_path_and_in_any_company() {
        for position in positions() {
            let mut evaluator = Evaluator::new(Network::shipped(position.size()));
            let mut together: Vec<_> = position.moves().step_by(37).map(|mv| (mv, 0.0)).collect();
            evaluator.score(&position, &mut together);
            for (mv, score) in together {
                let mut alone = [(mv, 0.0)];
                score_portably(&mut evaluator, &position, &mut alone);
                assert_eq!(alone[0].1.to_bits(), score.to_bits(), "{position} {mv}");
            }
        }
    }

    #[test]
    fn territories_are_those_of_a_plain_flood() {
        for (position, mv) in positions().filter_map(|position| Some((position, position.moves().last()?))) {
            let features = Evaluator::new(Network::shipped(position.size())).features(&position, mv);
            let next = position.play_unchecked(mv);
            let queen: fn(Squares, Squares) -> Squares = Squares::queen_reach;
            for (spread, index) in [(queen, QUEEN_TERRITORY), (|from, open| from.grown() & open, KING_TERRITORY)] {
                let mut reached = [next.amazons(next.turn()), next.amazons(!next.turn())];
                let mut first = [Squares::EMPTY; 2];
                for _ in 0..121 {
                    reached = reached.map(|set| set | spread(set, next.empty()));
                    first = [first[0] | (reached[0] - reached[1]), first[1] | (reached[1] - reached[0])];
                }
                assert_eq!(index.map(|at| features[at]), first.map(|set| (set & next.empty()).len() as f32), "{next}");
            }
        }
    }
}
