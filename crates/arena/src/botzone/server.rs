//! The engine as a Botzone bot.

use std::{
    io::{self, BufRead, Write},
    time::{Duration, Instant},
};

use amazons_engine::{Engine, Stop, Strength};
use amazons_rules::Position;
use serde_json::{Value, json};

use super::{Format, KEEP_RUNNING, Numbers};
use crate::{quote, read_line, thinking_time};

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
    let (mut position, mut answers) = (None, 0);
    while let Some(line) = next_line(&mut input)? {
        let started = Instant::now();
        let format = if line.starts_with('{') { Format::Json } else { Format::Simple };
        let asked = match request(&line, position, &mut input)? {
            Ok(asked) => asked,
            Err(message) => {
                complain(&message);
                continue;
            }
        };
        let best = engine.choose_move(&asked, Strength::Best, SEED, Stop::after_time(thinking_time(time), &started));
        position = Some(best.map_or(asked, |mv| asked.play_unchecked(mv)));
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
    output.flush().map(|()| answers)
}

fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    loop {
        match read_line(input)? {
            Some(line) if line.is_empty() => {}
            other => return Ok(other),
        }
    }
}

/// The position that a request asks about: a whole game, or one more move after `known`.
fn request(line: &str, known: Option<Position>, input: &mut impl BufRead) -> io::Result<Result<Position, String>> {
    const MAX_TURNS: usize = 29;
    let value: Value = serde_json::from_str(line).unwrap_or_default();
    let (start, turns) = if let Some(requests) = value["requests"].as_array() {
        let responses = value["responses"].as_array().map_or(&[][..], Vec::as_slice);
        let in_order = (0..requests.len() + responses.len()).map(|at| [&requests[..], responses][at % 2].get(at / 2));
        let turns: Option<Vec<_>> = in_order.map(|turn| Numbers::from_json(turn?)).collect();
        (None, turns.filter(|turns| turns.len() % 2 == 1))
    } else if let Some(count) = line.parse::<usize>().ok().filter(|count| (1..=MAX_TURNS).contains(count)) {
        // Reading ends at the first line that is no move, so that a stray number cannot take many requests with it.
        let turns = (1..2 * count).map(|_| Ok(next_line(input)?.and_then(|line| Numbers::from_text(&line))));
        (None, turns.map(io::Result::transpose).collect::<Option<io::Result<_>>>().transpose()?)
    } else {
        (known, Numbers::from_json(&value).or(Numbers::from_text(line)).map(|turn| vec![turn]))
    };
    let Some(turns) = turns else { return Ok(Err(format!("unreadable request at {:?}", quote(line)))) };
    let opening = usize::from(start.is_none() && turns[0] == Numbers::NO_MOVE);
    Ok(turns[opening..].iter().try_fold(start.unwrap_or_else(Position::botzone), |position, turn| {
        let mv = turn.to_move().ok_or_else(|| format!("{} is off the board", turn.text()))?;
        position.play(mv).map_err(|illegal| format!("illegal move {}: {illegal}", turn.text()))
    }))
}
