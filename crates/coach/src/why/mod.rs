//! Why a proven move wins or loses: the defences that a person would try, the answer to each, and how it ends.

mod clearest;
mod defences;
mod end;
mod gain;
mod squares;

use amazons_engine::Engine;
use amazons_rules::{Move, Position, Side};

use clearest::clearest_win;
use defences::{likeliest_defence, natural_defences};
pub use end::PlainEnd;
pub use gain::Gain;
pub use squares::{cut_off, way_between};

/// The most moves of a variation. No paper game is longer.
const MAX_VARIATION: usize = 24;

/// The explanation of a proven move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub played: Move,
    /// Who wins after it.
    pub winner: Side,
    /// One for each of up to three defences, the likeliest first. After a losing move they all start with the same reply.
    /// If the end comes before the loser has a say, there is just one.
    pub variations: Vec<Variation>,
}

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

impl Why {
    /// The position after the move.
    pub fn after(&self) -> Position {
        self.position.play_unchecked(self.played)
    }

    /// Whether the move wins.
    pub fn wins(&self) -> bool {
        self.winner == self.position.turn()
    }
}

/// Explains a legal move, if the tables or `nodes` of work for each proof show who wins after it.
pub fn why(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Option<Why> {
    let (winner, trunk) = trunk(engine, position.play_unchecked(played), nodes)?;
    let follow = |defence| {
        let mut variation = trunk.clone();
        variation.play(defence);
        variation.play_out(engine, winner, nodes);
        variation
    };
    let variations = match trunk.end {
        Some(_) => vec![trunk],
        None => natural_defences(&trunk.position).into_iter().map(follow).collect(),
    };
    Some(Why { position: *position, played, winner, variations })
}

/// Whether [`why`] has an answer. It takes far less work than the answer does.
pub fn is_explicable(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> bool {
    trunk(engine, position.play_unchecked(played), nodes).is_some()
}

/// The proven winner after a move, and the start that all the variations share.
fn trunk(engine: &mut Engine, after: Position, nodes: u64) -> Option<(Side, Variation)> {
    let winner = engine.prove(&after, nodes)?;
    let mut trunk = Variation::at(after);
    if trunk.end.is_none() && after.turn() == winner {
        trunk.play(clearest_win(engine, &after, nodes)?);
    }
    Some((winner, trunk))
}

/// Explains the clearest win of the side to move, if one is proven.
pub fn why_won(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Why> {
    let played = clearest_win(engine, position, nodes)?;
    why(engine, position, played, nodes)
}

/// The next move of an explanation of `winner`'s win: the clearest if it is her turn, and otherwise the likeliest
/// defence. `None` if the game is over, or if no move of hers can be proven to win.
pub fn next_move(engine: &mut Engine, position: &Position, winner: Side, nodes: u64) -> Option<Move> {
    if position.turn() == winner { clearest_win(engine, position, nodes) } else { likeliest_defence(position) }
}

impl Variation {
    fn at(position: Position) -> Variation {
        Variation { moves: Vec::new(), position, end: PlainEnd::of(&position) }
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
