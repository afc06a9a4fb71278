//! What a bot and its judge write to each other.

use amazons_rules::{Move, Square};
use serde_json::{Value, json};

/// The line by which a bot asks to stay alive for its next turn.
pub const KEEP_RUNNING: &str = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
/// The names of a move's six numbers in JSON.
const KEYS: [&str; 6] = ["x0", "y0", "x1", "y1", "x2", "y2"];
/// The top row of Botzone's board, counted from 0 at the bottom. Its `y` is 0.
const TOP_ROW: i64 = 7;

/// How requests and responses are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Lines of numbers.
    Simple,
    Json,
}

/// A move as the `x` and `y` of its origin, its landing square and its arrow, counted from 0 at the top left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Numbers([i64; 6]);

impl Numbers {
    /// The first request to the side that starts, and the answer of a side that cannot move.
    pub const NO_MOVE: Numbers = Numbers([-1; 6]);

    pub fn new(mv: Move) -> Numbers {
        let (x0, y0) = coordinates(mv.from);
        let (x1, y1) = coordinates(mv.to);
        let (x2, y2) = coordinates(mv.arrow);
        Numbers([x0, y0, x1, y1, x2, y2])
    }

    pub fn from_text(text: &str) -> Option<Numbers> {
        let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        numbers.try_into().ok().map(Numbers)
    }

    pub fn from_json(value: &Value) -> Option<Numbers> {
        let numbers: Vec<i64> = KEYS.iter().map(|key| value.get(key)?.as_i64()).collect::<Option<_>>()?;
        numbers.try_into().ok().map(Numbers)
    }

    /// `None` if a square is off even the largest board. The move may still be illegal.
    pub fn to_move(self) -> Option<Move> {
        let Numbers([x0, y0, x1, y1, x2, y2]) = self;
        Some(Move { from: square(x0, y0)?, to: square(x1, y1)?, arrow: square(x2, y2)? })
    }

    pub fn text(self) -> String {
        self.0.map(|number| number.to_string()).join(" ")
    }

    pub fn json(self) -> Value {
        KEYS.iter().zip(self.0).map(|(&key, number)| (key, json!(number))).collect()
    }
}

fn coordinates(square: Square) -> (i64, i64) {
    (square.column() as i64, TOP_ROW - square.row() as i64)
}

fn square(x: i64, y: i64) -> Option<Square> {
    let column = usize::try_from(x).ok()?;
    let row = usize::try_from(TOP_ROW.checked_sub(y)?).ok()?;
    Square::new(column, row)
}
