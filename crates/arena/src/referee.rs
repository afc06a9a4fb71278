//! Plays games between contestants, for matches and tournaments alike.

use std::{
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Stop};
use amazons_rules::{BySide, Clock, Line, Position, Side};

use crate::{
    contestant::Contestant,
    deadlines::{Control, TimeBudget},
    log::Log,
    seat::{Fault, Reply, Seat, Turn, Unfitness, Unready},
};

/// The work that is spent after each move on proving who wins.
const ADJUDICATION_NODES: u64 = 5000;

/// A game that is to be played.
#[derive(Clone, Debug)]
pub struct Fixture<'a> {
    /// Who plays.
    pub contestants: BySide<&'a Contestant>,
    /// What each may spend, before its own time factor.
    pub controls: BySide<Control>,
    /// The seeds that fix the moves of levels and of `random`.
    pub seeds: BySide<u64>,
    /// The game so far.
    pub opening: Line,
}

/// A contestant that cannot play.
#[derive(Debug)]
pub struct Unfit {
    /// Its name.
    pub name: String,
    /// The cause.
    pub why: Unfitness,
}

/// A loss by a fault.
#[derive(Clone, Debug)]
pub struct Forfeit {
    /// What the loser did.
    pub fault: Fault,
    /// The end of its standard error.
    pub stderr: String,
}

/// How a game ended.
#[derive(Clone, Debug)]
pub enum End {
    /// The loser could not move.
    NoMove,
    /// The winner was proven.
    Proven,
    /// The loser failed, in the game's last position.
    Forfeit(Forfeit),
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct Finished {
    /// The moves, the opening included.
    pub game: Line,
    /// The moves after the opening, each with what its player's clock then showed.
    pub replies: Vec<(Reply, Option<Duration>)>,
    /// The colour that won.
    pub winner: Side,
    /// How.
    pub end: End,
    /// The longest that each side took over a move, a failed one included.
    pub slowest: BySide<Duration>,
    /// All that its programs were told and wrote, if the referee keeps that.
    pub log: Option<String>,
}

/// A contestant that is seated for one game.
pub struct Opponent {
    seat: Box<dyn Seat>,
    time: TimeBudget,
    slowest: Duration,
    has_moved: bool,
    /// The contestant failed to get ready. That shows at its first turn, so that it fares no worse than one that fails
    /// there.
    fault: Option<Fault>,
}

impl Opponent {
    /// Starts a contestant, and lets it get ready for a game from `start`.
    pub fn new(
        contestant: &Contestant,
        control: Control,
        start: &Position,
        seed: u64,
        stop: Stop,
    ) -> Result<Opponent, Unfit> {
        Opponent::logged(contestant, control, start, seed, None, stop)
    }

    fn logged(
        contestant: &Contestant,
        control: Control,
        start: &Position,
        seed: u64,
        log: Option<Log>,
        stop: Stop,
    ) -> Result<Opponent, Unfit> {
        let unfit = |why| Unfit { name: contestant.name.clone(), why };
        if contestant.is_botzone() && *start != Position::botzone() {
            return Err(unfit(Unfitness::NotBotzone));
        }
        let mut seat =
            contestant.seat(seed, log).map_err(|error| unfit(Unfitness::Start(contestant.program_path(), error)))?;
        let fault = match seat.prepare(start, control.startup, stop) {
            Ok(()) => None,
            Err(Unready::Fault(fault)) => Some(fault),
            Err(Unready::Unfit(why)) => return Err(unfit(why)),
        };
        let time = TimeBudget::new(control.scaled(contestant.time_factor));
        Ok(Opponent { seat, time, slowest: Duration::ZERO, has_moved: false, fault })
    }

    /// Asks a contestant for one move, outside any game.
    pub fn trial(contestant: &Contestant, control: Control, game: &Line, stop: Stop) -> Result<Option<Forfeit>, Unfit> {
        let reply = Opponent::new(contestant, control, game.start(), 0, stop)?.reply(game, None, stop);
        contestant.forget_global_data();
        Ok(reply.err())
    }

