//! The command line. Each command's own arguments are beside its code.

use std::time::Duration;

use amazons_rules::{Position, Side, Size};
use amazons_words::Language;
use clap::{
    Args, CommandFactory, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};

use crate::{
    commands::{contest, convert, count, engine, play, practise, print, review, serve, solve},
    context::{Failure, Result, write_out},
};

/// Play, learn, print and solve the Game of the Amazons. With no command, it plays.
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:\n  amazons\n  amazons learn --lang ru\n  amazons play --board standard --black 4"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in the terminal, or read moves from a pipe
    Play(play::Arguments),
    /// Take a short course, done by making moves
    Learn(practise::LearnArguments),
    /// Solve proven puzzles
    Puzzles(practise::PuzzleArguments),
    /// Judge each move of a game
    Review(review::Arguments),
    /// Say who wins a position
    Solve(solve::Arguments),
    /// Solve every placement of one amazon each on a board of up to 25 squares
    Table(count::TableArguments),
    /// Count the move sequences of a given length
    Perft(count::PerftArguments),
    /// Write a position or a game in another format
    Convert(convert::Arguments),
    /// Make a PDF: rules, boards, sheets, puzzles or a game
    Print(print::Arguments),
    /// Run the browser app
    Serve(serve::Arguments),
    /// Be an engine on standard input and output
    Engine(engine::Arguments),
    /// Play a match between two programs
    Match(contest::Arguments),
    /// Search a fixed set of positions, and print the node signature and the speed
    #[command(after_help = "Example:\n  amazons bench")]
    Bench,
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  amazons completions bash > ~/.local/share/bash-completion/completions/amazons")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Common {
    /// The language: ru or en [default: from the locale]
    #[arg(long, global = true)]
    pub lang: Option<Language>,
    /// Fix all random choices [default: a new seed each time]
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// The threads to work on [default: all cores; for `engine`, one]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

#[derive(Args)]
pub struct Choice {
    /// Take this game of a collection: its number in a match, or else its place from 1
    #[arg(long, value_name = "N", requires = "input")]
    pub game: Option<usize>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Board")]
pub struct Board {
    /// paper, standard, botzone, or WxH with one amazon each in opposite corners [default: paper]
    #[arg(long)]
    board: Option<String>,
    /// With WxH: the amazons of each side. Four start on A2, B1 and their mirror images
    #[arg(long, requires = "board", conflicts_with = "position", value_parser = ["1", "4"])]
    amazons: Option<String>,
    /// Start from this position
    #[arg(long, value_name = "FEN", conflicts_with = "board")]
    position: Option<String>,
    /// Who moves first [default: in a diagram, white after an even number of arrows]
    #[arg(long, value_parser = PossibleValuesParser::new(["white", "black"]).map(|name| Side::BOTH[usize::from(name == "black")]))]
    pub turn: Option<Side>,
}

impl Board {
    /// The start that the options name, if they name one.
    pub fn given(&self, language: Language) -> Result<Option<Position>> {
        Ok(self.named(language)?.map(|start| self.turned(start)))
    }

    fn turned(&self, start: Position) -> Position {
        start.with_turn(self.turn.unwrap_or(start.turn()))
    }

    fn named(&self, language: Language) -> Result<Option<Position>> {
        if let Some(fen) = &self.position {
            return fen.parse().map(Some).map_err(|error| Failure::Input(language.fen_error(&error)));
        }
        let start = match (self.board.as_deref(), self.amazons.as_deref()) {
            (None, _) => return Ok(None),
            (Some("paper"), None | Some("1")) => Ok(Position::paper()),
            (Some("standard"), None | Some("4")) => Ok(Position::standard()),
            (Some("botzone"), None | Some("4")) => Ok(Position::botzone()),
            (Some("paper" | "standard" | "botzone"), _) => {
                return Err(Failure::Usage(amazons_words::say!(language, "amazons-needs-size")));
            }
            (Some(name), Some("4")) => Position::four_each(size(name, language)?, 1),
            (Some(name), _) => Position::corners(size(name, language)?),
        };
        start.map(Some).map_err(|error| Failure::Input(language.bad_setup(&error)))
    }

    pub fn start(&self, language: Language) -> Result<Position> {
        self.start_or(Position::paper(), language)
    }

    pub fn start_or(&self, usual: Position, language: Language) -> Result<Position> {
        Ok(self.turned(self.named(language)?.unwrap_or(usual)))
    }
}

pub fn size(text: &str, language: Language) -> Result<Size> {
    text.parse().map_err(|_| Failure::Usage(amazons_words::say!(language, "bad-board", size = text)))
}

/// A positive number of seconds, up to a year.
pub fn seconds(text: &str) -> std::result::Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-3..=3.2e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds from 0.001 up")
}

pub fn completions(shell: clap_complete::Shell) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "amazons", &mut script);
    write_out(&script)
}
