//! Seats, agreements and the life of a game.

mod common;

use amazons_rooms::{FILE_NAME, Refusal, Request};
use common::*;
use serde_json::{Value, json};

fn seated(host: &mut Host, position: &str) -> [Value; 2] {
    let white = host.new_game(position, Value::Null);
    let black = host.in_game(&white, json!({"join": {"name": "  Bo \t B. "}})).unwrap();
    [white, black]
}

#[test]
fn nothing_is_stored_before_the_first_game() {
    let mut host = Host::new();
    assert_eq!(host.look(&json!({"code": "12345678"})), Err(Refusal::UnknownCode));
    assert_eq!(host.folder.path().read_dir().unwrap().count(), 0);
    host.new_game(PAPER, Value::Null);
    assert!(host.folder.path().join(FILE_NAME).exists());
}

#[test]
fn bad_terms_are_refused_by_name() {
    let mut host = Host::new();
    for (key, value, refusal) in [
        ("name", json!(" "), Refusal::BadName),
        ("name", json!("я".repeat(25)), Refusal::BadName),
        ("name", json!("a\u{7}b"), Refusal::BadName),
        ("position", json!("nonsense"), Refusal::BadPosition),
        ("position", json!("Q*q1 w"), Refusal::BadPosition),
        ("position", json!("Q3 w"), Refusal::BadPosition),
        ("clock", json!({"seconds": 0}), Refusal::BadClock),
        ("clock", json!({"seconds": 1e300}), Refusal::BadClock),
        ("clock", json!({"seconds": 9, "increment": -1}), Refusal::BadClock),
    ] {
        let mut terms = json!({"position": PAPER, "side": "black", "name": "Anna"});
        terms[key] = value;
        assert_eq!(host.ask(Request::NewGame(serde_json::from_value(terms).unwrap())), Err(refusal));
    }
}

#[test]
fn joining_again_with_the_same_token_keeps_the_seat() {
    let mut host = Host::new();
    let white = host.new_game(PAPER, Value::Null);
    assert_eq!(host.in_game(&white, json!({"moves": {"move": "a1-b2/b1", "ply": 0}})), Err(Refusal::NoOpponent));
    let join = |token: &str| json!({"join": {"name": "Bo", "token": token.repeat(32)}});
    assert_eq!(host.in_game(&white, join("a")).unwrap(), host.in_game(&white, join("a")).unwrap());
    assert_eq!(host.in_game(&white, join("b")), Err(Refusal::SeatsTaken));
}

#[test]
fn a_late_copy_of_a_move_that_was_taken_back_is_stale() {
    let mut host = Host::new();
    let [white, black] = seated(&mut host, PAPER);
    let first = json!({"moves": {"move": "a1-b2/b1", "ply": 0, "takebacks": 0}});
    host.in_game(&white, first.clone()).unwrap();
    host.in_game(&white, json!({"offer": {"kind": "takeback"}})).unwrap();
    host.in_game(&black, json!({"answer": {"kind": "takeback", "accept": true}})).unwrap();
    assert_eq!(host.in_game(&white, first), Err(Refusal::Stale));
}

#[test]
fn a_finish_needs_a_wall_and_both_players_and_goes_by_the_count() {
    let mut host = Host::new();
    let finish = json!({"offer": {"kind": "finish"}});
    let [white, _] = seated(&mut host, PAPER);
    assert_eq!(host.in_game(&white, finish.clone()), Err(Refusal::NotWalledOff));
    for (position, winner) in [("Q2*1q w", "white"), ("Q1*1q w", "black"), ("Q1*1q b", "white")] {
        let [white, black] = seated(&mut host, position);
        host.in_game(&white, finish.clone()).unwrap();
        let alone = host.in_game(&white, json!({"answer": {"kind": "finish", "accept": true}})).unwrap();
        assert_eq!(alone["winner"], Value::Null);
        let agreed = host.in_game(&black, finish.clone()).unwrap();
        assert_eq!((&agreed["winner"], &agreed["reason"]), (&json!(winner), &json!("agreement")));
    }
}

#[test]
fn there_is_one_rematch_with_the_colours_swapped() {
    let mut host = Host::new();
    let [white, black] = seated(&mut host, PAPER);
    let rematch = json!({"offer": {"kind": "rematch"}});
    assert_eq!(host.in_game(&white, rematch.clone()), Err(Refusal::CannotOffer));
    host.in_game(&white, json!({"resign": {}})).unwrap();
    let next = [&white, &black, &white, &black].map(|key| host.in_game(key, rematch.clone()).unwrap()["next"].take());
    assert!(next[0].is_null() && next[1] == next[3]);
    let second = host.look(&json!({"code": next[1], "token": white["token"]})).unwrap();
    assert_eq!((&second["white"], &second["you"]), (&json!("Bo B."), &json!("black")));
}
