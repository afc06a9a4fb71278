//! Engine protocols, from both ends, and matches between programs.

mod botzone;
mod contestant;
mod process;
mod referee;
mod score;
mod uci;

pub use botzone::serve as serve_botzone;
pub use contestant::{Contestant, ContestantError, Control, Fault};
pub use referee::{Finished, Forfeit, Match, MatchError};
pub use score::{Score, Sprt, Verdict};
pub use uci::serve as serve_uci;

use std::{
    io::{self, BufRead, Read},
    time::Duration,
};

/// The longest line of any protocol.
const MAX_LINE: usize = 1 << 20;

/// The next line, cut at [`MAX_LINE`] bytes; `None` at the end of the input.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    let count = input.take(MAX_LINE as u64).read_until(b'\n', &mut bytes)?;
    Ok((count > 0).then(|| String::from_utf8_lossy(&bytes).trim().to_owned()))
}

/// How long to search so that the answer is out within `allowed`.
fn thinking_time(allowed: Duration) -> Duration {
    allowed - (allowed / 20).min(Duration::from_millis(30))
}

/// The start of a text, to quote in a message.
fn quote(text: &str) -> String {
    text.chars().take(80).collect()
}
