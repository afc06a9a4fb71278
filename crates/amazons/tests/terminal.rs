//! Playing, solving and converting from the command line.

use crate::common::*;

const EXAMPLE: &str = "A1-B2/B1\nE5-D4/E4\n";

#[test]
fn the_example_moves_give_the_notebook_diagram() {
    let rows = [
        "A  B  C  D  E",
        "5     ·  ·  ·  ·  ·",
        "4     ·  ·  ·  Ч  ×",
        "3     ·  ·  ·  ·  ·",
        "2     ·  Б  ·  ·  ·",
        "1     ·  ×  ·  ·  ·",
    ];
    let plain = User::new().ok("convert - --to plain --lang ru", EXAMPLE);
    assert_eq!(plain.lines().map(str::trim_start).collect::<Vec<_>>(), rows);
}

#[test]
#[ignore = "needs outside data: set AMAZONS_PUBLIC_DATA"]
fn outside_data_the_article_reads_as_two_positions_and_our_diagrams_are_in_it() {
    let public = std::env::var_os("AMAZONS_PUBLIC_DATA").expect("AMAZONS_PUBLIC_DATA is set");
    let (user, article) =
        (User::new(), std::fs::read_to_string(std::path::Path::new(&public).join("../article.ru.txt")).unwrap());
    assert_eq!(user.ok("convert - --to fen", &article), "4q/5/5/5/Q4 w - - 0 1\n5/3q*/5/1Q3/1*3 w - - 2 2\n");
    assert!(article.contains(&user.ok("convert '4q/5/5/5/Q4 w' --to diagram --lang ru", "")));
    assert!(article.contains(&user.ok("convert - --to plain --lang ru", EXAMPLE)));
}

#[test]
fn a_piped_game_is_plain_text_and_explains_each_refusal() {
    let out = User::new()
        .ok("play --black human", "a1-b3/b1\na1-a6/a1\ne5-d4/e4\na1-b2/b2\nb2\nb1\nwhat\nresign\ne5-d4/e4\n");
    for text in [
        "A1 to B3 is not a straight line",
        "A6 is off the board",
        "E5 does not hold your",
        "No arrow was shot",
        "Now shoot an arrow from B2",
        "White: A1-B2/B1",
        "“what” is neither",
        "White wins: Black resigned",
        "The game is over",
    ] {
        assert!(out.contains(text), "{text}");
    }
    assert!(!out.contains('\u{1b}'));
}

#[test]
fn russian_comes_from_the_locale_and_leaves_no_english() {
    let user = User::new();
    let input = "помощь\nправила\nходы\nпростор\nподсказка\nА1-В2/В1\nБ1\nназад\nвперёд\nдоиграть\nсдаюсь\nразбор\nпереиграть 1\nоткрыть нет\n";
    for line in ["play --seed 1", "learn", "puzzles --seed 1"] {
        let outcome = finish(user.command(line).env("LC_ALL", "ru_RU.UTF-8").spawn().unwrap(), input);
        assert!(outcome.out.contains('Ч'));
        let english =
            outcome.out.split(|c: char| !c.is_ascii_alphabetic()).find(|word| word.len() > 1 && *word != "SGF");
        assert_eq!(english, None, "{line}");
    }
}

#[test]
fn the_perfect_player_wins_as_white_and_a_seed_repeats_a_game() {
    let user = User::new();
    let game = user.ok("play --white best --black 7 --seed 3", "");
    assert!(game.trim_end().ends_with("White wins: Black cannot move."));
    assert_eq!(game, user.ok("play --white best --black 7 --seed 3", ""));
}

#[test]
fn counts() {
    let user = User::new();
    assert_eq!(user.ok("perft 2 --board 5x5 --amazons 4", ""), "50422\n");
    assert_eq!(
        user.ok("perft 2 --position 'q/1/1/Q w' --divide", ""),
        "a1-a2/a1: 1\na1-a2/a3: 0\na1-a3/a1: 0\na1-a3/a2: 0\n1\n"
    );
    assert_eq!(user.ok("table 4x3", ""), "4×3: 135168 placements, 100854 won by the side to move\n");
}

#[test]
fn solve_answers_each_fen_and_admits_what_it_cannot_prove() {
    let user = User::new();
    let answers = user.json("solve - --all --json", "4q/5/5/5/Q4 w\n4q/5/5/1Q3/1*3 b\n1qq1/q2q/Q2Q/1QQ1 w\n");
    let summary =
        |at: usize| (answers[at]["winner"].as_str().unwrap(), answers[at]["winning_moves"].as_array().unwrap().len());
    assert_eq!([0, 1, 2].map(summary), [("white", 55), ("white", 0), ("black", 0)]);
    let unproven = user.ok("solve --board standard --time 0.05", "");
    assert!(unproven.contains("Not proven.") && unproven.contains("A guess only"));
}

