//! Turns training games on standard input into samples on standard output. `training/` runs it.
//!
//! Its argument, if any, is a weights file to answer with, in place of the shipped one.

use std::{
    io::{self, BufRead, Write},
    process::ExitCode,
};

use amazons_engine::{Weights, training::TrainingGame};

fn convert() -> Result<(), Box<dyn std::error::Error>> {
    let weights = match std::env::args_os().nth(1) {
        Some(path) => Weights::from_bytes(&std::fs::read(path)?)?,
        None => Weights::default(),
    };
    let mut output = io::stdout().lock();
    for (number, line) in (1..).zip(io::stdin().lock().lines()) {
        let line = line.map_err(|error| format!("line {number}: {error}"))?;
        if !line.trim().is_empty() {
            let game: TrainingGame = line.parse().map_err(|error| format!("line {number}: {error}"))?;
            output.write_all(&game.samples(&weights))?;
        }
    }
    Ok(output.flush()?)
}

fn main() -> ExitCode {
    match convert() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
