//! The routes and statuses of docs/api.md.

use serde_json::{Value, json};

use crate::common::{host::Host, table::*};

#[test]
fn a_game_has_the_documented_keys_from_invitation_to_resignation() {
    let host = Host::new("");
    let client = host.client();
    assert_eq!(client.get("/api/health").ok(), json!({"status": "ok"}));
    let terms = terms_with("clock", json!({"seconds": 3600, "increment": 5}));
    let anna = Key::of(&client.post("/api/games", &terms));
    let path = format!("/api/games/{}", anna.code);
    let game = client.get(&path).ok();
    let clock = json!({"seconds": 3600.0, "increment": 5.0, "white": 3600.0, "black": 3600.0, "running": null});
    let expected = json!({"moves": [], "white": "Anna", "black": null, "winner": null, "reason": null, "clock": clock});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(game.get(key), Some(value), "{key}");
    }
    assert!(text(&game["start"]).starts_with(SMALL_BOARD));

    let bo = Key::of(&client.post(&format!("{path}/join"), &json!({"name": "Bo"})));
    let table = Table { code: anna.code, white: anna.token, black: bo.token };
    let game = table.play(&client, 0, OPENING[0]).ok();
    assert!(text(&game["position"]).starts_with("4q/5/5/1Q3/1*3 b"));
    assert_eq!(game["clock"]["white"], 3605.0);
    assert_eq!(game["clock"]["running"], "black");

    let game = client.holding(&table.black).ask("POST", &table.path("resign"), "").unwrap().ok();
    assert_eq!([&game["winner"], &game["reason"]], ["white", "resignation"]);
    table.play(&client, 1, OPENING[1]).refused(409);
}

#[test]
fn refusals_have_their_status_and_change_nothing() {
    let host = Host::new("");
    let client = host.client();
    client.get("/api/games/12345678").refused(404);
    let table = Table::new(&client);
    let before = table.look(&client).ok();
    let anna = client.holding(&table.white);
    let bo = client.holding(&table.black);
    let moves = table.path("moves");

    anna.ask("POST", &moves, "{").unwrap().refused(400);
    anna.post(&moves, &json!({"move": OPENING[0]})).refused(400);
    anna.post(&moves, &json!({"move": OPENING[0], "ply": -1})).refused(400);
    anna.post(&moves, &Value::from("x".repeat(16 << 10))).refused(413);
    anna.post(&moves, &json!({"move": OPENING[0], "ply": 2})).refused(409);
    bo.post(&moves, &json!({"move": OPENING[1], "ply": 0})).refused(409);
    table.play(&client, 0, "a1-b3/b1").refused(422);
    table.play(&client, 0, "castle").refused(422);
    client.post(&table.path("join"), &json!({"name": "Cy"})).refused(409);
    client.get("/api/games/nonsense").refused(404);
    for (key, value) in [("name", json!(" ")), ("position", json!("5/5")), ("clock", json!({"seconds": 0}))] {
        client.post("/api/games", &terms_with(key, value)).refused(422);
    }
    assert_eq!(table.look(&client).ok(), before);

    let in_russian = client.with("accept-language", "ru").get("/api/games/nonsense").refused(404);
    assert!(in_russian.contains(|letter| ('а'..='я').contains(&letter)));
}

#[test]
fn a_move_sent_twice_is_made_once() {
    let host = Host::new("");
    let client = host.client();
    let table = Table::new(&client);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| assert_eq!(table.play(&client, 0, OPENING[0]).ok()["moves"], json!([OPENING[0]])));
        }
    });
    let answered = table.play(&client, 1, OPENING[1]).ok();
    let repeated = table.play(&client, 0, OPENING[0]).ok();
    assert_eq!(repeated["moves"], json!(OPENING));
    assert_eq!(repeated["revision"], answered["revision"]);
    table.play(&client, 0, "a1-a2/a1").refused(409);
}

#[test]
fn joining_with_a_token_of_ones_own_can_be_repeated() {
    let host = Host::new("");
    let client = host.client();
    let join = format!("/api/games/{}/join", Key::of(&client.post("/api/games", &terms())).code);
    client.post(&join, &json!({"name": "Bo", "token": "short"})).refused(400);
    let token = "b".repeat(32);
    for _ in 0..2 {
        assert_eq!(client.post(&join, &json!({"name": "Bo", "token": token})).ok()["token"], token);
    }
}

#[test]
fn a_socket_gets_moves_and_who_is_there() {
    let host = Host::new("");
    let client = host.client();
    let table = Table::new(&client);
    let mut bo = client.follow(&table.code, Some(&table.black));
    let anna = client.follow(&table.code, Some(&table.white));
    bo.view_where(|game| game["present"] == json!([0, 1]));
    table.play(&client, 0, OPENING[0]).ok();
    bo.view_where(|game| game["moves"] == json!([OPENING[0]]));
    drop(anna);
    bo.view_where(|game| game["present"] == json!([1]));
}
