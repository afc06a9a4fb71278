//! The `amazons` program: arguments, the terminal, files and HTTP.

mod args;
mod commands;
mod context;
mod files;
mod saves;
mod server;
mod terminal;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use context::{Context, Failure};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let context = Context::new(cli.common);
    let result = match cli.command.unwrap_or_else(|| Command::Play(Default::default())) {
        Command::Play(args) => commands::play::run(&context, &args),
        Command::Learn(args) => commands::practise::learn(&context, &args),
        Command::Puzzles(args) => commands::practise::puzzles(&context, &args),
        Command::Review(args) => commands::review::run(&context, &args),
        Command::Solve(args) => commands::solve::run(&context, &args),
        Command::Table(args) => commands::count::table(&context, &args),
        Command::Perft(args) => commands::count::perft(&context, &args),
        Command::Convert(args) => commands::convert::run(&context, &args),
        Command::Print(args) => commands::print::run(&context, &args),
        Command::Serve(args) => commands::serve::run(&context, &args),
        Command::Engine(args) => commands::engine::run(&context, &args),
        Command::Match(args) => commands::contest::run(&context, &args),
        Command::Bench => commands::engine::bench(&context),
        Command::Completions { shell } => args::completions(shell),
    };
    ExitCode::from(match result.inspect_err(Failure::report) {
        Ok(()) | Err(Failure::ClosedPipe) => 0,
        Err(Failure::Input(_)) => 1,
        Err(Failure::Usage(_)) => 2,
        Err(Failure::Interrupted) => 130,
    })
}
