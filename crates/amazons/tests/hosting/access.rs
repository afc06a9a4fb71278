//! What a seat is good for, and where tokens never go. `rights.rs` has who may use each route.

use std::{fs, path::Path};

use serde_json::json;

use crate::common::{host::*, table::*};

fn is_on_disk(folder: &Path, text: &str) -> bool {
    let mut contents = fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    contents.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
}

#[test]
fn nobody_moves_without_the_seats_token() {
    let host = Host::new("");
    let client = host.client();
    let table = Table::new(&client);
    let stranger = client.holding(&Table::new(&client).white);
    let before = table.look(&client).ok();
    let first_move = json!({"move": OPENING[0], "ply": 0});
    let rematch = json!({"kind": "rematch", "accept": true});
    for (action, body) in [("moves", &first_move), ("resign", &json!({})), ("offer", &rematch), ("answer", &rematch)] {
        client.post(&table.path(action), body).refused(401);
        stranger.post(&table.path(action), body).refused(403);
    }

    let mut watcher = client.follow(&table.code, None);
    assert!(watcher.view().unwrap()["you"].is_null());
    watcher.send(&first_move);
    assert_eq!(watcher.view(), None);
    assert_eq!(client.follow(&table.code, Some("wrong")).view(), None);
    assert_eq!(table.look(&client).ok(), before);
}

#[test]
fn a_seat_that_is_given_back_loses_its_socket() {
    let host = Host::new("");
    let client = host.client();
    let teacher = Key::new_class(&client);
    let pupil = teacher.enrol(&client, "Zoya");
    let mut socket = client.follow(&pupil.code, Some(&pupil.token));
    let id = socket.view().unwrap()["pupil"]["id"].take();
    teacher.act_in_class(&client, "instruct", &json!({"do": "release", "pupil": id})).ok();
    assert_eq!(socket.view(), None);
}

#[test]
fn no_token_is_logged_or_stored_and_a_deleted_name_is_gone() {
    let data = tempfile::tempdir().unwrap();
    let host = Host::on(data.path());
    let client = host.client();
    let table = Table::new(&client);
    let teacher = Key::new_class(&client);
    let pupil = teacher.enrol(&client, "Zoya");
    table.play(&client, 0, OPENING[0]).ok();
    client.follow(&table.code, Some(&table.black)).view().unwrap();
    client.get(&format!("/api/games/{0}?token={0}", table.white)).refused(404);
    client.holding(&pupil.token).post(&table.path("resign"), &json!({})).refused(403);

    let log = host.log_with("POST /api/games/{code}/{action} 403");
    for token in [&table.white, &table.black, &teacher.token, &pupil.token] {
        assert!(!log.contains(token) && !is_on_disk(data.path(), token));
    }
    assert!(!log.contains(&table.code) && !log.contains("Zoya"));

    assert!(is_on_disk(data.path(), "Zoya"));
    teacher.act_in_class(&client, "delete", &json!({})).ok();
    wait_for(|| (!is_on_disk(data.path(), "Zoya")).then_some(()));
}

#[test]
fn a_task_is_solved_only_by_moves_that_solve_it() {
    let host = Host::new("");
    let client = host.client();
    let teacher = Key::new_class(&client);
    let pupil = teacher.enrol(&client, "Zoya");
    // White traps Black at once in the first, and has lost the second, which is played out.
    let positions = ["3*q/3*1/5/5/Q4 w", "Q1*q1/***2/5/5/5 w"];
    let task = teacher.instruct(&client, &json!({"do": "assign", "positions": positions}))["tasks"][0]["id"].take();
    let claim = |index: usize, moves: &[&str]| {
        pupil.act_in_class(&client, "solved", &json!({"task": task, "index": index, "moves": moves}))
    };
    pupil.act_in_class(&client, "solved", &json!({"task": task, "index": 0})).refused(400);
    for moves in [&[][..], &["a1-a2/a1"], &["a1-e4/e3"]] {
        claim(0, moves).refused(422);
    }
    claim(1, &["a5-b5/a5"]).refused(422);
    assert_eq!(teacher.look(&client).ok()["teacher"]["tasks"][0]["marks"], json!([]));
    claim(0, &["a1-e1/e4"]).ok();
    assert_eq!(teacher.look(&client).ok()["teacher"]["tasks"][0]["marks"][0][1]["solved"], 1);

    let sheet =
        teacher.instruct(&client, &json!({"do": "assign", "positions": [], "code": "1a"}))["tasks"][0]["id"].take();
    let claim = |index: usize, moves: &[&str], choice: Option<usize>| {
        let jottings = json!({"marked": ["a1"], "choice": choice, "has_erred": false});
        pupil.act_in_class(
            &client,
            "solved",
            &json!({"task": sheet, "index": index, "moves": moves, "jottings": jottings}),
        )
    };
    for wrong in [claim(0, &[], None), claim(1, &[], Some(0)), claim(2, &["d4-d5/d4"], None)] {
        wrong.refused(422);
    }
    claim(1, &[], Some(1)).ok();
    claim(2, &["d4-e4/e2"], None).ok();
}

#[test]
fn only_this_user_can_read_the_store() {
    use std::os::unix::fs::PermissionsExt;

    for is_of_version_1 in [false, true] {
        let data = tempfile::tempdir().unwrap();
        if is_of_version_1 {
            fs::write(database_in(data.path()), include_bytes!("../samples/rooms-v1.sqlite")).unwrap();
        }
        let host = Host::on(data.path());
        Table::new(&host.client());
        for name in ["rooms.sqlite", "rooms.sqlite-wal", "rooms.sqlite-shm", "owner.sqlite"] {
            assert_eq!(fs::metadata(data.path().join(name)).unwrap().permissions().mode() & 0o077, 0, "{name}");
        }
    }
}
