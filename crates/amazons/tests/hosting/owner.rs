//! The person who has started the program: their key, their library, and `amazons classes`.

use serde_json::{Value, json};

use crate::common::{User, host::*, table::*};

#[test]
fn the_owner_gets_back_into_a_class_after_a_restart_and_locks_nobody_out() {
    let data = tempfile::tempdir().unwrap();
    let first = Host::on(data.path());
    let teacher = Key::new_class(&first.client());
    teacher.enrol(&first.client(), "Zoya");
    let key = first.owner.clone();
    first.kill();

    let host = Host::on(data.path());
    let (client, owner) = (host.client(), host.client().holding(&key));
    assert_eq!(owner.get("/api/owner/classes").ok()[0]["names"], json!(["Zoya"]));
    let second = Key::of(&owner.post(&format!("/api/owner/classes/{}", teacher.code), &json!({})));
    assert!([&teacher, &second].iter().all(|key| key.look(&client).ok()["teacher"].is_object()));

    let only = Key::of(&second.act_in_class(&client, "rekey", &json!({})));
    assert_eq!([&teacher, &second, &only].map(|key| key.look(&client).status), [403, 403, 200]);
}

#[test]
fn behind_a_proxy_the_owners_key_is_worth_nothing() {
    let data = tempfile::tempdir().unwrap();
    let key = Host::on(data.path()).owner.clone();
    let host = Host::launch(data.path(), "--public-url https://example.org/", |_| {});
    host.client().holding(&key).get("/api/owner/classes").refused(403);
    assert!(host.owner.is_empty());
}

#[test]
fn the_folder_takes_changes_only_from_a_browser_that_has_seen_all_of_its_own() {
    let host = Host::new("");
    let owner = host.client().holding(&host.owner);
    let exchange = |since: u32, records: Value| {
        owner.post("/api/owner/library", &json!({"since": since, "records": records})).ok()
    };
    assert_eq!(exchange(0, json!({"a": "1", "b": "2"})), json!({"is_stored": true, "revision": 2, "records": {}}));
    assert_eq!(exchange(2, json!({"a": null}))["revision"], 3);
    let news = json!({"is_stored": false, "revision": 3, "records": {"a": null, "b": "2"}});
    assert_eq!([exchange(0, json!({"b": "stale"})), exchange(0, json!({}))], [news.clone(), news]);
}

#[test]
fn classes_are_listed_opened_and_deleted_from_the_terminal_with_or_without_a_server() {
    let user = User::new();
    let run = |options: &str| user.run(&format!("classes --data rooms {options}"), "");
    assert!(run("").out.contains("no classes") && !user.path("rooms").exists());
    let host = Host::on(&user.path("rooms"));
    let client = host.client();
    let [teacher, other] = [Key::new_class(&client), Key::new_class(&client)];
    let pupil = teacher.enrol(&client, "Zoya");
    assert!(run("").out.lines().any(|line| line.starts_with(&teacher.code) && line.ends_with("1 pupil  Zoya")));

    let link =
        run(&format!("--link '{} {}' --public-url https://example.org/a", &teacher.code[..4], &teacher.code[4..])).out;
    let token = link.trim().strip_prefix(&format!("https://example.org/a/#room={}&key=", teacher.code)).unwrap();
    assert!(Key { token: token.to_owned(), ..teacher.clone() }.look(&client).ok()["teacher"].is_object());

    let mut socket = client.follow(&pupil.code, Some(&pupil.token));
    socket.view().unwrap();
    assert_eq!(run(&format!("--delete {}", teacher.code)).code, 0);
    while socket.view().is_some() {}
    teacher.look(&client).refused(404);
    host.kill();
    let again = run(&format!("--delete {}", teacher.code));
    assert!(again.code > 0 && again.err.contains("no game or class"), "{}", again.err);
    assert!(run("").out.starts_with(&other.code));
}
