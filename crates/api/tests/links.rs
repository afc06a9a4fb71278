//! What each kind of link opens, and games that are played by sending links.

mod common;

use common::*;
use serde_json::{Value, json};

fn link(page: &mut Page, kind: &str) -> Value {
    page.ask("export")["links"][kind].take()
}

fn receive(page: &mut Page, link: &Value) -> String {
    let arrived = Page::open(json!({"link": link})).scene["state"].take();
    page.reopen(json!({"merger": {"saved": page.scene["state"], "arrived": arrived}}));
    page.scene["view"]["messages"][0]["text"].as_str().unwrap().to_owned()
}

/// White has made a move and sent it, and Black has opened the link.
fn two_players(second_seat: &str) -> (Page, Page) {
    let terms = json!({"board": "paper", "players": ["human", second_seat], "names": ["Аня & Co", ""], "seed": 99});
    let mut white = Page::open(json!({"game": terms}));
    white.type_moves("a1-b2/b1");
    let black = Page::open(json!({"link": link(&mut white, "answer")}));
    (white, black)
}

#[test]
fn a_game_goes_back_and_forth_and_an_old_link_changes_nothing() {
    for second_seat in ["elsewhere", "human"] {
        let (mut white, mut black) = two_players(second_seat);
        assert_eq!(black.scene["title"], "5×5 · Аня & Co – You · 1 move");
        let first = link(&mut white, "answer");
        assert!(receive(&mut white, &first).contains("your own link"));
        black.type_moves("e5-d4/e4");
        assert_eq!((&black.scene["can"]["owes_link"], &black.scene["can"]["play"]), (&json!(true), &json!(false)));
        assert_eq!(receive(&mut white, &link(&mut black, "answer")), "Your friend has answered.");
        assert_eq!(white.status(), "Your move. Choose your white amazon.");
        assert!(receive(&mut black, &first).contains("nothing new"));
        assert_eq!(black.game()["moves"], white.game()["moves"]);
    }
}

#[test]
fn a_move_that_was_changed_is_pointed_out_and_kept() {
    let (mut white, mut black) = two_players("elsewhere");
    white.press("undo");
    white.type_moves("a1-a2/a1");
    assert!(receive(&mut black, &link(&mut white, "answer")).starts_with("Careful"));
    assert_eq!(black.game()["moves"], json!(["a1-a2/a1"]));
    assert_eq!(black.scene["line"][0]["others"][0]["move"], "a1-b2/b1");
}

#[test]
fn a_resignation_arrives_even_if_it_crossed_a_move_and_then_nothing_does() {
    let (mut white, mut black) = two_players("elsewhere");
    black.type_moves("e5-d4/e4");
    let answer = link(&mut black, "answer");
    white.press("resign");
    assert_eq!(white.scene["can"]["owes_link"], true);
    receive(&mut black, &link(&mut white, "answer"));
    assert_eq!((black.status(), &black.scene["can"]["owes_link"]), ("Black wins: White resigned.", &json!(false)));
    let finished = white.game();
    receive(&mut white, &answer);
    assert_eq!(white.game(), finished);
}

#[test]
fn links_to_play_and_to_solve_give_nothing_away_won_or_lost() {
    for (fen, is_won) in
        [("4q/5/5/5/Q4 w", true), ("Q1*1q w", false), ("3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 b", false)]
    {
        let mut sender = Page::open(json!({"text": fen}));
        for kind in ["play", "solve"] {
            let text = format!("Try https://example.org/#{}!", link(&mut sender, kind).as_str().unwrap());
            let scene = Page::open(json!({"text": text})).scene;
            assert_eq!(scene["view"]["position"], sender.scene["view"]["position"]);
            assert_eq!((&scene["can"]["play"], &scene["can"]["assess"]), (&json!(true), &json!(false)));
            assert_eq!((&scene["view"]["decided"], &scene["can"]["hint"]), (&Value::Null, &json!(false)));
            assert_eq!(scene["view"]["task"].is_object(), is_won && kind == "solve");
        }
    }
}

#[test]
fn a_link_to_look_at_has_the_names_and_the_result() {
    let mut sender = Page::open(json!({"text": "(;GM[18]PW[Аня]PB[*bo*]RE[W+T];W[g1-g6/e8])"}));
    let opened = Page::open(json!({"link": link(&mut sender, "game")}));
    assert_eq!(opened.scene["title"], "10×10 · Аня – *bo* · 1 move");
    assert_eq!(opened.status(), "White wins: Black ran out of time.");
}

#[test]
fn both_players_know_a_game_by_one_identity_and_a_second_try_has_another() {
    let (mut white, black) = two_players("elsewhere");
    let id = white.game()["id"].take();
    assert_eq!(black.game()["id"], id);
    let pasted =
        Page::open(json!({"text": format!("See https://example.org/#{}", link(&mut white, "game").as_str().unwrap())}));
    assert_eq!(pasted.game()["id"], id);
    assert_ne!(two_players("elsewhere").0.game()["id"], id);

    white.press("resign");
    white.press("undo");
    white.type_moves("a1-a2/a1");
    assert_ne!(white.game()["id"], id);
}

#[test]
fn a_game_by_link_from_before_identities_is_known_by_the_number_in_its_link() {
    let (mut white, _) = two_players("elsewhere");
    white.scene["state"]["game"].as_object_mut().unwrap().remove("id");
    white.press("look");
    let old_answer = "v=1&fen=4q/5/5/5/Q4_w&game=99&side=white&task=answer&n=2&moves=a1b2b1.e5d4e4";
    assert_eq!([&white.game()["id"], &Page::open(json!({"link": old_answer})).game()["id"]], ["99", "99"]);
}
