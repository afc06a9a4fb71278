//! A contestant's process: it can neither block the referee, nor fill its memory, nor outlive it.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod group;
mod pipes;
#[cfg(unix)]
mod procfs;
#[cfg_attr(not(target_os = "linux"), path = "no_sandbox.rs")]
pub mod sandbox;
mod stderr;
#[cfg(unix)]
mod watchdog;

use std::{
    io,
    process::{ExitStatus, Stdio},
    sync::{Arc, Mutex, MutexGuard},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use amazons_engine::Stop;

use crate::{
    log::{Log, Stream},
    program::Program,
    seat::Fault,
    text::MAX_LINE,
};
use group::Group;
use pipes::{Pipes, Silence};
use sandbox::Guard;
use stderr::{Stderr, spawn_stderr_reader};

/// The most bytes that a program may print for one request, on each of its two outputs.
const FLOOD: usize = 8 << 20;
/// What each line counts toward a flood beside its text, so that a stream of blank lines is a flood too.
const LINE_OVERHEAD: usize = 64;
/// How often a wait for a line looks whether the match was stopped.
const POLL: Duration = Duration::from_millis(20);
/// How long to wait for what should happen at once, such as the exit of a program that has closed its output.
const BRIEF_WAIT: Duration = Duration::from_millis(200);
/// How often such a wait looks.
const BRIEF_POLL: Duration = Duration::from_millis(1);

/// How to start a program.
pub struct Launch {
    pub program: Program,
    pub log: Option<Log>,
}

/// A running program.
pub struct Process {
    /// The guard comes first, so that it is dropped while the program's number is still its own.
    guard: Option<Guard>,
    group: Group,
    pipes: Pipes,
    /// What its standard output has counted toward a flood since the last request.
    printed: usize,
    is_paused: bool,
    stderr: Arc<Mutex<Stderr>>,
    stderr_reader: JoinHandle<()>,
    log: Option<Log>,
}

impl Process {
    pub fn start(Launch { program, log }: &Launch) -> io::Result<Process> {
        let mut command = match &program.sandbox {
            Some(visible) => sandbox::command(program, visible)?,
            None => program.command()?,
        };
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::spawn(command)?;
        let (stdin, stdout, stderr_pipe) = group.take_pipes().expect("all three are piped");
        let stderr = Arc::new(Mutex::new(Stderr::default()));
        Ok(Process {
            guard: program.sandbox.as_ref().map(|_| Guard::new(&group)),
            group,
            pipes: Pipes::new(stdin, stdout),
            printed: 0,
            is_paused: false,
            stderr_reader: spawn_stderr_reader(stderr_pipe, Arc::clone(&stderr), log.clone()),
            stderr,
            log: log.clone(),
        })
    }

    /// Sends a request, and lets a paused program go on. One that is gone shows in the next [`Process::line`].
    pub fn send(&mut self, text: &str) {
        self.printed = 0;
        self.stderr().bytes_since_request = 0;
        self.write_to_log(Stream::Input, text);
        if std::mem::take(&mut self.is_paused) {
            self.group.resume();
        }
        self.pipes.send_line(text);
    }

    pub fn close_input(&mut self) {
        self.pipes.close_input();
    }

    /// Whether it does nothing but wait for more input. Only Linux tells.
    pub fn is_waiting_for_input(&self) -> bool {
        self.group.is_waiting_for_input()
    }

    /// The next line that is not blank.
    pub fn line(&mut self, deadline: Instant, stop: Stop) -> Result<String, Fault> {
        loop {
            let line = self.raw_line(deadline, stop)?;
            if !line.is_empty() {
                return Ok(line);
            }
        }
    }

    /// The next line. Both `deadline` and `stop` end the wait with [`Fault::Timeout`].
    pub fn raw_line(&mut self, deadline: Instant, stop: Stop) -> Result<String, Fault> {
        let line = self.await_line(deadline, stop);
        if self.guard.as_ref().is_some_and(Guard::has_tripped) {
            return Err(Fault::Memory);
        }
        line.inspect(|line| self.write_to_log(Stream::Output, line))
    }

    fn await_line(&mut self, deadline: Instant, stop: Stop) -> Result<String, Fault> {
        // A program's own children may keep its output open after it has ended.
        let mut ended: Option<ExitStatus> = None;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            if self.printed > FLOOD || self.stderr().bytes_since_request > FLOOD {
                return Err(Fault::Flood);
            }
            if left.is_zero() || stop.is_interrupted() {
                let ended = self.group.status().filter(|status| !status.success());
                return Err(ended.map_or(Fault::Timeout, |status| Fault::Crash(Some(status))));
            }
            match self.pipes.line(left.min(POLL)) {
                Ok(line) if line.len() >= MAX_LINE => return Err(Fault::Flood),
                Ok(line) => {
                    self.printed += line.len() + LINE_OVERHEAD;
                    return Ok(line);
                }
                // One more wait has let its last lines through. A launcher may end well and leave the work to another.
                Err(Silence::SoFar) if ended.is_some_and(|status| !status.success()) => {
                    return Err(Fault::Crash(ended));
                }
                Err(Silence::SoFar) => ended = self.group.status(),
                Err(Silence::ForGood) => return Err(Fault::Crash(self.exit_status())),
            }
        }
    }

    /// Ends the program, and returns the end of its standard error.
    pub fn last_words(&mut self) -> String {
        self.kill();
        briefly_until(|| self.stderr_reader.is_finished());
        String::from_utf8_lossy(self.stderr().tail.make_contiguous()).into_owned()
    }

    /// Suspends the program until the next request, so that it does not think on its opponent's
    /// time.
    pub fn pause(&mut self) {
        self.is_paused = true;
        self.group.pause();
    }

    fn write_to_log(&self, stream: Stream, text: &str) {
        if let Some(log) = &self.log {
            log.write(stream, text);
        }
    }

    fn stderr(&self) -> MutexGuard<'_, Stderr> {
        self.stderr.lock().expect("the reader does not panic")
    }

    /// How the program ended, once its output has, unless it runs on.
    fn exit_status(&mut self) -> Option<ExitStatus> {
        briefly_until(|| self.group.status().is_some());
        self.group.status()
    }

    pub fn kill(&mut self) {
        self.group.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The log is to have all that the program wrote.
        if self.log.is_some() {
            self.last_words();
        }
    }
}

/// Waits until `done` says so, but for no longer than [`BRIEF_WAIT`].
fn briefly_until(mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + BRIEF_WAIT;
    while !done() && Instant::now() < deadline {
        thread::sleep(BRIEF_POLL);
    }
}
