//! Classes: who may do what, tournaments with their mishaps, and deletion.

mod common;

use std::collections::BTreeSet;

use amazons_engine::Random;
use amazons_rooms::{Refusal, Request};
use common::*;
use serde_json::{Value, json};

struct School {
    host: Host,
    teacher: Value,
}

impl School {
    fn new() -> School {
        let mut host = Host::new();
        School { teacher: host.ask(Request::NewClass).unwrap(), host }
    }

    fn join(&mut self, name: &str) -> Result<Value, Refusal> {
        self.host.in_class(&json!({"code": self.teacher["code"]}), json!({"join": {"name": name}}))
    }

    /// The teacher's view afterwards.
    fn tell(&mut self, instruction: Value) -> Result<Value, Refusal> {
        Ok(self.host.in_class(&self.teacher, json!({"instruct": instruction}))?["teacher"].take())
    }

    fn view(&mut self) -> Value {
        self.host.look(&self.teacher).unwrap()["teacher"].take()
    }

    /// The key of a pupil's game under way.
    fn game_of(&mut self, pupil: &Value) -> Value {
        json!({"code": self.host.look(pupil).unwrap()["pupil"]["playing"], "token": pupil["token"]})
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[test]
fn only_the_teacher_teaches() {
    let mut school = School::new();
    let pupil = school.join("Аня").unwrap();
    let visitor = json!({"code": pupil["code"]});
    for action in
        [json!({"instruct": {"do": "round"}}), json!({"standings": {}}), json!({"games": {}}), json!({"delete": {}})]
    {
        assert_eq!(school.host.in_class(&pupil, action.clone()), Err(Refusal::WrongToken));
        assert_eq!(school.host.in_class(&visitor, action), Err(Refusal::NoToken));
    }
    assert_eq!(school.host.look(&pupil).unwrap()["teacher"], Value::Null);
    assert!(!school.host.look(&visitor).unwrap().to_string().contains("Аня"));
}

#[test]
fn a_seat_that_is_given_back_goes_to_the_new_device_with_its_game() {
    let mut school = School::new();
    let old_phone = school.join("Аня").unwrap();
    school.join("Боря").unwrap();
    assert_eq!(school.join("аня"), Err(Refusal::NameTaken));
    school.tell(json!({"do": "round"})).unwrap();
    let old_seat = school.game_of(&old_phone);
    school.tell(json!({"do": "door", "open": false})).unwrap();
    school.tell(json!({"do": "release", "pupil": 1})).unwrap();
    assert_eq!(school.join("Вера"), Err(Refusal::DoorClosed));
    let new_phone = school.join("аня").unwrap();
    assert_eq!(school.host.in_game(&old_seat, json!({"resign": {}})), Err(Refusal::WrongToken));
    let seat = school.game_of(&new_phone);
    school.host.in_game(&seat, json!({"resign": {}})).unwrap();
    assert_eq!(school.view()["standings"][0]["name"], "Боря");
}

#[test]
fn free_play_pairs_phones_with_phones_and_paper_with_paper() {
    let mut school = School::new();
    for (online, on_paper) in [("A", "p"), ("B", "q")] {
        school.tell(json!({"do": "add", "name": on_paper})).unwrap();
        school.join(online).unwrap();
    }
    let view = school.tell(json!({"do": "round"})).unwrap();
    let on_paper: Vec<&Value> = list(&view["tables"]).iter().map(|table| &table["board"]["on_paper"]).collect();
    assert_eq!(on_paper, [true, false]);
}

#[test]
fn a_refused_instruction_leaves_nothing_behind() {
    let mut school = School::new();
    let pupil = school.join("Аня").unwrap();
    school.join("Боря").unwrap();
    school.tell(json!({"do": "round"})).unwrap();
    let before = school.tell(json!({"do": "away", "pupil": 2, "away": true})).unwrap();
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
            school.join(&format!("child {number}")).unwrap();
        }
        let mut view = school.tell(json!({"do": "begin", "system": system, "position": PAPER})).unwrap();
        for _ in 0..5 {
            assert_eq!(school.tell(json!({"do": "round"})), Err(Refusal::RoundUnfinished));
            match random.below(4) {
                0 => drop(school.tell(json!({"do": "remove", "pupil": view["pupils"][0]["id"]})).unwrap()),
                1 => {
                    school.join(&format!("child {joined}")).unwrap();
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
        let tables = list(&view["tables"]);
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
fn a_deleted_class_leaves_no_name_on_the_disk() {
    let mut school = School::new();
    let pupil = school.join("Zyxwvu").unwrap();
    school.join("Bo").unwrap();
    school.tell(json!({"do": "round"})).unwrap();
    let game = school.game_of(&pupil);
    let is_on_disk = |school: &School| {
        let files = school.host.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let mut contents = files.filter_map(|path| std::fs::read(path).ok());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains("Zyxwvu"))
    };
    assert!(is_on_disk(&school));
    school.host.in_class(&school.teacher, json!({"delete": {}})).unwrap();
    assert_eq!(school.host.look(&game), Err(Refusal::UnknownCode));
    assert!(!is_on_disk(&school));
}
