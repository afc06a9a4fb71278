//! PDFs, read back with Poppler's pdftotext, and pictures.

use std::process::Command;

use crate::common::*;

fn pages(user: &User, line: &str, input: &str) -> Vec<String> {
    user.ok(&format!("print {line} -o out.pdf"), input);
    let text = Command::new("pdftotext").arg("-raw").arg(user.path("out.pdf")).arg("-").output().unwrap().stdout;
    String::from_utf8(text).unwrap().split_terminator('\u{c}').map(|page| page.replace('\n', " ")).collect()
}

#[test]
#[ignore = "needs pdftotext"]
fn the_kit_has_its_pages_in_both_languages_on_both_papers() {
    let english = ["The rules", "Board 5×5", "Game sheet", "Puzzles", "Puzzles", "Answers", "Answers", "Answers"];
    let russian = ["Правила игры", "Поле 5×5", "Лист для партии", "Задачи", "Задачи", "Ответы", "Ответы", "Ответы"];
    for (language, headings) in [("en", english), ("ru", russian)] {
        for paper in ["a4", "letter"] {
            let pages = pages(&User::new(), &format!("kit --lang {language} --paper {paper} --seed 417"), "");
            assert!((headings.len() - 1..=headings.len()).contains(&pages.len()));
            assert!(pages.iter().zip(headings).all(|(page, heading)| page.contains(heading)));
            assert!(pages[0].contains("10×10") && pages[0].contains("E5-D4/E4"));
            assert!(pages[2].contains("23. ") && !pages[2].contains("24. ") && pages[3].contains("417"));
        }
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn the_key_lists_what_the_solver_finds_and_only_on_its_own_pages() {
    let user = User::new();
    let pages = pages(&user, "puzzles --seed 5 --count 10", "");
    for (puzzle, number) in user.json("puzzles --seed 5 --count 10 --json", "").iter().zip(1..) {
        let solved = user.json("solve - --all --json", puzzle["position"].as_str().unwrap()).remove(0);
        let moves: Vec<_> =
            solved["winning_moves"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap().to_uppercase()).collect();
        let key = pages[2..].concat();
        let entry = key.split(&format!(" {number}. A B C")).last().unwrap();
        assert!(moves.iter().all(|mv| entry.contains(mv)), "{number}: {entry}");
        let why = user.json("why - --json", puzzle["position"].as_str().unwrap()).remove(0);
        assert!(why["idea"].is_null() || entry.contains(why["sentence"].as_str().unwrap()), "{number}: {entry}");
        assert!(!pages[..2].concat().contains(&moves[0]));
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn a_handout_has_a_name_line_and_a_code_that_brings_it_back_and_nothing_else() {
    let user = User::new();
    let sheet = pages(&user, "puzzles --seed 7 --count 6 --grade 2 --theme wall --no-answers --lang ru", "");
    assert!(sheet.len() == 1 && sheet[0].contains("Имя") && sheet[0].contains("7-6-223") && !sheet[0].contains("--"));
    let bytes = user.read("out.pdf");
    pages(&user, "puzzles --code 7-6-223 --no-answers --lang ru", "");
    assert!(user.read("out.pdf") == bytes);
    assert!(pages(&user, "key --code 7-6-223", "").iter().all(|page| page.contains("Answers")));

    let own = pages(&user, "puzzles --positions -", "3*q/3*1/5/5/Q4 w\n5/3q*/5/1Q3/1*3 w");
    assert!(own[1].contains("B2-C3/C4") && !own[0].contains("code"));
    let large = pages(&user, "kit --board standard --count 1", "");
    assert!(large[0].contains("10×10") && !large.concat().contains("5×5"));
}

#[test]
#[ignore = "needs pdftotext"]
fn the_course_has_six_plans_of_one_page_each_and_its_handouts_give_nothing_away() {
    let user = User::new();
    let mut course = pages(&user, "course --lang ru --paper letter", "");
    assert!(course.remove(1).contains("Правила игры"));
    assert!(course.remove(21).contains("Как выигрывать"));
    assert_eq!(course.len(), 30);
    for (meeting, number) in course.chunks(5).zip(1..) {
        assert!(meeting.iter().all(|page| page.contains(&format!("Занятие {number}"))));
        let parts = ["Итог", "6*", "И ещё одно задание", ": ответы", "Дома: ответы"];
        assert!(meeting.iter().zip(parts).all(|(page, part)| page.contains(part)), "{number}");
    }
    let handouts = pages(&user, "course --meeting 3 --no-answers", "");
    assert!(handouts.len() == 2 && !handouts.concat().contains("answers"));
}

#[test]
#[ignore = "needs pdftotext"]
fn how_to_win_is_one_page_in_both_languages_on_both_papers() {
    for choice in ["en --paper a4", "en --paper letter", "ru --paper a4", "ru --paper letter"] {
        assert_eq!(pages(&User::new(), &format!("strategy --lang {choice}"), "").len(), 1, "{choice}");
    }
}

#[test]
#[ignore = "needs pdftotext"]
fn a_tournament_on_paper_has_everyone_meet_once_and_a_diploma_for_each() {
    let (user, names) = (User::new(), ["Anna", "Boris", "Vera", "Gleb", "Dasha"]);
    let pages = pages(&user, "tournament --names -", &names.join("\r\n"));
    for (one, other) in
        names.iter().flat_map(|one| names.iter().filter(move |other| one < *other).map(move |other| (one, other)))
    {
        let meetings =
            [format!("{one} {other} :"), format!("{other} {one} :")].map(|pair| pages[0].matches(&pair).count());
        assert_eq!(meetings[0] + meetings[1], 1, "{one} {other}");
    }
    assert_eq!(pages[2..].concat().matches("Diploma").count(), names.len());
    assert!(user.run("print tournament --names - -o out.pdf", "Anna\n李明").err.contains("“?”: 李明"));
}

#[test]
#[ignore = "needs pdftotext"]
fn the_bye_on_paper_does_not_go_by_the_place_in_the_list() {
    let first_bye = |class: usize| {
        let names = format!("Anna\nBoris\nVera\nGleb\nPupil{class}");
        let pages = pages(&User::new(), "tournament --names -", &names);
        pages[0].split("Sitting out: ").nth(1).unwrap().chars().next()
    };
    assert!((0..8).map(first_bye).collect::<std::collections::HashSet<_>>().len() > 2);
}

#[test]
#[ignore = "needs pdftotext"]
fn names_and_comments_stay_text_and_run_over_pages() {
    let sgf = format!(
        "(;GM[18]SZ[5]AW[ae]AB[ea]PW[<b>&amp; 甲\u{1b}]PB[{}];W[aeadae]C[{}end])",
        "Ю".repeat(300),
        "word ".repeat(3000)
    );
    let pages = pages(&User::new(), "game - --review", &sgf);
    assert!(pages.len() > 3 && pages[0].contains("<b>&amp; ??"));
    let all = pages.concat();
    assert_eq!((all.matches('Ю').count(), all.matches("word").count()), (300, 3000));
    assert!(all.contains("turns a win into a loss"));
}

#[test]
fn any_board_prints_and_the_same_input_gives_the_same_bytes() {
    let (user, crowd) = (User::new(), format!("--position '{}qqqqqqqqqq1 w'", "QQQQQQQQQQQ/".repeat(10)));
    for board in ["--board 1x2", "--board 11x1", "--board 2x11", &crowd] {
        ["rules", "board", "boards", "sheet"]
            .iter()
            .for_each(|kind| drop(user.ok(&format!("print {kind} {board} -o out.pdf"), "")));
    }
    for line in [
        "print kit --seed 1 --url https://example.org/",
        "convert - --to png --last-move --reach",
        "convert - --to svg",
    ] {
        ["a", "b"].iter().for_each(|file| drop(user.ok(&format!("{line} -o {file}"), "a1-b2/b1")));
        assert!(user.read("a") == user.read("b") && user.read("a").len() > 1000, "{line}");
    }
}
