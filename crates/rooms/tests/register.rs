//! Who came, who solved what, and what each child misses.

mod common;

use amazons_rooms::{Refusal, Request};
use common::*;
use serde_json::{Value, json};

fn solve(school: &mut School, pupil: &Value, task: &Value, index: usize) {
    let (code, task) = (pupil["code"].as_str().unwrap().parse().unwrap(), task.as_u64().unwrap() as u32);
    school.host.ask(Request::Solved { code, token: token(pupil).unwrap(), task, index }).unwrap();
}

fn set(school: &mut School, sheet: &str) -> Value {
    let task = json!({"do": "assign", "positions": [], "code": sheet, "is_for_home": sheet.ends_with('b')});
    school.tell(task).unwrap()["tasks"][0]["id"].take()
}

fn register(school: &mut School) -> Value {
    school.host.in_class(&school.teacher.clone(), json!({"register": {}})).unwrap()
}

#[test]
fn not_tried_is_not_failed_and_a_wrong_answer_names_its_idea() {
    let mut school = School::new();
    let [vera, anna] = ["Vera", "Anna"].map(|name| school.join(name));
    let doors = set(&mut school, "4a");
    assert_eq!(set(&mut school, "4a"), doors);
    let miss =
        |school: &mut School, index| school.host.in_class(&anna, json!({"missed": {"task": doors, "index": index}}));
    miss(&mut school, 0).unwrap();
    for index in [0, 1, 3] {
        solve(&mut school, &anna, &doors, index);
    }
    miss(&mut school, 1).unwrap();
    assert_eq!(miss(&mut school, 6), Err(Refusal::NotInClass));
    assert_eq!(school.host.look(&vera).unwrap()["pupil"]["tasks"][0]["marks"], json!([]));

    let lines = register(&mut school)["lines"].take();
    assert_eq!((&lines[0]["solved"], &lines[0]["misses"]), (&json!([3]), &json!("the door (wrong in 1 of 2)")));
    assert_eq!(
        (&lines[1]["name"], &lines[1]["solved"], &lines[1]["misses"]),
        (&json!("Vera"), &json!([null]), &json!(""))
    );
}

#[test]
fn a_childs_own_word_counts_only_for_homework() {
    let mut school = School::new();
    let anna = school.join("Anna");
    let [in_class, at_home] = ["2a", "2b"].map(|sheet| set(&mut school, sheet));
    let mut claim = |task: &Value, solved: u32| {
        school
            .host
            .in_class(&anna, json!({"homework": {"task": task, "marks": {"solved": solved, "missed": 0}}}))
            .is_ok()
    };
    assert_eq!([claim(&in_class, 1), claim(&at_home, 0b10000), claim(&at_home, 0b0101)], [false, false, true]);
    let pupil = school.id_of(&anna);
    school
        .tell(json!({"do": "mark", "task": at_home, "pupil": pupil, "marks": {"solved": 0b0110, "missed": 0}}))
        .unwrap();
    assert_eq!(register(&mut school)["lines"][0]["solved"], json!([null, 3]));
}

#[test]
fn the_register_knows_who_came_and_can_be_corrected() {
    let mut school = School::new();
    let [anna, boris] = ["Anna", "Boris"].map(|name| school.join(name));
    let ids = [&anna, &boris].map(|pupil| school.id_of(pupil));
    school.tell(json!({"do": "away", "pupil": ids[1], "away": true})).unwrap();
    let came = |school: &mut School| {
        list(&register(school)["lines"]).iter().map(|line| line["came"][0] == true).collect::<Vec<_>>()
    };
    assert_eq!(came(&mut school), [true, false]);
    let day = register(&mut school)["days"][0].take();
    for (pupil, has_come) in ids.iter().zip([false, true]) {
        school.tell(json!({"do": "attend", "pupil": pupil, "day": day, "came": has_come})).unwrap();
    }
    assert_eq!(came(&mut school), [false, true]);
    let task = set(&mut school, "1a");
    solve(&mut school, &anna, &task, 0);
    assert_eq!(came(&mut school), [true, true]);
}

#[test]
fn the_teacher_enters_work_on_paper_and_a_test_counts_first_answers() {
    let mut school = School::new();
    let anna = school.join("Anna");
    let pupil = school.id_of(&anna);
    let sheets = ["5a", "6a"].map(|sheet| set(&mut school, sheet));
    let mut grade = |solved: u32, missed: u32| {
        for task in &sheets {
            let marks = json!({"solved": solved, "missed": missed});
            school.tell(json!({"do": "grade", "task": task, "pupil": pupil, "marks": marks})).unwrap();
        }
        register(&mut school)["lines"][0]["solved"].take()
    };
    assert_eq!(grade(0b0111, 0b1100), json!([3, 2]));
    assert_eq!(grade(0b0001, 0), json!([1, 1]));
    assert_eq!(grade(0, 0), json!([null, null]));
}
