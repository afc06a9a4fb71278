//! Games and classes on a server. They hold no address, so they outlast a restart.

use amazons_rules::{Move, Position};
use serde_json::{Value, json};

use super::client::{Answer, Client};

pub const SMALL_BOARD: &str = "4q/5/5/5/Q4 w";
/// Legal on the small board, in this order.
pub const OPENING: [&str; 2] = ["a1-b2/b1", "e5-e4/e5"];

/// A code and a token, as the server gives them.
#[derive(Clone)]
pub struct Key {
    pub code: String,
    pub token: String,
}

/// A game of Anna, who has White, and Bo.
#[derive(Clone)]
pub struct Table {
    pub code: String,
    pub white: String,
    pub black: String,
}

pub fn terms() -> Value {
    json!({"position": SMALL_BOARD, "side": "white", "name": "Anna"})
}

pub fn terms_with(key: &str, value: Value) -> Value {
    let mut terms = terms();
    terms[key] = value;
    terms
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

pub fn random_move(position: &Position, random: &mut fastrand::Rng) -> Option<Move> {
    random.choice(position.moves().collect::<Vec<_>>())
}

impl Key {
    #[track_caller]
    pub fn of(answer: &Answer) -> Key {
        let key = answer.ok();
        Key { code: text(&key["code"]), token: text(&key["token"]) }
    }

    pub fn new_class(client: &Client) -> Key {
        Key::of(&client.post("/api/classes", &json!({})))
    }

    pub fn knock(&self, client: &Client, name: &str) -> Key {
        Key::of(&client.post(&format!("/api/classes/{}/join", self.code), &json!({"name": name})))
    }

    /// This teacher lets a child in, who is then seen in the seat.
    pub fn enrol(&self, client: &Client, name: &str) -> Key {
        let pupil = self.knock(client, name);
        let knocks = self.look(client).ok()["teacher"]["knocks"].take();
        let knock = knocks.as_array().unwrap().iter().find(|knock| knock["name"] == name).unwrap();
        self.instruct(client, &json!({"do": "admit", "admissions": [{"knock": knock["id"], "seat": {"new": name}}]}));
        pupil.look(client).ok();
        pupil
    }

    /// The teacher's view afterwards.
    #[track_caller]
    pub fn instruct(&self, client: &Client, instruction: &Value) -> Value {
        self.act_in_class(client, "instruct", instruction).ok()["teacher"].take()
    }

    pub fn act_in_class(&self, client: &Client, action: &str, body: &Value) -> Answer {
        client.holding(&self.token).post(&format!("/api/classes/{}/{action}", self.code), body)
    }

    pub fn look(&self, client: &Client) -> Answer {
        client.holding(&self.token).get(&format!("/api/rooms/{}", self.code))
    }
}

impl Table {
    pub fn new(client: &Client) -> Table {
        Table::with_terms(client, &terms())
    }

    pub fn with_clock(client: &Client, seconds: f64) -> Table {
        Table::with_terms(client, &terms_with("clock", json!({"seconds": seconds, "increment": 0})))
    }

    pub fn with_terms(client: &Client, terms: &Value) -> Table {
        let anna = Key::of(&client.post("/api/games", terms));
        let bo = Key::of(&client.post(&format!("/api/games/{}/join", anna.code), &json!({"name": "Bo"})));
        Table { code: anna.code, white: anna.token, black: bo.token }
    }

    pub fn path(&self, action: &str) -> String {
        format!("/api/games/{}/{action}", self.code)
    }

    pub fn token_at(&self, ply: usize) -> &str {
        if ply.is_multiple_of(2) { &self.white } else { &self.black }
    }

    pub fn play(&self, client: &Client, ply: usize, mv: &str) -> Answer {
        client.holding(self.token_at(ply)).post(&self.path("moves"), &json!({"move": mv, "ply": ply}))
    }

    pub fn look(&self, client: &Client) -> Answer {
        client.get(&format!("/api/games/{}", self.code))
    }
}
