//! Rooms in a temporary folder, with a clock that moves only when it is told to.
#![allow(dead_code)]

use std::time::Duration;

use amazons_rooms::{Moment, Refusal, Reply, Request, Rooms, Token};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const PAPER: &str = "4q/5/5/5/Q4 w";

pub struct Host {
    rooms: Option<Rooms>,
    pub folder: TempDir,
    now: Moment,
}

impl Host {
    pub fn new() -> Host {
        let folder = tempfile::tempdir().unwrap();
        let mut host = Host { rooms: Some(Rooms::new(folder.path())), folder, now: Moment::default() };
        host.wait(0);
        host
    }

    pub fn ask(&mut self, request: Request) -> Result<Value, Refusal> {
        Ok(match self.rooms.as_mut().unwrap().serve(&[request], self.now).replies.remove(0)? {
            Reply::Key(key) => json!(key),
            Reply::Room(view) => json!(view),
            Reply::Standings(report) => json!(report.rows(Default::default())),
            Reply::Sgf(text) => json!(text),
            Reply::Deleted => Value::Null,
        })
    }

    /// Time passes in one step.
    pub fn wait(&mut self, milliseconds: u64) {
        self.now.elapsed += Duration::from_millis(milliseconds);
        self.rooms.as_mut().unwrap().serve(&[], self.now);
    }

    /// The server is stopped, and started again so many days later.
    pub fn restart(&mut self, is_clean: bool, days: i64) {
        let rooms = self.rooms.take().unwrap();
        if is_clean {
            rooms.close().unwrap();
        } else {
            drop(rooms);
        }
        self.now = Moment { unix: self.now.unix + days * 24 * 60 * 60, ..Moment::default() };
        self.rooms = Some(Rooms::new(self.folder.path()));
        self.wait(0);
    }

    /// The key of White.
    pub fn new_game(&mut self, position: &str, clock: Value) -> Value {
        let terms = json!({"position": position, "side": "white", "name": "Anna", "clock": clock});
        self.ask(Request::NewGame(serde_json::from_value(terms).unwrap())).unwrap()
    }

    /// A key is a `code`, and perhaps a `token`.
    pub fn look(&mut self, key: &Value) -> Result<Value, Refusal> {
        self.ask(Request::Look { code: key["code"].as_str().unwrap().parse()?, token: token(key) })
    }

    pub fn in_game(&mut self, key: &Value, action: Value) -> Result<Value, Refusal> {
        let action = serde_json::from_value(action).unwrap();
        self.ask(Request::Game { code: key["code"].as_str().unwrap().parse()?, token: token(key), action })
    }

    pub fn in_class(&mut self, key: &Value, action: Value) -> Result<Value, Refusal> {
        let action = serde_json::from_value(action).unwrap();
        self.ask(Request::Class { code: key["code"].as_str().unwrap().parse()?, token: token(key), action })
    }
}

fn token(key: &Value) -> Option<Token> {
    key["token"].as_str().map(Token::from)
}
