//! Each format as people write it, and each way in which it goes wrong.

use amazons_records::*;
use amazons_rules::*;

const OPENING: &str = "3q2q3/10/4*5/9q/6Q3/2q7/Q8Q/10/2*7/3Q6 w - - 2 2";
const SECOND_DIAGRAM: &str = "5/3q*/5/1Q3/1*3 w - - 2 2";

fn reading(text: impl AsRef<[u8]>) -> Reading {
    let bytes = text.as_ref();
    read(bytes, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(bytes)))
}

fn fens(text: impl AsRef<[u8]>) -> Vec<String> {
    reading(text).records.iter().map(|record| record.main_line().position().to_string()).collect()
}

fn error(text: &str) -> (usize, Problem) {
    let error = read(text.as_bytes(), &ReadOptions::default()).map(|_| fens(text)).expect_err(text);
    (error.line.unwrap_or(0), error.problem)
}

#[test]
fn every_spelling_of_a_move_list() {
    for text in [
        "1. g1-g6/e8 a7-c5/c2",
        "G1-G6xE8 A7-C5-C2",
        "g1-g6(e8)\na7c5(c2)",
        "g1 g6 e8 a7 c5 c2",
        "g1g6e8,a7c5c2",
        "1.g1–g6,e8; a7–c5,c2;",
        "g1g6,g6e8 a7c5,c5c2",
        "Club night, 12.05.2026\n\n1)\tg1-g6/e8!\u{a0}\r\n2) a7-c5/c2 {calm}\r\nWhite won\r\n",
        "1. g1-g6/e8\n1... a7-c5/c2 1-0",
        "#[AM][甲队][乙队][先手胜]2026.08.01 北京[练习赛]；\r\n\r\n1 G1G6(E8) a7c5(c2)\r\n2",
        "#[AM][甲][乙][先手胜][北京][练习赛]; 1 g1g6(e8) a7c5(c2)",
        "#[AM][甲][乙] 1 g1g6(e8) a7c5(c2)",
        "Our game (;) of 12/05/2026\n# g1-g7/e9 was better\ng1-g6/e8 a7-c5/c2 {not 4q/5/5/5/Q4 w}",
    ] {
        assert_eq!(fens(text), [OPENING], "{text}");
    }
    for text in ["A1 → B2 × B1\nE5->D4 x E4", "B2 B1 D4 E4", "А1-В2хВ1 е5-d4/е4", "5x5: A1 против E5\nb2/b1 d4(e4)"]
    {
        assert_eq!(fens(text), [SECOND_DIAGRAM], "{text}");
    }
}

#[test]
fn a_fen_may_have_a_label() {
    for label in ["FEN:{}", "[FEN \"{}\"]", "Start: {}", "Task 1: {}", "2. {}", "Позиция «{}»"] {
        assert_eq!(fens(label.replace("{}", SECOND_DIAGRAM)), [SECOND_DIAGRAM], "{label}");
    }
    let told =
        read(SECOND_DIAGRAM.as_bytes(), &ReadOptions { turn: Some(Side::Black), ..ReadOptions::default() }).unwrap();
    assert_eq!(told.records[0].start().turn(), Side::Black);
}

#[test]
fn a_garbled_list_is_an_error_not_a_shorter_game() {
    for (text, line) in [
        ("a1-b2/b1\ne5-d4/e", 2),
        ("a1-b2/b1\ne5-d4", 2),
        ("a1-b2/b1\n?5-d4/e4", 2),
        ("a1-b2/b1\nxx-yy/zz", 2),
        ("1. a1-b2 e5-d4/e4", 1),
        ("1. a1-b2/b1 e5-d4/e4\n3. b2-b3/b2", 2),
        ("4q/5/5/5/Q4 w\n4q/5/5/5/X4 w", 2),
        ("4q/5/5/5/Q4\n4k/5/5/5/K4", 2),
        ("BZ B1\nD4 E4", 1),
        ("B2 B1\ndl d5 d6", 2),
        ("B2 B1\nD4 E4\n82 → C3 × C2", 3),
        ("1 a1-b2/b1 e5-d4/e4\n2 b?-c?/c2", 2),
    ] {
        assert_eq!(error(text).0, line, "{text}");
    }
}

