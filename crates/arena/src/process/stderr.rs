//! A thread that reads a program's standard error, which it may write at any time.

use std::{
    collections::VecDeque,
    io::{BufRead, BufReader, Read},
    process::ChildStderr,
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use crate::log::{Log, Stream};

/// How many bytes of its end are kept.
const TAIL: usize = 4096;

#[derive(Default)]
pub struct Stderr {
    /// The last [`TAIL`] bytes.
    pub tail: VecDeque<u8>,
    pub bytes_since_request: usize,
}

/// Keeps `shared` up to date until the pipe ends.
pub fn spawn_stderr_reader(pipe: ChildStderr, shared: Arc<Mutex<Stderr>>, log: Option<Log>) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        let mut line = Vec::new();
        while let Ok(count @ 1..) = pipe.by_ref().take(TAIL as u64).read_until(b'\n', &mut line) {
            if let Some(log) = &log {
                log.write(Stream::Error, &String::from_utf8_lossy(&line));
            }
            let Ok(mut stderr) = shared.lock() else { break };
            stderr.bytes_since_request += count;
            stderr.tail.extend(line.drain(..));
            let excess = stderr.tail.len().saturating_sub(TAIL);
            stderr.tail.drain(..excess);
        }
    })
}
