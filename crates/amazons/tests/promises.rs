//! What released versions stored and printed. Samples are only ever added to: a later version must open each
//! stored one whole, and print at least the keys and values of each JSON one.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use crate::common::*;
use amazons_api::Call;
use amazons_app::App;
use amazons_engine::Stop;
use amazons_rooms::{Moment, Reply, Request, Rooms};
use serde_json::{Value, json};

fn call(call: &Value) -> Value {
    let answer = Call::parse(call.to_string().as_bytes()).unwrap().answer(&mut App::default(), Stop::NEVER).unwrap();
    serde_json::from_slice(&answer.to_json().unwrap()).unwrap()
}

/// The scene of a stored state, once it has been stored again in today's form, and the SGF that it exports.
fn reopen(state: &Value) -> (Value, Value) {
    let look = |state: &Value| call(&json!({"lang": "en", "call": "play", "state": state, "request": {"do": "look"}}));
    let scene = look(&look(state)["state"]);
    let sgf = call(&json!({"lang": "en", "call": "export", "state": scene["state"]}))["sgf"].take();
    (scene, sgf)
}

/// An export as it was before games had an identity.
fn without_id(scene: &Value, sgf: &Value) -> String {
    let id = format!("XI[{}]", scene["state"]["game"]["id"].as_str().unwrap());
    assert!(sgf.as_str().unwrap().contains(&id));
    sgf.as_str().unwrap().replace(&id, "")
}

#[test]
fn a_saved_game_of_version_1() {
    let (user, sample) = (User::new(), include_str!("samples/saved-game-v1.sgf"));
    assert_eq!(user.ok("convert - --to sgf", sample), sample);
    user.write("old.sgf", sample);
    let out = user.ok("play --resume old.sgf", "redo\n");
    assert!(out.contains("White: a person. Black: level 3.") && out.contains("│ × │ W │ · │ · │ · │"), "{out}");
}

#[test]
fn links_of_version_1() {
    let open = |link: &str| call(&json!({"lang": "en", "call": "open", "source": {"link": link}}))["view"].take();
    assert_eq!(open("v=1&fen=4q/5/5/5/Q4_w&n=2&moves=a1b2b1.e5d4e4")["position"], "5/3q*/5/1Q3/1*3 w - - 2 2");
    assert_eq!(
        open("v=1&fen=2p2/5/2p1q/2p2/4Q_b&task=puzzle&n=0")["task"]["text"],
        "Black to move. Find a move that wins."
    );
}

#[test]
fn browser_storage_of_version_1() {
    let storage: Value = serde_json::from_str(include_str!("samples/browser-storage-v1.json")).unwrap();
    let state = &storage["amazons.v1.game.1798184205000-k3x9qa"]["state"];
    let (scene, sgf) = reopen(state);
    assert_eq!(scene["view"]["status"], "Now shoot an arrow from C3.");
    assert_eq!(without_id(&scene, &sgf), state["sgf"]);
}

#[test]
fn browser_storage_as_the_first_release_wrote_it() {
    let storage: Value = serde_json::from_str(include_str!("samples/browser-storage-v1-written.json")).unwrap();
    let entries = storage.as_object().unwrap().values().flat_map(|area| area.as_object().unwrap().values());
    let mut statuses = Vec::new();
    for entry in entries.filter(|entry| entry.get("state").is_some()) {
        let (scene, sgf) = reopen(&entry["state"]);
        // An export leaves out the place, which the state holds.
        assert_eq!(without_id(&scene, &sgf), entry["state"]["sgf"].as_str().unwrap().replace("XP[2]", ""));
        assert_eq!(scene["state"]["cursor"]["moves"], entry["state"]["moves"]);
        // A title is the board, the players and the length. What nameless players are called is only wording.
        let ends = |title: &Value| title.as_str().unwrap().split(" · ").step_by(2).collect::<String>();
        assert!(entry.get("title").is_none_or(|title| ends(title) == ends(&scene["title"])));
        statuses.push(scene["view"]["status"].as_str().unwrap().to_owned());
    }
    let resigned = "Black wins: White resigned.";
    let in_the_list = [resigned, "White to move.", resigned, "Your move. Choose your white amazon."];
    let in_the_tab = [resigned, "Choose a square.", "Now shoot an arrow from D2."];
    assert_eq!(statuses, [&in_the_list[..], &in_the_tab].concat());
}

