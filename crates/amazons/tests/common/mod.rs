//! Runs the built program as a user with an empty home folder would.
#![allow(dead_code)]

pub mod client;
pub mod host;
pub mod table;

use std::{
    io::Write,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_amazons");

pub struct User(pub tempfile::TempDir);

pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl User {
    pub fn new() -> User {
        User(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// `line` is split into arguments as a shell would.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shell_words::split(line).unwrap()).current_dir(self.0.path());
        command
            .env("HOME", self.0.path())
            .env("XDG_DATA_HOME", self.path("data"))
            .env("LC_ALL", "C")
            .env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn start(&self, line: &str) -> Child {
        self.command(line).spawn().unwrap()
    }

    pub fn run(&self, line: &str, input: &str) -> Outcome {
        finish(self.start(line), input)
    }

    pub fn ok(&self, line: &str, input: &str) -> String {
        let outcome = self.run(line, input);
        assert_eq!(outcome.code, 0, "{line}: {}", outcome.err);
        outcome.out
    }

    pub fn json(&self, line: &str, input: &str) -> Vec<Value> {
        self.ok(line, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

pub fn finish(mut child: Child, input: &str) -> Outcome {
    // A program that refuses early has closed its input.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
}
