//! A program's input and output, on which the referee never waits for longer than it chooses.

mod contract;
#[cfg(unix)]
mod polled;
#[cfg(any(test, not(unix)))]
mod threaded;

pub use contract::{Pipes, Silence};

#[cfg(unix)]
pub type NativePipes = polled::Polled;
#[cfg(not(unix))]
pub type NativePipes = threaded::Threaded;

#[cfg(all(test, unix))]
mod tests {
    use std::{
        process::{Command, Stdio},
        time::Duration,
    };

    use super::{polled::Polled, threaded::Threaded, *};
    use crate::text::MAX_LINE;

    const LONG: Duration = Duration::from_secs(60);
    const SHORT: Duration = Duration::from_millis(50);

    fn talk<P: Pipes>(script: &str, check: impl FnOnce(&mut P)) {
        let mut shell = Command::new("sh");
        let mut child = shell.args(["-c", script]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        check(&mut P::new(child.stdin.take().unwrap(), child.stdout.take().unwrap()).unwrap());
        child.kill().unwrap();
        child.wait().unwrap();
    }

    fn keeps_its_promises<P: Pipes>() {
        let more_than_a_pipe_holds = "x".repeat(MAX_LINE + 5);
        talk::<P>("exec cat", |pipes| {
            pipes.send_line(&more_than_a_pipe_holds);
            pipes.send_line(" last\r");
            pipes.close_input();
            pipes.send_line("too late");
            assert_eq!(pipes.line(LONG).unwrap().len(), MAX_LINE);
            assert_eq!(pipes.line(LONG).unwrap(), "xxxxx");
            assert_eq!(pipes.line(LONG).unwrap(), "last");
            assert_eq!(pipes.line(LONG), Err(Silence::ForGood));
        });
        talk::<P>("printf 'ready\\nbest'; read -r word; printf move", |pipes| {
            assert_eq!(pipes.line(LONG).unwrap(), "ready");
            assert_eq!(pipes.line(SHORT), Err(Silence::SoFar));
            pipes.send_line("go");
            assert_eq!(pipes.line(LONG).unwrap(), "bestmove");
            assert_eq!(pipes.line(LONG), Err(Silence::ForGood));
        });
        for deaf in ["echo ready; exec sleep 99", "exec <&-; echo ready; exec sleep 99"] {
            talk::<P>(deaf, |pipes| {
                assert_eq!(pipes.line(LONG).unwrap(), "ready");
                pipes.send_line(&more_than_a_pipe_holds);
                assert_eq!(pipes.line(SHORT), Err(Silence::SoFar));
            });
        }
    }

    #[test]
    fn polled_pipes_take_long_lines_half_lines_and_deaf_programs() {
        keeps_its_promises::<Polled>();
    }

    #[test]
    fn threaded_pipes_do_the_same() {
        keeps_its_promises::<Threaded>();
    }
}