#[test]
fn an_illegal_move_has_its_line_number_and_rule() {
    let fault = IllegalMove::ArrowInTheWay { part: Part::Step, square: "b1".parse().unwrap() }.into();
    let problem = Problem::Move { number: 3, side: Side::White, text: "b2-b1/a1".into(), fault };
    assert_eq!(error("Title\n1. a1-b2/b1 e5-d4/e4\n2. b2-b1/a1"), (3, problem));
    assert!(matches!(error("c3-c4/c7").1, Problem::WhichBoard { number: 1, .. }));
    assert!(matches!(
        error("c3-c4/c5").1,
        Problem::Move { fault: MoveFault::Illegal(IllegalMove::NotYourAmazon(_)), .. }
    ));
    assert!(matches!(error("A1-Б2/Б1").1, Problem::Move { fault: MoveFault::CyrillicColumn('Б'), .. }));
    assert!(matches!(error("a1-z9/a1").1, Problem::Move { fault: MoveFault::OffBoard(_), .. }));
    assert!(matches!(read_typed(&Position::standard(), "e1 e2"), Err(MoveFault::SeveralAmazons(_))));
}

#[test]
fn diagrams_as_people_type_them() {
    for text in [
        ".....\n...Чx\n.....\n.Б...\n.x...",
        "Задача\n-----\n- - - - -\n- - - ч х\n- - - - -\n- б - - -\n- * - - -\n\n* * *\nВсё.",
        "5\t_\t_\t_\t_\t_\n4\t_\t_\t_\tb\t#\n3\t_\t_\t_\t_\t_\n2\t_\tw\t_\t_\t_\n1\t_\t#\t_\t_\t_\n\ta\tb\tc\td\te",
        ". . . . .\n\n. . . B x\n\n. . . . .\n\n. W . . .\n\n. x . . .",
        "+-+-+\n| | | | | |\n+---+\n| | | |B|x|\n| | | | | |\n| |W| | | |\n| |x| | | |\n+---+",
        "|-----|\n|---Bx|\n|-----|\n|-W---|\n|-x---|",
        "- - - - -\n\n. . . . .\n. . . B x\n. . . . .\n. W . . .\n. x . . .\n\n* * * * *",
        "  E D C B A\n1 . . . x .\n2 . . . W .\n3 . . . . .\n4 x B . . .\n5 . . . . .",
    ] {
        assert_eq!(fens(text.replace("+-+-+", "+---+")), [SECOND_DIAGRAM], "{text}");
    }
    let two = "Look:\n. B\nW .\n\nx B\nW .\nThe end...";
    assert_eq!(fens(two), ["1q/Q1 w - - 0 1", "*q/Q1 b - - 1 1"]);
    assert_eq!(reading(two).notes[1], Note::AssumedTurn { line: 5, side: Side::Black });
    let told = read(two.as_bytes(), &ReadOptions { turn: Some(Side::White), ..ReadOptions::default() }).unwrap();
    assert_eq!((told.records[1].start().turn(), told.notes), (Side::White, vec![]));
}

#[test]
fn a_damaged_diagram_is_refused() {
    assert_eq!(error(". . B\n. . .\nБ . ."), (3, Problem::MixedLetters));
    assert_eq!(error(". . B\n. ? .\nW . ."), (2, Problem::Symbol('?')));
    assert_eq!(error(". . B\n. .\nW . ."), (2, Problem::RaggedRow { found: 2, expected: 3 }));
    assert_eq!(error("4 . . B\n2 . . .\n1 W . ."), (1, Problem::Labels));
    assert_eq!(error("3 . . . ? ?\n2 . . . . B\n1 W . . . ."), (1, Problem::Symbol('?')));
    assert_eq!(error("....B\nW....\n..oo."), (3, Problem::Symbol('o')));
    assert_eq!(error(". B    x B\nW .    W ."), (1, Problem::SideBySide));
    assert_eq!(error("A B C D\n. . B\nW . ."), (1, Problem::Labels));
}