#[test]
fn browser_storage_of_version_2_opens_whole_and_each_game_always_gets_the_same_identity() {
    let storage: BTreeMap<String, String> =
        serde_json::from_str(include_str!("samples/browser-storage-v2.json")).unwrap();
    let mut ids = Vec::new();
    for (_, entry) in storage.iter().filter(|(key, _)| key.starts_with("amazons.v1.game.")) {
        let state = &serde_json::from_str::<Value>(entry).unwrap()["state"];
        let (scene, sgf) = reopen(state);
        assert!(holds(&scene["state"], state), "{state}");
        let from_old_file = call(&json!({"lang": "en", "call": "open", "source": {"text": without_id(&scene, &sgf)}}));
        assert_eq!(from_old_file["state"]["game"]["id"], scene["state"]["game"]["id"]);
        ids.push(scene["state"]["game"]["id"].as_str().unwrap().to_owned());
    }
    assert_eq!(ids[0], "5775744762318213778", "an identity must not change from release to release");
    assert_eq!(BTreeSet::from_iter(&ids).len(), 11);
}

/// Each line of the sample is a command, its input, and what its first and last lines hold. `"*"` is any value.
#[test]
fn json_output_of_version_1() {
    for sample in include_str!("samples/json-v1.jsonl").lines().map(|line| serde_json::from_str::<Value>(line).unwrap())
    {
        let printed = User::new().json(sample["command"].as_str().unwrap(), sample["input"].as_str().unwrap());
        for (line, expected) in [(printed.first(), &sample["first"]), (printed.last(), &sample["last"])] {
            for (key, value) in expected.as_object().unwrap() {
                assert!(
                    line.unwrap().get(key).is_some_and(|found| value == "*" || found == value),
                    "{key} of {}",
                    sample["command"]
                );
            }
        }
    }
}

/// Objects may have gained keys since.
fn holds(found: &Value, promised: &Value) -> bool {
    match (found, promised) {
        (Value::Object(found), Value::Object(promised)) => {
            promised.iter().all(|(key, value)| found.get(key).is_some_and(|found| holds(found, value)))
        }
        (Value::Array(found), Value::Array(promised)) => {
            found.len() == promised.len() && found.iter().zip(promised).all(|(found, value)| holds(found, value))
        }
        _ => found == promised,
    }
}

/// Version 1 sent a class's past with each view. It is asked for here, and put where it then stood.
fn as_version_1(view: &mut Value, mut ask: impl FnMut(Value) -> Value) {
    let list = |value: &Value| value.as_array().unwrap().clone();
    view["free_seats"] = json!([]);
    let role = if view["teacher"].is_object() { "teacher" } else { "pupil" };
    let own = &mut view[role];
    if role == "teacher" {
        let past = ask(json!({"past": {}}));
        own["tables"] = list(&past["tables"]).into_iter().rev().chain(list(&own["tables"])).collect();
        own["earlier"] = past["contests"].clone();
    } else {
        let finished = list(&ask(json!({"own-games": {"after": 0}})));
        own["games"] = finished.iter().map(|each| &each["game"]["code"]).chain([&own["playing"]]).cloned().collect();
    }
    for task in own["tasks"].as_array_mut().unwrap() {
        task["positions"] = ask(json!({"task": {"task": task["id"]}}))["positions"].take();
        let each_solved = |marks: Value| {
            let bits = marks[1]["solved"].as_u64().unwrap();
            (0..u64::BITS).filter(move |index| bits >> index & 1 == 1).map(move |index| json!([marks[0], index]))
        };
        task["solved"] = list(&task["marks"]).into_iter().flat_map(each_solved).collect();
    }
}

