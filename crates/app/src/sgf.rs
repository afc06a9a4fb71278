//! How a session is stored as SGF: the game is the main line, and the study is all the rest.

use amazons_records::{NodeId, Record};
use amazons_rules::{BySide, Line, Side};
use chrono::NaiveDate;

use crate::{
    cursor::Cursor,
    game::{Clock, Game, Occupant, Seat},
    session::{Mode, Session},
    study::Study,
};

// Properties of the root. Those that start with X are our own.
const NAME: BySide<&str> = BySide::new("PW", "PB");
pub const DATE: &str = "DT";
const OCCUPANT: BySide<&str> = BySide::new("XW", "XB");
const SEED: &str = "XS";
const CLOCK: &str = "XC";
/// It is there if the game is fair.
const FAIR: &str = "XF";
/// The number of moves on the board, if later ones were taken back.
const PLACE: &str = "XP";
/// It is there if no move was played, so that even the main line is only a study.
const UNPLAYED: &str = "XN";

impl Session {
    /// The game of a record, at the place where it was left.
    ///
    /// `seat` says who plays a side, given whom the record names. `seed` serves if the record has none.
    pub fn open(record: Record, seat: impl Fn(Side, Option<Occupant>) -> Occupant, seed: u64) -> Session {
        let root = |name| record.property(NodeId::ROOT, name).unwrap_or_default();
        let seats = BySide::from_fn(|side| Seat {
            occupant: seat(side, Occupant::from_code(&root(OCCUPANT[side]))),
            name: record.player(side),
        });
        let mut played = record.clone();
        if record.property(NodeId::ROOT, UNPLAYED).is_some() {
            played.cut(NodeId::ROOT);
        }
        let game = Game::from_line(played.main_line(), seats, root(SEED).parse().unwrap_or(seed), date(&record))
            .with_fairness(record.property(NodeId::ROOT, FAIR).is_some())
            .restored(Clock::from_code(&root(CLOCK)), played.outcome());

        let length = game.line().moves().len();
        let place = root(PLACE).parse().unwrap_or(length).min(length);
        let cursor = Cursor::at(game.line().beginning(place));
        Session::from_parts(game, Study::from_record(record), Mode::Play, cursor, None)
    }

    /// As [`Session::open`], with a person here for any side that the record does not fill.
    pub fn open_as_recorded(record: Record) -> Session {
        Session::open(record, |_, named| named.unwrap_or(Occupant::Here), 0)
    }

    /// A record to explore, at its last move.
    pub(crate) fn explore(record: Record) -> Session {
        let mut session = Session::open_as_recorded(record);
        session.look_at(session.main_line());
        session.switch_to(Mode::Explore);
        session
    }

    /// The game with its study. It does not depend on the place that is being looked at.
    pub fn to_record(&self) -> Record {
        let game = self.game();
        let mut record = self.study().with_main_line(game.line());
        let only_studied = game.line().moves().is_empty() && !record.children(NodeId::ROOT).is_empty();
        // A result or a date that came from a file keeps its spelling. Where the main line is only a study, the
        // record would take its outcome from there, so it cannot be compared with the game's.
        if only_studied || record.outcome() != game.outcome() || is_unstated(&record, game.line()) {
            record.set_outcome(game.outcome());
        }
        if let Some(day) = game.date().filter(|&day| date(&record) != Some(day)) {
            record.set_property(NodeId::ROOT, DATE, Some(&day.to_string()));
        }
        for side in Side::BOTH {
            let name = &game.seats()[side].name;
            if *name != record.player(side) {
                record.set_property(NodeId::ROOT, NAME[side], name.as_deref());
            }
        }
        let own_properties = [
            (OCCUPANT.white, Some(game.seats().white.occupant.code())),
            (OCCUPANT.black, Some(game.seats().black.occupant.code())),
            (SEED, Some(game.seed().to_string())),
            (CLOCK, game.clock().map(Clock::code)),
            (FAIR, game.is_fair().then(String::new)),
            (UNPLAYED, only_studied.then(String::new)),
            (PLACE, None),
        ];
        for (name, value) in own_properties {
            record.set_property(NodeId::ROOT, name, value.as_deref());
        }
        record
    }

    /// As [`Session::to_record`], and if moves of an unfinished game were taken back, the place to go on from.
    pub fn to_record_with_place(&self) -> Record {
        let mut record = self.to_record();
        if self.is_playing() && self.game().outcome().is_none() && self.is_on_game() && !self.is_at_end() {
            record.set_property(NodeId::ROOT, PLACE, Some(&self.moves().len().to_string()));
        }
        record
    }
}

/// The record's date, if it names one whole day.
fn date(record: &Record) -> Option<NaiveDate> {
    record.property(NodeId::ROOT, DATE)?.parse().ok()
}

/// Whether a game that has ended on the board is not yet marked so for other programs.
fn is_unstated(record: &Record, played: &Line) -> bool {
    played.position().winner().is_some() && record.property(NodeId::ROOT, "RE").is_none()
}