#[test]
fn the_five_sgf_dialects() {
    for text in [
        "(;GM[18]FF[4]SZ[10];W[gjgeec];B[adcfci])",
        "(;FF[4]CA[UTF-8]PB[bo]PW[al]RE[1-0]GM[18];W[gjgeec];B[adcfci];W[djdf])",
        "(;EV[x]PB[bo]PW[al];W[g1-g6/e8];B[a7-c5/c2];W[resign])",
        "(;GM[18]IP[3q2q3/10/4p5/q8q/6Q3/10/Q8Q/10/10/3Q6[PPpp] b - - 1 1];B[adcfci])",
        "From a letter:\n( ;gm[18] ; w[GJGEEC] ; b[ADCFCI] )\nRegards",
    ] {
        assert_eq!(fens(text), [OPENING], "{text}");
    }
    assert_eq!(reading("(;GM[18];W[gjge])").notes, [Note::HalfMove { line: 1 }]);
    assert_eq!(fens("(;FF[4]GM[18]SZ[10];B[gjgeec];W[adcfci])"), ["3Q2Q3/10/4*5/9Q/6q3/2Q7/q8q/10/2*7/3q6 b - - 2 2"]);
    let katago = "(;FF[4]GM[1]SZ[10]AB[da][ga][ad][jd]AW[ag][jg][dj][gj];B[ga];B[gf];B[eh];W[])";
    assert_eq!(fens(katago), ["3q6/10/10/q8q/10/6q3/Q8Q/4*5/10/3Q2Q3 w - - 1 2"]);
    assert_eq!(
        fens("(;SZ[8])(;SZ[3:2]AW[ab]AB[ca]AA[ba:bb]PL[B])")[..],
        ["2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2 w - - 0 1", "1*q/Q*1 b - - 2 2"]
    );
}

#[test]
fn sgf_keeps_names_comments_side_lines_and_unknown_properties() {
    let text = "(;FF[4]GM[18]CA[UTF-8]SZ[5]AW[ae]AB[ea]PL[W]PW[Аня]ZZ[a\\:b][c]\n\
                (;W[aebdbe]C[a \\] b\\\\]\n;B[eadbeb])\n(;W[aeadae]LB[aa:x]))\n";
    let record = &reading(text).records[0];
    assert_eq!(write_sgf(record), text);
    assert_eq!(record.player(Side::White).unwrap(), "Аня");
    assert_eq!(record.property(record.children(NodeId::ROOT)[0], "C").unwrap(), "a ] b\\");

    let loose = &reading("(;SZ[5]AW[ae]AB[ea]C[one];C[two](;C[three];W[aebdbe])(;W[aeadae]))").records[0];
    assert_eq!(loose.property(NodeId::ROOT, "C").unwrap(), "one\n\ntwo");
    assert_eq!(loose.property(loose.children(NodeId::ROOT)[0], "C").unwrap(), "three");
}

#[test]
fn text_beside_an_sgf_is_named_in_a_note() {
    let pasted = reading("\nOur game:\n(;GM[18];W[gjgeec])\n\n1. a1-b2/b1\n2. e5-d4/e4");
    assert_eq!(pasted.notes, [Note::SkippedLine { line: 2 }, Note::SkippedLine { line: 5 }]);
    assert_eq!(reading("(;GM[18])\n\u{feff}(;GM[18])\n\u{1a}").notes, []);
}

