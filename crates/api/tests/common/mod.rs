//! Drives the controller as the page does: every call starts from a stored state.
#![allow(dead_code)]

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use amazons_api::{Call, Error};
use amazons_app::{App, MAX_CALL_TIME};
use amazons_engine::Stop;
use serde_json::{Value, json};

pub const TODAY: &str = "2031-05-06";
static NEXT_ID: AtomicU64 = AtomicU64::new(1000);

pub fn answer(app: &mut App, mut call: Value, stop: Stop) -> Result<Value, Error> {
    call["lang"] = json!("en");
    call["new_id"] = json!(NEXT_ID.fetch_add(1, Relaxed).to_string());
    call["today"] = json!(TODAY);
    let answer = Call::parse(call.to_string().as_bytes())?.answer(app, stop)?;
    Ok(serde_json::from_slice(&answer.to_json().unwrap()).unwrap())
}

/// A game of two people on the paper board, unless `terms` say otherwise.
pub fn game(mut terms: Value) -> Page {
    let usual = json!({"board": "paper", "players": ["human", "human"], "seed": 7});
    for (key, value) in usual.as_object().unwrap() {
        terms.as_object_mut().unwrap().entry(key).or_insert(value.clone());
    }
    Page::open(json!({"game": terms}))
}

pub struct Page {
    app: App,
    pub scene: Value,
}

impl Page {
    pub fn open(source: Value) -> Page {
        let mut page = Page { app: App::default(), scene: Value::Null };
        page.reopen(source);
        page
    }

    pub fn reopen(&mut self, source: Value) {
        self.scene = self.call(json!({"call": "open", "source": source})).unwrap();
    }

    pub fn call(&mut self, call: Value) -> Result<Value, Error> {
        let started = Instant::now();
        answer(&mut self.app, call, Stop::after_time(MAX_CALL_TIME, &started))
    }

    /// A call that takes the state, and leaves it as it is.
    pub fn ask(&mut self, name: &str) -> Value {
        self.call(json!({"call": name, "state": self.scene["state"]})).unwrap()
    }

    pub fn send_in(&mut self, mode: &str, request: Value) {
        let call =
            json!({"call": "play", "state": self.scene["state"], "mode": mode, "request": request, "seconds": 0});
        self.scene = self.call(call).unwrap();
    }

    pub fn send(&mut self, request: Value) {
        let mode = self.scene["state"]["mode"].as_str().unwrap().to_owned();
        self.send_in(&mode, request);
    }

    /// A request that is made when so many milliseconds of the turn are gone.
    pub fn send_after(&mut self, used: u64, request: Value) {
        let call = json!({"call": "play", "state": self.scene["state"], "request": request, "used": used});
        self.scene = self.call(call).unwrap();
    }

    pub fn press(&mut self, name: &str) {
        self.send(json!({"do": name}));
    }

    pub fn type_moves(&mut self, moves: &str) {
        for text in moves.split(' ') {
            self.send(json!({"do": "type", "text": text}));
        }
    }

    /// The whole move that a hint gives away.
    pub fn ask_for_answer(&mut self) -> String {
        self.press("answer");
        let [from, to, arrow] = ["from", "to", "arrow"].map(|part| self.scene["hint"][part].as_str().unwrap());
        format!("{from}-{to}/{arrow}")
    }

    pub fn game(&self) -> Value {
        self.scene["state"]["game"].clone()
    }

    pub fn status(&self) -> &str {
        self.scene["view"]["status"].as_str().unwrap()
    }
}
