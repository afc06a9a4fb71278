//! Botzone's protocol: simple and JSON, each of them also long-running.

mod client;
mod server;

use amazons_rules::{Move, Square};
use serde_json::{Value, json};

pub(crate) use client::Client;
pub use server::serve;

const KEEP_RUNNING: &str = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
const KEYS: [&str; 6] = ["x0", "y0", "x1", "y1", "x2", "y2"];
const TOP: i64 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Simple,
    Json,
}

/// A move as columns and rows from the top left. No move is six times −1.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Numbers([i64; 6]);

impl Numbers {
    const NO_MOVE: Numbers = Numbers([-1; 6]);

    fn new(mv: Move) -> Numbers {
        let points = [mv.from, mv.to, mv.arrow].map(|square| [square.column() as i64, TOP - square.row() as i64]);
        Numbers(std::array::from_fn(|index| points[index / 2][index % 2]))
    }

    fn from_text(text: &str) -> Option<Numbers> {
        let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        numbers.try_into().ok().map(Numbers)
    }

    fn from_json(value: &Value) -> Option<Numbers> {
        let numbers: Vec<i64> = KEYS.iter().map(|key| value.get(key)?.as_i64()).collect::<Option<_>>()?;
        numbers.try_into().ok().map(Numbers)
    }

    fn to_move(self) -> Option<Move> {
        let square =
            |at: usize| Square::new(self.0[at].try_into().ok()?, TOP.checked_sub(self.0[at + 1])?.try_into().ok()?);
        Some(Move { from: square(0)?, to: square(2)?, arrow: square(4)? })
    }

    fn text(self) -> String {
        self.0.map(|number| number.to_string()).join(" ")
    }

    fn json(self) -> Value {
        KEYS.iter().zip(self.0).map(|(&key, number)| (key, json!(number))).collect()
    }
}
