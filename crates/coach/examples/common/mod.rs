//! What the checks of reviews share: their games, and their counts.

use std::{error::Error, fmt};

use amazons_engine::{Engine, Level};
use amazons_rules::{Line, Position, Side};

/// The levels of both players, game by game.
const LEVELS: [u8; 3] = [5, 6, 7];
/// The upper ends of the bins of the leader's chance.
const BINS: [f32; 5] = [0.6, 0.7, 0.8, 0.9, 1.0];

/// As many games as the command's argument says.
pub fn held_out_games() -> Result<impl Iterator<Item = Line>, Box<dyn Error>> {
    let count: usize = std::env::args().nth(1).ok_or("give a number of games")?.parse()?;
    let mut engine = Engine::default();
    Ok(LEVELS.into_iter().cycle().filter_map(Level::new).zip(0..).take(count).map(move |(level, seed)| {
        let mut game = Line::new(Position::standard());
        while let Some(mv) = engine.level_move(game.position(), level, seed) {
            game.play(mv).expect("a level's move is legal");
        }
        game
    }))
}

/// How often something was so, of how many cases.
#[derive(Clone, Copy, Default)]
pub struct Share {
    hits: usize,
    cases: usize,
}

impl Share {
    pub fn add(&mut self, is_hit: bool) {
        self.hits += usize::from(is_hit);
        self.cases += 1;
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of {}", self.hits, self.cases)
    }
}

/// For each bin: the sum of the leader's chances, and how often the leader won.
#[derive(Default)]
pub struct Calibration([(f32, Share); BINS.len()]);

impl Calibration {
    pub fn add(&mut self, white_chance: f32, winner: Side) {
        let leader = if white_chance >= 0.5 { Side::White } else { Side::Black };
        let chance = white_chance.max(1.0 - white_chance);
        let (sum, wins) = &mut self.0[BINS.partition_point(|&end| end < chance)];
        *sum += chance;
        wins.add(leader == winner);
    }

    pub fn print(&self) {
        for (sum, Share { hits, cases }) in self.0.into_iter().filter(|(_, wins)| wins.cases > 0) {
            let [said, won] = [sum, hits as f32].map(|total| 100.0 * total / cases as f32);
            println!("said {said:.0}%, won {won:.0}% of {cases}");
        }
    }
}
