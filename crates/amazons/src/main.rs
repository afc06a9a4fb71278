//! The `amazons` program: arguments, the terminal and files.

mod arena;
mod backup;
mod cli;
mod commands;
mod context;
mod double_click;
mod failure;
mod files;
mod input;
mod options;
mod output;
mod saves;
mod terminal;
mod weights;

use std::{env, ffi::OsString, process::ExitCode};

use cli::Command;
use context::Context;
use failure::Result;

fn main() -> ExitCode {
    let mut arguments: Vec<OsString> = env::args_os().collect();
    let is_double_click = arguments.len() == 1 && double_click::has_own_window();
    if is_double_click {
        arguments.extend(double_click::ARGUMENTS.map(OsString::from));
    }
    let Err(failure) = run(&arguments) else { return ExitCode::SUCCESS };
    output::report(&failure);
    if is_double_click {
        double_click::keep_window_open();
    }
    ExitCode::from(failure.exit_code())
}

fn run(arguments: &[OsString]) -> Result {
    let Some(cli) = cli::parse(arguments)? else { return Ok(()) };
    let context = Context::new(cli.common);
    match cli.command.unwrap_or_else(|| Command::Play(Default::default())) {
        Command::Play(args) => commands::play::run(&context, &args),
        Command::Learn(args) => commands::practise::learn(&context, &args),
        Command::Puzzles(args) => commands::practise::puzzles(&context, &args),
        Command::Analyse(args) => commands::analyse::run(&context, &args),
        Command::Review(args) => commands::review::run(&context, &args),
        Command::Why(args) => commands::why::run(&context, &args),
        Command::Solve(args) => commands::solve::run(&context, &args),
        Command::Table(args) => commands::count::table(&context, &args),
        Command::Perft(args) => commands::count::perft(&context, &args),
        Command::Convert(args) => commands::convert::run(&context, &args),
        Command::Print(args) => commands::print::run(&context, &args),
        Command::Serve(args) => commands::serve::run(&context, &args),
        Command::Classes(args) => commands::classes::run(&context, &args),
        Command::Engine(args) => commands::engine::run(&context, &args),
        Command::Match(args) => commands::contest::run(&context, &args),
        Command::Tournament(args) => commands::tournament::run(&context, &args),
        Command::Check(args) => commands::check::run(&context, &args),
        Command::Selfplay(args) => commands::selfplay::run(&context, &args),
        Command::Bench => commands::engine::bench(&context),
        Command::Completions { shell } => cli::completions(shell, context.language),
    }
}
