//! Studies, live analysis, playing on after a second try, and progress, through the page's calls.

mod common;

use common::*;
use serde_json::{Value, json};

const GAME: &str = "(;GM[18]SZ[5]AW[ae]AB[ea]RE[B+R];W[a1-b2/b1];B[e5-d4/e4];W[b2-a1/b2])";

fn go(page: &mut Page, moves: &str) {
    page.send(json!({"do": "go", "moves": moves.split_whitespace().collect::<Vec<_>>()}));
}

fn side_lines(page: &mut Page) -> Vec<String> {
    go(page, "a1-b2/b1");
    let others = page.scene["line"][1]["others"].as_array().unwrap();
    others.iter().map(|other| other["move"].as_str().unwrap().to_owned()).collect()
}

fn reopen(page: &mut Page) {
    let sgf = page.ask("export")["sgf"].clone();
    page.reopen(json!({"text": sgf}));
}

fn is_refused(page: &Page) -> bool {
    page.scene["view"]["messages"][0]["tone"] == "refusal"
}

#[test]
fn comments_come_back_from_sgf_as_they_were_typed() {
    let mut page = Page::open(json!({"text": GAME}));
    let game = page.game();
    let text = "a ] b \\ c; (d) C[e]\n\nЁж <b>: 🙂";
    for place in ["", "a1-b2/b1", "a1-b2/b1 e5-e4/e5", "a1-b2/b1 e5-d4/e4 b2-a1/b2"] {
        go(&mut page, place);
        page.send(json!({"do": "comment", "text": format!(" {text}{place}\n")}));
        reopen(&mut page);
        go(&mut page, place);
        assert_eq!(page.scene["comment"], format!("{text}{place}"));
    }
    page.send(json!({"do": "comment", "text": "x".repeat(5001)}));
    assert!(is_refused(&page) && page.scene["comment"].as_str().unwrap().starts_with(text));
    page.send(json!({"do": "comment", "text": " "}));
    assert_eq!((&page.scene["comment"], page.game()), (&Value::Null, game));
}

#[test]
fn side_lines_are_promoted_and_deleted_and_the_game_is_neither() {
    let mut page = Page::open(json!({"text": GAME}));
    let game = page.game();
    go(&mut page, "a1-b2/b1 e5-e4/e5");
    assert_eq!([&page.scene["can"]["promote"], &page.scene["can"]["delete"]], [false, true]);
    go(&mut page, "a1-b2/b1 e5-d5/e5 b2-c3/b2");
    assert_eq!(page.scene["can"]["promote"], true);
    page.press("promote");
    assert_eq!(page.scene["can"]["promote"], false);
    reopen(&mut page);
    assert_eq!(
        (side_lines(&mut page), page.game()),
        (vec!["e5-d5/e5".to_owned(), "e5-e4/e5".to_owned()], game.clone())
    );

    for request in ["promote", "delete"] {
        page.press(request);
        assert!(is_refused(&page));
    }
    // The other mode's cursor must not bring the line back.
    page.send_in("play", json!({"do": "go", "moves": ["a1-b2/b1", "e5-d5/e5", "b2-c3/b2"]}));
    page.send_in("explore", json!({"do": "go", "moves": ["a1-b2/b1", "e5-d5/e5"]}));
    page.press("delete");
    assert_eq!(page.scene["view"]["ply"], 1);
    reopen(&mut page);
    assert_eq!((side_lines(&mut page), page.game()), (vec!["e5-e4/e5".to_owned()], game));
}

#[test]
fn after_a_good_second_try_the_computer_answers_on_a_side_line() {
    let mut page = Page::open(json!({"text": GAME}));
    let game = page.game();
    page.send(json!({"do": "retry", "number": 3}));
    let good = page.ask_for_answer();
    page.type_moves(&good);
    page.press("reply");
    assert_eq!([&page.scene["view"]["owed"], &page.scene["can"]["assess"]], [&json!("move"), &json!(false)]);
    page.press("reply");
    assert_eq!([&page.scene["view"]["ply"], &page.scene["can"]["play"]], [&json!(4), &json!(true)]);
    page.press("undo");
    assert_eq!([&page.scene["view"]["ply"], &page.scene["can"]["assess"]], [&json!(2), &json!(true)]);
    assert_eq!((page.game(), &page.scene["view"]["owed"]), (game, &Value::Null));
}

#[test]
fn analysis_deepens_until_it_has_a_proof() {
    let mut page = Page::open(json!({"text": "1q1*1/3*Q/5/Qq3/2*2 b"}));
    let mut at = |depth: &Value| {
        page.call(json!({"call": "assess", "state": page.scene["state"], "lines": 2, "depth": depth})).unwrap()
    };
    let mut found = at(&json!(0));
    assert_eq!((&found["proven"], found["lines"].as_array().unwrap().len()), (&json!(false), 2));
    while found["proven"] == false {
        assert!(found["deeper"].is_number());
        found = at(&found["deeper"]);
    }
    assert!(found["text"].as_str().unwrap().starts_with("Proven") && found["lines"][0]["proven"] == true);
}

#[test]
fn a_large_puzzle_ends_within_three_moves_and_opens_from_its_link() {
    for (seed, theme) in ["wall", "door", "fight", "filling"].into_iter().enumerate() {
        let mut page = Page::open(json!({"puzzle": {"seed": seed, "grade": 3, "theme": theme, "board": "standard"}}));
        let start = page.game()["start"].clone();
        let set = page.call(json!({"call": "set", "puzzles": {"own": [start]}})).unwrap();
        assert_eq!(Page::open(json!({"link": set["link"]})).scene["state"]["cursor"]["task"]["puzzle"]["theme"], theme);
        for _ in 0..3 {
            if page.scene["view"]["task"]["done"] == false {
                let answer = page.ask_for_answer();
                page.type_moves(&answer);
                page.press("reply");
            }
        }
        assert_eq!(page.scene["view"]["task"]["done"], true, "{start}");
    }
}

#[test]
fn progress_is_by_board_and_counts_only_levels_for_the_level() {
    let game = |size, level: Option<u8>, won, habits: Value| json!({"result": {"size": size, "level": level, "won": won}, "day": TODAY, "habits": habits});
    let habits = json!({"early": {"steps": 0.1, "arrows": 0.0}, "late": {"steps": 0.1, "arrows": 0.8}, "wasted": 2});
    let games = [
        game("10x10", Some(3), true, Value::Null),
        game("5x5", Some(1), false, Value::Null),
        game("10x10", None, true, habits),
        game("10x10", Some(5), false, Value::Null),
    ];
    let boards = Page::open(json!({"text": GAME})).call(json!({"call": "progress", "games": games})).unwrap();
    assert_eq!([&boards[0]["size"], &boards[1]["size"]], ["10x10", "5x5"]);
    assert_eq!(boards[0]["history"].as_array().unwrap().len(), 2);
    assert!((3.8..=4.2).contains(&boards[0]["history"][1]["level"].as_f64().unwrap()));
    assert_eq!(boards[0]["losses"], json!({"early": [10, 0], "late": [10, 80]}));
    let findings = boards[0]["findings"].to_string();
    assert!(findings.contains("more by arrows") && findings.contains("goes late") && findings.contains("2 moves"));
}
