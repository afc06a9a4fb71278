//! What released versions stored and printed. Samples are only ever added to: a later version must open each
//! stored one whole, and print at least the keys and values of each JSON one.

mod common;

use amazons_app::{App, Call};
use common::*;
use serde_json::{Value, json};

fn call(call: &Value) -> Value {
    serde_json::from_str(&App::default().answer(Call::parse(call.to_string().as_bytes()).unwrap(), &|| 0.0).unwrap())
        .unwrap()
}

#[test]
fn a_saved_game_of_version_1() {
    let (user, sample) = (User::new(), include_str!("samples/saved-game-v1.sgf"));
    assert_eq!(user.ok("convert - --to sgf", sample), sample);
    user.write("old.sgf", sample);
    let out = user.ok("play --resume old.sgf", "redo\n");
    assert!(out.contains("White: a person. Black: level 3.") && out.contains("│ × │ W │ · │ · │ · │"), "{out}");
}

#[test]
fn links_of_version_1() {
    let open = |link: &str| call(&json!({"lang": "en", "call": "open", "source": {"link": link}}))["view"].take();
    assert_eq!(open("v=1&fen=4q/5/5/5/Q4_w&n=2&moves=a1b2b1.e5d4e4")["position"], "5/3q*/5/1Q3/1*3 w - - 2 2");
    assert_eq!(open("v=1&fen=2p2/5/2p1q/2p2/4Q_b&task=puzzle&n=0")["task"]["text"], "Black to move and win.");
}

#[test]
fn browser_storage_of_version_1() {
    let storage: Value = serde_json::from_str(include_str!("samples/browser-storage-v1.json")).unwrap();
    let state = &storage["amazons.v1.game.1798184205000-k3x9qa"]["state"];
    let scene = call(&json!({"lang": "en", "call": "play", "state": state, "request": {"do": "look"}}));
    assert_eq!(scene["view"]["status"], "Now shoot an arrow from C3.");
    assert_eq!(scene["state"]["sgf"], state["sgf"]);
}

/// Each line of the sample is a command, its input, and what its first and last lines hold. `"*"` is any value.
#[test]
fn json_output_of_version_1() {
    for sample in include_str!("samples/json-v1.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap())
    {
        let printed = User::new().json(sample["command"].as_str().unwrap(), sample["input"].as_str().unwrap());
        for (line, expected) in [(printed.first(), &sample["first"]), (printed.last(), &sample["last"])] {
            for (key, value) in expected.as_object().unwrap() {
                assert!(
                    line.unwrap().get(key).is_some_and(|found| value == "*" || found == value),
                    "{key} of {}",
                    sample["command"]
                );
            }
        }
    }
}
