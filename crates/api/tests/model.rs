//! Seeded random sequences of every request, with a reload between any two, against what a game may and may not do.

mod common;

use std::{collections::BTreeSet, ops::Range};

use amazons_engine::Random;
use amazons_records::{ReadOptions, read};
use amazons_rules::{Move, Position};
use common::*;
use serde_json::{Value, json};

const SESSIONS: u64 = 150;
const STEPS: usize = 70;

fn source(random: &mut Random) -> Value {
    let players = [["human", "human"], ["human", "1"], ["2", "human"], ["1", "best"]];
    let boards = [json!({"custom": {"size": "4x3", "four": false}}), json!({"position": "Q2q/4/q2Q b"})];
    let results = ["B+R", "W+T", "B+F", "1-0", "Void"];
    match random.below(8) {
        0 => json!({"lesson": 2 + random.below(38)}),
        3 if random.below(2) == 0 => json!({"why": {"position": "3q/4/Q3 w", "played": "a1-b2/c2"}}),
        1 | 2 => {
            let root =
                format!("GM[18]SZ[4]AW[ad]AB[da]PW[al]PB[bo]DT[2020-02-02]RE[{}]", random.pick(&results).unwrap());
            json!({"text": format!("(;{root};W[a1-b2/b1]C[Hm](;B[d4-c4/d4];W[b2-b3/b2])(;B[d4-d3/d4]))")})
        }
        _ => {
            json!({"game": {"board": boards[random.below(2)], "players": random.pick(&players), "seed": random.bits()}})
        }
    }
}

fn moves(list: &Value) -> Vec<Move> {
    serde_json::from_value(list.clone()).unwrap()
}

fn position(fen: &Value) -> Position {
    fen.as_str().unwrap().parse().unwrap()
}

fn any_move(position: &Position, random: &mut Random) -> Option<Move> {
    random.pick(&position.moves().collect::<Vec<_>>())
}

/// Some of the game's moves, and perhaps one of another line.
fn any_place(game: &Value, random: &mut Random) -> Vec<Move> {
    let mut line = moves(&game["moves"]);
    line.truncate(random.below(line.len() + 2));
    let end = line.iter().fold(position(&game["start"]), |at, &mv| at.play_unchecked(mv));
    line.extend(any_move(&end, random).filter(|_| random.below(2) == 0));
    line
}

fn request(page: &Page, random: &mut Random) -> Value {
    let here = position(&page.scene["view"]["position"]);
    let simple = ["look", "cancel", "undo", "undo", "redo", "redo", "retry-worst", "hint", "finish", "resign"];
    let simple = [&simple[..], &["answer", "explain"]].concat();
    match random.below(20) {
        0..=5 => json!({"do": "type", "text": any_move(&here, random).map_or("a1".into(), |mv| mv.to_string())}),
        6..=8 => json!({"do": "tap", "square": random.pick(&here.size().squares().iter().collect::<Vec<_>>())}),
        9..=11 => json!({"do": "reply"}),
        12 => json!({"do": "go", "moves": any_place(&page.game(), random)}),
        13 => json!({"do": "retry", "number": random.below(5)}),
        _ => json!({"do": random.pick(&simple)}),
    }
}

/// The export says of the game just what the state does, to any reader, and opens as the same game.
fn check_export(page: &mut Page) {
    let game = page.game();
    let export = page.ask("export");
    let record = read(export["sgf"].as_str().unwrap().as_bytes(), &ReadOptions::default()).unwrap().records.remove(0);
    if !moves(&game["moves"]).is_empty() {
        assert_eq!(record.main_line().moves(), moves(&game["moves"]));
        assert_eq!(json!(record.outcome()), game["outcome"]);
    }
    let reopened = page.call(json!({"call": "open", "source": {"text": export["sgf"]}})).unwrap();
    assert_eq!(reopened["state"]["game"], game);
    let linked = page.call(json!({"call": "open", "source": {"link": export["links"]["game"]}})).unwrap();
    let linked = &linked["state"]["game"];
    assert_eq!(linked["moves"], page.scene["main"]);
    assert_eq!(linked["id"] == game["id"], linked["moves"] == game["moves"]);
}

