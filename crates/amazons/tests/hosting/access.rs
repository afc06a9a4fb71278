//! What needs a token, and where tokens never go.

use std::{fs, path::Path};

use serde_json::json;

use crate::common::{host::Host, table::*};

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
fn only_the_teacher_sees_and_leads_her_class() {
    let host = Host::new("");
    let client = host.client();
    let teacher = Key::new_class(&client);
    let code = &teacher.code;
    let pupil = teacher.enrol(&client, "Zoya");
    let colleague = Key { code: code.clone(), ..Key::new_class(&client) };

    assert_eq!(teacher.look(&client).ok()["teacher"]["pupils"][0]["name"], "Zoya");
    assert!(client.follow(code, Some(&teacher.token)).view().unwrap()["teacher"].is_object());
    assert!(pupil.look(&client).ok()["teacher"].is_null());
    assert!(client.follow(code, Some(&pupil.token)).view().unwrap()["teacher"].is_null());
    assert!(!client.get(&format!("/api/rooms/{code}")).ok().to_string().contains("Zoya"));
    assert!(!client.follow(code, None).view().unwrap().to_string().contains("Zoya"));
    colleague.look(&client).refused(403);
    assert_eq!(client.follow(code, Some(&colleague.token)).view(), None);

    let body = json!({"do": "door", "open": false});
    for action in ["instruct", "standings.csv", "standings.pdf", "games", "delete"] {
        client.post(&format!("/api/classes/{code}/{action}"), &body).refused(401);
        pupil.act_in_class(&client, action, &body).refused(403);
        colleague.act_in_class(&client, action, &body).refused(403);
        assert_eq!(teacher.act_in_class(&client, action, &body).status, 200, "{action}");
    }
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
    assert!(!is_on_disk(data.path(), "Zoya"));
}
