//! The ways in which a command fails.

use std::io::{self, ErrorKind};

use amazons_words::{Language, say};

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

/// Why the system refused, in the user's language where the cause is a common one.
pub fn io_reason(error: &io::Error, language: Language) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(language, "io-not-found"),
        ErrorKind::PermissionDenied => say!(language, "io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(language, "io-full"),
        ErrorKind::ReadOnlyFilesystem => say!(language, "io-read-only"),
        ErrorKind::IsADirectory => say!(language, "io-folder"),
        ErrorKind::NotADirectory => say!(language, "io-not-folder"),
        _ => error.to_string(),
    }
}
