//! A game as the database holds it. Fields may be added, with defaults; any other change needs a migration.

use std::time::Duration;

use amazons_rules::{BySide, Clock, ClockTerms, GameId, Line, Move, Outcome, PlayedGame, Position};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    hosted::{Game, Seat},
    offer::Offer,
};
use crate::{code::Code, refusal::Refusal};

/// Its times are in milliseconds.
#[derive(Serialize, Deserialize)]
pub struct StoredGame {
    /// A game that was stored without one is known by its code.
    id: Option<GameId>,
    code: Code,
    class: Option<Code>,
    date: NaiveDate,
    start: Position,
    moves: Vec<Move>,
    #[serde(default)]
    times: Vec<Option<u64>>,
    /// The seats of a class's game are left empty, since the class has them.
    seats: BySide<Option<Seat>>,
    clock: Option<StoredClocks>,
    outcome: Option<Outcome>,
    offer: Option<Offer>,
    takebacks: u32,
    next: Option<Code>,
    revision: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredClocks {
    control: ClockTerms,
    /// What each side had when the turn began.
    left: BySide<u64>,
    turn_began: u64,
}

impl StoredGame {
    pub fn new(game: &Game) -> StoredGame {
        let &Game { code, class, date, ref seats, ref played, charged_until, offer, takebacks, next, revision } = game;
        let milliseconds = |time: Duration| time.as_millis() as u64;
        let stored_clocks = |clocks: BySide<Clock>| StoredClocks {
            control: clocks.white.control.into(),
            left: clocks.map(|clock| milliseconds(clock.left)),
            turn_began: charged_until,
        };
        StoredGame {
            id: Some(played.id),
            code,
            class,
            date,
            start: *played.line().start(),
            moves: played.line().moves().to_vec(),
            times: played.times().iter().map(|time| time.map(milliseconds)).collect(),
            seats: if class.is_some() { BySide::default() } else { seats.clone() },
            clock: played.clocks().map(stored_clocks),
            outcome: played.outcome(),
            offer,
            takebacks,
            next,
            revision,
        }
    }

    pub fn read(json: &str) -> Result<Game, Refusal> {
        serde_json::from_str(json).ok().and_then(StoredGame::game).ok_or(Refusal::Unreadable)
    }

    /// The game, unless what was stored is no legal one.
    fn game(self) -> Option<Game> {
        let StoredGame { code, class, date, seats, offer, takebacks, next, revision, .. } = self;
        let id = self.id.unwrap_or(GameId(code.number().into()));
        let line = Line::replay(self.start, &self.moves).ok()?;
        let (clocks, charged_until) = match self.clock {
            Some(stored) => (Some(stored.clocks()?), stored.turn_began),
            None => (None, 0),
        };
        let times = self.times.into_iter().map(|time| time.map(Duration::from_millis)).collect();
        let played = PlayedGame::restore(id, line, clocks, times, self.outcome);
        Some(Game { code, class, date, seats, played, charged_until, offer, takebacks, next, revision })
    }
}

impl StoredClocks {
    fn clocks(&self) -> Option<BySide<Clock>> {
        let control = self.control.control()?;
        Some(self.left.map(|left| Clock { control, left: Duration::from_millis(left) }))
    }
}
