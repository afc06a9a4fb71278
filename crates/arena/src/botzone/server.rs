//! The engine as a Botzone bot.

use std::{
    io::{self, BufRead, Write},
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Stop, Strength};
use serde_json::json;

use super::{
    request,
    wire::{Format, KEEP_RUNNING, Numbers},
};
use crate::deadlines::thinking_time;

/// The protocol has no seed, so the same request always gets the same one of several perfect moves.
const SEED: u64 = 0;

/// Answers Botzone requests, simple or JSON, within `time` each.
///
/// With `keep_running` it asks to stay alive and answers until the input ends; otherwise it answers once.
/// `complain` hears of each malformed request, which changes nothing. Returns the number of answers.
pub fn serve(
    mut input: impl BufRead,
    mut output: impl Write,
    engine: &mut Engine,
    time: Duration,
    keep_running: bool,
    mut complain: impl FnMut(&str),
) -> io::Result<usize> {
    let mut after_last_answer = None;
    let mut answers = 0;
    while let Some(line) = request::next_line(&mut input)? {
        let started = Instant::now();
        let format = if line.starts_with('{') { Format::Json } else { Format::Simple };
        let asked = match request::read(&line, after_last_answer, &mut input)? {
            Ok(asked) => asked,
            Err(message) => {
                complain(&message);
                continue;
            }
        };
        let stop = Stop::after_time(thinking_time(time), &started);
        let best = engine.choose_move(&asked, Strength::Best, SEED, stop);
        after_last_answer = Some(best.map_or(asked, |mv| asked.play_unchecked(mv)));
        let numbers = best.map_or(Numbers::NO_MOVE, Numbers::new);
        match format {
            Format::Simple => writeln!(output, "{}", numbers.text())?,
            Format::Json => writeln!(output, "{}", json!({"response": numbers.json()}))?,
        }
        answers += 1;
        if !keep_running {
            break;
        }
        writeln!(output, "{KEEP_RUNNING}")?;
        output.flush()?;
    }
    output.flush()?;
    Ok(answers)
}
