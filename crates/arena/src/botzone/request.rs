//! Reads what a Botzone bot is asked.
//!
//! A request is either the whole game or, to a long-running bot, the opponent's last move alone. A whole game has
//! the opponent's moves ("requests") and the bot's own ("responses") in turn, and starts and ends with a request.

use std::io::{self, BufRead};

use amazons_rules::Position;
use serde_json::Value;

use super::wire::Numbers;
use crate::text::{quote, read_line};

/// The most turns that a bot can be asked for: 28 moves on the board's 56 free squares, and a turn with no move left.
const MAX_TURNS: usize = 29;

/// The next line that is not blank; `None` at the end of the input.
pub fn next_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    loop {
        match read_line(input)? {
            Some(line) if line.is_empty() => {}
            other => return Ok(other),
        }
    }
}

/// The position that the request starting with `line` asks about, or a message that says what is wrong with it.
/// `known` is the position after the bot's last answer, if it has given one.
pub fn read(line: &str, known: Option<Position>, input: &mut impl BufRead) -> io::Result<Result<Position, String>> {
    let json: Value = serde_json::from_str(line).unwrap_or_default();
    let turn_count = line.parse::<usize>().ok().filter(|count| (1..=MAX_TURNS).contains(count));
    let position = if let Some(requests) = json["requests"].as_array() {
        let responses = json["responses"].as_array().map(Vec::as_slice).unwrap_or_default();
        json_game(requests, responses).map(|moves| play_from_start(&moves))
    } else if let Some(turn_count) = turn_count {
        simple_game(turn_count, input)?.map(|moves| play_from_start(&moves))
    } else {
        let last_move = Numbers::from_json(&json).or_else(|| Numbers::from_text(line));
        last_move.map(|last_move| match known {
            Some(position) => play(position, last_move),
            None => play_from_start(&[last_move]),
        })
    };
    Ok(position.unwrap_or_else(|| Err(format!("unreadable request at {:?}", quote(line)))))
}

/// The moves of both lists in the order of play, or `None` if they are not a game.
fn json_game(requests: &[Value], responses: &[Value]) -> Option<Vec<Numbers>> {
    let (last_request, answered) = requests.split_last()?;
    if answered.len() != responses.len() {
        return None;
    }
    let mut moves = Vec::new();
    for (request, response) in answered.iter().zip(responses) {
        moves.push(Numbers::from_json(request)?);
        moves.push(Numbers::from_json(response)?);
    }
    moves.push(Numbers::from_json(last_request)?);
    Some(moves)
}

/// The lines of a game in the simple format: a request for each turn, and a response for all but the last.
///
/// Reading ends with `None` at the first line that is no move, so that a stray number cannot take many requests with it.
fn simple_game(turn_count: usize, input: &mut impl BufRead) -> io::Result<Option<Vec<Numbers>>> {
    let line_count = 2 * turn_count - 1;
    let mut moves = Vec::new();
    for _ in 0..line_count {
        let Some(line) = next_line(input)? else { return Ok(None) };
        let Some(numbers) = Numbers::from_text(&line) else { return Ok(None) };
        moves.push(numbers);
    }
    Ok(Some(moves))
}

fn play_from_start(moves: &[Numbers]) -> Result<Position, String> {
    let moves = moves.strip_prefix(&[Numbers::NO_MOVE]).unwrap_or(moves);
    moves.iter().copied().try_fold(Position::botzone(), play)
}

fn play(position: Position, numbers: Numbers) -> Result<Position, String> {
    let mv = numbers.to_move().ok_or_else(|| format!("{} is off the board", numbers.text()))?;
    position.play(mv).map_err(|illegal| format!("illegal move {}: {illegal}", numbers.text()))
}
