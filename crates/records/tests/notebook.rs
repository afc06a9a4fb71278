//! Games and positions as people really type, paste and save them. `notebook/INDEX.tsv` has the right readings.

use amazons_records::*;
use amazons_rules::*;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/notebook");

fn file(name: &str) -> Vec<u8> {
    std::fs::read(format!("{FOLDER}/{name}")).unwrap()
}

/// The last position of each record, without its counters.
fn ends(reading: &Reading) -> String {
    let end = |record: &Record| record.main_line().position().to_string().split(" - ").next().unwrap().to_owned();
    reading.records.iter().map(end).collect::<Vec<_>>().join("; ")
}

fn reading(text: impl AsRef<[u8]>) -> Reading {
    let bytes = text.as_ref();
    read(bytes, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}: {}", String::from_utf8_lossy(bytes)))
}

fn problem(text: impl AsRef<[u8]>) -> Problem {
    read(text.as_ref(), &ReadOptions::default()).map(|reading| ends(&reading)).unwrap_err().problem
}

/// Checks all the texts before it fails, so that one run shows every misreading.
fn all_end_in(expected: &str, texts: &[&str]) {
    let result = |text: &str| read(text.as_bytes(), &ReadOptions::default()).map(|reading| ends(&reading));
    let wrong = texts.iter().filter(|text| result(text).as_deref() != Ok(expected));
    let wrong: Vec<String> = wrong.map(|text| format!("{text:?} gave {:?}", result(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const TWO_MOVES: &str = "5/3q*/5/1Q3/1*3 w";

#[test]
fn the_notebook_files() {
    let index = String::from_utf8(file("INDEX.tsv")).unwrap();
    let mut wrong = Vec::new();
    for line in index.lines().skip(1) {
        let [name, options, must, expected, _] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let options =
            ReadOptions { turn: (options == "--turn black").then_some(Side::Black), ..ReadOptions::default() };
        let result = read(&file(name), &options).map(|reading| ends(&reading));
        let is_right = match &result {
            Ok(found) => must == "sgf" || (must.starts_with("read") && found == expected),
            Err(_) => must.ends_with("refuse"),
        };
        if !is_right {
            wrong.push(format!("{name}: {result:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_notebook_files_are_refused_or_noted_for_the_right_cause() {
    let crooked = |fault: &MoveFault| matches!(fault, MoveFault::Illegal(IllegalMove::NotStraight { .. }));
    assert!(
        matches!(problem(file("05-first-move-slip-a.txt")), Problem::Move { number: 1, fault, .. } if crooked(&fault))
    );
    assert_eq!(
        reading(file("12-cyrillic-columns-a.txt")).notes,
        [Note::CyrillicColumns { line: 1, alphabetical: true }]
    );
    assert_eq!(problem(file("13-skipped-move-lines-a.txt")), Problem::StrayLine("1 DJGGBB DADJBJ".into()));
    assert!(matches!(reading(file("14-gbk-names-a.sgf")).notes[..], [Note::AssumedEncoding { line: 1, .. }]));
    assert_eq!(reading(file("20-cross-start-a.sgf")).notes, [Note::CrossStart { line: 1 }]);
    assert!(matches!(problem(file("26-foreign-position-a.txt")), Problem::Fen(FenError::Symbol { symbol: 'b', .. })));
    assert_eq!(problem(file("27-word-file-a.rtf")), Problem::Document);
    let sgf = write_sgf(&reading(file("15-lost-names-a.pgn")).records[0]);
    assert!(["PW[White]", "PB[Black]", "RE[B+]", "]C[too slow]"].iter().all(|part| sgf.contains(part)), "{sgf}");
}

#[test]
fn tables_of_squares() {
    all_end_in(
        TWO_MOVES,
        &[
            ",A,B,C,D,E\n5,,,,,\n4,,,,Ч,х\n3,,,,,\n2,,Б,,,\n1,,х,,,\n",
            "\"\";\"A\";\"B\";\"C\";\"D\";\"E\"\n5;;;;;\n4;;;;\"B\";\"x\"\n3;;;;;\n2;;\"W\";;;\n1;;\"x\";;;\n;;;;;\n",
            ";A;B;C;D;E;Заметки\n5.0;;;;;;\n4.0;;;;Ч;х;тут чёрные\n3.0;;;;;;\n2.0;;Б;;;;\n1.0;;х;;;;",
            ",№,A,B,C,D,E\n0,5,,,,,\n1,4,,,,B,x\n2,3,,,,,\n3,2,,W,,,\n4,1,,x,,,",
            "Задача 3;;;;;;\n;;;;;;\n;;А;Б;В;Г;Д\n;5;;;;;\n;4;;;;Ч;х\n;3;;;;;\n;2;;Б;;;\n;1;;х;;;",
            "\tA\tB\tC\tD\tE\n5\n4\t\t\t\tЧ\tх\n3\n2\t\tБ\n1\t\tх\n",
            "\t\t\t\t\n\t\t\tЧ\tх\n\t\t\t\t\n\tБ\t\t\t\n\tх\t\t\t\n",
            ";;;;\n;;;Ч;х\n;;;;\n;Б;;;\n;х;;;",
            "5;;;;;\n4;;;;Ч;х\n3;;;;;\n2;;Б;;;\n1;;х;;;\n;A;B;C;D;E",
            "A,B,C,D,E\n,,,,\n,,,B,x\n,,,,\n,W,,,\n,x,,,",
            "|   | A | B | C | D | E |\n|---|:-:|---|---|---|---|\n| **5** | | | | | |\n| 4 | | | | Ч | х |\n| 3 | | | | | |\n| 2 | | Б | | | |\n| 1 | | х | | | |",
            "```\n5 o o o o o\n4 o o o Ч х\n3 o o o o o\n2 o Б o o o\n1 o х o o o\n```",
            "00000\n000Bx\n00000\n0W000\n0x000",
            "№ 4\n□ □ □ □ □\n□ □ □ Ч х\n□ □ □ □ □\n□ Б □ □ □\n□ х □ □ □",
            "Поле 5×5\nБелые: B2\nЧёрные: D4\nСтрелы: B1, E4",
            "White: b2\nBlack: d4\nBurned: b1, e4",
            "White: b2\nBlack: d4\nArrows: b1 and e4",
            "White: b2\nBlack: d4\nArrows: b1,\ne4",
            "*****\n.....\n...Bx\n.....\n.W...\n.x...\n#####",
            "White: b2; Black: d4; Arrows: b1 e4",
            "Белые — B2\nЧёрные — D4\nКрестики — B1, E4\nХод белых",
        ],
    );
    assert!(matches!(problem("\t\t\t\tЧ\n\n\n\nБ"), Problem::RaggedRow { .. }));
    assert_eq!(problem(";A;B;C\nn/a;;;Ч\n2;;;\n1;Б;;"), Problem::Labels);
    assert_eq!(problem("..B   x.B\nW..   W.."), Problem::SideBySide);
    assert!(matches!(problem("..B\n...\nW."), Problem::RaggedRow { found: 2, expected: 3 }));
    assert!(matches!(problem("6×6\n. . Ч\n. . .\nБ . ."), Problem::OtherSize { .. }));
}

#[test]
fn a_caption_says_who_moves() {
    let board = ". . Ч\n. . .\nБ . .";
    let captioned = [
        "Ход чёрных\n{}",
        "{}\nBlack to move.",
        "Задача 2 (ходят черные)\n\n{}",
        "{}\n\nЧёрные начинают и выигрывают.",
        "Black's turn:\n{}",
    ];
    let texts = captioned.map(|text| text.replace("{}", board));
    all_end_in("2q/3/Q2 b", &texts.each_ref().map(String::as_str));
    all_end_in(
        "2q/3/Q2 b",
        &[". . Ч\n. . .   Ход чёрных\nБ . .", "Ход че\u{308}рных\n2q/3/Q2", "2q/3/Q2\nХод за чёрными"],
    );
    all_end_in("2q/3/Q2 w", &[&format!("После хода чёрных\n{board}"), &format!("Последний ход чёрных\n{board}")]);
    let both = ["Ход чёрных\n{}\n\nЗадача 2\n{}", "{}\nХод чёрных\n\n{}", "{}\n\nХод чёрных\n\n{}\n\nХод белых"];
    all_end_in("2q/3/Q2 b; 2q/3/Q2 w", &both.map(|text| text.replace("{}", board)).each_ref().map(String::as_str));
}

#[test]
fn words_among_the_moves() {
    all_end_in(
        TWO_MOVES,
        &[
            "Ход 1: A1-B2, стрела B1\nХод 2: E5-D4 (стрела E4)",
            "1. Белые: с A1 на B2, выстрел в B1\n1. Чёрные: с E5 на D4 и стреляют в E4",
            "Move 1. White: A1 to B2, arrow B1. Black: E5 to D4, shoots at E4",
            "- A1-B2/B1\n• E5-D4/E4\n",
            "* Б: A1-B2/B1\n* Ч: E5-D4/E4\nКонец",
            "№;Белые;Чёрные;Время\n1.0;A1-B2/B1;E5-D4/E4;12\n2.0;;;\n3.0;;;",
            "ход,откуда,куда,стрела,кто\n1,A1,B2,B1,Аня\n2,E5,D4,E4,Петя",
            "Аня,1,a1-b2/b1,хорошо\nПетя,2,e5-d4/e4,так себе",
            "| # | White | Black |\n|---|---|---|\n| 1 | a1-b2/b1 | e5-d4/e4 |\n| 2 | | |",
            "1. a1-b2/b1! сильный ход\tE5-D4/E4?!",
            "1. a1-b2/b1 $1 {one\ntwo\n\nthree} 1... e5-d4/e4 *",
            "1. a1-b2/b1 (лучше было a1-c3/c4)\nЗдесь чёрные задумались.\n2. e5-d4/e4\n3. мат",
            "Аня: a1-b2/b1\nПетя: e5-d4/e4",
            "1. a1-b2/b1 0.5s e5-d4/e4 1.2s",
            "Аня a1-b2/b1 Петя e5-d4/e4",
            "Первый ход: a1-b2/b1\nВторой ход: e5-d4/e4",
            "⚪ a1-b2/b1 ⚫ e5-d4/e4",
            "１．Ａ１－Ｂ２／Ｂ１　Ｅ５－Ｄ４／Ｅ４",
            "Белые: B2 B1\nЧёрные: D4 E4",
            "А1-Б2/Б1 Д5-Г4/Д4",
            "А1-В2/В1 Е5-Д4/Е4",
            "Qb2,b1 Qd4,e4",
            "1. a1b2 P@b1 2. e5d4 P@e4",
            "position fen 4q/5/5/5/Q4 w - - 0 1 moves a1b2,b2b1 e5d4,d4e4",
            "Смотри: https://example.org/a/#v=1&fen=4q/5/5/5/Q4_w&n=2&moves=a1b2b1.e5d4e4. Здорово?",
            "(see http://127.0.0.1:5959/#v=1&fen=4q/5/5/5/Q4_w&n=2&moves=a1b2b1.e5d4e4)",
            ". . . . Ч\n. . . . .\n. . . . .\n. Б . . .\n. х . . .\n1... e5-d4/e4",
            "Белые: A1\nЧёрные: E5\n1. A1-B2/B1 E5-D4/E4",
        ],
    );
    all_end_in("3q2q3/10/4*5/9q/6Q3/2q7/Q8Q/10/2*7/3Q6 w", &["1. Qgg6,e8 Qc5,c2", "1. Qg1g6,e8 Q7c5,c2"]);
    let json = r#"{"requests": [{"x0":-1,"y0":-1,"x1":-1,"y1":-1,"x2":-1,"y2":-1}, {"x0":0,"y0":5,"x1":3,"y1":5,"x2":2,"y2":4}],
                   "responses": [{"x0":0,"y0":2,"x1":0,"y1":4,"x2":4,"y2":0}]}"#;
    all_end_in("2q1*q2/8/7q/8/q1*5/3Q3Q/8/2Q2Q2 b", &[json, "2\n-1 -1 -1 -1 -1 -1\n0 2 0 4 4 0\n0 5 3 5 2 4\n"]);
}

#[test]
fn names_comments_and_the_result_reach_the_record() {
    let text = "Кружок, 12 мая\nБелые: Аня\nЧёрные: Петя\n1. A1-B2/B1 — в центр\n2. E5-D4/E4\nЧёрные сдались\n\n\
                Вторая\n1. a1-a2/a1 0-1";
    let Reading { records, notes, .. } = reading(text);
    let sgf = write_sgf(&records[0]);
    assert!(sgf.contains("PW[Аня]PB[Петя]C[Кружок, 12 мая]RE[W+R]\n;W[aebdbe]C[в центр]\n"), "{sgf}");
    assert_eq!(records[1].outcome(), Some(Outcome::new(Side::Black, Ending::Unstated)));
    assert_eq!((records[1].property(NodeId::ROOT, "C").as_deref(), notes), (Some("Вторая"), vec![]));

    let result = |last: &str| reading(format!("a1-b2/b1\n{last}")).records[0].property(NodeId::ROOT, "RE");
    let results =
        ["window", "resigns", "White won on time", "Победа чёрных", "Петя сдался", "Белые выигрывают\ne5-d4/e4"];
    assert_eq!(
        results.map(result).each_ref().map(Option::as_deref),
        [None, Some("W+R"), Some("W+T"), Some("B+"), None, None]
    );
}

#[test]
fn what_might_have_been_is_no_result() {
    let result = |last: &str| reading(format!("a1-b2/b1\n{last}")).records[0].property(NodeId::ROOT, "RE");
    for text in ["Белые не сдались", "Black didn't resign", "White almost won", "Белые начинают и выигрывают"]
    {
        assert_eq!(result(text), None, "{text}");
    }
    for (text, expected) in [("1 - 0", "W+"), ("Итог: 0:1", "B+"), ("Чёрные сдались\nБелые чуть не проиграли", "W+R")]
    {
        assert_eq!(result(text).as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn a_line_with_squares_is_never_passed_over_in_silence() {
    for text in [
        "a1-b2/b1\nПотом чёрные сыграли e5-d4/e4",
        "\na1-b2/b1 грозит e5-d4/e4",
        "a1-b2/b1\nУгроза: e5-d4/e4",
        "1. a1-b2/b1\nЛучше было 2. e5-d4/e4",
        "Q1q w\nWhite should try a1-b1/a1",
    ] {
        assert_eq!(reading(text).notes, [Note::KeptAsComment { line: 2 }], "{text}");
    }
    assert!(matches!(problem("Белые: a1-b2/b1\nБелые: e5-d4/e4"), Problem::Move { fault: MoveFault::OutOfTurn, .. }));
}

#[test]
fn cyrillic_columns_that_are_legal_either_way_are_asked_about() {
    let [look_alike, alphabetical] = ["a1-b1/a1", "a1-c1/a1"].map(|mv| mv.parse().unwrap());
    assert_eq!(problem("А1-В1/А1"), Problem::WhichColumns { look_alike, alphabetical });
    assert_eq!(read_typed(&Position::paper(), "А1-В1/А1"), Err(MoveFault::AmbiguousColumns));
    assert_eq!(read_typed(&Position::paper(), "А1-В3/В1"), Ok(Typed::Move("a1-c3/c1".parse().unwrap())));
}

#[test]
fn sgf_from_other_programs_means_what_it_meant_there() {
    let golem = &reading("(;EV[x]PB[first]PW[second];W[g1-g6/e8];B[resign])").records[0];
    assert_eq!(golem.player(Side::White).unwrap(), "first");
    assert_eq!(golem.outcome(), Some(Outcome::new(Side::White, Ending::Resignation)));
    let again = |text: &str| write_sgf(&reading(text).records[0]);
    assert!(again("(;GM[18]PW[al]RE[1-0];W[gjgeec])").contains("PW[al]RE[W+]"));

    let book = "(;GM[18]SZ[3]C[Book](;AW[ac]AB[ca]PL[B]C[One])(;C[Two];AW[aa]AB[cc];W[aaabaa]))";
    assert_eq!(ends(&reading(book)), "2q/3/Q2 b; *2/Q2/2q b");
    let repeated = "(;GM[18]SZ[5]AW[ae]AB[ea](;W[aebdbe])(;W[aebdbe];B[eadbeb]))";
    assert_eq!((ends(&reading(repeated)), again(repeated).matches(";B[").count()), ("4q/5/5/1Q3/1*3 b".to_owned(), 1));
}

#[test]
fn a_collection_that_is_cut_short_gives_its_whole_games() {
    for (text, line) in [("(;GM[18];W[gjgeec])\n(;GM[18];W[gj", 2), ("1. g1-g6/e8 1-0\n1. g1-g6/e8\n2. a7-c", 3)] {
        let Reading { records, notes, .. } = reading(text);
        assert_eq!((records.len(), notes), (1, vec![Note::CutShort { line }]));
    }
}

#[test]
fn a_guessed_encoding_and_a_bad_byte_are_noted() {
    let damaged = ["(;GM[18]PW[Пётр]\nC[".as_bytes(), b"\xff])"].concat();
    let Reading { records, notes, .. } = reading(damaged);
    assert_eq!(
        (records[0].player(Side::White).unwrap().as_str(), notes),
        ("Пётр", vec![Note::BadByte { line: 2, encoding: "UTF-8" }])
    );

    let koi8 = encoding_rs::KOI8_R.encode("(;GM[18]PW[Ян])").0;
    let told = read(&koi8, &ReadOptions { encoding: "koi8-r".parse().ok(), ..ReadOptions::default() }).unwrap();
    assert_eq!((told.records[0].player(Side::White).unwrap().as_str(), told.notes), ("Ян", vec![]));
}

#[test]
fn the_notebook_files_read_the_same_as_windows_saves_them() {
    let mut wrong = Vec::new();
    for entry in std::fs::read_dir(FOLDER).unwrap().map(Result::unwrap) {
        let Ok(text) = std::fs::read_to_string(entry.path()) else { continue };
        let Ok(clean) = read(text.as_bytes(), &ReadOptions::default()) else { continue };
        let text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let (legacy, _, is_lossy) = encoding_rs::WINDOWS_1251.encode(text.trim_start_matches('\u{feff}'));
        for bytes in [Some(wide), (!is_lossy).then(|| legacy.into_owned())].into_iter().flatten() {
            let saved = read(&bytes, &ReadOptions::default());
            if saved.as_ref().map(ends) != Ok(ends(&clean)) {
                wrong.push(format!("{:?}: {saved:?}", entry.file_name()).chars().take(300).collect::<String>());
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
