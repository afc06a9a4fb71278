//! The proven lines of an explanation: the defences that a person would try, the answer to each, and how it ends.

use amazons_engine::Engine;
use amazons_rules::{Move, Position, Side};

use super::{
    clearest::clearest_win,
    defences::{likeliest_defence, natural_defences},
};
use crate::ideas::PlainEnd;

/// The most moves of a variation. No paper game is longer.
const MAX_VARIATION: usize = 24;

/// How play goes on after a move. Each of the winner's moves in it is proven to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    /// The moves of both sides.
    pub moves: Vec<Move>,
    /// The position after them.
    pub position: Position,
    /// What anyone can see there. Beyond the tables, a variation may stop short of that.
    pub end: Option<PlainEnd>,
}

/// The next move of an explanation of `winner`'s win: the clearest if it is her turn, and otherwise the likeliest
/// defence. `None` if the game is over, or if no move of hers can be proven to win.
pub fn next_move(engine: &mut Engine, position: &Position, winner: Side, nodes: u64) -> Option<Move> {
    if position.turn() == winner { clearest_win(engine, position, nodes) } else { likeliest_defence(position) }
}

impl Variation {
    /// The variations from a position. If it is the winner's turn there, they begin with her `answer`.
    pub(super) fn all(
        engine: &mut Engine,
        start: Position,
        answer: Option<Move>,
        winner: Side,
        nodes: u64,
    ) -> Vec<Variation> {
        let mut trunk = Variation { moves: Vec::new(), position: start, end: PlainEnd::of(&start) };
        if let Some(answer) = answer.filter(|_| trunk.end.is_none()) {
            trunk.play(answer);
        }
        if trunk.end.is_some() {
            return vec![trunk];
        }
        let follow = |defence| {
            let mut variation = trunk.clone();
            variation.play(defence);
            variation.play_out(engine, winner, nodes);
            variation
        };
        natural_defences(&trunk.position).into_iter().map(follow).collect()
    }

    fn play(&mut self, mv: Move) {
        self.moves.push(mv);
        self.position = self.position.play_unchecked(mv);
        self.end = PlainEnd::of(&self.position);
    }

    fn play_out(&mut self, engine: &mut Engine, winner: Side, nodes: u64) {
        while self.end.is_none()
            && self.moves.len() < MAX_VARIATION
            && let Some(mv) = next_move(engine, &self.position, winner, nodes)
        {
            self.play(mv);
        }
    }
}
