//! Has the coach look at a tournament's games, in a bounded share of the time that they took.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use amazons_coach::Sketch;
use amazons_engine::Engine;
use rayon::prelude::*;

use super::{Error, Tournament, journal::Entry};
use crate::game::GameReport;

/// The sketches take up to one part in this many of the time of play, or else the least time.
const SHARE_DIVISOR: u32 = 5;
const LEAST_TIME: Duration = Duration::from_secs(10);
/// The work for each position. Between these, it is what a slow machine does in the game's own share.
const LEAST_NODES: u64 = 1000;
const MOST_NODES: u64 = 100_000;
const NODES_A_SECOND: f64 = 200_000.0;
/// So many games are read from the journal at a time.
const BATCH: usize = 256;

impl Tournament {
    /// The games of the report that have no sketch.
    pub fn unsketched(&self) -> usize {
        self.shown().into_iter().filter(|&index| self.history.games[index].sketch.is_none()).count()
    }

    /// Sketches those games, after play that took `time_of_play`, and tells of each. Any that are left wait for the next run.
    pub fn sketch(&mut self, time_of_play: Duration, stop: &AtomicBool, tell: &(dyn Fn() + Sync)) -> Result<(), Error> {
        let deadline = Instant::now() + LEAST_TIME.max(time_of_play / SHARE_DIVISOR);
        let has_time = || Instant::now() < deadline && !stop.load(Relaxed);
        let games = self.shown().into_iter().map(|index| self.history.games[index]);
        let places: Vec<u64> = games.filter(|game| game.sketch.is_none()).map(|game| game.place).collect();
        for batch in places.chunks(BATCH).take_while(|_| has_time()) {
            let games = batch.iter().map(|&place| self.journal.game(place)).collect::<Result<Vec<_>, _>>()?;
            let look = |engine: &mut Engine, game| has_time().then(|| sketch(engine, game)).inspect(|_| tell());
            let entries: Vec<Entry> = games.par_iter().map_init(Engine::default, look).flatten().collect();
            entries.iter().try_for_each(|entry| self.add(entry))?;
        }
        Ok(())
    }
}

fn sketch(engine: &mut Engine, game: &GameReport) -> Entry {
    let line = game.replay().expect("a damaged game is refused when it is read");
    let seconds_a_move = game.times.iter().flatten().sum::<f64>() / game.moves.len().max(1) as f64;
    let nodes = (NODES_A_SECOND * seconds_a_move / f64::from(SHARE_DIVISOR)) as u64;
    let sketch = Sketch::new(engine, &line, game.opening(), !game.winner, nodes.clamp(LEAST_NODES, MOST_NODES));
    Entry::Sketch { game: game.game, sketch: serde_json::json!(sketch) }
}
