//! The page's part in games between devices and in classes. The server judges those; here they are only shown.

use amazons_app::{Event, Game, Occupant, QUICK_PROOF_NODES, Seat, Session};
use amazons_engine::{Engine, Stop};
use amazons_rules::{BySide, Clock, ClockTerms, GameId, Line, Move, Outcome, PlayedGame, Position, Side, from_seconds};
use amazons_words::{Language, say};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{error::Error, terms::tidy_name};

/// A game as the server has it.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Hosted {
    id: GameId,
    start: Position,
    moves: Vec<Move>,
    names: [String; 2],
    clock: Option<HostedClocks>,
    /// For each move, the seconds that its player had left.
    times: Vec<Option<f64>>,
    outcome: Option<Outcome>,
    /// Whoever only watches has no side.
    you: Option<Side>,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    date: NaiveDate,
}

/// Its clocks, in seconds.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct HostedClocks {
    #[serde(flatten)]
    terms: ClockTerms,
    white: f64,
    black: f64,
}

impl HostedClocks {
    fn clocks(&self) -> Option<BySide<Clock>> {
        let control = self.terms.control()?;
        Some(BySide::new(from_seconds(self.white)?, from_seconds(self.black)?).map(|left| Clock { control, left }))
    }
}

impl Hosted {
    /// The session, and its last move as news.
    pub fn open(self) -> Result<(Session, Vec<Event>), Error> {
        let line = Line::replay(self.start, &self.moves).map_err(|_| Error::DamagedState)?;
        let last = line.turns().last().map(|(position, mv)| Event::Played { side: position.turn(), mv });
        let names = BySide::from(self.names);
        let occupant = |side| if self.you == Some(side) { Occupant::Here } else { Occupant::Elsewhere };
        let seats = BySide::from_fn(|side| Seat { occupant: occupant(side), name: tidy_name(&names[side]) });
        let clocks = self.clock.and_then(|clock| clock.clocks());
        let times = self.times.into_iter().map(|left| from_seconds(left?)).collect();
        let played = PlayedGame::restore(self.id, line, clocks, times, self.outcome);
        let game = Game { played, seats, seed: 0, date: Some(self.date), is_fair: true, is_hosted: true };
        Ok((Session::new(game), last.into_iter().collect()))
    }
}

/// A move that is proven to have turned a win into a loss.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Blunder {
    /// The number of moves before it.
    ply: usize,
    text: String,
}

/// The blunders among the moves from `ply` on, as far as the tables or a short search prove them.
pub fn blunders(
    engine: &mut Engine,
    (start, moves, ply): (Position, &[Move], usize),
    language: Language,
    stop: Stop,
) -> Result<Vec<Blunder>, Error> {
    let line = Line::replay(start, moves).map_err(|_| Error::DamagedState)?;
    let mut winner = |position: &Position| engine.prove(position, QUICK_PROOF_NODES);
    let mut found = Vec::new();
    for (ply, (before, mv)) in line.turns().enumerate().skip(ply) {
        if stop.is_interrupted() {
            return Err(amazons_app::Error::TooLong.into());
        }
        let side = before.turn();
        if winner(&before) == Some(side) && winner(&before.play_unchecked(mv)) == Some(!side) {
            found.push(Blunder { ply, text: say!(language, "blunder", side = side, number = ply + 1, played = mv) });
        }
    }
    Ok(found)
}
