//! Contestants that have a seat in a person's game.

use std::{str::FromStr, time::Duration};

use amazons_app::{Game, Occupant, Seat};
use amazons_arena::{Contestant, Opponent, explain_forfeit};
use amazons_engine::Stop;
use amazons_rules::{BySide, Move, Side};
use amazons_words::{Language, say};

use super::{explain_unfit, lenient_control};
use crate::{
    failure::{Failure, Result},
    output::warn,
};

/// Whom the command line can name for a side.
#[derive(Clone)]
pub enum Who {
    Own(Occupant),
    Bot(Contestant),
}

impl FromStr for Who {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Who, &'static str> {
        match Occupant::from_code(text) {
            Some(own @ (Occupant::Here | Occupant::Engine(_))) => Ok(Who::Own(own)),
            _ => text.parse().map(Who::Bot).map_err(|_| "not a player"),
        }
    }
}

impl Who {
    pub fn seat(&self) -> Seat {
        match self {
            Who::Own(occupant) => Seat::from(*occupant),
            Who::Bot(contestant) => Seat { occupant: Occupant::Program, name: Some(contestant.name.clone()) },
        }
    }

    pub fn bot(&self) -> Option<&Contestant> {
        if let Who::Bot(contestant) = self { Some(contestant) } else { None }
    }
}

pub struct Bots {
    contestants: BySide<Option<Contestant>>,
    /// Their programs, for the game at hand.
    seated: BySide<Option<Opponent>>,
    time: Duration,
    language: Language,
}

impl Bots {
    pub fn new(contestants: BySide<Option<Contestant>>, time: Duration, language: Language) -> Bots {
        Bots { contestants, seated: BySide::default(), time, language }
    }

    /// Starts the programs for a game, in place of those of the last.
    pub fn seat(&mut self, game: &Game) -> Result {
        for side in Side::BOTH {
            self.seated[side] = None;
            if game.seats[side].occupant != Occupant::Program || game.outcome().is_some() {
                continue;
            }
            // A file never says what to run.
            let unnamed = || Failure::Usage(say!(self.language, "bot-unnamed", side = side));
            let contestant = self.contestants[side].as_ref().ok_or_else(unnamed)?;
            let seated =
                Opponent::new(contestant, lenient_control(self.time), game.line().start(), game.seed, Stop::NEVER);
            self.seated[side] = Some(seated.map_err(|unfit| explain_unfit(unfit, self.language))?);
        }
        Ok(())
    }

    /// The move of the program whose turn it is. If it fails, that is reported, and it is started anew for a later game.
    pub fn answer(&mut self, game: &Game) -> Result<Option<Move>> {
        let line = game.line();
        let side = line.position().turn();
        if self.seated[side].is_none() {
            self.seat(game)?;
        }
        let bot = self.seated[side].as_mut().expect("a program whose move is awaited has a seat");
        match bot.reply(line, None, Stop::NEVER) {
            Ok(reply) => Ok(Some(reply.mv)),
            Err(forfeit) => {
                warn(&explain_forfeit(&forfeit, self.language));
                self.seated[side] = None;
                Ok(None)
            }
        }
    }
}
