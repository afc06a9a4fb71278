//! A thread for each pipe, for systems that cannot wait on one for a limited time.

use std::{
    io::{self, BufReader, Write},
    process::{ChildStdin, ChildStdout},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use super::contract::{Pipes, Silence};
use crate::text::read_line;

/// How many lines are read ahead of the referee. A program that prints more has to wait.
const LINES_AHEAD: usize = 16;

pub struct Threaded {
    /// `None` once the input is closed.
    input: Option<Sender<String>>,
    lines: Receiver<String>,
}

impl Pipes for Threaded {
    fn new(mut stdin: ChildStdin, stdout: ChildStdout) -> io::Result<Threaded> {
        let (input, texts) = mpsc::channel::<String>();
        thread::spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));

        let (output, lines) = mpsc::sync_channel(LINES_AHEAD);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while let Ok(Some(line)) = read_line(&mut stdout) {
                if output.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Threaded { input: Some(input), lines })
    }

    fn send_line(&mut self, text: &str) {
        if let Some(input) = &self.input {
            input.send(format!("{text}\n")).ok();
        }
    }

    fn close_input(&mut self) {
        self.input = None;
    }

    fn line(&mut self, wait: Duration) -> Result<String, Silence> {
        self.lines.recv_timeout(wait).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::SoFar,
            RecvTimeoutError::Disconnected => Silence::ForGood,
        })
    }
}
