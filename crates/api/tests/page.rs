//! The page's calls.

mod common;

use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use amazons_api::{Call, Error, MAX_CALL_BYTES};
use amazons_app::{App, MAX_CALL_TIME};
use amazons_engine::{Stop, Stopwatch};
use amazons_rules::Position;
use common::*;
use serde_json::{Value, json};

/// White's third move turns a win into a loss.
fn paper_record(result: &str) -> Page {
    Page::open(json!({"text": format!("(;GM[18]SZ[5]AW[ae]AB[ea]RE[{result}];W[a1-b2/b1];B[e5-d4/e4];W[b2-a1/b2])")}))
}

fn review(page: &mut Page, mut judged: Value) -> Value {
    loop {
        let mut report = page.call(json!({"call": "review", "state": page.scene["state"], "judged": judged})).unwrap();
        if report["done"] == true {
            return report;
        }
        judged = report["judged"].take();
    }
}

#[test]
fn each_way_of_ending_is_read_and_said() {
    for (result, status) in [
        ("W+R", "White wins: Black resigned."),
        ("b+resign", "Black wins: White resigned."),
        ("W+T", "White wins: Black ran out of time."),
        ("B+Forfeit", "Black wins: White forfeited the game."),
        ("0-1", "Black won this game."),
        ("W+3", "White won this game."),
        ("?", "Black to move."),
    ] {
        let mut page = paper_record(result);
        assert_eq!(page.status(), status);
        let is_valid = !["b+resign", "0-1"].contains(&result);
        assert_eq!(page.ask("export")["sgf"].as_str().unwrap().contains(&format!("RE[{result}]")), is_valid);
    }
}

#[test]
fn a_line_after_a_resignation_is_a_side_line_everywhere() {
    let mut page = paper_record("B+R");
    let link = page.ask("export")["links"]["game"].take();
    page.type_moves("d4-a4/a2");
    let export = page.ask("export");
    assert_eq!(export["links"]["game"], link);
    assert!(export["links"]["side_line"].as_str().unwrap().ends_with(".d4a4a2"));
    assert_eq!(page.scene["way_back"], page.game()["moves"]);

    let reopened = Page::open(json!({"text": export["sgf"]}));
    assert_eq!(reopened.status(), "Black wins: White resigned.");
    assert_eq!(reopened.scene["beyond"][0]["move"], "d4-a4/a2");
    assert_eq!(reopened.scene["line"][2]["others"], json!([]));
}

#[test]
fn a_review_knows_how_the_game_ended() {
    let summary = |result| review(&mut paper_record(result), Value::Null)["summary"].take();
    assert_eq!(summary("B+R"), json!(["Black wins: White resigned.", "White lost the game with move 3, B2-A1/B2."]));
    assert_eq!(
        summary("W+T"),
        json!(["White wins: Black ran out of time.", "Black had a won position when the game ended."])
    );
}

#[test]
fn a_review_takes_nothing_over_from_another_game_with_the_same_moves() {
    let judged = review(&mut paper_record(""), Value::Null)["judged"].take();
    let mut other = Page::open(json!({"text": "(;GM[18]SZ[5]AW[ae]AB[ea]AA[ac:cc][cd:ce];W[a1-b2/b1];B[e5-d4/e4])"}));
    let fresh = review(&mut other, Value::Null);
    assert_ne!(fresh["judged"]["moves"][1], judged["moves"][1]);
    assert_eq!(review(&mut other, judged), fresh);
}

#[test]
fn the_move_to_retry_is_the_persons_own() {
    let worst = |seats: &str| {
        let sgf = format!("(;GM[18]SZ[5]AW[ae]AB[ea]{seats};W[a1-b2/b1];B[e5-d4/e4];W[b2-a1/b2])");
        review(&mut Page::open(json!({"text": sgf})), Value::Null)["worst"].take()
    };
    assert_eq!([worst("XB[1]"), worst("XW[1]"), worst("XW[1]XB[1]")], [json!(2), Value::Null, json!(2)]);
}

#[test]
fn each_mode_comes_back_to_its_own_place_until_the_game_moves_on() {
    let mut page = Page::open(json!({"game": {"board": "paper", "players": ["human", "human"], "seed": 1}}));
    let place = |page: &mut Page, mode| {
        page.send_in(mode, json!({"do": "look"}));
        page.scene["state"]["cursor"]["moves"].clone()
    };
    page.type_moves("a1-b2/b1");
    place(&mut page, "explore");
    page.type_moves("e5-e4/e5");
    assert_eq!(place(&mut page, "play"), json!(["a1-b2/b1"]));
    assert_eq!(place(&mut page, "explore"), json!(["a1-b2/b1", "e5-e4/e5"]));
    page.send_in("play", json!({"do": "type", "text": "e5-d4/e4"}));
    assert_eq!(place(&mut page, "explore"), json!(["a1-b2/b1", "e5-d4/e4"]));
    assert_eq!(page.scene["line"][1]["others"][0]["move"], "e5-e4/e5");
}

