//! The positions that games begin from.

use amazons_engine::{Engine, Limits, Random};
use amazons_rules::{Line, Move, Position, Side};

/// On up to this many squares, any random move all but decides a game.
const SMALL_BOARD: usize = 30;
const USUAL_MOVES: usize = 2;
/// Of so many random openings the first that is even is taken, or else the most even.
const CANDIDATES: usize = 16;
/// How far from one half the chance of an even opening may be.
const EVEN_WITHIN: f32 = 0.06;
/// The work of estimating that chance.
const NODES: u64 = 3000;

/// Where the openings come from. Both games of a pair have the same.
#[derive(Clone, Debug)]
pub enum Openings {
    /// So many random moves from a start, which leave the game about even.
    Random(Position, usize),
    /// These games, in turn. There is at least one.
    Listed(Vec<Line>),
}

impl Openings {
    /// The openings of a match that asks for no others.
    pub fn usual(start: Position) -> Openings {
        Openings::Random(start, if start.size().area() > SMALL_BOARD { USUAL_MOVES } else { 0 })
    }

    /// The opening of the pair with this index. `seed` fixes random moves.
    pub fn get(&self, pair: usize, seed: u64) -> Line {
        let (start, length) = match self {
            Openings::Listed(games) => return games[pair % games.len()].clone(),
            Openings::Random(start, length) => (*start, *length),
        };
        let mut random = Random::new(seed).branch(pair as u64);
        if length == 0 || start.size().area() <= SMALL_BOARD {
            return random_game(start, length, &mut random);
        }
        let mut engine = Engine::default();
        let mut tried = Vec::new();
        while tried.len() < CANDIDATES && tried.last().is_none_or(|&(bias, _)| bias > EVEN_WITHIN) {
            let game = random_game(start, length, &mut random);
            let outlook = engine.analyse(game.position(), &Limits::nodes(NODES).repeatable()).outlook();
            tried.push(((outlook.chance(Side::White) - 0.5).abs(), game));
        }
        tried.into_iter().min_by(|(a, _), (b, _)| a.total_cmp(b)).expect("one was tried").1
    }

    /// Where the first opening starts.
    pub fn start(&self) -> Position {
        match self {
            Openings::Listed(games) => *games[0].start(),
            Openings::Random(start, _) => *start,
        }
    }
}

fn random_game(start: Position, length: usize, random: &mut Random) -> Line {
    let mut game = Line::new(start);
    for _ in 0..length {
        let moves: Vec<Move> = game.position().moves().collect();
        let Some(mv) = random.pick(&moves) else { break };
        game.play(mv).expect("a listed move is legal");
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_openings_differ_and_a_longer_search_finds_them_about_even() {
        let openings = Openings::Random(Position::standard(), 2);
        let games: Vec<Line> = (0..20).map(|pair| openings.get(pair, 1)).collect();
        for (index, game) in games.iter().enumerate() {
            let analysis = Engine::default().analyse(game.position(), &Limits::nodes(20 * NODES));
            let chance = analysis.outlook().chance(Side::White);
            assert!((0.35..0.65).contains(&chance) && !games[..index].contains(game), "{chance}");
        }
    }
}
