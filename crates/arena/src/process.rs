//! A contestant's process: it can neither block the referee, nor fill its memory, nor outlive it.

use std::{
    collections::VecDeque,
    io::{self, BufReader, Read, Write},
    process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, MutexGuard,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use amazons_engine::Stop;

use crate::{
    seat::Fault,
    text::{MAX_LINE, read_line},
};

/// The most bytes that a program may print for one request, on each of its two outputs.
const FLOOD: usize = 8 << 20;
/// What each line counts toward a flood beside its text, so that a stream of blank lines is a flood too.
const LINE_OVERHEAD: usize = 64;
/// How many lines are read ahead of the referee. A program that prints more has to wait.
const LINES_AHEAD: usize = 16;
/// How many bytes of the end of its standard error are kept.
const STDERR_TAIL: usize = 4096;
/// How often a wait for a line looks whether the match was stopped.
const POLL: Duration = Duration::from_millis(20);
/// How long to wait for what should happen at once, such as the exit of a program that has closed its output.
const BRIEF_WAIT: Duration = Duration::from_millis(200);
/// How often such a wait looks.
const BRIEF_POLL: Duration = Duration::from_millis(1);

#[derive(Default)]
struct Stderr {
    /// The last [`STDERR_TAIL`] bytes.
    tail: VecDeque<u8>,
    bytes_since_request: usize,
}

/// A running program. Each of its three pipes has a thread of its own, so the referee never waits on a pipe.
pub struct Process {
    child: Child,
    /// `None` once the input is closed.
    input: Option<Sender<String>>,
    lines: Receiver<String>,
    /// What its standard output has counted toward a flood since the last request.
    printed: usize,
    stderr: Arc<Mutex<Stderr>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    /// Starts `command[0]` with the other words as its arguments.
    pub fn start(command: &[String]) -> io::Result<Process> {
        let mut builder = Command::new(&command[0]);
        builder.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // In a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut builder, 0);
        let mut child = builder.spawn()?;

        let input = spawn_writer(child.stdin.take().expect("the input is piped"));
        let lines = spawn_line_reader(child.stdout.take().expect("the output is piped"));
        let stderr = Arc::new(Mutex::new(Stderr::default()));
        let stderr_pipe = child.stderr.take().expect("standard error is piped");
        let stderr_reader = spawn_stderr_reader(stderr_pipe, Arc::clone(&stderr));
        Ok(Process { child, input: Some(input), lines, printed: 0, stderr, stderr_reader })
    }

    /// Sends a request. A program that is gone shows in the next [`Process::line`].
    pub fn send(&mut self, text: &str) {
        self.printed = 0;
        self.stderr().bytes_since_request = 0;
        if let Some(input) = &self.input {
            input.send(format!("{text}\n")).ok();
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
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
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            if self.printed > FLOOD || self.stderr().bytes_since_request > FLOOD {
                return Err(Fault::Flood);
            }
            if left.is_zero() || stop.is_interrupted() {
                return Err(Fault::Timeout);
            }
            match self.lines.recv_timeout(left.min(POLL)) {
                Ok(line) if line.len() >= MAX_LINE => return Err(Fault::Flood),
                Ok(line) => {
                    self.printed += line.len() + LINE_OVERHEAD;
                    return Ok(line);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Crash(self.exit_status())),
            }
        }
    }

    /// Ends the program, and returns the end of its standard error.
    pub fn last_words(&mut self) -> String {
        self.kill();
        briefly_until(|| self.stderr_reader.is_finished());
        String::from_utf8_lossy(self.stderr().tail.make_contiguous()).into_owned()
    }

    /// Suspends the program, where the system can, so that it does not think on its opponent's time.
    pub fn pause(&self) {
        #[cfg(unix)]
        self.signal(rustix::process::Signal::STOP);
    }

    /// Undoes [`Process::pause`].
    pub fn resume(&self) {
        #[cfg(unix)]
        self.signal(rustix::process::Signal::CONT);
    }

    fn stderr(&self) -> MutexGuard<'_, Stderr> {
        self.stderr.lock().expect("the reader does not panic")
    }

    /// How the program ended, once its output has, unless it runs on.
    fn exit_status(&mut self) -> Option<ExitStatus> {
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

/// Writes each text that is sent. Dropping the sender closes the program's input, once all is written.
fn spawn_writer(mut stdin: ChildStdin) -> Sender<String> {
    let (sender, texts) = mpsc::channel::<String>();
    thread::spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
    sender
}

/// Passes on each line. The receiver is disconnected when the program's output ends.
fn spawn_line_reader(stdout: ChildStdout) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(LINES_AHEAD);
    thread::spawn(move || {
        let mut stdout = BufReader::new(stdout);
        while let Ok(Some(line)) = read_line(&mut stdout) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    lines
}

/// Keeps `shared` up to date until the pipe ends.
fn spawn_stderr_reader(mut pipe: ChildStderr, shared: Arc<Mutex<Stderr>>) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut chunk = [0; STDERR_TAIL];
        while let Ok(count @ 1..) = pipe.read(&mut chunk) {
            let Ok(mut stderr) = shared.lock() else { break };
            stderr.bytes_since_request += count;
            stderr.tail.extend(&chunk[..count]);
            let excess = stderr.tail.len().saturating_sub(STDERR_TAIL);
            stderr.tail.drain(..excess);
        }
    })
}

/// Waits until `done` says so, but for no longer than [`BRIEF_WAIT`].
fn briefly_until(mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + BRIEF_WAIT;
    while !done() && Instant::now() < deadline {
        thread::sleep(BRIEF_POLL);
    }
}
