//! Why a tournament cannot go on.

use std::io;

use serde_json::Value;

use crate::referee::Unfit;

/// Why a tournament cannot go on.
#[derive(Debug)]
pub enum Error {
    /// Another run holds its folder.
    Busy,
    /// This line of its journal is damaged, or from a later version.
    Damaged(usize),
    /// The tournament was begun with another value for this option.
    Differs(String, Value),
    /// Its journal cannot be read or written.
    Journal(io::Error),
    /// A contestant cannot play.
    Unfit(Unfit),
}

impl From<Unfit> for Error {
    fn from(unfit: Unfit) -> Error {
        Error::Unfit(unfit)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::Journal(error)
    }
}
