//! What is deleted, when, and how thoroughly; and how much one network may store.

mod common;

use amazons_rooms::{FILE_NAME, Moment, Network, Notice, OwnerAction, Refusal, Request, Rooms};
use common::*;
use rusqlite::Connection;
use serde_json::{Value, json};

const NAME: &str = "Zyxwvu";

fn school_with_a_game() -> School {
    let mut school = School::new();
    school.join(NAME);
    school.join("Bo");
    school.tell(json!({"do": "round"})).unwrap();
    school.host.wait(2000);
    assert!(school.host.has_on_disk(NAME));
    school
}

#[test]
fn what_is_abandoned_expires_and_is_erased() {
    let School { mut host, teacher } = school_with_a_game();
    let unjoined = host.new_game(PAPER, Value::Null);
    let begun = host.new_game(PAPER, Value::Null);
    host.in_game(&begun, json!({"join": {"name": "Bo"}})).unwrap();
    let empty = host.ask(Request::NewClass(Network::default())).unwrap();
    // The doors close first, which is the classes' last change.
    host.wait_minutes(61);
    for day in 1..=365 {
        host.wait_minutes(24 * 60);
        let alive = [&unjoined, &empty, &begun, &teacher].map(|key| host.look(key).is_ok());
        assert_eq!(alive, [14, 30, 90, 365].map(|life| day < life), "{day}");
    }
    assert!(!host.has_on_disk(NAME));
    assert_eq!(host.notices.last(), Some(&Notice::Expired { games: 0, classes: 1 }));
}

#[test]
fn a_wrong_date_deletes_nothing_however_often_it_comes_and_goes() {
    let School { mut host, teacher } = school_with_a_game();
    let unjoined = host.new_game(PAPER, Value::Null);
    for days in [400, -400, -9000, 9000].repeat(15) {
        host.restart(false, days);
        assert!(host.look(&teacher).is_ok() && host.look(&unjoined).is_ok());
        assert_eq!(host.notices.pop(), Some(Notice::ClockLeapt { days }));
    }
}

#[test]
fn a_class_that_is_deleted_during_a_backup_is_erased_after_it() {
    let School { mut host, teacher } = school_with_a_game();
    let backup = Connection::open(host.folder.path().join(FILE_NAME)).unwrap();
    backup.execute_batch("BEGIN; SELECT count(*) FROM classes").unwrap();
    host.in_class(&teacher, json!({"delete": {}})).unwrap();
    assert_eq!(host.look(&teacher), Err(Refusal::UnknownCode));
    host.wait(2000);
    assert!(host.has_on_disk(NAME));
    backup.execute_batch("COMMIT").unwrap();
    host.wait(2000);
    assert!(!host.has_on_disk(NAME));
}

#[test]
fn a_name_that_is_changed_or_removed_is_erased() {
    for instruction in ["rename", "remove"] {
        let mut school = school_with_a_game();
        let id = school.view()["pupils"][0]["id"].take();
        school.tell(json!({"do": instruction, "pupil": id, "pupils": [id], "name": "Cy"})).unwrap();
        school.host.wait(1000);
        assert!(!school.host.has_on_disk(NAME));
    }
}

#[test]
fn a_class_that_is_deleted_beside_the_server_is_noticed_and_erased() {
    let School { mut host, teacher } = school_with_a_game();
    let code = teacher["code"].as_str().unwrap().parse().unwrap();
    Rooms::administer(host.folder.path(), OwnerAction::Delete(code), Moment::default()).unwrap();
    assert!(host.serve(&[]).is_all_stale);
    host.wait(1000);
    assert!(!host.has_on_disk(NAME));
    assert_eq!(host.look(&teacher), Err(Refusal::UnknownCode));
}

#[test]
fn one_network_has_a_share_of_the_classes() {
    let mut host = Host::new();
    let mut open = |number: u8| host.ask(Request::NewClass(Network(Some([192, 0, 2, number].into()))));
    let classes: Vec<Value> = (0..99).map_while(|_| open(1).ok()).collect();
    assert_eq!((classes.len(), open(1)), (40, Err(Refusal::ShareUsed)));
    // Two networks share a bucket once in 65,536 stores.
    assert!(open(2).is_ok() || open(3).is_ok());
    host.in_class(&classes[0], json!({"delete": {}})).unwrap();
    assert!(host.ask(Request::NewClass(Network(Some([192, 0, 2, 1].into())))).is_ok());
}
