//! Which moves a beginner notices: a short step, and an arrow that lands beside an enemy or in its way.

use amazons_rules::{Move, Position, Squares};

use crate::random::Random;

/// How much the eye is drawn by a step, by its length. Longer steps are as the last.
const STEP_APPEAL: [u64; 4] = [0, 4, 2, 1];
/// The same for an arrow beside an enemy, on one of its lines, beside the amazon that shoots, and anywhere else.
const ARROW_BESIDE_ENEMY: u64 = 6;
const ARROW_IN_THE_WAY: u64 = 4;
const ARROW_BESIDE_ITSELF: u64 = 3;
const ARROW_ELSEWHERE: u64 = 1;

/// So many of the legal moves, or all. Those that shut their own amazon in come last, unless they end the game.
/// A move that shuts in a side's only amazon is not noticed while there is another.
pub(crate) fn noticed_moves(position: &Position, count: usize, random: &mut Random) -> Vec<Move> {
    let enemies = position.amazons(!position.turn());
    let (beside_enemy, in_the_way) = (enemies.grown(), enemies.queen_reach(position.empty()));
    let appeal = |mv: Move| {
        let arrow = match mv.arrow {
            square if beside_enemy.contains(square) => ARROW_BESIDE_ENEMY,
            square if in_the_way.contains(square) => ARROW_IN_THE_WAY,
            square if square.distance(mv.to) == 1 => ARROW_BESIDE_ITSELF,
            _ => ARROW_ELSEWHERE,
        };
        STEP_APPEAL[mv.from.distance(mv.to).min(STEP_APPEAL.len() - 1)] * arrow
    };
    // Each move waits a random time to be noticed, which its appeal shortens.
    let mut waiting: Vec<_> =
        position.moves().map(|mv| (shuts_itself_in(position, mv), random.bits() / appeal(mv), mv)).collect();
    let is_alone = position.amazons(position.turn()).len() == 1;
    if is_alone && waiting.iter().any(|&(is_shut_in, _, _)| !is_shut_in) {
        waiting.retain(|&(is_shut_in, _, _)| !is_shut_in);
    }
    if count < waiting.len() {
        waiting.select_nth_unstable(count);
    }
    waiting.into_iter().take(count).map(|(_, _, mv)| mv).collect()
}

fn shuts_itself_in(position: &Position, mv: Move) -> bool {
    let after = position.play_unchecked(mv);
    (after.empty() & Squares::from(mv.to).grown()).is_empty() && after.winner().is_none()
}
