//! Games on agreed terms: fair games, and what follows a game's end.

mod common;

use amazons_api::Error;
use common::*;
use serde_json::{Value, json};

const BLACK_TRAPS_WHITE: &str = "a1-b2/b1 e5-d4/e4 b2-a1/b2 d4-a4/a2";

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
    assert_eq!(Page::open(json!({"text": sgf})).ask("assess")["proven"], true, "whoever opens it is not playing it");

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
fn each_usual_start_has_a_ladder_of_its_own() {
    let custom = |size: &str, four: bool| json!({"custom": {"size": size, "four": four}});
    for (board, ladder) in [
        (json!("paper"), json!("5x5")),
        (custom("5x5", false), json!("5x5")),
        (custom("5x5", true), json!("5x5-4")),
        (json!("standard"), json!("10x10")),
        (custom("10x10", false), json!("10x10-1")),
        (custom("7x7", false), json!("7x7")),
        (json!({"position": "4q/5/2*2/5/Q4 w"}), Value::Null),
    ] {
        assert_eq!(game(json!({"board": board})).scene["ladder"], ladder);
    }
}

#[test]
fn a_game_that_is_lost_before_it_starts_is_refused() {
    let terms = json!({"board": {"custom": {"size": "2x1", "four": false}}, "players": ["human", "1"], "seed": 1});
    assert_eq!(game(json!({})).call(json!({"call": "open", "source": {"game": terms}})), Err(Error::NoFirstMove));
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
