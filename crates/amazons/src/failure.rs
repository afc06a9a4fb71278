//! The ways in which a command fails.

use std::io::{self, ErrorKind};

pub enum Failure {
    /// Bad input, or a file that cannot be read or written.
    Input(String),
    /// Options that make no sense.
    Usage(String),
    /// Whoever read the output has had enough.
    ClosedPipe,
    Interrupted,
}

impl Failure {
    /// The status that the program exits with.
    pub fn exit_code(&self) -> u8 {
        match self {
            Failure::ClosedPipe => 0,
            Failure::Input(_) => 1,
            Failure::Usage(_) => 2,
            Failure::Interrupted => 130,
        }
    }
}

pub type Result<T = ()> = std::result::Result<T, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        if error.kind() == ErrorKind::BrokenPipe { Failure::ClosedPipe } else { Failure::Input(error.to_string()) }
    }
}
