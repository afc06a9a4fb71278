//! Two copies of one game, and two comments on one position.

mod common;

use common::*;
use serde_json::{Value, json};

fn merge(first: &Value, second: &Value) -> Value {
    let pairs = json!([{"state": first, "other": second}]);
    game(json!({})).call(json!({"call": "merge", "pairs": pairs})).unwrap()[0].take()
}

/// A copy of the game in `page`, after more moves and requests.
fn copy(page: &Page, mode: &str, moves: &str, last: Value) -> Value {
    let mut copy = game(json!({}));
    copy.scene = page.scene.clone();
    copy.send_in(mode, json!({"do": "look"}));
    copy.type_moves(moves);
    copy.send(last);
    copy.scene["state"].take()
}

fn begun() -> Page {
    let mut page = game(json!({}));
    page.type_moves("a1-b2/b1");
    page
}

#[test]
fn lines_and_comments_of_both_copies_stay_and_a_second_merger_changes_nothing() {
    let page = begun();
    let note = |text| json!({"do": "comment", "text": text});
    let first = copy(&page, "explore", "e5-e4/e5", note("Timid"));
    let second = copy(&page, "explore", "e5-e4/e5", note("Safe"));
    let third = copy(&page, "play", "e5-d4/e4 b2-c3/c4", note("Played"));
    let whole = merge(&merge(&first, &second)["state"], &third)["state"].take();
    assert_eq!(whole["game"], third["game"]);
    let study = whole["study"].as_str().unwrap();
    assert!(study.contains("C[Timid\n\nSafe]") && study.contains("C[Played]"), "{study}");
    for again in [&first, &second, &third, &whole] {
        let merged = merge(&whole, again);
        assert_eq!((&merged["state"], &merged["has_grown"]), (&whole, &json!(false)));
    }
    assert_eq!(merge(&first, &second)["has_grown"], true);
}

#[test]
fn a_finished_copy_wins_and_two_endings_are_two_games() {
    let page = begun();
    let longer = copy(&page, "play", "e5-d4/e4 b2-c3/c4", json!({"do": "look"}));
    let resigned = copy(&page, "play", "e5-e4/e5", json!({"do": "resign"}));
    let otherwise = copy(&page, "play", "e5-d5/e5", json!({"do": "resign"}));
    for (first, second) in [(&longer, &resigned), (&resigned, &longer)] {
        let merged = merge(first, second);
        assert_eq!((&merged["state"]["game"], &merged["other_id"]), (&resigned["game"], &Value::Null));
    }
    let apart = merge(&resigned, &otherwise);
    assert_eq!(apart["state"]["game"], resigned["game"]);
    assert!(apart["other_id"].is_string() && apart["other_id"] != resigned["game"]["id"]);
    assert_eq!(merge(&resigned, &json!({"version": 2})), Value::Null);
}

#[test]
fn the_later_copy_decides_a_parting_of_ways_and_a_servers_result() {
    let mut page = begun();
    let [first, second] = ["e5-e4/e5", "e5-d5/e5"].map(|mv| copy(&page, "play", mv, json!({"do": "look"})));
    let [lost, corrected] = ["white", "black"].map(|winner| {
        let mut state = first.clone();
        state["game"]["hosted"] = json!(true);
        state["game"]["outcome"] = json!({"winner": winner, "reason": "resignation"});
        state
    });
    for (ours, theirs) in [(&first, &second), (&lost, &corrected)] {
        for (is_later, expected) in [(false, ours), (true, theirs)] {
            let pairs = json!([{"state": ours, "other": theirs, "is_later": is_later}]);
            let merged = page.call(json!({"call": "merge", "pairs": pairs})).unwrap();
            assert_eq!(merged[0]["state"]["game"], expected["game"]);
        }
    }
}

#[test]
fn a_comment_does_not_erase_one_that_its_writer_has_not_seen() {
    let mut page = begun();
    for (text, replaces, kept) in [("One", "", "One"), ("Two", "", "One\n\nTwo"), ("Three", "One\n\nTwo", "Three")] {
        page.send(json!({"do": "comment", "text": text, "replaces": replaces}));
        assert_eq!(page.scene["comment"], kept);
    }
}
