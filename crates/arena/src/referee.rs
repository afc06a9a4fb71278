//! Plays the games of a match.

use std::{
    io,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use amazons_engine::Random;
use amazons_rules::{Game, Position, Side};

use crate::{Contestant, Control, Fault};

/// A match. Games come in pairs: both start with the same random moves, and the contestants change colours.
#[derive(Clone, Debug)]
pub struct Match {
    /// The first and the second contestant.
    pub contestants: [Contestant; 2],
    /// Where every game starts.
    pub start: Position,
    /// The most games to play.
    pub games: usize,
    /// The random moves at the start of a pair.
    pub opening_moves: usize,
    /// What a move may take.
    pub control: Control,
    /// It fixes the openings, and the moves of levels and of `random`.
    pub seed: u64,
    /// How many games run at once.
    pub parallel: usize,
}

/// Why a match cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    /// A Botzone bot was asked to play on another board.
    #[error("Botzone bots play only on the botzone board")]
    WrongBoard,
    /// A contestant's program cannot be started.
    #[error("cannot start {0}: {1}")]
    Start(String, io::Error),
}

/// A loss by a fault, in the game's last position.
#[derive(Clone, Debug)]
pub struct Forfeit {
    /// What the loser did.
    pub fault: Fault,
    /// The end of its standard error.
    pub stderr: String,
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct Finished {
    /// From 0. Games `2n` and `2n + 1` are a pair.
    pub index: usize,
    /// The moves, the opening included.
    pub game: Game,
    /// The colour of the first contestant.
    pub first: Side,
    /// The colour that won.
    pub winner: Side,
    /// How the other lost, if not by running out of moves.
    pub forfeit: Option<Forfeit>,
    /// The longest that the first and the second contestant took over a move.
    pub slowest: [Duration; 2],
}

impl Match {
    /// Plays the match and hands each game to `finished`. Once `stopped` is set, the games under way are dropped.
    pub fn run(&self, stopped: &AtomicBool, mut finished: impl FnMut(Finished)) -> Result<(), MatchError> {
        if self.contestants.iter().any(Contestant::is_botzone) && self.start != Position::botzone() {
            return Err(MatchError::WrongBoard);
        }
        let (next, (sender, results)) = (&AtomicUsize::new(0), mpsc::channel());
        std::thread::scope(|scope| {
            for sender in vec![sender; self.parallel.clamp(1, self.games.max(1))] {
                scope.spawn(move || {
                    let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                    let mut games = indices.take_while(|&index| index < self.games);
                    games.try_for_each(|index| sender.send(self.play(index, stopped).transpose()?).ok())
                });
            }
            let result = results.iter().try_for_each(|game| game.map(&mut finished));
            stopped.fetch_or(result.is_err(), Ordering::Relaxed);
            result
        })
    }

    fn opening(&self, pair: usize) -> Game {
        let (mut game, mut random) = (Game::new(self.start), Random::new(self.seed).branch(pair as u64));
        for _ in 0..self.opening_moves {
            let Some(mv) = random.pick(&game.position().moves().collect::<Vec<_>>()) else { break };
            game.play(mv).expect("a listed move is legal");
        }
        game
    }

    /// One game, or `None` if the match was stopped first.
    fn play(&self, index: usize, stopped: &AtomicBool) -> Result<Option<Finished>, MatchError> {
        let first = if index.is_multiple_of(2) { self.start.turn() } else { !self.start.turn() };
        let mut random = Random::new(!self.seed).branch(index as u64);
        let mut seats = Vec::new();
        for contestant in &self.contestants {
            seats.push(
                contestant.seat(random.bits()).map_err(|error| MatchError::Start(contestant.name.clone(), error))?,
            );
        }
        let (mut game, mut slowest) = (self.opening(index / 2), [Duration::ZERO; 2]);
        let mut failure = (0..2).find_map(|seat| Some((seat, seats[seat].prepare(stopped).err()?)));
        while failure.is_none() && game.position().winner().is_none() && !stopped.load(Ordering::Relaxed) {
            let (seat, asked) = (usize::from(game.position().turn() != first), Instant::now());
            let answer = seats[seat].choose(&game, &self.control, stopped);
            slowest[seat] = slowest[seat].max(asked.elapsed());
            let played = answer.and_then(|mv| game.play(mv).map_err(|illegal| Fault::Illegal(mv, illegal)));
            failure = played.err().map(|fault| (seat, fault));
        }
        if stopped.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let winner =
            failure.as_ref().map_or(!game.position().turn(), |&(seat, _)| if seat == 0 { !first } else { first });
        let forfeit = failure.map(|(seat, fault)| Forfeit { fault, stderr: seats[seat].last_words() });
        Ok(Some(Finished { index, game, first, winner, forfeit, slowest }))
    }
}
