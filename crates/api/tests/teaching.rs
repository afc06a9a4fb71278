//! Lessons, wrong answers, explanations and homework, as the page drives them.

mod common;

use amazons_api::Error;
use amazons_coach::{Unfit, lessons};
use amazons_records::LinkError;
use common::*;
use serde_json::{Value, json};

const EXAMPLE: &str = "5/3q*/5/1Q3/1*3 w - - 2 2";

fn lesson(id: &str) -> Page {
    Page::open(json!({"lesson": lessons().iter().find(|lesson| lesson.id == id).unwrap().key}))
}

fn tap(page: &mut Page, squares: &str) {
    squares.split(' ').for_each(|square| page.send(json!({"do": "tap", "square": square})));
}

fn said(page: &Page) -> String {
    let messages = page.scene["view"]["messages"].as_array().unwrap().iter().filter(|each| each["tone"] != "played");
    messages.map(|each| format!("[{}] {}", each["tone"].as_str().unwrap(), each["text"].as_str().unwrap())).collect()
}

fn is_done(page: &Page) -> bool {
    page.scene["view"]["task"]["done"] == true
}

fn settle(page: &mut Page) {
    while !page.scene["view"]["owed"].is_null() {
        page.press("reply");
    }
}

#[test]
fn trying_what_the_rules_refuse_is_praised_and_running_into_the_cross_is_not() {
    for (id, input) in
        [("no-capture", "a1 c3 e5"), ("blocked", "a1 b2 d4"), ("no-arrow", "a1 b2 b2"), ("no-jump", "a1 d4")]
    {
        let mut page = lesson(id);
        tap(&mut page, input);
        assert!(is_done(&page) && !said(&page).contains("[refusal]"), "{id}");
    }
    for (id, text, passes) in [
        ("no-jump", "c3", false),
        ("no-jump", "a1-c3/d4", false),
        ("no-jump", "a1-d4", true),
        ("blocked", "a1-b2/c3", false),
        ("blocked", "a1-b2/d4", true),
    ] {
        let mut typed = lesson(id);
        typed.type_moves(text);
        let mut tapped = lesson(id);
        let squares = text.replace(['-', '/'], " ");
        tap(&mut tapped, squares.strip_suffix(" d4").filter(|_| !passes).unwrap_or(&squares));
        assert_eq!([is_done(&typed), is_done(&tapped)], [passes; 2], "{id} {text}");
    }
}

#[test]
fn a_taken_square_is_called_taken_and_a_finished_task_goes_on_saying_so() {
    let mut page = lesson("reach-one");
    tap(&mut page, "a1");
    assert_eq!(said(&page), "[refusal] That square is taken. Choose a free one.");
    tap(&mut page, "a2");
    let praise = said(&page);
    assert!(praise.starts_with("[praise]"));
    page.press("look");
    assert_eq!(said(&page), praise);
    tap(&mut page, "e1");
    assert_eq!(said(&page), praise);
}

#[test]
fn a_wrong_move_stays_while_it_is_punished_and_is_then_taken_back_whole() {
    let mut page = Page::open(json!({"exercise": EXAMPLE}));
    let study = page.scene["state"]["study"].clone();
    page.type_moves("b2-a1/b2");
    page.press("reply");
    assert_eq!(page.scene["view"]["position"], "5/3q*/5/1*3/Q*3 b - - 3 2");
    assert_eq!(said(&page), "[setback] This move loses.[info] Watch what happens next.");
    tap(&mut page, "a1");
    assert_eq!(page.scene["view"]["ply"], 1);
    settle(&mut page);
    assert_eq!(
        said(&page),
        "[setback] This move loses.[info] The other side steps to D5 and shoots at A2, and that is a trap: there is nowhere to step."
    );
    assert_eq!(page.scene["explicable"], json!({"position": EXAMPLE, "played": "b2-a1/b2"}));
    page.press("cancel");
    assert_eq!((&page.scene["view"]["position"], &page.scene["state"]["study"]), (&json!(EXAMPLE), &study));
}

#[test]
fn the_last_lesson_has_no_hints_and_starts_again_after_a_mistake() {
    let mut page = lesson("alone");
    page.press("answer");
    assert!(page.scene["hint"].is_null());
    page.type_moves("a1-b2/b1");
    settle(&mut page);
    page.type_moves("b2-a1/b2");
    settle(&mut page);
    page.press("cancel");
    assert_eq!(page.scene["view"]["ply"], 0);
}

#[test]
fn an_explanation_leads_each_defence_to_its_end_and_answers_any_other() {
    let play_out = |page: &mut Page| {
        while page.scene["explanation"]["ended"] == false {
            page.press("explain");
        }
        assert!(["Black is trapped", "White wins"].iter().any(|end| said(page).contains(end)));
    };
    let mut page = Page::open(json!({"why": {"position": EXAMPLE, "played": "b2-c3/c4"}}));
    let defences = page.scene["explanation"]["defences"].as_array().unwrap().clone();
    assert_eq!(defences.len(), 3);
    for defence in defences {
        page.send(json!({"do": "go", "moves": defence}));
        play_out(&mut page);
    }
    page.send(json!({"do": "go", "moves": ["b2-c3/c4"]}));
    tap(&mut page, "d4 e5 d5 c3");
    assert!(said(&page).contains("It is White’s move"));
    play_out(&mut page);
    assert_eq!(page.scene["explanation"]["defences"][3], json!(["b2-c3/c4", "d4-e5/d5"]));
}

