//! Puzzles that are estimates, guessing a game, the characters' lines, and what a learner is told of progress.

mod common;

use amazons_coach::{Phase, Puzzle, Selection, model_games};
use amazons_rules::Preset;
use common::{Page, game};
use serde_json::{Value, json};

fn said(page: &Page) -> String {
    page.scene["view"]["messages"].to_string()
}

fn answer(page: &mut Page, mv: &str) {
    page.type_moves(mv);
    while !page.scene["view"]["owed"].is_null() {
        page.press("reply");
    }
}

fn estimate() -> Puzzle {
    Selection { board: Preset::Standard, phase: Phase::Middle, ..Selection::new(1, 1) }.puzzles().next().unwrap()
}

#[test]
fn an_estimate_is_hinted_solved_and_explained_as_one() {
    let Puzzle { position, solutions, tempting, .. } = estimate();
    for source in [json!({"exercise": position}), json!({"task": position})] {
        let mut page = Page::open(source);
        assert!(page.scene["view"]["task"]["text"].as_str().unwrap().contains("No win is proven"));
        answer(&mut page, &tempting.unwrap()[0].to_string());
        assert!(said(&page).contains("There was a better move"));
        let refused = Page::open(json!({"why": page.scene["explicable"]}));
        assert!(said(&refused).contains("seems clearly worse"));
        page.press("cancel");
        answer(&mut page, &solutions[0].to_string());
        assert_eq!(page.scene["view"]["task"]["done"], true);

        let mut why = Page::open(json!({"why": page.scene["explicable"]}));
        assert!(why.scene["view"]["task"]["title"].as_str().unwrap().contains("estimate"));
        why.send(json!({"do": "slide", "index": 1}));
        assert!(said(&why).contains("seems clearly worse"));
        for request in ["explain", "redo", "undo"] {
            why.press(request);
            assert!(why.scene["explanation"]["slide"].is_number(), "{request}");
        }
    }
    assert_eq!(Page::open(json!({"exercise": position})).ask_for_answer(), solutions[0].to_string());
}

#[test]
fn a_guess_counts_only_if_it_is_unaided_and_the_board_follows_the_game() {
    let model = &model_games()[2];
    let mut page = Page::open(json!({"guess": {"game": 2, "moves": 0, "found": 0}}));
    let found = |page: &Page| page.scene["state"]["cursor"]["task"]["guess"]["found"].clone();
    let mut guesses = 0;
    for (position, mv) in model.line.turns() {
        assert_eq!(page.scene["view"]["position"], json!(position));
        if position.turn() != model.winner {
            page.press("explain");
            page.press("explain");
            continue;
        }
        guesses += 1;
        match guesses {
            1 => page.press("answer"),
            2 => {
                page.press("hint");
                answer(&mut page, &mv.to_string());
            }
            _ => answer(&mut page, &mv.to_string()),
        }
        assert!(said(&page).contains("White’s chance is about"));
    }
    assert_eq!((&page.scene["view"]["task"]["done"], found(&page)), (&json!(true), json!(model.guesses() - 2)));
    let resumed = Page::open(json!({"guess": {"game": 2, "moves": 4, "found": 9}}));
    assert_eq!((&resumed.scene["view"]["ply"], found(&resumed)), (&json!(4), json!(2)));
}

#[test]
fn a_character_remarks_on_play_but_never_in_a_fair_game() {
    let lines = |fair: bool| {
        let mut lines: Vec<Value> = Vec::new();
        for seed in 0..6 {
            let mut page = game(json!({"players": ["human", "6"], "fair": fair, "seed": seed}));
            lines.push(page.ask("reaction"));
            while page.scene["view"]["winner"].is_null() {
                let position = page.scene["view"]["position"].as_str().unwrap().parse().unwrap();
                let level = amazons_engine::Level::new(4 + seed % 2 * 4).unwrap();
                answer(
                    &mut page,
                    &amazons_engine::Engine::default().level_move(&position, level, 1).unwrap().to_string(),
                );
                lines.push(page.ask("reaction"));
            }
        }
        lines.iter().filter_map(|line| line.as_str().map(String::from)).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(Vec::from_iter(lines(true)), ["I have a trick or two.", "Outfoxed! Me!", "The trick worked!"]);
    assert_eq!(lines(false).len(), 5);
    assert_eq!(game(json!({})).ask("reaction"), Value::Null);
}

#[test]
fn one_win_tells_no_level_and_nor_do_many_over_the_weakest() {
    let estimate = |results: &[(u8, bool)]| {
        let past = |&(level, won): &(u8, bool)| json!({"result": {"size": "10x10", "level": level, "won": won}, "day": common::TODAY});
        let games: Vec<Value> = results.iter().map(past).collect();
        game(json!({})).call(json!({"call": "progress", "games": games})).unwrap()[0]["estimate"].to_string()
    };
    assert!(estimate(&[(5, true)]).contains("Too few games"));
    assert!(estimate(&[(1, true); 8]).contains("Too few games"));
    assert!(estimate(&[(5, true), (6, false), (5, true), (6, false), (5, false)]).contains("about 5."));
}

#[test]
fn reviews_name_a_weak_idea_and_a_damaged_attempt_is_left_out() {
    let attempts = [json!({"position": "?", "grade": 1, "theme": null, "solved": true})];
    let learner = json!({"first_grade": 1, "attempts": attempts, "errors": ["race", "shut-in", "shut-in", "centre"]});
    let standings = game(json!({}))
        .call(json!({"call": "standings", "learners": [["standard", learner], ["paper", learner]]}))
        .unwrap();
    assert_eq!(standings[0]["weakest"], json!({"name": "shut in", "theme": "shut-in", "phase": "opening"}));
    assert_eq!([&standings[0]["rating"], &standings[1]["weakest"]], [&Value::Null; 2]);
}
