//! `analyse`, a review's costs, and puzzles of large boards and of one's own games.

use crate::common::User;
use serde_json::{Value, json};

#[test]
fn analyse_gives_lines_a_lead_and_an_owner_for_each_free_square() {
    let user = User::new();
    let found = &user.json("analyse --board standard --lines 4 --nodes 30000 --json", "")[0];
    assert_eq!((&found["proven"], found["lines"].as_array().unwrap().len()), (&json!(false), 4));
    assert_eq!(
        (&found["white_chance"], found["ownership"].as_object().unwrap().len()),
        (&found["lines"][0]["white_chance"], 92)
    );

    let walled = &user.json("analyse 'Q3*1q w' --json", "")[0];
    assert_eq!(
        [&walled["proven"], &walled["white_chance"], &walled["white_lead"]],
        [&json!(true), &json!(1.0), &json!(1.5)]
    );
    assert_eq!(walled["ownership"], json!({"b1": 1.0, "c1": 1.0, "d1": 1.0, "f1": -1.0}));
    assert!(user.ok("analyse 'Q3*1q w'", "").contains("Moves for White on B1, C1, D1: 3."));
    assert_eq!(user.json("analyse 'Q*1q w' --json", "")[0]["lines"], json!([]));

    assert_eq!(user.json("analyse - --move 1 --json", "a1-b2/b1 e5-d4/e4")[0]["position"], "4q/5/5/1Q3/1*3 b - - 1 1");
    assert!(user.run("analyse - --move 3", "a1-b2/b1 e5-d4/e4").err.contains("only 2 moves"));
}

#[test]
fn a_review_folds_a_decided_ending_and_keeps_its_waste() {
    let user = User::new();
    let game = "Q7/********/********/********/q2***** w\na5-b5/a5 a1-b1/a1 b5-g5/f5 b1-c1/b1 g5-h5/g5";
    let wasted: Vec<Value> = user.json("review - --json", game).iter().map(|judged| judged["wasted"].clone()).collect();
    assert_eq!(wasted, [0, 0, 4, 0, 0]);
    let text = user.ok("review -", game);
    assert!(
        text.contains("Moves 1–5: a proven win for White")
            && text.contains("4 moves wasted")
            && !text.contains("A5-B5")
    );
    assert!(user.ok("review - --all", game).contains("A5-B5"));
}

#[test]
fn large_puzzles_come_back_by_their_code_and_what_is_not_to_be_had_is_named() {
    let user = User::new();
    let listed = user.json("puzzles --board standard --theme door --count 3 --seed 9 --json", "");
    let said = user.ok("puzzles --board standard --theme door --count 3 --seed 9", "quit");
    let code = said.split_whitespace().find(|word| word.starts_with("9-3-")).unwrap().trim_end_matches('.');
    assert_eq!(user.json(&format!("puzzles --code {code} --json"), ""), listed);
    user.ok(&format!("print puzzles --code {code} -o sheet.pdf"), "");
    for (options, complaint) in [
        ("--board standard --theme trap", "wall, filling, door, fight"),
        ("--theme door", "5×5"),
        ("--board 6x6", "paper, botzone and standard"),
        ("--board standard --theme filling --count 1000", "only 320"),
    ] {
        assert!(user.run(&format!("puzzles {options} --json"), "").err.contains(complaint), "{options}");
    }
}

#[test]
fn puzzles_from_games_are_the_named_players_missed_wins() {
    let user = User::new();
    let game = "(;GM[18]SZ[5]AW[ae]AB[ea]PW[Анна]PB[Bo];W[a1-b2/b1];B[e5-d4/e4];W[b2-a1/b2])";
    user.write("games.sgf", game.repeat(2));
    let own = user.json("puzzles --from games.sgf --player анна --json", "");
    let last = own.last().unwrap();
    assert_eq!([&last["game"], &last["number"], &last["played"]], [&json!(1), &json!(3), &json!("b2-a1/b2")]);
    assert_eq!(
        last["solutions"],
        user.json(&format!("solve {} --all --json", last["position"]), "")[0]["winning_moves"]
    );
    assert!(own.iter().all(|each| each["position"].as_str().unwrap().contains(" w ")));
    assert!(user.run("puzzles --from games.sgf --player Cy", "").err.contains("“Cy”"));
}

#[test]
fn a_review_of_a_match_leaves_its_opening_alone_and_sums_up_each_side() {
    let user = User::new();
    user.ok("match 2 3 --games 2 --opening 2 --seed 1 -o games.sgf", "");
    let judged = user.json("review games.sgf --game 1 --json", "");
    let is_given: Vec<bool> = judged.iter().map(|each| each["verdict"] == "opening").collect();
    assert_eq!(is_given[..3], [true, true, false]);
    for side in ["white", "black"] {
        let blunders = judged.iter().filter(|each| each["side"] == side && each["verdict"] == "blunder").count();
        assert_eq!(judged.last().unwrap()["summary"][side]["blunders"], blunders);
    }
    let text = user.ok("review games.sgf --game 1", "");
    assert!(text.contains("given as the opening") && text.contains(": accuracy "), "{text}");
}

#[test]
fn puzzles_before_the_ending_are_marked_as_estimates() {
    let user = User::new();
    let proven = |options: &str| user.json(&format!("puzzles --count 1 --json {options}"), "")[0]["proven"].clone();
    let asked = ["", "--board standard", "--board standard --phase middle", "--phase opening"];
    assert_eq!(asked.map(proven), [true, true, false, false]);
    assert!(user.run("puzzles --board botzone --phase middle", "").err.contains("--board standard"));
    user.ok("print puzzles --phase opening --count 2 -o sheet.pdf", "");
}