    /// Its legal move in a game that is not over.
    pub fn reply(&mut self, game: &Line, opponents_clock: Option<Clock>, stop: Stop) -> Result<Reply, Forfeit> {
        if let Some(fault) = self.fault.take() {
            return Err(self.forfeit(fault));
        }
        let asked = Instant::now();
        let answer = self.seat.choose(Turn { game, time: self.time, opponents_clock, stop });
        let time = answer.as_ref().map_or(asked.elapsed(), |reply| reply.time);
        self.slowest = self.slowest.max(time);
        self.time.charge(time);
        let reply = answer.map_err(|fault| self.forfeit(fault))?;
        self.has_moved = true;
        match game.position().play(reply.mv) {
            Ok(_) => Ok(reply),
            Err(illegal) => Err(self.forfeit(Fault::Illegal(reply.mv, reply.written, illegal))),
        }
    }

    fn forfeit(&mut self, fault: Fault) -> Forfeit {
        let is_mute = fault == Fault::Timeout && !self.has_moved;
        let fault = if is_mute { Fault::Mute(self.seat.unheeded_line()) } else { fault };
        Forfeit { fault, stderr: self.seat.last_words() }
    }
}

/// How games are run.
#[derive(Clone, Copy, Debug)]
pub struct Referee {
    /// How many run at once.
    pub parallel: usize,
    /// Whether a game ends as soon as its winner is proven.
    pub adjudicates: bool,
    /// Whether each game has a log.
    pub keeps_logs: bool,
}

impl Referee {
    /// Plays `count` fixtures, and hands each game with its index to `finished`.
    ///
    /// Once `stopped` is set, the games under way are dropped. An unfit contestant sets it.
    pub(crate) fn run<'a>(
        &self,
        count: usize,
        fixture: &(dyn Fn(usize) -> Fixture<'a> + Sync),
        stopped: &AtomicBool,
        finished: &mut dyn FnMut(usize, Finished),
    ) -> Result<(), Unfit> {
        let is_stopped = || stopped.load(Relaxed);
        let stop = Stop::NEVER.with_signal(&is_stopped);
        let next_index = &AtomicUsize::new(0);
        // Games wait for their turn to be written down, or quick ones would pile up.
        let (sender, results) = mpsc::sync_channel(self.parallel);
        std::thread::scope(|scope| {
            for _ in 0..self.parallel.min(count) {
                let sender = sender.clone();
                let untaken = std::iter::repeat_with(|| next_index.fetch_add(1, Relaxed));
                scope.spawn(move || {
                    for index in untaken.take_while(|&index| index < count) {
                        let result = self.play(fixture(index), stop);
                        if stop.is_interrupted() || sender.send((index, result)).is_err() {
                            break;
                        }
                    }
                });
            }
            // The results end when the last worker does.
            drop(sender);
            for (index, result) in results {
                finished(index, result.inspect_err(|_| stopped.store(true, Relaxed))?);
            }
            Ok(())
        })
    }

    /// One game. If `stop` ends it, the result means nothing.
    pub(crate) fn play(&self, fixture: Fixture, stop: Stop) -> Result<Finished, Unfit> {
        let Fixture { contestants, controls, seeds, opening: mut game } = fixture;
        let log = self.keeps_logs.then(Log::new);
        let seat = |side| {
            let log = log.as_ref().map(|log| log.of(side));
            Opponent::logged(contestants[side], controls[side], game.start(), seeds[side], log, stop)
        };
        let mut players = BySide::new(seat(Side::White)?, seat(Side::Black)?);
        let mut judge = self.adjudicates.then(Engine::default);
        let mut replies = Vec::new();

        let (winner, end) = loop {
            let position = *game.position();
            let mover = position.turn();
            if position.winner().is_some() || stop.is_interrupted() {
                break (!mover, End::NoMove);
            }
            if let Some(winner) = judge.as_mut().and_then(|judge| judge.prove(&position, ADJUDICATION_NODES)) {
                break (winner, End::Proven);
            }
            let opponents_clock = players[!mover].time.clock;
            match players[mover].reply(&game, opponents_clock, stop) {
                Ok(reply) => {
                    game.play(reply.mv).expect("a reply is legal");
                    replies.push((reply, players[mover].time.clock.map(|clock| clock.left)));
                }
                Err(forfeit) => break (!mover, End::Forfeit(forfeit)),
            }
        };
        let slowest = players.map(|player| player.slowest);
        Ok(Finished { game, replies, winner, end, slowest, log: log.map(|log| log.text()) })
    }

    /// Whether adjudication would end a game in this position at once.
    pub fn would_adjudicate(position: &Position) -> bool {
        Engine::default().prove(position, ADJUDICATION_NODES).is_some()
    }
}