#[test]
fn a_defence_with_the_moves_of_a_slide_is_in_the_proof() {
    let mut page = Page::open(json!({"why": {"position": "1*Q1*/2*2/2*2/2*1*/1*q2 b", "played": "c1-a3/b3"}}));
    let defence = page.scene["explanation"]["defences"][0].clone();
    assert_eq!((&page.scene["explanation"]["slide"], &page.scene["state"]["cursor"]["moves"]), (&json!(0), &defence));
    page.send(json!({"do": "go", "moves": defence}));
    assert!(page.scene["explanation"]["slide"].is_null());
    page.send(json!({"do": "slide", "index": 1}));
    assert!(said(&page).contains("It is tempting"));
}

#[test]
fn a_code_without_its_dashes_is_refused() {
    let mut page = lesson("step");
    let mut sheet =
        |code: &str| page.call(json!({"call": "sheet", "code": code})).map(|mut sheet| sheet["code"].take()).ok();
    assert_eq!([sheet("7 6 223"), sheet("76223"), sheet("41730512005")], [Some(json!("7-6-223")), None, None]);
    assert!(sheet("7").is_some());
}

#[test]
fn every_problem_of_the_course_has_no_hint_and_shows_its_answer_with_a_reason() {
    let mut page = lesson("step");
    for meeting in page.call(json!({"call": "course"})).unwrap().as_array().unwrap() {
        page.reopen(json!({"link": meeting["homework"]["link"]}));
        assert_eq!(page.scene["set"], meeting["homework"]);
        for key in ["classwork", "homework"].iter().flat_map(|sheet| meeting[sheet]["problems"].as_array().unwrap()) {
            page.reopen(json!({"lesson": key}));
            assert_eq!((&page.scene["can"]["hint"], &page.scene["can"]["answer"]), (&json!(false), &json!(true)));
            page.press("answer");
            let last = page.scene["view"]["messages"].as_array().unwrap().last().unwrap();
            assert!(
                page.scene["view"]["task"]["done"] == true && last["tone"] == "info" && last["text"] != "",
                "{key}"
            );
        }
    }
}

#[test]
fn marks_are_judged_together_and_a_slip_is_no_wrong_answer() {
    let mut page = Page::open(json!({"lesson": 201}));
    let has_erred = |page: &Page| page.scene["state"]["cursor"]["jottings"]["has_erred"] == true;
    tap(&mut page, "b5 a5 a4 c4 c5 e1 e1");
    assert!(!has_erred(&page));
    page.press("check");
    assert!(has_erred(&page) && said(&page).contains("still to find: 1"));
    tap(&mut page, "d5");
    page.press("check");
    assert!(said(&page).contains("White’s room has 5 free squares"));
}

#[test]
fn a_homework_link_brings_its_whole_set_and_no_shortened_one_opens() {
    let mut page = lesson("step");
    let mut set = page.call(json!({"call": "set", "puzzles": {"code": "7 6 223"}})).unwrap();
    assert_eq!(set.as_object_mut().unwrap().remove("ideas").unwrap()[0], "wall");
    let link = set["link"].as_str().unwrap();
    assert!(link.len() < 250 && !link.contains('*'));
    page.reopen(json!({"link": link}));
    assert_eq!((&page.scene["set"], &set["code"]), (&set, &json!("7-6-223")));
    assert_eq!((&page.scene["view"]["position"], &page.scene["can"]["hint"]), (&set["positions"][0], &json!(false)));
    for end in 0..link.len() {
        let opened = page.call(json!({"call": "open", "source": {"link": &link[..end]}}));
        assert_eq!(opened, Err(Error::Link(LinkError::Damaged)));
    }
}

#[test]
fn a_set_names_its_unfit_puzzle_and_a_form_never_asks_for_one_that_cannot_be_made() {
    let mut page = lesson("step");
    let mut set = |puzzles: Value| page.call(json!({"call": "set", "puzzles": puzzles})).err();
    assert_eq!(
        set(json!({"own": [EXAMPLE, "Q1*2q w"]})),
        Some(Error::App(amazons_app::Error::Unfit { number: 2, unfit: Unfit::Lost }))
    );
    assert_eq!(
        set(json!({"own": ["1qq1/q2q/4/Q2Q/1QQ1 w"]})),
        Some(Error::App(amazons_app::Error::Unfit { number: 1, unfit: Unfit::Unsolved }))
    );
    assert_eq!(
        [json!({"own": []}), json!({"code": "7-6-224"})].map(set),
        [Some(Error::App(amazons_app::Error::NoOwnPuzzles)), Some(Error::App(amazons_app::Error::BadCode))]
    );
    let change = json!({"count": 6, "grade": 5, "theme": "trap"});
    let sheet = page.call(json!({"call": "sheet", "code": "7", "change": change})).unwrap();
    assert_eq!(
        sheet["choice"],
        json!({"count": 6, "grade": null, "theme": "trap", "board": "paper", "phase": "ending"})
    );
}