#[test]
fn broken_sgf_is_refused() {
    assert_eq!(error("(;GM[1]SZ[9];B[aa];W[bb])").1, Problem::OtherGame("1".into()));
    assert_eq!(error("(;GM[18];W[gjgeec]\n;B[adc"), (2, Problem::CutShort));
    assert_eq!(error("(;GM[18];W[gjgeec]);B[adcfci])").1, Problem::Unexpected('B'));
    assert_eq!(error("(;GM[18];W[gjgeec])\n; B[adcfci]"), (2, Problem::Unexpected('B')));
    assert_eq!(error("(;GM[18];W[gjgeec];AA[aa])").1, Problem::LateSetup);
    assert!(matches!(error("(;GM[18];W[gjgeec];W[djdfde])").1, Problem::Move { fault: MoveFault::OutOfTurn, .. }));
    assert!(matches!(error("(;GM[18];W[gjge];B[adcfci])").1, Problem::Move { number: 1, .. }));
    assert!(matches!(error("(;GM[18]SZ[19])").1, Problem::Fen(FenError::Size(_))));
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| "(;".repeat(depth) + &")".repeat(depth);
    assert_eq!(reading(nested(MAX_DEPTH)).records.len(), 1);
    assert_eq!(error(&nested(MAX_DEPTH + 1)).1, Problem::TooDeep);
    assert_eq!(error(&" ".repeat(MAX_BYTES + 1)).1, Problem::TooLarge);
    assert_eq!(error(&".\n".repeat(MAX_RECORDS + 1)), (MAX_RECORDS + 1, Problem::TooMany));
    assert_eq!(error(" \n").1, Problem::Nothing);
}

#[test]
fn what_would_take_many_times_its_size_is_refused() {
    let many = |part: &str| part.repeat(MAX_NODES + 1);
    for text in [format!("({})", many(";C[x]")), many("(;C[x])"), format!("a1-b2/b1 {}", many("{}")), many("word\n")] {
        assert_eq!(error(&text).1, Problem::TooManyNodes, "{}", &text[..20]);
    }
}

#[test]
fn an_empty_setup_is_none() {
    assert_eq!(fens("(;GM[18]SZ[10]AB[];W[gjgeec];B[adcfci])"), [OPENING]);
    assert_eq!(error("(;GM[18]SZ[10]AW[gj]AB[];W[gjgeec];B[adcfci])").1, Problem::NoAmazons(Side::Black));
}

#[test]
fn every_encoding_gives_the_same_record() {
    for (name, legacy) in [
        ("Аня", encoding_rs::WINDOWS_1251),
        ("Иван Петров", encoding_rs::WINDOWS_1251),
        ("Ян", encoding_rs::WINDOWS_1251),
        ("北京理工大学", encoding_rs::GBK),
        ("Müller", encoding_rs::WINDOWS_1252),
    ] {
        let text = format!("(;GM[18]PW[{name}]\r;W[gjgeec])");
        let little: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [format!("\u{feff}{text}").into_bytes(), little, big, legacy.encode(&text).0.into_owned()] {
            assert_eq!(reading(bytes).records[0].player(Side::White).unwrap(), name);
        }
    }
    assert_eq!(fens(encoding_rs::WINDOWS_1251.encode("· Ч\nБ х").0), ["1q/Q* b - - 1 1"]);
    assert_eq!(fens(encoding_rs::WINDOWS_1252.encode("· B\nW ×").0), ["1q/Q* b - - 1 1"]);
    assert_eq!(fens(encoding_rs::WINDOWS_1252.encode("A1-B2×B1 E5-D4×E4").0), [SECOND_DIAGRAM]);
    assert_eq!(fens(format!("(;GM[18]C[{}];W[gjgeec];B[adcfci])", "\0".repeat(40))), [OPENING]);
    let championship = reading(encoding_rs::GBK.encode("#[AM][甲][乙][后手胜][];\r\n1 g1g6(e8)\r\n#[AM][丙][丁]").0);
    assert_eq!(championship.records[0].property(NodeId::ROOT, "RE").unwrap(), "B+");
    assert_eq!(championship.records[1].player(Side::Black).unwrap(), "丁");
}
