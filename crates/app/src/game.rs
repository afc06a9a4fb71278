//! A played game with what this device knows beside it: who plays, when, and on which terms.

use amazons_engine::Strength;
use amazons_rules::{BySide, GameId, IllegalMove, Line, Outcome, PlayedGame, Position, Side, TimeControl};
use chrono::NaiveDate;

use crate::seat::{Occupant, Seat};

/// A game. It has no side lines and no place that is being looked at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Its identity, moves, clocks and outcome.
    pub played: PlayedGame,
    /// Who plays each side.
    pub seats: BySide<Seat>,
    /// The number that fixes the engine's choices.
    pub seed: u64,
    /// The day on which it began, if that is known.
    pub date: Option<NaiveDate>,
    /// Whether it is played with no hints, overlays, analysis or take-backs.
    pub is_fair: bool,
    /// Whether a server judges it, so that this is only a copy.
    pub is_hosted: bool,
}

impl Game {
    /// A game with no moves and no clock. `seed` fixes the engine's choices.
    pub fn new(start: Position, seats: BySide<Seat>, seed: u64, date: Option<NaiveDate>) -> Game {
        Game::from_line(Line::new(start), None, seats, seed, date)
    }

    /// A game that goes on from the end of `line`. Its identity comes from these facts, until it is given another.
    pub fn from_line(
        line: Line,
        control: Option<TimeControl>,
        seats: BySide<Seat>,
        seed: u64,
        date: Option<NaiveDate>,
    ) -> Game {
        let played = PlayedGame::new(Game::id_from_facts(&line, &seats, seed, date), line, control);
        Game { played, seats, seed, date, is_fair: false, is_hosted: false }
    }

    /// The identity of a game that has none stored. It must be the same in every store, and in every release.
    pub fn id_from_facts(line: &Line, seats: &BySide<Seat>, seed: u64, date: Option<NaiveDate>) -> GameId {
        let has_seed = seed != 0;
        // Both devices hold this seed, whatever moves each has seen: it is the number in the link, or the server's code.
        if has_seed && Side::BOTH.into_iter().any(|side| seats[side].occupant == Occupant::Elsewhere) {
            return GameId(seed);
        }
        // A seed tells games apart better than a day, which an export may have added.
        let occasion = if has_seed { seed.to_string() } else { date.map(|day| day.to_string()).unwrap_or_default() };
        let moves: String = line.moves().iter().map(ToString::to_string).collect();
        let name = |side: Side| seats[side].name.as_deref().unwrap_or_default();
        GameId::from_facts(&[&line.start().to_string(), &moves, name(Side::White), name(Side::Black), &occasion])
    }

    /// The same game with this identity, if there is one.
    #[must_use]
    pub fn with_id(mut self, id: Option<GameId>) -> Game {
        self.played.id = id.unwrap_or(self.played.id);
        self
    }

    /// The start and the moves that were played.
    pub fn line(&self) -> &Line {
        self.played.line()
    }

    /// Who won and why, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.played.outcome()
    }

    /// How well the engine plays this side, if it does.
    pub fn engine_at(&self, side: Side) -> Option<Strength> {
        if let Occupant::Engine(strength) = self.seats[side].occupant { Some(strength) } else { None }
    }

    /// The side of the person at this device, if there is just one.
    pub fn lone_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.is_here(side) && !self.is_here(!side))
    }

    /// Whether a person at this device plays this side.
    pub fn is_here(&self, side: Side) -> bool {
        self.seats[side].occupant == Occupant::Here
    }

    /// Whether a person at this device plays either side.
    pub fn is_anyone_here(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.is_here(side))
    }

    /// Whether either side is played from outside: by a person elsewhere, or by another program.
    pub fn is_anyone_away(&self) -> bool {
        Side::BOTH.into_iter().any(|side| matches!(self.seats[side].occupant, Occupant::Elsewhere | Occupant::Program))
    }

    /// Takes moves back, or replaces them: the game goes on from the end of `line`, which has its start.
    pub(crate) fn go_on_from(&mut self, line: &Line) -> Result<(), IllegalMove> {
        let shared = self.line().shared_length(line.moves());
        self.played.take_back_to(shared)?;
        line.moves()[shared..].iter().try_for_each(|&mv| self.played.play(mv))
    }

    /// Another game from the end of `line`, with the same clock. It is a second try, so it is not fair, and a player
    /// elsewhere has no part in it.
    pub(crate) fn sequel(&self, line: Line, date: Option<NaiveDate>) -> Game {
        let seats = BySide::from_fn(|side| match self.seats[side].occupant {
            Occupant::Elsewhere => Seat::HERE,
            _ => self.seats[side].clone(),
        });
        Game::from_line(line, self.played.control(), seats, self.seed, date)
    }
}
