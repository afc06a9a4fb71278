//! What stands for the sandbox on systems other than Linux, which have none.

use std::{io, path::PathBuf, process::Command};

use super::group::Group;
use crate::program::Program;

pub fn command(_: &Program, _: &[PathBuf]) -> io::Result<Command> {
    Err(io::ErrorKind::Unsupported.into())
}

pub struct Guard;

impl Guard {
    pub fn new(_: &Group) -> Guard {
        Guard
    }

    pub fn has_tripped(&self) -> bool {
        false
    }
}
