//! The positions that games begin from.

use amazons_engine::Random;
use amazons_rules::{Line, Move, Position};

/// Where the openings come from. Both games of a pair have the same.
#[derive(Clone, Debug)]
pub enum Openings {
    /// So many random moves from a start.
    Random(Position, usize),
    /// These games, in turn. There is at least one.
    Listed(Vec<Line>),
}

impl Openings {
    /// The opening of the pair with this index. `seed` fixes random moves.
    pub fn get(&self, pair: usize, seed: u64) -> Line {
        let (start, length) = match self {
            Openings::Listed(games) => return games[pair % games.len()].clone(),
            Openings::Random(start, length) => (*start, *length),
        };
        let mut game = Line::new(start);
        let mut random = Random::new(seed).branch(pair as u64);
        for _ in 0..length {
            let moves: Vec<Move> = game.position().moves().collect();
            let Some(mv) = random.pick(&moves) else { break };
            game.play(mv).expect("a listed move is legal");
        }
        game
    }
}