#[test]
fn bad_input_exits_1_and_bad_usage_2_with_the_cause() {
    let user = User::new();
    for (line, input, code, cause) in [
        (
            "convert - --to fen",
            "a1-b2/b1\ne5-a1/a2",
            1,
            "Line 2: Move 2 (Black’s move 1), “e5-a1/a2”. The amazon on B2",
        ),
        ("convert missing.sgf --to fen", "", 1, "missing.sgf: no such file"),
        ("solve '4q/5/4 w'", "", 1, "Row 3 of the FEN"),
        ("table 6x5", "", 1, "limited to 25 squares"),
        ("perft 1 --board 12x3", "", 2, "from 1 to 11"),
        ("perft 1 --board 3x3 --amazons 4", "", 1, "too small"),
        ("play --white 10", "", 2, "1 to 9"),
        ("play --resume", "", 1, "no unfinished game"),
        ("print game -o x.pdf", "", 2, "needs the game"),
        ("match uci:./missing 1", "", 1, "Cannot start uci:./missing"),
    ] {
        let outcome = user.run(line, input);
        assert!(
            outcome.code == code && outcome.err.contains(cause) && outcome.out.is_empty(),
            "{line}: {}",
            outcome.err
        );
    }
}

#[test]
fn control_characters_stay_in_files_and_off_the_terminal() {
    let (user, sgf) = (User::new(), "(;GM[18]PW[\u{1b}[2J]C[\u{9b}0m\u{7}];W[gjgeec])");
    let shown = user.ok("convert - --to sgf", sgf) + &user.run("convert - --to fen", "a1-b2/\u{1b}[2J").err;
    assert!(!shown.contains(['\u{1b}', '\u{9b}', '\u{7}']));
    user.ok("convert - --to sgf -o whole.sgf", sgf);
    assert!(user.read("whole.sgf").contains(&0x1b));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = User::new().start("perft 1 --board standard --divide");
    drop(child.stdout.take());
    assert_eq!(finish(child, "").err, "");
}

#[test]
fn a_game_of_a_collection_is_chosen_by_its_round_or_else_its_place() {
    let (user, games) = (User::new(), "(;GM[18]RO[2];W[gjgeec])(;GM[18]RO[1];W[djddgd])");
    assert_eq!(user.ok("convert - --to moves --game 1", games), "1. d1-d7/g7\n");
    assert_eq!(user.ok("convert - --to moves --game 1", &games.replace("RO[2]", "RO[1]")), "1. g1-g6/e8\n");
    assert_eq!(user.json("review - --game 2 --nodes 10 --json", games)[0]["move"], "g1-g6/e8");
    assert!(user.run("review - --game 3", games).err.contains("no game 3 among the 2"));
}

#[test]
fn why_explains_a_wrong_answer_the_last_move_and_any_that_is_named() {
    let user = User::new();
    let game = user.ok("play --black human", "why\na1-b2/b1\ne5-d4/e4\nwhy b2-a1/b2\nb2-c3/c4\nпочему?");
    for part in ["nothing to explain yet", "at B2 loses. The other side steps to D5", "at C4 wins. From the centre"] {
        assert!(game.contains(part), "{part}: {game}");
    }
    let lesson = user.ok("learn --from 35", "c2-b2/c3\nwhy");
    assert!(lesson.contains("This move loses.") && lesson.contains("at C3 loses. This wall is a bad one"), "{lesson}");
    assert!(user.ok("why -", "a1-b2/b1 e5-d4/e4 b2-a1/b2").contains("that is a trap"));
    assert!(user.ok("why - --proof", "a1-b2/b1 e5-d4/e4 b2-c3/c4").contains("If Black plays"));
}

#[test]
fn why_gives_a_program_the_idea_its_squares_and_the_tempting_move() {
    let user = User::new();
    let start = user.json("why --json", "").remove(0);
    assert_eq!((&start["wins"], &start["idea"], &start["squares"]), (&true.into(), &"centre".into(), &["c3"].into()));
    let tempting = format!("{} {}", start["tempting"]["move"], start["tempting"]["answer"]).replace('"', "");
    assert_eq!(user.json("solve - --json", &tempting)[0]["winner"], "black");
    let lost = user.json("why - --json", "a1-b2/b1 e5-d4/e4 b2-a1/b2").remove(0);
    assert_eq!((&lost["move"], &lost["wins"], &lost["idea"]), (&"b2-a1/b2".into(), &false.into(), &"danger".into()));
}
