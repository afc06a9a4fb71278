//! Games on agreed terms: clocks, fair games, and what follows a game's end.

mod common;

use amazons_app::Error;
use common::*;
use serde_json::{Value, json};

const BLACK_TRAPS_WHITE: &str = "a1-b2/b1 e5-d4/e4 b2-a1/b2 d4-a4/a2";

fn game(mut terms: Value) -> Page {
    let usual = json!({"board": "paper", "players": ["human", "human"], "seed": 7});
    for (key, value) in usual.as_object().unwrap() {
        terms.as_object_mut().unwrap().entry(key).or_insert(value.clone());
    }
    Page::open(json!({"game": terms}))
}

fn after(page: &mut Page, used: u64, request: Value) {
    let call = json!({"call": "play", "state": page.scene["state"], "request": request, "used": used});
    page.scene = page.call(call).unwrap();
}

#[test]
fn time_comes_off_with_the_move_and_not_before_the_first() {
    let mut page = game(json!({"clock": {"seconds": 60, "increment": 2}}));
    after(&mut page, 500_000, json!({"do": "type", "text": "a1-b2/b1"}));
    for square in ["e5", "d4", "e4"] {
        after(&mut page, 10_000, json!({"do": "tap", "square": square}));
    }
    assert_eq!(page.scene["clocks"]["left"], json!({"white": 62_000, "black": 52_000}));
    after(&mut page, 61_999, json!({"do": "undo"}));
    assert_eq!(page.game()["outcome"], Value::Null);
    after(&mut page, 62_000, json!({"do": "type", "text": "e5-e4/e5"}));
    assert_eq!(page.status(), "Black wins: White ran out of time.");
    assert_eq!(page.game()["moves"], json!(["a1-b2/b1", "e5-d4/e4"]));
}

#[test]
fn taking_moves_back_gains_no_time() {
    let mut page = game(json!({"clock": {"seconds": 60, "increment": 30}}));
    for _ in 0..3 {
        page.send(json!({"do": "go", "moves": []}));
        page.type_moves("a1-b2/b1 e5-d4/e4");
    }
    assert_eq!(page.scene["clocks"]["left"], json!({"white": 90_000, "black": 90_000}));
}

#[test]
fn a_clock_stands_while_its_game_is_explored() {
    let mut page = game(json!({"clock": {"seconds": 1, "increment": 0}}));
    page.type_moves("a1-b2/b1");
    page.send_in("explore", json!({"do": "look"}));
    after(&mut page, 5000, json!({"do": "type", "text": "e5-d4/e4"}));
    assert_eq!((&page.scene["clocks"]["running"], &page.game()["outcome"]), (&json!(false), &Value::Null));
}

#[test]
fn a_fair_game_gives_no_help_and_takes_nothing_back_until_it_is_over() {
    let mut page = game(json!({"fair": true}));
    page.type_moves("a1-b2/b1 e5-d4/e4");
    let before = page.scene["state"].clone();
    for mode in ["play", "explore"] {
        page.send_in(mode, json!({"do": "go", "moves": ["a1-b2/b1"]}));
        for request in [
            json!({"do": "hint"}),
            json!({"do": "finish"}),
            json!({"do": "resign"}),
            json!({"do": "retry", "number": 1}),
            json!({"do": "type", "text": "e5-e4/e5"}),
            json!({"do": "go", "moves": ["a1-a2/a1"]}),
        ] {
            page.send(request);
            assert!(page.scene["view"]["messages"].to_string().contains("fair game"));
        }
    }
    assert_eq!((&page.game(), &page.scene["state"]["study"]), (&before["game"], &before["study"]));
    for name in ["truth", "assess", "review"] {
        assert_eq!(page.call(json!({"call": name, "state": before})), Err(Error::FairGame));
    }
    let look = json!({"call": "play", "overlay": "territory", "state": before, "request": {"do": "look"}});
    assert_eq!(page.call(look).unwrap()["marking"], Value::Null);
    let sgf = page.ask("export")["sgf"].take();
    assert_eq!(Page::open(json!({"text": sgf})).game()["fair"], true);

    page.send_in("play", json!({"do": "redo"}));
    page.press("resign");
    assert_eq!(page.ask("assess")["proven"], true);
}

#[test]
fn a_rematch_swaps_the_players_and_keeps_the_terms() {
    let clock = json!({"seconds": 60, "increment": 2});
    let mut page = game(json!({"names": [" Аня\n", "Bo"], "clock": clock, "fair": true}));
    page.type_moves(BLACK_TRAPS_WHITE);
    assert_eq!(page.scene["trap"], json!({"amazons": ["a1"], "walls": ["b1", "a2", "b2"]}));
    assert_eq!(page.scene["finale"]["headline"], "Bo wins!");
    let rematch = game(page.scene["finale"]["rematch"].take());
    assert_eq!(rematch.scene["title"], "5×5 · Bo – Аня · 0 moves");
    assert_eq!((&rematch.game()["clock"], &rematch.game()["fair"]), (&json!("60000 2000 60000 60000"), &json!(true)));
}

#[test]
fn only_a_persons_win_from_a_usual_start_climbs_the_ladder() {
    let finale = |setup: &str, seats: &str| {
        let sgf = format!("(;GM[18]SZ[5]AW[ae]AB[ea]{setup}{seats}RE[B+R];W[a1-b2/b1])");
        let mut page = Page::open(json!({"text": sgf}));
        page.send_in("play", json!({"do": "look"}));
        let finale = &page.scene["finale"];
        json!([finale["beaten"], finale["next"]["players"]])
    };
    assert_eq!(finale("", "XW[8]"), json!(["8", ["human", "9"]]));
    assert_eq!(finale("", "XW[9]"), json!(["9", ["human", "best"]]));
    assert_eq!(finale("", "XW[best]"), json!(["best", null]));
    for (setup, seats) in [("AA[cc]", "XW[3]"), ("", "XB[3]"), ("", "XW[3]XB[4]"), ("", "")] {
        assert_eq!(finale(setup, seats), json!([null, null]));
    }
}

#[test]
fn walled_off_counts_say_who_wins() {
    for (fen, verdict) in [
        ("Q2*1q b", "So White wins."),
        ("Q1*2q b", "So Black wins."),
        ("Q1*1q w", "White moves first and runs out first, so Black wins."),
        ("Q1*1q b", "Black moves first and runs out first, so White wins."),
    ] {
        assert!(Page::open(json!({"text": fen})).scene["view"]["decided"].as_str().unwrap().ends_with(verdict));
    }
}
