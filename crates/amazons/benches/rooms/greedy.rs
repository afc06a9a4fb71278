//! One visitor who takes all that he can, in every way at once, until the server is gone.

use std::{io, thread};

use serde_json::json;

use crate::{
    class::{PUPILS, ROUNDS, School},
    common::client::Client,
};

const SEARCHES: usize = 66;
const SOCKETS: usize = 500;
/// The threads that repeat each kind of request.
const REPEATERS: usize = 8;

pub fn start(address: &str) {
    let client = Client::new(address).with("x-forwarded-for", "192.0.2.66");
    let school = School::with_a_past(&client, PUPILS, ROUNDS);
    let game = school.pair(&client).remove(0);
    let task = school.teacher.instruct(&client, &json!({"do": "assign", "positions": ["3*q/3*1/5/5/Q4 w"]}));
    let class = |action: &str| format!("/api/classes/{}/{action}", school.teacher.code);
    let (teacher, pupil) = (client.holding(&school.teacher.token), client.holding(&school.pupils[0].token));

    for key in school.pupils.iter().cycle().take(SOCKETS) {
        let Ok(mut socket) = client.follow_at("/api/live", &key.code, Some(&key.token)) else { continue };
        thread::spawn(move || while socket.skip() {});
    }
    let state = json!({"sgf": "(;GM[18]XW[best])", "moves": []});
    let search = json!({"lang": "en", "call": "play", "state": state, "request": {"do": "reply"}, "seconds": 60});
    repeat(SEARCHES, &client, "/api/call", search.to_string());
    let cards = format!(r#"{{"lang":"en","call":"cards","states":[{}{{}}]}}"#, "{},".repeat(2_700_000));
    repeat(1, &client, "/api/call", cards);
    let games = json!({"lang": "en", "call": "read", "document": {"text": "(;GM[18])".repeat(10_000)}});
    repeat(1, &client, "/api/call", games.to_string());
    let solved = json!({"task": task["tasks"][0]["id"], "index": 0, "moves": ["a1-e1/e4"]});
    repeat(REPEATERS, &pupil, &class("solved"), solved.to_string());
    repeat(
        REPEATERS,
        &teacher,
        &class("instruct"),
        json!({"do": "result", "game": game, "winner": "black"}).to_string(),
    );
    repeat(REPEATERS, &teacher, &class("games"), String::new());
    repeat(REPEATERS, &client, &class("join"), json!({"name": "x"}).to_string());
    repeat(REPEATERS, &client, "/api/games/10000000/look", String::new());
}

fn repeat(threads: usize, client: &Client, path: &str, body: String) {
    for _ in 0..threads {
        let (client, path, body) = (client.clone(), path.to_owned(), body.clone());
        let is_gone = |error: io::Error| error.kind() == io::ErrorKind::ConnectionRefused;
        thread::spawn(move || while !client.ask("POST", &path, &body).is_err_and(is_gone) {});
    }
}