/// A listed amazon or step is just what a tap makes of it, and the listed moves are the legal ones.
fn check_choices(page: &mut Page, random: &mut Random) {
    let scene = page.scene.clone();
    let Some(steps) = scene["choices"]["steps"].as_object() else { return };
    let mut listed = Vec::new();
    for (from, landings) in steps {
        for (to, arrows) in landings.as_object().unwrap() {
            listed.extend(arrows.as_str().unwrap().split(' ').map(|arrow| format!("{from}-{to}/{arrow}")));
        }
    }
    let position: Position = scene["view"]["position"].as_str().unwrap().parse().unwrap();
    let legal: BTreeSet<String> = position.moves().map(|mv| mv.to_string()).collect();
    assert_eq!(BTreeSet::from_iter(listed), legal);

    let mv = any_move(&position, random).unwrap();
    page.scene["state"]["cursor"]["half"] = Value::Null;
    page.press("look");
    assert_eq!(page.status(), scene["choices"]["prompt"]);
    assert_eq!(page.scene["can"]["undo"], scene["choices"]["undo"]);
    let mut expected = page.scene["state"].clone();
    expected["cursor"]["half"] = json!({"from": mv.from, "to": mv.to});
    page.send(json!({"do": "tap", "square": mv.from}));
    page.send(json!({"do": "tap", "square": mv.to}));
    assert_eq!(page.scene["state"], expected);
    page.scene = scene;
}

fn study_size(page: &Page) -> usize {
    page.scene["state"]["study"].as_str().unwrap().matches(';').count()
}

/// Returns the ways in which games were changed.
fn run_sessions(seeds: Range<u64>) -> BTreeSet<String> {
    let mut page = Page::open(json!({"lesson": 0}));
    let mut met = BTreeSet::new();
    for seed in seeds {
        let mut random = Random::new(seed);
        page.reopen(source(&mut random));
        let mut mode = "play";
        for _ in 0..STEPS {
            if random.below(8) == 0 {
                mode = if mode == "play" { "explore" } else { "play" };
            }
            page.send_in(mode, json!({"do": "look"}));
            let before = page.game();
            let studied = study_size(&page);
            let in_task = !page.scene["view"]["task"].is_null();
            let request = request(&page, &mut random);
            let name = request["do"].as_str().unwrap().to_owned();
            page.send_in(mode, request);

            let after = page.game();
            let is_new_game = page.scene["view"]["messages"].to_string().contains("a new game from here");
            let is_playing = mode == "play" && ["type", "tap", "reply", "finish", "resign"].contains(&name.as_str());
            let context = format!("seed {seed}, {name} in {mode}");
            if is_new_game {
                assert!(is_playing && (in_task || !before["outcome"].is_null()), "{context}");
                let name_in = |game: &Value| game["seats"]["white"]["name"].clone();
                assert_eq!((&after["date"], name_in(&after)), (&json!(TODAY), name_in(&before)));
                assert_ne!(after["id"], before["id"], "{context}");
                met.insert(format!("new game by {name}"));
            } else if after != before {
                assert!(is_playing && !in_task && before["outcome"].is_null(), "{context}");
                assert!(
                    ["id", "start", "seats", "date", "seed"].iter().all(|key| after[key] == before[key]),
                    "{context}"
                );
                met.insert(format!("changed by {name}"));
            }
            assert!(is_new_game || study_size(&page) >= studied, "{context}");
            check_export(&mut page);
            check_choices(&mut page, &mut random);
        }
        let before = page.game();
        for name in ["truth", "assess", "review"] {
            page.ask(name);
        }
        page.press("look");
        assert_eq!(page.game(), before);
    }
    met
}

#[test]
fn only_playing_changes_a_game_and_nothing_changes_a_finished_one() {
    let first_half = std::thread::spawn(|| run_sessions(0..SESSIONS / 2));
    let mut met = run_sessions(SESSIONS / 2..SESSIONS);
    met.extend(first_half.join().unwrap());
    // The sequences are worth something only if they reach every way of changing a game.
    for way in ["type", "tap", "reply", "finish", "resign"] {
        assert!(met.contains(&format!("changed by {way}")), "{met:?}");
    }
    assert!(met.contains("new game by type") && met.contains("new game by reply"), "{met:?}");
}
