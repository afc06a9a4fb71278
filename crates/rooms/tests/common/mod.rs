//! Rooms in a temporary folder, with a clock that moves only when it is told to.
#![allow(dead_code)]

use std::time::Duration;

use amazons_rooms::{Moment, Network, Notice, Refusal, Reply, Request, Rooms, Served, Token};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const PAPER: &str = "4q/5/5/5/Q4 w";

pub struct Host {
    rooms: Option<Rooms>,
    pub folder: TempDir,
    now: Moment,
    pub notices: Vec<Notice>,
}

impl Host {
    pub fn new() -> Host {
        let folder = tempfile::tempdir().unwrap();
        let mut host =
            Host { rooms: Some(Rooms::new(folder.path())), folder, now: Moment::default(), notices: Vec::new() };
        host.wait(0);
        host
    }

    pub fn serve(&mut self, requests: &[Request]) -> Served {
        let served = self.rooms.as_mut().unwrap().serve(requests, self.now);
        self.notices.extend(&served.notices);
        served
    }

    /// Whether any file in the folder holds this text.
    pub fn has_on_disk(&self, text: &str) -> bool {
        let files = self.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        files.filter_map(|path| std::fs::read(path).ok()).any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }

    /// The server runs on, and its date moves with it.
    pub fn wait_minutes(&mut self, minutes: u64) {
        self.now.unix += 60 * minutes as i64;
        self.wait(60_000 * minutes);
    }

    pub fn ask(&mut self, request: Request) -> Result<Value, Refusal> {
        Ok(match self.serve(&[request]).replies.remove(0)? {
            Reply::Key(key) => json!(key),
            Reply::Room(view) => json!(view),
            Reply::Standings(report) => json!(report.rows(Default::default())),
            Reply::Archive(archive) => json!(archive.sgf()?),
            Reply::Register(register) => json!(register.view(Default::default())),
            Reply::Task(task) => json!(task),
            Reply::OwnGames(games) => json!(games),
            Reply::Past(past) => json!(past),
            Reply::Classes(classes) => json!(classes),
            Reply::Deleted => Value::Null,
        })
    }

    /// Time passes in one step.
    pub fn wait(&mut self, milliseconds: u64) {
        self.now.elapsed += Duration::from_millis(milliseconds);
        self.serve(&[]);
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

pub fn token(key: &Value) -> Option<Token> {
    key["token"].as_str().map(Token::from)
}

/// A class, with its teacher's key.
pub struct School {
    pub host: Host,
    pub teacher: Value,
}

impl School {
    pub fn new() -> School {
        let mut host = Host::new();
        School { teacher: host.ask(Request::NewClass(Network::default())).unwrap(), host }
    }

    pub fn knock_with(&mut self, body: Value, from: Network) -> Result<Value, Refusal> {
        let mut knock: amazons_rooms::Knock = serde_json::from_value(body).unwrap();
        knock.from = from;
        self.host.ask(Request::Knock { code: self.teacher["code"].as_str().unwrap().parse()?, knock })
    }

    pub fn knock(&mut self, name: &str) -> Result<Value, Refusal> {
        self.knock_with(json!({"name": name}), Network::default())
    }

    /// Lets the latest knock in, to the seat that its name asks for.
    pub fn admit_latest(&mut self) -> Result<Value, Refusal> {
        let knock = list(&self.view()["knocks"]).last().unwrap().clone();
        let seat = if knock["pupil"].is_null() { json!({"new": knock["name"]}) } else { json!({"of": knock["pupil"]}) };
        self.tell(json!({"do": "admit", "admissions": [{"knock": knock["id"], "seat": seat}]}))
    }

    /// The key of a child who has knocked and been let in.
    pub fn join(&mut self, name: &str) -> Value {
        self.tell(json!({"do": "door", "open": true})).unwrap();
        let key = self.knock(name).unwrap();
        self.admit_latest().unwrap();
        key
    }

    pub fn id_of(&mut self, pupil: &Value) -> Value {
        self.host.look(pupil).unwrap()["pupil"]["id"].take()
    }

    /// The teacher's view afterwards.
    pub fn tell(&mut self, instruction: Value) -> Result<Value, Refusal> {
        Ok(self.host.in_class(&self.teacher, json!({"instruct": instruction}))?["teacher"].take())
    }

    pub fn view(&mut self) -> Value {
        self.host.look(&self.teacher).unwrap()["teacher"].take()
    }

    /// The key of a pupil's game under way.
    pub fn game_of(&mut self, pupil: &Value) -> Value {
        json!({"code": self.host.look(pupil).unwrap()["pupil"]["playing"], "token": pupil["token"]})
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}
