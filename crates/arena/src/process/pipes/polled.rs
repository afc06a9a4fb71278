//! Pipes that the referee's own thread waits on. With quick programs, waking other threads would be half of its work.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, ErrorKind, Read, Write},
    mem,
    process::{ChildStdin, ChildStdout},
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::ioctl_fionbio,
};

use super::contract::{Pipes, Silence};
use crate::text::{MAX_LINE, line_text};

pub struct Polled {
    /// `None` once it is closed, at either end.
    stdin: Option<ChildStdin>,
    /// What has found no room in the pipe yet.
    unsent: VecDeque<u8>,
    is_closing: bool,
    stdout: BufReader<ChildStdout>,
    /// The part of a line that has come.
    begun: Vec<u8>,
}

impl Polled {
    /// Writes as much as there is room for.
    fn flush(&mut self) {
        let Some(stdin) = &mut self.stdin else { return };
        while !self.unsent.is_empty() {
            match stdin.write(self.unsent.as_slices().0) {
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                Err(_) => return self.stdin = None,
            }
        }
        if self.is_closing {
            self.stdin = None;
        }
    }

    /// Waits until there may be something to read, or room to write.
    fn wait(&self, deadline: Instant) -> Result<(), Silence> {
        let mut pipes = vec![PollFd::new(self.stdout.get_ref(), PollFlags::IN)];
        let wanted = self.stdin.as_ref().filter(|_| !self.unsent.is_empty());
        pipes.extend(wanted.map(|stdin| PollFd::new(stdin, PollFlags::OUT)));
        let left = Timespec::try_from(deadline.saturating_duration_since(Instant::now())).expect("a wait is short");
        match poll(&mut pipes, Some(&left)) {
            Ok(1..) => Ok(()),
            // A signal ends a wait early.
            Ok(0) | Err(_) => Err(Silence::SoFar),
        }
    }
}

impl Pipes for Polled {
    fn new(stdin: ChildStdin, stdout: ChildStdout) -> io::Result<Polled> {
        // Neither a write nor a read is to block. The program's own ends stay as they are.
        ioctl_fionbio(&stdin, true)?;
        ioctl_fionbio(&stdout, true)?;
        let stdout = BufReader::new(stdout);
        Ok(Polled { stdin: Some(stdin), unsent: VecDeque::new(), is_closing: false, stdout, begun: Vec::new() })
    }

    fn send_line(&mut self, text: &str) {
        if self.stdin.is_some() && !self.is_closing {
            self.unsent.extend(text.as_bytes());
            self.unsent.push_back(b'\n');
            self.flush();
        }
    }

    fn close_input(&mut self) {
        self.is_closing = true;
        self.flush();
    }

    fn line(&mut self, wait: Duration) -> Result<String, Silence> {
        let deadline = Instant::now() + wait;
        loop {
            if self.stdout.buffer().is_empty() {
                self.wait(deadline)?;
                self.flush();
            }
            let room = MAX_LINE - self.begun.len();
            match self.stdout.by_ref().take(room as u64).read_until(b'\n', &mut self.begun) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                _ if self.begun.is_empty() => return Err(Silence::ForGood),
                _ => return Ok(line_text(&mem::take(&mut self.begun))),
            }
        }
    }
}
