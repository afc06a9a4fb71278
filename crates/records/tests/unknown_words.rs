//! What the reader does with words that it does not know: it never lets them change a game in silence.

use amazons_records::*;
use amazons_rules::*;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const THREE_MOVES: &str = "1. a1-a2/b1 e5-d4/d2\n2. a2-a5/a2";
const BLACKS_NEXT: &str = "d4-c4/c3";

fn attempt(text: &str) -> Result<Reading, ReadError> {
    read(text.as_bytes(), &ReadOptions::default())
}

fn reading(text: &str) -> Reading {
    attempt(text).unwrap_or_else(|error| panic!("{error}: {text}"))
}

fn lengths(text: &str) -> Vec<usize> {
    reading(text).records.iter().map(|record| record.main_line().moves().len()).collect()
}

fn error(text: &str) -> (usize, Problem) {
    let error = attempt(text).map(|reading| reading.notes).expect_err(text);
    (error.line.unwrap_or(0), error.problem)
}

fn result(text: &str) -> Option<String> {
    reading(text).records[0].property(NodeId::ROOT, "RE")
}

fn file(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/notebook/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn a_move_in_a_remark_is_named_and_not_played() {
    let beside = [
        " — защита от ",
        " против ",
        ", ожидая ",
        " prevents ",
        " в ответ на ",
        " на ",
        " # ",
        " // ",
        " [",
        " hoping for: ",
        " и ждём 2... ",
        " Чёрные боятся ",
        " хитро; ",
    ];
    let below = ["\nЗаманчиво ", "\nЗащита: ", "\nIdea: ", "\nЧёрные хотели: "];
    for (words, line) in beside.map(|words| (words, 2)).into_iter().chain(below.map(|words| (words, 3))) {
        let text = format!("{THREE_MOVES}{words}{BLACKS_NEXT}");
        assert_eq!((lengths(&text), reading(&text).notes), (vec![3], vec![Note::KeptAsComment { line }]), "{text}");
    }
}

#[test]
fn a_move_in_a_remark_is_played_with_a_note_if_the_game_needs_it() {
    for text in ["1. a1-a2/b1 хороший ход e5-d4/d2\n2. a2-a5/a2", "1. a1-a2/b1 good 2. e5-d4/d2\n3. a2-a5/a2"]
    {
        assert_eq!((lengths(text), reading(text).notes), (vec![3], vec![Note::Played { line: 1 }]), "{text}");
    }
}

#[test]
fn a_last_move_that_may_be_a_remark_is_named() {
    for words in [", {} не проходит", " 👉 {}", "\n{} would be better", "\nVariation:\n{}", "\nБелые сдались\n{}"]
    {
        let text = format!("{THREE_MOVES}{}", words.replace("{}", BLACKS_NEXT));
        assert!(reading(&text).notes.iter().any(|note| matches!(note, Note::Played { .. })), "{text}");
    }
    assert_eq!(lengths("1;a1-b2/b1;\"угроза; e5-d4/e4\""), [1]);
}

#[test]
fn signs_times_and_letters_between_moves_are_no_remarks() {
    for text in [
        "1. A1-B2 🏹 B1 E5-D4 🏹 E4 B2-B3 🏹 B2",
        "a1-b2/b1 [0:12] e5-d4/e4 ✓ b2-b3/b2",
        "1; a1-b2/b1; good; e5-d4/e4\n2; b2-b3/b2",
        "a) a1-b2/b1\nb) e5-d4/e4\nc) b2-b3/b2",
        "Club, 12 May, round 2\nA1, B2, A2\nE5, D4, D5\nB2, B3, B2",
        "from,to,block\n1,A1,B2,B1\n2,E5,D4,E4\n3,B2,B3,B2",
    ] {
        assert_eq!(lengths(text), [3], "{text}");
    }
    let timed = &reading("1,a1-b2/b1,0:12").records[0];
    assert_eq!(timed.property(timed.end(NodeId::ROOT), "C").unwrap(), "0:12");
}

#[test]
fn heads_titles_and_later_remarks_are_no_names() {
    let names =
        |above: &str| Side::BOTH.map(|side| reading(&format!("{above}\n{THREE_MOVES}")).records[0].player(side));
    for above in ["White;Comment;Black;Comment", "Black-Smith Cup"] {
        assert_eq!(names(above), [None, None], "{above}");
    }
    for above in
        ["White: Ann vs Black: Bo", "White;Ann\nBlack;Bo", "White: Ann\nBlack: Bo\nWhite — novice, Black — master"]
    {
        assert_eq!(names(above).map(Option::unwrap), ["Ann", "Bo"], "{above}");
    }
}

#[test]
fn a_result_is_a_whole_clause() {
    for (last, expected) in [
        ("Чёрные выиграли пространство", None),
        ("Белые выиграли время", None),
        ("Black wins a move", None),
        ("White lost the centre", None),
        ("Общий счёт 0:1", None),
        ("Чёрные сдались\nОбщий счёт 0:1", Some("W+R")),
        ("Чёрные сдались. Счёт: 0:1", Some("W+R")),
        ("Счёт: 0:1\nЧёрные сдались", Some("W+R")),
        ("Белые выиграли по времени", Some("W+T")),
        ("Black won by resignation", Some("B+R")),
        ("Победитель: чёрные", Some("B+")),
        ("White has won", Some("W+")),
        ("Winner: Black (Peter)", Some("B+")),
        ("Победа за белыми", Some("W+")),
        ("Lost to Black", None),
        ("Сдался чёрным", None),
        ("Выиграл у чёрных", None),
        ("Соня: сдаюсь", None),
        ("Ура, белые победили!", Some("W+")),
        ("3. Чёрные сдались на 2-м ходу", Some("W+R")),
        ("1-0 (чёрные сдались)", Some("W+R")),
    ] {
        assert_eq!(result(&format!("{THREE_MOVES}\n{last}")).as_deref(), expected, "{last}");
    }
    assert_eq!(reading(&file("31-remark-taken-for-result-a.txt")).notes, [Note::UnreadResult { line: 3 }]);
    let sgf = write_sgf(&reading(&file("34-names-and-result-unread-a.txt")).records[0]);
    assert!(["PW[Оля]", "PB[Дима]", "RE[B+]"].iter().all(|part| sgf.contains(part)), "{sgf}");
}

#[test]
fn no_label_makes_crosses_amazons() {
    for label in ["х —", "×", "x:", "стрела", "занято:", "●", "+", "🏹"] {
        let text = format!("Б — B2, Ч — D4, {label} A5, C3. Ход белых");
        assert_eq!(reading(&text).records[0].start().to_string(), "*4/3q1/2*2/1Q3/5 w - - 2 2", "{text}");
    }
    let arrows =
        |last: &str| reading(&format!("White: D5\nBlack: A5\nArrows: A3\n{last}")).records[0].start().arrows().len();
    assert_eq!(["C3 is the key", "C3, C4", "More arrows: C3, C4"].map(arrows), [1, 3, 3]);
    assert!(attempt("Белые: B2\nЧёрные: D4\nСтрелы: A1-A4, C3").is_err());
    assert!(reading("Белые: B2\nЧёрные: D4\nЗанято: A5").notes.contains(&Note::AssumedArrows { line: 3 }));
    assert!(reading("Белые: B2\nЧёрные: D4\nСтрелы: A5\nЦель: C3").notes.contains(&Note::KeptAsComment { line: 4 }));
}

#[test]
fn the_arrow_is_never_taken_for_the_landing_square() {
    for text in ["Откуда;Стрела;Куда\nA1;C3;A3", "From Shot To\nA1 C3 A3", "A1, стрела C3, на A3", "A1(C3)-A3"]
    {
        assert!(matches!(error(text).1, Problem::Move { fault: MoveFault::ArrowNotLast, .. }), "{text}");
    }
    assert_eq!(error("Start,Block,End\nA1,C3,A3"), (1, Problem::UnknownHeads));
    assert_eq!(lengths("Start,End,Block\nA1,A3,B4"), [1]);
    assert_eq!(lengths("Куда;Стрела;Куда;Стрела\nB2;B1;D4;E4"), [2]);
}

#[test]
fn a_title_or_a_first_number_begins_another_game() {
    let (first, second) = ("g1-g5/e5 d10-d8/b8", "a4-c4/c6 j7-h7/h9");
    for form in [
        "1. {}\n1. []",
        "Game 1\n{}\nGame 2\n[]",
        "Narrow\n{}\nWide\n[]",
        "Narrow: {}\nWide: []",
        "Дебют 1: {}\nДебют 2: []",
    ] {
        let text = form.replace("{}", first).replace("[]", second);
        assert_eq!(lengths(&text), [2, 2], "{text}");
    }
    assert_eq!(lengths("1. g1-g5/e5\n1. a4-c4/c6"), [1, 1]);
    assert_eq!(lengths("a1-b2/b1 e5-d4/e4\n\nAgain\na1-a2/a1"), [2, 1]);
    assert_eq!(lengths(&format!("{first}\n\nThe wings\n{second}\n\nThe middle\ng5-g7/g6")), [5]);
    assert_eq!(reading(&format!("{first}\n\n{second}")).notes, [Note::SameGame { line: 3 }]);
    assert_eq!(error(&format!("{first}\n\nGame 2\n{first}\na1-a2/a3")).0, 5);
}

#[test]
fn what_is_not_read_is_refused_by_its_line_and_word() {
    let unknown = |word: &str| Problem::UnknownWord(word.into());
    assert_eq!(error(&file("37-moves-in-sentences-a.txt")), (1, unknown("я")));
    assert_eq!(error(&format!("4q/5/5/5/Q4 w\n{}", file("37-moves-in-sentences-a.txt"))), (2, unknown("я")));
    assert_eq!(error("a1-a3 огонь c3"), (1, unknown("огонь")));
    assert_eq!(error("1. A1-A3/C3 E5-E2/B2\nотличный ход\nA4-A3/A2").0, 3);
    assert_eq!(error("\njust words"), (2, unknown("just")));
    assert!(matches!(error(&file("33-last-move-dropped-a.txt")), (3, Problem::StrayLine(_))));
    assert!(matches!(
        error(&file("38-a-line-for-each-side-a.txt")).1,
        Problem::Move { fault: MoveFault::OutOfTurn, .. }
    ));
    assert_eq!(error(&file("39-picture-symbols-a.txt")), (2, Problem::Symbol('⚫')));
    assert_eq!(error("Задача\n🟩🟩🐱\n🐶🟩🟩"), (2, Problem::Symbol('🟩')));
    assert_eq!(error(&file("42-botzone-match-log-a.json")).1, Problem::MatchLog);
    assert_eq!(error(&file("43-ludii-trial-a.txt")), (1, Problem::LudiiTrial));
    assert!(attempt("4q/5/5/5/Q4 w - - 0 1\ta1-b2/b1 0.5 a1-a2/a1 0.4\te5-d4/e4 0.5").is_err());
}

#[test]
fn a_comment_keeps_its_own_characters() {
    let record = &reading("白方：小明\nБелые：Аня²\n1、a1-b2（b1）\u{a0}好，很好！").records[0];
    let comments = [NodeId::ROOT, record.end(NodeId::ROOT)].map(|node| record.property(node, "C").unwrap());
    assert_eq!(comments, ["白方：小明", "好，很好！"]);
    assert_eq!(record.player(Side::White).unwrap(), "Аня²");
}

#[test]
fn an_open_turn_or_board_has_alternatives() {
    let boards = [3, 5, 8].map(|side| Size::new(side, side).unwrap());
    let found = reading("Б — B2, Ч — D4\n\n4q/5/5/5/Q4 w");
    let starts =
        found.alternatives(0, &boards).into_iter().map(|record| (record.start().size().width(), record.start().turn()));
    assert_eq!(starts.collect::<Vec<_>>(), [(5, Side::White), (5, Side::Black), (8, Side::White), (8, Side::Black)]);
    assert!(found.alternatives(1, &boards).is_empty());
}

/// Known words, an unknown one, and then anything: squares, scores, and moves that are legal next.
fn remark() -> impl Strategy<Value = String> {
    const UNKNOWN: [&str; 8] = ["защита", "общий", "centre", "Петя", "пространство", "idea", "счёт", "темп"];
    const KNOWN: [&str; 12] =
        ["белые", "чёрные", "Black", "выиграли", "сдались", "wins", "ход", "на", "стрела", "и", "лучше", "время"];
    const OTHERS: [&str; 13] =
        ["c3", "d4", BLACKS_NEXT, "a5-b5/c5", "e5-d4/d2", "0:1", "1-0", "3.", "12", "—", ",", ":", "!"];
    let words = |choices: Vec<&'static str>| proptest::collection::vec(select(choices), 0..4);
    let parts = (words(KNOWN.to_vec()), select(&UNKNOWN[..]), words([&UNKNOWN[..], &KNOWN, &OTHERS, &OTHERS].concat()));
    parts.prop_map(|(before, word, after)| [before, vec![word], after].concat().join(" "))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_remark_changes_no_game_in_silence(
        right in select(vec![
            THREE_MOVES,
            "1. a1-a2/b1\n2. e5-d4/d2\n3. a2-a5/a2\nЧёрные сдались",
            "Белые: A1-A2, стрела B1\nЧёрные: E5-D4, стрела D2",
            "Аня: a1-a2/b1\nДима: e5-d4/d2\nАня: a2-a5/a2\nДима: d4-c4/c3\n1-0",
            "№;Белые;Чёрные\n1;a1-a2/b1;e5-d4/d2\n2;a2-a5/a2;",
            "Поле 5×5. Ход чёрных\nБелые: A5\nЧёрные: D4\nСтрелы: A2, B1, D2",
        ]),
        remark in remark(),
        place in any::<prop::sample::Index>(),
        is_own_line in any::<bool>(),
    ) {
        let mut lines: Vec<String> = right.lines().map(str::to_owned).collect();
        let at = place.index(lines.len());
        lines[at] += &format!("{}{remark}", if is_own_line { "\n" } else { " — " });
        let text = lines.join("\n");
        let games = |reading: &Reading| reading.records.iter().map(|record| (record.main_line(), record.outcome())).collect::<Vec<_>>();
        prop_assert_eq!(reading(right).notes, []);
        if let Ok(found) = attempt(&text) {
            prop_assert!(!found.notes.is_empty() || games(&found) == games(&reading(right)), "{}", text);
        }
    }
}

#[test]
fn the_letters_that_head_two_columns_are_no_names() {
    for heads in ["W\tB", "Б\tЧ", "Б;Ч"] {
        let record = &reading(&format!("{heads}\nA1-A2/A1\tE5-E1/D1")).records[0];
        assert_eq!(record.player(Side::White), None, "{heads}");
    }
}
