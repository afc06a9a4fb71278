//! All that the programs of one game are told, answer, and write to standard error.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use amazons_rules::Side;
use amazons_words::one_line;

/// The most bytes that are kept of one game.
const MAX_BYTES: usize = 16 << 20;

#[derive(Clone, Debug)]
pub struct Log {
    text: Arc<Mutex<String>>,
    began: Instant,
    /// Whose lines this copy writes.
    side: Side,
}

/// Which way a line has gone.
#[derive(Clone, Copy)]
pub enum Stream {
    Input,
    Output,
    Error,
}

impl Log {
    pub fn new() -> Log {
        Log { text: Arc::default(), began: Instant::now(), side: Side::White }
    }

    /// The same log, for the program of one side to write to.
    pub fn of(&self, side: Side) -> Log {
        Log { side, ..self.clone() }
    }

    pub fn write(&self, stream: Stream, lines: &str) {
        let sign = match stream {
            Stream::Input => '<',
            Stream::Output => '>',
            Stream::Error => '!',
        };
        let mut text = self.text.lock().expect("writing does not panic");
        let seconds = self.began.elapsed().as_secs_f64();
        for line in lines.lines() {
            if text.len() < MAX_BYTES {
                *text += &format!("{seconds:8.3} {} {sign} {}\n", self.side, one_line(line));
            }
        }
    }

    pub fn text(&self) -> String {
        self.text.lock().expect("writing does not panic").clone()
    }
}
