//! Classes: pairing, tournaments with their mishaps, and tasks.

mod common;

use std::collections::BTreeSet;

use amazons_engine::Random;
use amazons_rooms::{Refusal, Request, Topic};
use common::*;
use serde_json::{Value, json};

#[test]
fn free_play_pairs_phones_with_phones_and_paper_with_paper() {
    let mut school = School::new();
    for (online, on_paper) in [("A", "p"), ("B", "q")] {
        school.tell(json!({"do": "add", "name": on_paper})).unwrap();
        school.join(online);
    }
    let view = school.tell(json!({"do": "round"})).unwrap();
    let on_paper: Vec<&Value> = list(&view["tables"]).iter().map(|table| &table["board"]["on_paper"]).collect();
    assert_eq!(on_paper, [true, false]);
}

#[test]
fn a_refused_instruction_leaves_nothing_behind() {
    let mut school = School::new();
    let pupil = school.join("Аня");
    let other = school.join("Боря");
    let other = school.id_of(&other);
    school.tell(json!({"do": "round"})).unwrap();
    let before = school.tell(json!({"do": "away", "pupil": other, "away": true})).unwrap();
    // It calls the game off before it finds that there is nobody to pair.
    assert_eq!(school.tell(json!({"do": "begin", "system": "swiss", "position": PAPER})), Err(Refusal::NobodyToPair));
    let game = school.game_of(&pupil);
    assert!(school.view() == before && school.host.look(&game).is_ok());
}

#[test]
fn tournaments_with_arrivals_leavers_and_corrections_add_up() {
    for (seed, system) in (0..12).zip(["swiss", "round-robin"].into_iter().cycle()) {
        let mut random = Random::new(seed);
        let mut school = School::new();
        let mut joined = 4 + random.below(4);
        for number in 0..joined {
            school.join(&format!("child {number}"));
        }
        let mut view = school.tell(json!({"do": "begin", "system": system, "position": PAPER})).unwrap();
        for _ in 0..5 {
            assert_eq!(school.tell(json!({"do": "round"})), Err(Refusal::RoundUnfinished));
            match random.below(4) {
                0 => drop(school.tell(json!({"do": "remove", "pupils": [view["pupils"][0]["id"]]})).unwrap()),
                1 => {
                    school.join(&format!("child {joined}"));
                    joined += 1;
                }
                _ => {}
            }
            for table in list(&view["tables"]) {
                let winner = ["white", "black"][random.below(2)];
                school.tell(json!({"do": "result", "game": table["game"], "winner": winner})).unwrap();
            }
            school.host.restart(random.below(2) == 0, 7);
            let Ok(next) = school.tell(json!({"do": "round"})) else { break };
            view = next;
        }
        let view = school.view();
        let past = school.host.in_class(&school.teacher, json!({"past": {}})).unwrap();
        let tables = [list(&view["tables"]), list(&past["tables"])].concat();
        let pair = |table: &Value| BTreeSet::from(["white", "black"].map(|side| table[side].to_string()));
        assert_eq!(tables.iter().map(pair).collect::<BTreeSet<_>>().len(), tables.len(), "{seed}");
        for place in list(&view["standings"]) {
            let wins =
                tables.iter().filter(|table| table["winner"].as_str().is_some_and(|side| table[side] == place["name"]));
            let byes = place["points"].as_u64().unwrap() - wins.count() as u64;
            assert!(byes <= if system == "swiss" { 2 } else { 0 }, "{seed}: {place}");
        }
    }
}

#[test]
fn a_round_that_is_called_off_leaves_no_gap() {
    let mut school = School::new();
    let ids = ["A", "B", "C", "D"].map(|name| school.join(name)).map(|key| school.id_of(&key));
    let first = school.tell(json!({"do": "pair", "pupils": ids[..2]})).unwrap()["tables"][0].take();
    school.tell(json!({"do": "pair", "pupils": ids[2..]})).unwrap();
    let view = school.tell(json!({"do": "result", "game": first["game"], "winner": null})).unwrap();
    assert_eq!((&view["rounds"], &view["tables"][0]["round"], list(&view["tables"]).len()), (&json!(1), &json!(1), 1));
}

#[test]
fn what_is_sent_after_a_change_does_not_grow_with_the_past() {
    let mut school = School::new();
    let pupils = ["A", "B", "C", "D"].map(|name| school.join(name));
    let mut play_rounds = |count| {
        for _ in 0..count {
            for table in list(&school.tell(json!({"do": "round"})).unwrap()["tables"]) {
                school.tell(json!({"do": "result", "game": table["game"], "winner": "white"})).unwrap();
            }
        }
        // Only the numbers may get longer.
        let size = |view: Value| view.to_string().replace(|symbol: char| symbol.is_ascii_digit(), "").len();
        [size(school.view()), size(school.host.look(&pupils[0]).unwrap())]
    };
    assert_eq!(play_rounds(1), play_rounds(30));
}

#[test]
fn a_mark_that_is_repeated_changes_nothing() {
    let mut school = School::new();
    let pupil = school.join("Аня");
    let task = school.tell(json!({"do": "assign", "positions": [PAPER, PAPER]})).unwrap()["tasks"][0]["id"].take();
    let (code, task) = (pupil["code"].as_str().unwrap().parse().unwrap(), task.as_u64().unwrap() as u32);
    let mut mark = |index| school.host.serve(&[Request::Solved { code, token: token(&pupil).unwrap(), task, index }]);
    assert_eq!([mark(1).changed, mark(1).changed], [vec![Topic::Teaching(code)], vec![]]);
    assert!(mark(2).replies[0].is_err());
    assert_eq!(school.view()["tasks"][0]["marks"][0][1]["solved"], 0b10);
}
