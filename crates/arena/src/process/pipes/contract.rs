//! What both kinds of pipes do.

use std::{
    io,
    process::{ChildStdin, ChildStdout},
    time::Duration,
};

/// Why there is no line.
#[derive(Debug, PartialEq)]
pub enum Silence {
    SoFar,
    /// The output has ended.
    ForGood,
}

pub trait Pipes: Sized {
    fn new(stdin: ChildStdin, stdout: ChildStdout) -> io::Result<Self>;

    /// Returns at once. What the program is not ready for is written while lines are awaited, at the latest.
    fn send_line(&mut self, text: &str);

    /// Closes the program's input, once all is written.
    fn close_input(&mut self);

    /// The next line, as [`crate::text::read_line`] gives it.
    fn line(&mut self, wait: Duration) -> Result<String, Silence>;
}