/// Tie-breaks and places are worked out anew, by today's rule. Each child's games and points must be as they were,
/// but for the bye of the round that is being played: Lev's point for it now comes when that is over.
fn results_in(standings: &Value, is_of_today: bool) -> Value {
    let mut lines = standings.as_array().unwrap().clone();
    lines.sort_by_key(|line| line["pupil"].as_u64());
    let points = |line: &Value| line["points"].as_u64().unwrap() + u64::from(is_of_today && line["name"] == "Lev");
    lines.iter().map(|line| json!([line["pupil"], line["name"], line["games"], points(line)])).collect()
}

/// Beside the database are its seats, each with its token and what the server that wrote it showed there.
#[test]
fn games_and_classes_of_version_1() {
    open_version_1(0);
    open_version_1(400);
}

/// The first start after the upgrade may have the wrong date.
fn open_version_1(days_ahead: i64) {
    let sample: Value = serde_json::from_str(include_str!("samples/rooms-v1.json")).unwrap();
    let user = User::new();
    user.write(amazons_rooms::FILE_NAME, include_bytes!("samples/rooms-v1.sqlite"));
    let mut rooms = Rooms::new(user.0.path());
    let mut ask = |request, seconds| {
        let unix = sample["written"].as_i64().unwrap();
        let now = Moment {
            elapsed: Duration::from_secs(seconds),
            unix: unix + days_ahead * 24 * 60 * 60,
            ..Moment::default()
        };
        match rooms.serve(&[request], now).replies.remove(0) {
            Ok(Reply::Room(view)) => json!(view),
            Ok(Reply::Past(past)) => json!(past),
            Ok(Reply::Task(task)) => json!(task),
            Ok(Reply::OwnGames(games)) => json!(games),
            other => panic!("{other:?}"),
        }
    };
    let code = |seat: &Value| seat["code"].as_str().unwrap().parse().unwrap();
    let token = |seat: &Value| seat["token"].as_str().map(Into::into);
    let look = |seat: &Value| Request::Look { code: code(seat), token: token(seat) };
    for (name, seat) in sample["seats"].as_object().unwrap() {
        let mut view = ask(look(seat), 0);
        if view["room"] == "class" {
            let action = |action| serde_json::from_value(action).unwrap();
            as_version_1(&mut view, |asked| {
                ask(Request::Class { code: code(seat), token: token(seat), action: action(asked) }, 0)
            });
        }
        let mut promised = seat["sees"].clone();
        if promised["pupil"]["playing"].is_string() {
            // A pupil gets none during a game. The teacher's view has the same.
            promised["pupil"]["standings"] = json!([]);
        }
        for role in ["teacher", "pupil"].into_iter().filter(|role| seat["sees"][role].is_object()) {
            view[role]["standings"] = results_in(&view[role]["standings"], true);
            promised[role]["standings"] = results_in(&promised[role]["standings"], false);
        }
        assert!(holds(&view, &promised), "{name}: {view}");
    }

    let white = &sample["seats"]["running"];
    let seconds_left = |game: Value| game["clock"]["white"].as_f64().unwrap().round();
    assert_eq!(seconds_left(ask(look(white), 0)), 605.0);
    assert_eq!(seconds_left(ask(look(white), 1)), 604.0);
    let action = serde_json::from_value(json!({"moves": {"move": "b2-c3/c2", "ply": 2}})).unwrap();
    let game = ask(Request::Game { code: code(white), token: token(white), action }, 1);
    assert_eq!((&game["clock"]["running"], &game["id"]), (&json!("black"), &white["code"]));
    assert_eq!(game["times"], json!([null, null, game["clock"]["white"]]));
}
