//! What Botzone sends a bot: the moves so far, each as six numbers.

use amazons_rules::{Line, Move, Position, Square};
use serde_json::Value;

use crate::{
    error::{MoveFault, Problem, ReadError, excerpt},
    reading::Reading,
    record::Record,
};

const SIDE: usize = 8;
/// What Black's first request holds in place of a move.
pub const NO_MOVE: Numbers = [-1; 6];

/// `x0 y0 x1 y1 x2 y2`: the amazon, its landing square and the arrow, counted from 0 at the top left.
pub type Numbers = [i64; 6];

/// The numbers of a line in the simple form.
pub fn numbers(line: &str) -> Option<Numbers> {
    let mut words = line.split_whitespace();
    let mut numbers = NO_MOVE;
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    words.next().is_none().then_some(numbers)
}

/// The move, if its squares are on the board.
pub fn to_move([x0, y0, x1, y1, x2, y2]: Numbers) -> Option<Move> {
    let coordinate = |number: i64| usize::try_from(number).ok().filter(|&number| number < SIDE);
    let square = |x, y| Square::new(coordinate(x)?, SIDE - 1 - coordinate(y)?);
    Some(Move { from: square(x0, y0)?, to: square(x1, y1)?, arrow: square(x2, y2)? })
}

pub fn is_match_log(text: &str) -> bool {
    text.trim_start().starts_with(['{', '[']) && text.contains("\"verdict\"") && text.contains("\"x0\"")
}

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"requests\"")
}

/// Reads one game from each JSON object.
pub fn read_json(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    for input in serde_json::Deserializer::from_str(text).into_iter::<Value>() {
        let input = input.map_err(|error| Problem::Json.at(error.line()))?;
        reading.add(Record::from(&game(&input)?))?;
    }
    Ok(())
}

/// The opponent's moves are the requests, and the bot's own the responses between them.
fn game(input: &Value) -> Result<Line, ReadError> {
    let list = |key: &str| input[key].as_array().map_or(&[][..], Vec::as_slice);
    let requests = list("requests");
    let responses = list("responses");
    if requests.is_empty() || !(responses.len()..=responses.len() + 1).contains(&requests.len()) {
        return Err(Problem::Json.into());
    }
    let turns = requests.iter().enumerate().flat_map(|(index, request)| [Some(request), responses.get(index)]);
    let mut game = Line::new(Position::botzone());
    for turn in turns.flatten() {
        let numbers = turn_numbers(turn);
        if numbers == Some(NO_MOVE) && game.moves().is_empty() {
            continue;
        }
        let played = numbers.and_then(to_move).ok_or(MoveFault::Garbled).and_then(|mv| Ok(game.play(mv)?));
        if let Err(fault) = played {
            let text = excerpt(&turn.to_string());
            return Err(
                Problem::Move { number: game.moves().len() + 1, side: game.position().turn(), text, fault }.into()
            );
        }
    }
    Ok(game)
}

fn turn_numbers(turn: &Value) -> Option<Numbers> {
    if let Some(line) = turn.as_str() {
        return numbers(line);
    }
    let [x0, y0, x1, y1, x2, y2] = ["x0", "y0", "x1", "y1", "x2", "y2"].map(|key| turn[key].as_i64());
    Some([x0?, y0?, x1?, y1?, x2?, y2?])
}
