//! Static evaluation. The moves of one position are scored together, eight to a vector.
//!
//! All that `score_fast` calls is `#[inline(always)]`. A function or closure that is left out of line is compiled
//! without the vector instructions that were chosen at run time, and nothing but the speed shows it.

mod features;
mod fill;
mod lanes;
mod measure;
mod network;
mod role;

use std::cmp::Ordering;

use amazons_rules::{Move, Position, Size, Square};
use multiversion::multiversion;

use features::Features;
pub use features::{FEATURES, KING_TERRITORY, QUEEN_TERRITORY};
use lanes::{Boards, LANES, Large, Numbers, Small};
pub use network::{BIAS, HIDDEN, Network, Unit};
use role::ByRole;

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

    /// A step with no arrow. It is written as a move whose arrow is its landing square, which the amazon blocks anyway.
    pub fn step(from: Square, to: Square) -> ScoredMove {
        ScoredMove::new(Move { from, to, arrow: to })
    }

    /// An order for sorting. Ties go by the move, so that even an unstable sort has only one result.
    #[inline]
    pub fn best_first(a: &ScoredMove, b: &ScoredMove) -> Ordering {
        b.log_odds.total_cmp(&a.log_odds).then(a.mv.cmp(&b.mv))
    }

    /// The opposite order, with ties as in [`ScoredMove::best_first`].
    #[inline]
    pub fn worst_first(a: &ScoredMove, b: &ScoredMove) -> Ordering {
        a.log_odds.total_cmp(&b.log_odds).then(a.mv.cmp(&b.mv))
    }
}

/// Scores moves with one network.
pub struct Evaluator<'a> {
    network: &'a Network,
    /// Working memory for the amazons, on either kind of board.
    small_amazons: Vec<Small>,
    large_amazons: Vec<Large>,
    /// The features of the last eight moves scored.
    features: Features,
    /// How many positions it has scored.
    pub(crate) evaluations: u64,
}

fn is_large(size: Size) -> bool {
    size.width().max(size.height()) > Small::STRIDE as usize
}

impl Network {
    /// The network that ships for a board.
    pub fn shipped(size: Size) -> &'static Network {
        if is_large(size) { &network::LARGE } else { &network::SMALL }
    }
}

impl<'a> Evaluator<'a> {
    /// An evaluator that has scored nothing yet.
    pub fn new(network: &'a Network) -> Evaluator<'a> {
        let features = Features([Numbers::default(); FEATURES]);
        Evaluator { network, small_amazons: Vec::new(), large_amazons: Vec::new(), features, evaluations: 0 }
    }

    /// Gives each move the log-odds that its player wins.
    pub(crate) fn score(&mut self, position: &Position, moves: &mut [ScoredMove]) {
        self.evaluations += moves.len() as u64;
        score_fast(self, position, moves);
    }

    /// What the network sees after a move.
    pub fn features(&mut self, position: &Position, mv: Move) -> [f32; FEATURES] {
        self.score(position, &mut [ScoredMove::new(mv)]);
        self.features.0.map(|Numbers(lanes)| lanes[0])
    }
}

#[multiversion(targets(
    "x86_64+avx512vpopcntdq+avx512vbmi2+avx512vl+avx512dq+avx2+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt",
))]
fn score_fast(evaluator: &mut Evaluator, position: &Position, moves: &mut [ScoredMove]) {
    score_portably(evaluator, position, moves);
}

#[inline(always)]
fn score_portably(evaluator: &mut Evaluator<'_>, position: &Position, moves: &mut [ScoredMove]) {
    let Evaluator { network, small_amazons, large_amazons, features, .. } = evaluator;
    if is_large(position.size()) {
        score_on(large_amazons, network, features, position, moves);
    } else {
        score_on(small_amazons, network, features, position, moves);
    }
}

/// Plays eight moves at a time, one in each lane, and evaluates the positions after them.
#[inline(always)]
fn score_on<B: Boards>(
    amazons: &mut Vec<B>,
    network: &Network,
    features: &mut Features,
    position: &Position,
    moves: &mut [ScoredMove],
) {
    let own_homes = position.amazons(position.turn());
    let enemy_homes = position.amazons(!position.turn());
    let empty = B::from_squares(position.empty());
    let in_every_lane = |square: Square| B::all(1 << B::bit(square));
    amazons.clear();
    amazons.extend(enemy_homes.iter().chain(own_homes).map(in_every_lane));
    let (enemies, own) = amazons.split_at_mut(enemy_homes.len());

    for batch in moves.chunks_mut(LANES) {
        let Moves { from, to, arrow } = Moves::<B>::new(batch);
        for (amazon, home) in own.iter_mut().zip(own_homes) {
            let home = in_every_lane(home);
            *amazon = B::select(from & home, to, home);
        }
        let empty_after = (empty | from) & !to & !arrow;

        // After the move it is the enemy's turn, and the network speaks for the side to move.
        measure::measure(empty_after, ByRole { mover: enemies, waiting: own }, features);
        let Numbers(enemy_log_odds) = network.apply(features);
        for (scored, enemy_log_odds) in batch.iter_mut().zip(enemy_log_odds) {
            scored.log_odds = -enemy_log_odds;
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
    fn new(batch: &[ScoredMove]) -> Moves<B> {
        let mut from = [0; LANES];
        let mut to = [0; LANES];
        let mut arrow = [0; LANES];
        for lane in 0..LANES {
            let mv = batch[lane.min(batch.len() - 1)].mv;
            from[lane] = B::bit(mv.from);
            to[lane] = B::bit(mv.to);
            arrow[lane] = B::bit(mv.arrow);
        }
        Moves { from: B::single(&from), to: B::single(&to), arrow: B::single(&arrow) }
    }
}

#[cfg(test)]
mod tests {
    use amazons_rules::{BySide, Side, Squares};

    use super::*;
    use crate::random::Random;

    /// Every position of one random game on each of four boards.
    fn positions() -> Vec<Position> {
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
            let mut evaluator = Evaluator::new(Network::shipped(position.size()));
            let mut together: Vec<_> = position.moves().step_by(37).map(ScoredMove::new).collect();
            evaluator.score(&position, &mut together);
            for ScoredMove { mv, log_odds } in together {
                let mut alone = [ScoredMove::new(mv)];
                score_portably(&mut evaluator, &position, &mut alone);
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
            let Some(mv) = position.moves().last() else { continue };
            let features = Evaluator::new(Network::shipped(position.size())).features(&position, mv);
            let measured = |inputs: [usize; 2]| inputs.map(|input| features[input]);
            let next = position.play_unchecked(mv);
            assert_eq!(measured(QUEEN_TERRITORY), plain_territories(&next, Squares::queen_reach), "{next}");
            assert_eq!(measured(KING_TERRITORY), plain_territories(&next, king_reach), "{next}");
        }
    }
}
