//! The ways into a class: a code gives no name and no seat.

mod common;

use amazons_rooms::{Network, Refusal};
use common::*;
use serde_json::{Value, json};

fn from(number: u8) -> Network {
    Network(Some([192, 0, 2, number].into()))
}

#[test]
fn a_knock_learns_nothing_and_takes_nothing() {
    let mut school = School::new();
    let owner = school.join("Аня");
    school.tell(json!({"do": "add", "name": "Вера"})).unwrap();
    let before = school.view()["pupils"].take();
    for (name, number) in [("Аня", 1), ("Вера", 2), ("Гоша", 3)] {
        let key = school.knock(name).unwrap();
        let mut view = school.host.look(&key).unwrap();
        view["revision"].take();
        let expected = json!({"room": "class", "code": key["code"], "is_open": true, "waiting": number, "pupil": null,
                              "teacher": null, "revision": null});
        assert_eq!(view, expected);
    }
    assert_eq!(school.view()["pupils"], before);
    assert_eq!(school.host.look(&owner).unwrap()["pupil"]["name"], "Аня");
}

#[test]
fn the_teacher_sees_whose_seat_each_knock_asks_for() {
    let mut school = School::new();
    let [anna, bo] = ["Anna", "Bo"].map(|name| school.join(name));
    let [anna, bo] = [anna, bo].map(|key| school.id_of(&key));
    let game = school.tell(json!({"do": "round"})).unwrap()["tables"][0]["game"].take();
    school.tell(json!({"do": "result", "game": game, "winner": "white"})).unwrap();
    school.tell(json!({"do": "remove", "pupils": [bo]})).unwrap();
    for name in ["\u{410}nna", "an\u{200b}na", "Bo", "Cy"] {
        school.knock(name).unwrap();
    }
    let told = |knock: &Value| json!([knock["pupil"], knock["has_rival"], knock["was_removed"]]);
    let knocks: Value = list(&school.view()["knocks"]).iter().map(told).collect();
    assert_eq!(knocks, json!([[anna, true, false], [anna, true, false], [bo, false, true], [null, false, false]]));
    assert_eq!(school.tell(json!({"do": "add", "name": "\u{410}nna"})), Err(Refusal::NameTaken));
}

#[test]
fn a_seat_goes_to_a_new_device_with_its_game_and_its_past() {
    let mut school = School::new();
    let [old_phone, _] = ["Аня", "Боря"].map(|name| school.join(name));
    for _ in 0..25 {
        school.tell(json!({"do": "round"})).unwrap();
        let seat = school.game_of(&old_phone);
        school.host.in_game(&seat, json!({"resign": {}})).unwrap();
    }
    school.tell(json!({"do": "round"})).unwrap();
    let old_seat = school.game_of(&old_phone);
    let new_phone = school.join("аня");
    assert_eq!(school.host.in_game(&old_seat, json!({"resign": {}})), Err(Refusal::WrongToken));
    assert_eq!(school.host.look(&old_seat), Err(Refusal::WrongToken));
    assert_eq!(school.game_of(&new_phone)["code"], old_seat["code"]);

    let mut tables: Vec<Value> = Vec::new();
    let last = school.host.look(&new_phone).unwrap()["pupil"]["last_table"].take();
    while tables.last().is_none_or(|each| each["table"] != last) {
        let after = tables.last().map_or(json!(0), |each| each["table"].clone());
        tables.extend_from_slice(list(
            &school.host.in_class(&new_phone, json!({"own-games": {"after": after}})).unwrap(),
        ));
    }
    let is_her_loss = |game: &Value| game[game["you"].as_str().unwrap()] == "Аня" && game["winner"] != game["you"];
    assert!(tables.len() == 25 && tables.iter().all(|each| is_her_loss(&each["game"])));
}

#[test]
fn a_pass_gives_one_seat_once_and_for_an_hour() {
    let mut school = School::new();
    let id = school.tell(json!({"do": "add", "name": "Вера"})).unwrap()["pupils"][0]["id"].take();
    school.tell(json!({"do": "door", "open": false})).unwrap();
    let issue = |school: &mut School| {
        school.host.in_class(&school.teacher, json!({"pass": {"pupil": id}})).unwrap()["token"].take()
    };
    let show = |school: &mut School, pass: &Value| school.knock_with(json!({"pass": pass}), from(1));
    let [replaced, pass] = [issue(&mut school), issue(&mut school)];
    assert_eq!(show(&mut school, &replaced), Err(Refusal::PassUsed));
    let key = show(&mut school, &pass).unwrap();
    assert_eq!(school.id_of(&key), id);
    assert_eq!(show(&mut school, &pass), Err(Refusal::PassUsed));
    let late = issue(&mut school);
    school.host.wait_minutes(61);
    assert_eq!(show(&mut school, &late), Err(Refusal::PassUsed));
}

#[test]
fn a_flood_fills_no_seat_keeps_no_other_network_out_and_goes_in_one_step() {
    let mut school = School::new();
    let flood: Vec<Value> = (0..200).map_while(|_| school.knock_with(json!({"name": "x"}), from(1)).ok()).collect();
    assert_eq!(flood.len(), 80);
    // Two networks share a bucket once in 65,536 stores.
    assert!((2..4).any(|other| school.knock_with(json!({"name": "Аня"}), from(other)).is_ok()));
    school.admit_latest().unwrap();
    let view = school.tell(json!({"do": "door", "open": false})).unwrap();
    assert_eq!((list(&view["knocks"]).len(), list(&view["pupils"]).len()), (0, 1));
    assert_eq!(school.host.look(&flood[0]), Err(Refusal::WrongToken));
    assert_eq!(school.knock("x"), Err(Refusal::DoorClosed));
}

#[test]
fn the_door_closes_an_hour_after_the_last_instruction() {
    let mut school = School::new();
    school.host.wait_minutes(50);
    let pupil = school.join("Аня");
    school.host.wait_minutes(50);
    let waiting = school.knock("Боря").unwrap();
    school.host.wait_minutes(11);
    assert_eq!(school.knock("Вера"), Err(Refusal::DoorClosed));
    assert!(school.host.look(&waiting).is_err() && school.host.look(&pupil).is_ok());
    for days in [7, -400] {
        school.tell(json!({"do": "door", "open": true})).unwrap();
        school.host.restart(false, days);
        assert_eq!(school.knock("Вера"), Err(Refusal::DoorClosed));
    }
}

#[test]
fn a_name_that_may_mean_another_child_is_left_to_the_teacher() {
    let mut school = School::new();
    for name in ["Маша", "Маша Б.", "Алёна", "Ian"] {
        school.join(name);
    }
    let cases: [(&str, &[&str]); 6] = [
        ("маша", &["Маша", "Маша Б."]),
        ("Маша Б.", &[]),
        ("Алена", &[]),
        ("Алёна К.", &["Алёна"]),
        ("lan", &["Ian"]),
        ("Вера", &[]),
    ];
    for (name, may_mean) in cases {
        school.knock(name).unwrap();
        let view = school.tell(json!({"do": "door", "open": true})).unwrap();
        assert_eq!(list(&view["knocks"]).last().unwrap()["may_mean"], json!(may_mean), "{name}");
    }
}
