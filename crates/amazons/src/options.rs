//! The options that several commands share.

use std::{ops::RangeInclusive, time::Duration};

use amazons_records::ReadOptions;
use amazons_rules::{Position, Preset, Side, Size};
use amazons_words::{Language, say};
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::failure::{Failure, Result};

/// From a millisecond to a year.
const SECONDS: RangeInclusive<f64> = 1e-3..=3.2e7;

#[derive(Args)]
pub struct Choice {
    #[arg(long, value_name = "N", requires = "input")]
    pub game: Option<usize>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Board")]
pub struct Board {
    #[arg(long)]
    board: Option<String>,
    #[arg(long, requires = "board", conflicts_with = "position", value_parser = PossibleValuesParser::new(["1", "4"]).try_map(|count| count.parse::<usize>()))]
    amazons: Option<usize>,
    #[arg(long, value_name = "FEN", conflicts_with = "board")]
    position: Option<String>,
    #[arg(long, value_parser = PossibleValuesParser::new(["white", "black"]).map(side))]
    turn: Option<Side>,
}

impl Board {
    /// What the options say of a record that is to be read.
    pub fn read_options(&self, language: Language) -> Result<ReadOptions> {
        let start = self.named(language)?.map(|start| self.turned(start));
        Ok(ReadOptions { start, turn: self.turn, encoding: None })
    }

    /// These options, with `usual` as the board if they name none. The paper board is assumed in any case.
    pub fn or(&self, usual: Preset) -> Board {
        let is_open = self.board.is_none() && self.position.is_none() && usual != Preset::Paper;
        if is_open { Board { board: Some(usual.name().to_owned()), ..self.clone() } } else { self.clone() }
    }

    /// The start that the options name, or else the paper game's.
    pub fn start(&self, language: Language) -> Result<Position> {
        self.start_or(Preset::Paper, language)
    }

    pub fn start_or(&self, usual: Preset, language: Language) -> Result<Position> {
        Ok(self.turned(self.named(language)?.unwrap_or(usual.position())))
    }

    /// The board that the options name, if it is one with a name. Puzzles are of no others.
    pub fn preset(&self, language: Language) -> Result<Preset> {
        let start = self.named(language)?.unwrap_or(Preset::Paper.position());
        let preset = Preset::ALL.iter().copied().find(|preset| preset.position() == start);
        preset.ok_or_else(|| Failure::Usage(say!(language, "no-puzzles-on-board")))
    }

    fn turned(&self, start: Position) -> Position {
        start.with_turn(self.turn.unwrap_or(start.turn()))
    }

    fn named(&self, language: Language) -> Result<Option<Position>> {
        if let Some(fen) = &self.position {
            return fen.parse().map(Some).map_err(|error| Failure::Input(language.fen_error(&error)));
        }
        let Some(name) = &self.board else { return Ok(None) };
        let board = match Preset::from_name(name) {
            Some(preset) => amazons_app::Board::Preset(preset),
            None => amazons_app::Board::Custom { size: size(name, language)?, four: self.amazons == Some(4) },
        };
        let start = board.start().map_err(|error| Failure::Input(language.bad_setup(&error)))?;
        if self.amazons.is_some_and(|count| count != start.amazons(Side::White).len()) {
            return Err(Failure::Usage(say!(language, "amazons-needs-size")));
        }
        Ok(Some(start))
    }
}

fn side(name: String) -> Side {
    if name == "black" { Side::Black } else { Side::White }
}

pub fn size(text: &str, language: Language) -> Result<Size> {
    text.parse().map_err(|_| Failure::Usage(say!(language, "bad-board", size = text)))
}

/// A positive number of seconds.
pub fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| SECONDS.contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("not a number of seconds")
}