#[test]
fn the_page_cannot_hand_in_an_impossible_state_or_ask_for_too_much() {
    let mut page = Page::open(json!({"lesson": 2}));
    let state = page.scene["state"].clone();
    let mut hint = |state: &Value, seconds: f64| {
        page.call(json!({"call": "play", "state": state, "request": {"do": "hint"}, "seconds": seconds})).err()
    };
    assert_eq!(
        [60.0, 61.0, 1e300].map(|seconds| hint(&state, seconds)),
        [None, Some(amazons_app::Error::TooLong.into()), Some(amazons_app::Error::TooLong.into())]
    );
    for (place, value) in [
        ("/study", json!("(;")),
        ("/study", json!("(;GM[18])")),
        ("/game/moves", json!(["e5-d4/e4"])),
        ("/game/seats/white/occupant", json!("10")),
        ("/cursor/moves", json!(["e5-d4/e4"])),
        ("/cursor/half", json!({"from": "a1", "to": "k11"})),
        ("/cursor/attempt", json!("a1-a1/a1")),
        ("/cursor/task", json!({"lesson": 999})),
        ("/cursor", json!(7)),
    ] {
        let mut damaged = state.clone();
        *damaged.pointer_mut(place).unwrap() = value;
        assert_eq!(hint(&damaged, 1.0), Some(Error::DamagedState), "{place}");
    }
    assert_eq!(hint(&json!({"version": 3}), 1.0), Some(Error::NewerState));
    let huge = json!({"call": "open", "source": {"text": " ".repeat(MAX_CALL_BYTES)}});
    assert_eq!(page.call(huge), Err(Error::TooLarge));
}

/// A stopwatch that stands still, and counts the looks at it. A search looks all the while, so they measure its work.
struct Looks(AtomicUsize);

impl Stopwatch for Looks {
    fn elapsed(&self) -> Duration {
        self.0.fetch_add(1, Relaxed);
        Duration::ZERO
    }
}

fn work(call: &Value) -> usize {
    let looks = Looks(AtomicUsize::new(0));
    answer(&mut App::default(), call.clone(), Stop::after_time(MAX_CALL_TIME, &looks)).unwrap();
    looks.0.into_inner()
}

/// The answer to a call whose client has left, and how often that had to be noticed.
fn abandoned(call: &Value) -> (Value, usize) {
    let asked = AtomicUsize::new(0);
    let has_left = || asked.fetch_add(1, Relaxed) < usize::MAX;
    let answer = answer(&mut App::default(), call.clone(), Stop::NEVER.with_signal(&has_left)).unwrap();
    (answer, asked.into_inner())
}

#[test]
fn work_that_nobody_waits_for_is_dropped() {
    let state = |fen: &str| Page::open(json!({"text": fen})).scene["state"].take();
    let start = state(&Position::standard().to_string());
    for search in [
        json!({"call": "play", "state": start, "request": {"do": "hint"}}),
        json!({"call": "assess", "state": start}),
        json!({"call": "truth", "state": state("q10/Q10 w")}),
    ] {
        assert!(10 * abandoned(&search).1 < work(&search), "{search}");
    }
    let finish = json!({"call": "play", "state": state("Q1*1q w"), "request": {"do": "finish"}});
    assert_eq!(abandoned(&finish).0["state"]["cursor"]["moves"], json!([]));
}

#[test]
fn no_tap_searches_whatever_the_overlay_or_the_task() {
    let is_search = |call: Value| Call::parse(call.to_string().as_bytes()).unwrap().is_search();
    let mut page = Page::open(json!({"puzzle": {"seed": 1, "grade": 5}}));
    assert!(is_search(json!({"lang": "en", "call": "open", "source": {"puzzle": {"seed": 1, "grade": 5}}})));
    let start: Position = page.scene["view"]["position"].as_str().unwrap().parse().unwrap();
    page.type_moves(&start.moves().next().unwrap().to_string());
    assert_eq!((&page.scene["view"]["owed"], &page.scene["view"]["messages"]), (&json!("verdict"), &json!([])));

    let scene = page.call(json!({"call": "open", "overlay": "truth", "source": {"text": "q10/Q10 w"}})).unwrap();
    assert_eq!((&scene["marking"], &scene["wants_truth"]), (&Value::Null, &json!(true)));
    assert!(is_search(json!({"lang": "en", "call": "truth", "state": scene["state"]})));
}

#[test]
fn the_wins_overlay_is_what_the_solver_says_and_gives_no_puzzle_away() {
    for fen in ["4q/5/5/5/Q4 w", "6/2*Q1*/3**1/**1q1*/4*1 w", "q10/Q10 w", "Qq1/2*/Q1q w"] {
        let position: Position = fen.parse().unwrap();
        let state = Page::open(json!({"text": fen})).scene["state"].take();
        let truth = answer(&mut App::default(), json!({"call": "truth", "state": state}), Stop::NEVER).unwrap();
        let mut question = amazons_engine::Question::default();
        question.every_move = true;
        let winning = amazons_engine::Solver::new(1, 200 << 20).solve(&position, &question, Stop::NEVER).winning_moves;
        for mv in position.moves() {
            let marks = &truth["begun"][format!("{}-{}", mv.from, mv.to)]["marks"];
            let marked = |index: usize| marks[index]["squares"].as_array().unwrap().contains(&json!(mv.arrow));
            assert_eq!((marked(0), marked(1)), (winning.contains(&mv), !winning.contains(&mv)), "{fen} {mv}");
        }
    }
    let truth = Page::open(json!({"puzzle": {"seed": 1, "grade": 2}})).ask("truth");
    assert_eq!((&truth["anywhere"]["marks"], &truth["begun"]), (&json!([]), &json!({})));
}
