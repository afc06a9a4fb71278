//! A program's input and output. Each has a thread, so the referee never waits for longer than it chooses.

use std::{
    io::{BufReader, Write},
    process::{ChildStdin, ChildStdout},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::Duration,
};

use crate::text::read_line;

/// How many lines are read ahead of the referee. A program that prints more has to wait.
const LINES_AHEAD: usize = 16;

/// Why there is no line.
#[derive(Debug, PartialEq)]
pub enum Silence {
    SoFar,
    /// The output has ended.
    ForGood,
}

pub struct Pipes {
    /// `None` once the input is closed.
    input: Option<Sender<String>>,
    lines: Receiver<String>,
}

impl Pipes {
    pub fn new(mut stdin: ChildStdin, stdout: ChildStdout) -> Pipes {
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
        Pipes { input: Some(input), lines }
    }

    /// Returns at once, whether or not the program reads.
    pub fn send_line(&mut self, text: &str) {
        if let Some(input) = &self.input {
            input.send(format!("{text}\n")).ok();
        }
    }

    /// Closes the program's input, once all is written.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line, as [`read_line`] gives it.
    pub fn line(&mut self, wait: Duration) -> Result<String, Silence> {
        self.lines.recv_timeout(wait).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::SoFar,
            RecvTimeoutError::Disconnected => Silence::ForGood,
        })
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::{
        process::{Command, Stdio},
        time::Duration,
    };

    use super::*;
    use crate::text::MAX_LINE;

    const LONG: Duration = Duration::from_secs(60);
    const SHORT: Duration = Duration::from_millis(50);

    fn talk(script: &str, check: impl FnOnce(&mut Pipes)) {
        let mut shell = Command::new("sh");
        let mut child = shell.args(["-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        check(&mut Pipes::new(child.stdin.take().unwrap(), child.stdout.take().unwrap()));
        child.kill().unwrap();
        child.wait().unwrap();
    }

    #[test]
    fn long_lines_half_lines_and_deaf_programs_block_nothing() {
        let more_than_a_pipe_holds = "x".repeat(MAX_LINE + 5);
        talk("exec cat", |pipes| {
            pipes.send_line(&more_than_a_pipe_holds);
            pipes.send_line(" last\r");
            pipes.close_input();
            pipes.send_line("too late");
            assert_eq!(pipes.line(LONG).unwrap().len(), MAX_LINE);
            assert_eq!(pipes.line(LONG).unwrap(), "xxxxx");
            assert_eq!(pipes.line(LONG).unwrap(), "last");
            assert_eq!(pipes.line(LONG), Err(Silence::ForGood));
        });
        talk("printf 'ready\\nbest'; read -r word; printf move", |pipes| {
            assert_eq!(pipes.line(LONG).unwrap(), "ready");
            assert_eq!(pipes.line(SHORT), Err(Silence::SoFar));
            pipes.send_line("go");
            assert_eq!(pipes.line(LONG).unwrap(), "bestmove");
            assert_eq!(pipes.line(LONG), Err(Silence::ForGood));
        });
        for deaf in ["echo ready; exec sleep 99", "exec <&-; echo ready; exec sleep 99"] {
            talk(deaf, |pipes| {
                assert_eq!(pipes.line(LONG).unwrap(), "ready");
                pipes.send_line(&more_than_a_pipe_holds);
                assert_eq!(pipes.line(SHORT), Err(Silence::SoFar));
            });
        }
    }
}
