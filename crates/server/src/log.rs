//! The log, on standard error. A terminal or a pipe that is not being read loses lines, and delays no move.

use std::{
    io::{self, Write},
    sync::mpsc::{SyncSender, sync_channel},
    thread,
};

/// The lines that may wait to be written.
const BACKLOG: usize = 1000;

#[derive(Clone)]
pub struct Log(SyncSender<String>);

impl Log {
    pub fn start() -> Log {
        let (sender, lines) = sync_channel::<String>(BACKLOG);
        thread::spawn(move || {
            for line in lines {
                // A full disk loses this line, and may have room for the next.
                writeln!(io::stderr(), "{line}").ok();
            }
        });
        Log(sender)
    }

    /// The line must hold nothing that a client has sent.
    pub fn write(&self, line: &str) {
        let time = chrono::Local::now().format("%Y-%m-%d %H:%M:%S");
        self.0.try_send(format!("{time} {line}")).ok();
    }
}
