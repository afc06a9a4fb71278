//! What has just happened in a game that an opponent would remark on.

use amazons_engine::{Engine, Limits};
use amazons_rules::{Line, Move, Position};

use crate::{count::moves_left, ideas::threatens_to_win};

/// The work of the search that tells a good move, which is made after every move of a game.
const PRAISE_NODES: u64 = 8000;
/// A move is praised if that search has it among so many of its best,
const BEST_MOVES: usize = 3;
/// and at most one legal move in this many is as good.
const MOVES_PER_GOOD_ONE: usize = 2;
/// An amazon with no more steps than this is as good as trapped.
const LAST_STEPS: usize = 1;

/// An occasion for one of the computer's characters to say a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// The game begins.
    Start,
    /// The character threatens a trap or a wall, or has all but shut an amazon in.
    Trap,
    /// The person has made a good move.
    GoodMove,
    /// The character has won.
    Win,
    /// The character has lost.
    Loss,
}

impl Reaction {
    /// All of them.
    pub const ALL: [Reaction; 5] = [Reaction::Start, Reaction::Trap, Reaction::GoodMove, Reaction::Win, Reaction::Loss];

    /// That to the last two moves of a game: a person's, and the character's answer. It tells how the game stands.
    pub fn to_play(engine: &mut Engine, game: &Line) -> Option<Reaction> {
        let turns: Vec<(Position, Move)> = game.turns().collect();
        let [(position, played), (answered, answer)] = turns.last_chunk()?;
        if moves_left(game.position()).is_some() {
            None
        } else if threatens_to_win(answered, *answer) || hems_in(answered, *answer) {
            Some(Reaction::Trap)
        } else {
            is_praiseworthy(engine, position, *played).then_some(Reaction::GoodMove)
        }
    }
}

fn hems_in(position: &Position, mv: Move) -> bool {
    let after = position.play_unchecked(mv);
    let is_hemmed_in = |amazon| after.steps(amazon).len() <= LAST_STEPS && position.steps(amazon).len() > LAST_STEPS;
    after.amazons(after.turn()).iter().any(is_hemmed_in)
}

fn is_praiseworthy(engine: &mut Engine, position: &Position, played: Move) -> bool {
    let good = engine.oracle().winning_moves(position).unwrap_or_else(|| {
        let mut limits = Limits::nodes(PRAISE_NODES).repeatable();
        limits.lines = BEST_MOVES;
        let lines = engine.analyse(position, &limits).lines;
        let not_lost = lines.iter().filter(|line| line.outlook.winner() != Some(!position.turn()));
        not_lost.map(|line| line.moves[0]).collect()
    });
    good.contains(&played) && good.len() * MOVES_PER_GOOD_ONE <= position.move_count()
}
