//! What the rooms answer. The JSON of these types is what the server's routes carry.

use amazons_records::{NodeId, write_sgf};
use amazons_rules::{Ending, Outcome, Side};
use serde::Serialize;

use crate::{
    class::{Class, ClassSummary, ClassView, Past, Register, Report, Table, TaskDetail},
    code::Code,
    game::{GameView, StoredGame},
    refusal::Refusal,
    token::Token,
};

/// The answer to a request.
#[derive(Debug)]
#[allow(missing_docs)]
pub enum Reply {
    Key(Key),
    Room(RoomView),
    Task(TaskDetail),
    OwnGames(Vec<PlayedTable>),
    Past(Past),
    Standings(Report),
    Register(Register),
    Archive(Box<Archive>),
    Classes(Vec<ClassSummary>),
    Deleted,
}

/// The way back to a seat.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub struct Key {
    pub code: Code,
    pub token: Token,
}

/// A game or a class, as one person may see it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "room", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum RoomView {
    Game(Box<GameView>),
    Class(Box<ClassView>),
}

/// A finished game of a pupil's.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PlayedTable {
    pub(crate) table: u32,
    /// Nothing, if it cannot be read.
    pub(crate) game: Option<GameView>,
}

/// All the games of a class, as they are stored. Reading them takes a while, so that is left to the caller's thread.
#[derive(Debug)]
pub struct Archive {
    pub(crate) class: Class,
    pub(crate) games: Vec<(Table, String)>,
}

/// Something that can be watched for changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// What anyone sees of a game or a class.
    Room(Code),
    /// What a teacher sees of her class, which includes every move.
    Teaching(Code),
}

impl RoomView {
    /// What the viewer must watch to keep this view up to date.
    pub fn topic(&self) -> Topic {
        match self {
            RoomView::Game(game) => Topic::Room(game.code),
            RoomView::Class(class) if class.teacher.is_some() => Topic::Teaching(class.code),
            RoomView::Class(class) => Topic::Room(class.code),
        }
    }

    /// If the viewer has a seat: whoever is told that they are there, and their number in `present`.
    pub fn attendance(&self) -> Option<(Topic, u32)> {
        match self {
            RoomView::Game(game) => Some((Topic::Room(game.code), u32::from(game.you? == Side::Black))),
            RoomView::Class(class) => Some((Topic::Teaching(class.code), class.pupil.as_ref()?.id)),
        }
    }

    /// Its code, if it is of a class.
    pub fn class(&self) -> Option<Code> {
        if let RoomView::Class(class) = self { Some(class.code) } else { None }
    }

    /// Whether the viewer is a player, a pupil or a teacher.
    pub fn is_from_a_seat(&self) -> bool {
        self.attendance().is_some() || matches!(self.topic(), Topic::Teaching(_))
    }
}

impl Archive {
    /// The games as SGF, with the results that count.
    pub fn sgf(&self) -> Result<String, Refusal> {
        let mut text = String::new();
        for (table, stored) in &self.games {
            let mut game = StoredGame::read(stored)?;
            game.seats = self.class.seats_at(table)?;
            let mut record = game.record();
            if let Some(winner) = table.winner.filter(|&side| record.outcome().is_none_or(|end| end.winner != side)) {
                record.set_outcome(Some(Outcome::new(winner, Ending::Unstated)));
            }
            record.set_property(NodeId::ROOT, "RO", Some(&table.round.to_string()));
            text += &write_sgf(&record);
        }
        Ok(text)
    }
}
