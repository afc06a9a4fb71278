//! Sentences about what the operating system refuses.

use std::io::{self, ErrorKind};

use crate::{Language, say};

impl Language {
    /// Why the system refused, in the user's language where the cause is a common one.
    pub fn io_reason(self, error: &io::Error) -> String {
        match error.kind() {
            ErrorKind::NotFound => say!(self, "io-not-found"),
            ErrorKind::PermissionDenied => say!(self, "io-denied"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(self, "io-full"),
            ErrorKind::ReadOnlyFilesystem => say!(self, "io-read-only"),
            ErrorKind::IsADirectory => say!(self, "io-folder"),
            ErrorKind::NotADirectory => say!(self, "io-not-folder"),
            _ => error.to_string(),
        }
    }
}
