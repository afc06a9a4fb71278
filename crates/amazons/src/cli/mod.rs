//! The command line. Each command's own arguments are beside its code, with examples as their `after_help`.
//! What they mean is in `help.ftl` of each language.

mod help;
mod misuse;

use std::ffi::OsString;

use amazons_words::Language;
use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    commands::{
        analyse, check, classes, contest, convert, count, engine, play, practise, print, review, selfplay, serve,
        solve, tournament, why,
    },
    context::{Common, locale_language},
    failure::Result,
    output::write_out,
};

#[derive(Parser)]
#[command(
    version,
    bin_name = "amazons",
    after_help = "amazons\n  amazons learn --lang ru\n  amazons play --board standard --black 4"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "only one is ever made")]
pub enum Command {
    Play(play::Arguments),
    Learn(practise::LearnArguments),
    Puzzles(practise::PuzzleArguments),
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments),
    Review(review::Arguments),
    Why(why::Arguments),
    Solve(solve::Arguments),
    Table(count::TableArguments),
    Perft(count::PerftArguments),
    Convert(convert::Arguments),
    Print(print::Arguments),
    Serve(serve::Arguments),
    Classes(classes::Arguments),
    Engine(engine::Arguments),
    Match(contest::Arguments),
    Tournament(tournament::Arguments),
    Check(check::Arguments),
    Selfplay(selfplay::Arguments),
    #[command(after_help = "amazons bench")]
    Bench,
    #[command(after_help = "amazons completions bash > ~/.local/share/bash-completion/completions/amazons")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// Reads the arguments. If they only ask for help or for the version, that is printed and nothing is returned.
pub fn parse(arguments: &[OsString]) -> Result<Option<Cli>> {
    if let Ok(cli) = Cli::try_parse_from(arguments) {
        return Ok(Some(cli));
    }
    // Only now are the texts needed.
    let language = asked_language(arguments).unwrap_or_else(locale_language);
    let mut command = help::described(Cli::command(), language);
    let error = command.try_get_matches_from_mut(arguments).expect_err("texts do not change what is valid");
    if error.use_stderr() {
        return Err(misuse::explain(&error, &command, arguments, language));
    }
    help::print(&error, language).map(|()| None)
}

/// The value of `--lang`, among arguments that cannot be parsed as a whole.
fn asked_language(arguments: &[OsString]) -> Option<Language> {
    let words = arguments.iter().filter_map(|argument| argument.to_str()).flat_map(|text| text.splitn(2, '='));
    words.skip_while(|word| *word != "--lang").nth(1)?.parse().ok()
}

pub fn completions(shell: clap_complete::Shell, language: Language) -> Result {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::described(Cli::command(), language), "amazons", &mut script);
    write_out(&script)
}
