//! Plays the games of a match.

use std::{
    io,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc::{self, Sender},
    },
    time::{Duration, Instant},
};

use amazons_engine::{Random, Stop};
use amazons_rules::{Game, Move, Position, Side};

use crate::{
    contestant::Contestant,
    seat::{Control, Fault, Seat},
};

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
        let is_stopped = || stopped.load(Ordering::Relaxed);
        let stop = Stop::NEVER.with_signal(&is_stopped);
        let next_index = &AtomicUsize::new(0);
        let workers = self.parallel.clamp(1, self.games.max(1));
        let (sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for _ in 0..workers {
                let sender = sender.clone();
                scope.spawn(move || self.play_games(next_index, &sender, stop));
            }
            // The results end when the last worker does.
            drop(sender);
            for result in &results {
                match result {
                    Ok(game) => finished(game),
                    Err(error) => {
                        stopped.store(true, Ordering::Relaxed);
                        return Err(error);
                    }
                }
            }
            Ok(())
        })
    }

    /// One worker's share: it takes the next game that nobody has taken, until none is left or the match is stopped.
    fn play_games(&self, next_index: &AtomicUsize, results: &Sender<Result<Finished, MatchError>>, stop: Stop) {
        loop {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            if index >= self.games {
                return;
            }
            let Some(result) = self.play(index, stop).transpose() else { return };
            if results.send(result).is_err() {
                return;
            }
        }
    }

    /// One game, or `None` if the match was stopped first.
    fn play(&self, index: usize, stop: Stop) -> Result<Option<Finished>, MatchError> {
        let first = if index.is_multiple_of(2) { self.start.turn() } else { !self.start.turn() };
        // The openings draw on `self.seed` itself, so the contestants get other numbers.
        let mut seeds = Random::new(!self.seed).branch(index as u64);
        let [first_contestant, second_contestant] = &self.contestants;
        let mut entrants = [
            Entrant::new(first_contestant, first, seeds.bits())?,
            Entrant::new(second_contestant, !first, seeds.bits())?,
        ];

        let pair = index / 2;
        let mut game = self.opening(pair);
        let ending = self.play_out(&mut game, &mut entrants, stop);
        if stop.is_interrupted() {
            return Ok(None);
        }

        let loser = match &ending {
            Ok(()) => game.position().turn(),
            Err(failure) => failure.side,
        };
        let forfeit = ending.err().map(|failure| {
            let stderr = playing(&mut entrants, loser).seat.last_words();
            Forfeit { fault: failure.fault, stderr }
        });
        let slowest = entrants.map(|entrant| entrant.slowest);
        Ok(Some(Finished { index, game, first, winner: !loser, forfeit, slowest }))
    }

    /// The random moves that both games of a pair start with.
    fn opening(&self, pair: usize) -> Game {
        let mut game = Game::new(self.start);
        let mut random = Random::new(self.seed).branch(pair as u64);
        for _ in 0..self.opening_moves {
            let moves: Vec<Move> = game.position().moves().collect();
            let Some(mv) = random.pick(&moves) else { break };
            game.play(mv).expect("a listed move is legal");
        }
        game
    }

    /// Adds the contestants' moves until the game is over, one of them fails, or the match is stopped.
    fn play_out(&self, game: &mut Game, entrants: &mut [Entrant; 2], stop: Stop) -> Result<(), Failure> {
        for entrant in entrants.iter_mut() {
            entrant.seat.prepare(stop).map_err(|fault| Failure { side: entrant.side, fault })?;
        }
        while game.position().winner().is_none() && !stop.is_interrupted() {
            let side = game.position().turn();
            playing(entrants, side).take_turn(game, &self.control, stop).map_err(|fault| Failure { side, fault })?;
        }
        Ok(())
    }
}

/// A fault, and whose it is.
struct Failure {
    side: Side,
    fault: Fault,
}

/// A contestant's part in one game.
struct Entrant {
    seat: Box<dyn Seat>,
    side: Side,
    /// The longest that it has taken over a move.
    slowest: Duration,
}

impl Entrant {
    fn new(contestant: &Contestant, side: Side, seed: u64) -> Result<Entrant, MatchError> {
        let seat = contestant.seat(seed).map_err(|error| MatchError::Start(contestant.name.clone(), error))?;
        Ok(Entrant { seat, side, slowest: Duration::ZERO })
    }

    /// Asks for a move, times the answer, and plays it.
    fn take_turn(&mut self, game: &mut Game, control: &Control, stop: Stop) -> Result<(), Fault> {
        let asked = Instant::now();
        let answer = self.seat.choose(game, control, stop);
        self.slowest = self.slowest.max(asked.elapsed());
        let mv = answer?;
        game.play(mv).map_err(|illegal| Fault::Illegal(mv, illegal))
    }
}

/// The entrant that has this colour.
fn playing([first, second]: &mut [Entrant; 2], side: Side) -> &mut Entrant {
    if first.side == side { first } else { second }
}
