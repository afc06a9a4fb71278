//! A contestant's process: it can neither block the referee, nor fill its memory, nor outlive it.

use std::{
    collections::VecDeque,
    io::{self, BufReader, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crate::{Fault, MAX_LINE, read_line};

/// The most bytes that a program may print for one request, on each of its two outputs.
const FLOOD: usize = 8 << 20;
/// How much of the end of its standard error is kept.
const STDERR_TAIL: usize = 4096;
/// How often a wait looks whether the match was stopped.
const POLL: Duration = Duration::from_millis(20);

#[derive(Default)]
struct Stderr {
    tail: VecDeque<u8>,
    since_request: usize,
}

pub struct Process {
    child: Child,
    input: Option<Sender<String>>,
    lines: Receiver<String>,
    printed: usize,
    stderr: Arc<Mutex<Stderr>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    pub fn start(command: &[String]) -> io::Result<Process> {
        let mut builder = Command::new(&command[0]);
        builder.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut builder, 0);
        let mut child = builder.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(mut errors)) = pipes else { unreachable!("all three are piped") };

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (read, lines) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            while read_line(&mut stdout).ok().flatten().is_some_and(|line| read.send(line).is_ok()) {}
        });
        let stderr = Arc::new(Mutex::new(Stderr::default()));
        let shared = Arc::clone(&stderr);
        let stderr_reader = thread::spawn(move || {
            let mut chunk = [0; STDERR_TAIL];
            while let (Ok(count @ 1..), Ok(mut stderr)) = (errors.read(&mut chunk), shared.lock()) {
                stderr.since_request += count;
                stderr.tail.extend(&chunk[..count]);
                let excess = stderr.tail.len().saturating_sub(STDERR_TAIL);
                stderr.tail.drain(..excess);
            }
        });
        Ok(Process { child, input: Some(input), lines, printed: 0, stderr, stderr_reader })
    }

    /// Sends a request. A program that is gone shows in the next [`Process::line`].
    pub fn send(&mut self, text: &str) {
        self.printed = 0;
        self.stderr().since_request = 0;
        if let Some(input) = &self.input {
            input.send(format!("{text}\n")).ok();
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line that is not blank.
    pub fn line(&mut self, deadline: Instant, stopped: &AtomicBool) -> Result<String, Fault> {
        loop {
            let line = self.raw_line(deadline, stopped)?;
            if !line.is_empty() {
                return Ok(line);
            }
        }
    }

    /// The next line.
    pub fn raw_line(&mut self, deadline: Instant, stopped: &AtomicBool) -> Result<String, Fault> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            if self.printed > FLOOD || self.stderr().since_request > FLOOD {
                return Err(Fault::Flood);
            }
            if left.is_zero() || stopped.load(Ordering::Relaxed) {
                return Err(Fault::Timeout);
            }
            match self.lines.recv_timeout(left.min(POLL)) {
                Ok(line) if line.len() >= MAX_LINE => return Err(Fault::Flood),
                Ok(line) => {
                    // Even a blank line counts for something, so that a stream of them is a flood too.
                    self.printed += line.len() + 64;
                    return Ok(line);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash(self.end())),
            }
        }
    }

    /// Ends the program, and returns the end of its standard error.
    pub fn last_words(&mut self) -> String {
        self.kill();
        briefly_until(|| self.stderr_reader.is_finished());
        String::from_utf8_lossy(self.stderr().tail.make_contiguous()).into_owned()
    }

    /// Stops or continues the program, where the system can, so that it does not think on its opponent's time.
    pub fn pause(&self, _paused: bool) {
        #[cfg(unix)]
        self.signal(if _paused { rustix::process::Signal::STOP } else { rustix::process::Signal::CONT });
    }

    fn stderr(&self) -> std::sync::MutexGuard<'_, Stderr> {
        self.stderr.lock().expect("the reader does not panic")
    }

    /// How the program ended, once its output has, unless it runs on.
    fn end(&mut self) -> Option<ExitStatus> {
        briefly_until(|| !matches!(self.child.try_wait(), Ok(None)));
        self.child.try_wait().ok().flatten()
    }

    #[cfg(unix)]
    fn signal(&self, signal: rustix::process::Signal) {
        rustix::process::kill_process_group(rustix::process::Pid::from_child(&self.child), signal).ok();
    }

    pub fn kill(&mut self) {
        #[cfg(unix)]
        self.signal(rustix::process::Signal::KILL);
        self.child.kill().ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        self.child.wait().ok();
    }
}

fn briefly_until(mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + 10 * POLL;
    while !done() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
}
