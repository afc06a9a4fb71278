//! Every route with every kind of credential, against the table "Who may do what" in docs/api.md.

use std::fs;

use serde_json::{Value, json};

use crate::common::{client::Client, host::Host, table::*};

const COLUMNS: [&str; 7] = ["No token", "Other", "Waiting", "Player", "Pupil", "Teacher", "Owner"];
const NAMES: [&str; 3] = ["Zoya", "Yuri", "Xenia"];

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each request of the table, with whether each column may make it.
fn table() -> Vec<(String, Vec<bool>)> {
    let manual = read("docs/api.md");
    let mut rows =
        manual.lines().skip_while(|line| !line.contains(&COLUMNS.join(" | "))).take_while(|line| line.starts_with('|'));
    rows.nth(1).expect("the manual has the table");
    let requests = rows.flat_map(|row| {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let rights: Vec<bool> = cells[3..][..COLUMNS.len()].iter().map(|cell| *cell == "yes").collect();
        cells[2].split('`').skip(1).step_by(2).map(|request| (request.to_owned(), rights.clone())).collect::<Vec<_>>()
    });
    requests.collect()
}

/// A class with a game, a task and a knock, and a game of friends.
struct World {
    teacher: Key,
    friends: Table,
    class_game: String,
    task: Value,
    pupil: Value,
    /// For each column, the tokens that belong in it.
    tokens: [Vec<Option<String>>; 7],
}

impl World {
    fn new(host: &Host, is_of_friends: bool) -> World {
        let client = &host.client();
        let teacher = Key::new_class(client);
        let pupils = NAMES.map(|name| teacher.enrol(client, name));
        let removed = teacher.enrol(client, "Walt");
        let id = |key: &Key| key.look(client).ok()["pupil"]["id"].take();
        teacher.instruct(client, &json!({"do": "remove", "pupils": [id(&removed)]}));
        teacher.instruct(client, &json!({"do": "pair", "pupils": [id(&pupils[0]), id(&pupils[1])]}));
        let view =
            teacher.instruct(client, &json!({"do": "assign", "positions": ["3*q/3*1/5/5/Q4 w"], "is_for_home": true}));
        let white = pupils.iter().zip(NAMES).find(|(_, name)| view["tables"][0]["white"] == *name).unwrap().0;
        let pass = teacher.act_in_class(client, "pass", &json!({"pupil": id(&pupils[2])}));
        let friends = Table::new(client);
        let others = [
            "nonsense".to_owned(),
            removed.token,
            Key::new_class(client).token,
            Table::new(client).white,
            Key::of(&pass).token,
        ];
        let one = |token: &String| vec![Some(token.clone())];
        let tokens = [
            vec![None],
            others.map(Some).into(),
            one(&teacher.knock(client, "Vera").token),
            one(if is_of_friends { &friends.white } else { &white.token }),
            one(&pupils[2].token),
            one(&teacher.token),
            one(&host.owner),
        ];
        let (class_game, task) = (text(&view["tables"][0]["game"]), view["tasks"][0]["id"].clone());
        World { pupil: id(&pupils[2]), teacher, friends, class_game, task, tokens }
    }

    /// One body that every route understands.
    fn body(&self) -> Value {
        json!({
            "position": SMALL_BOARD, "side": "white", "name": "Una", "move": OPENING[0], "ply": 0, "marks": {"solved": 0, "missed": 0}, "kind": "takeback",
            "accept": false, "do": "door", "open": true, "task": self.task, "index": 0, "moves": ["a1-e1/e4"], "after": 0,
            "pupil": self.pupil, "since": 0, "records": {}, "text": "x", "lang": "en", "call": "words",
        })
    }

    fn path(&self, route: &str) -> String {
        let route = route.replace("CLASS", &self.teacher.code).replace("GAME", &self.friends.code);
        format!("/api/{}", route.replace("TABLE", &self.class_game))
    }
}

/// What a socket gets is what a plain look gets.
fn assert_socket_agrees(client: &Client, path: &str, token: Option<&str>, may: bool) {
    let view = client.follow(path.rsplit('/').next().unwrap(), token).view();
    assert_eq!(view.is_some(), may, "a socket for {path}");
}

#[test]
fn every_route_answers_whom_the_manual_says_and_nobody_else() {
    for (request, rights) in table() {
        let host = Host::new("");
        let (method, route) = request.split_once(' ').unwrap();
        let world = World::new(&host, route.contains("GAME"));
        let path = world.path(route);
        let mut columns: Vec<_> = COLUMNS.iter().zip(&world.tokens).zip(rights).collect();
        // Those who may not go first, since what is allowed may end the game or the class.
        columns.sort_by_key(|&(_, may)| may);
        for ((column, tokens), may) in columns {
            for token in tokens {
                let client = token.as_ref().map_or(host.client(), |token| host.client().holding(token));
                let body = if method == "GET" { String::new() } else { world.body().to_string() };
                let answer = client.ask(method, &path, &body).unwrap();
                let place = format!("{request} as {column}: {} {}", answer.status, answer.body);
                let refusal = if token.is_none() { 401 } else { 403 };
                assert!(
                    if may { ![401, 403, 404].contains(&answer.status) } else { answer.status == refusal },
                    "{place}"
                );
                let is_outsider = COLUMNS[..3].contains(column);
                assert!(!(is_outsider && NAMES.iter().any(|name| answer.body.contains(name))), "{place}");
                assert!(!answer.body.contains("Vera") || *column == "Teacher", "{place}");
                if route.starts_with("rooms/") {
                    assert_socket_agrees(&host.client(), &path, token.as_deref(), may);
                }
            }
        }
    }
}

#[test]
fn the_table_has_every_route_and_action() {
    let listed: String = table().into_iter().map(|(request, _)| request + "\n").collect();
    let listed = ["CLASS", "GAME", "TABLE"].iter().fold(listed, |listed, code| listed.replace(code, "{code}"));
    let sources =
        ["invitation", "owner", "page", "rooms"].map(|name| read(&format!("crates/server/src/{name}.rs"))).concat();
    let host = Host::new("");
    let mut routes = Vec::new();
    for pattern in sources.split("\"/api/").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        let Some(start) = pattern.strip_suffix("{action}") else {
            routes.push(pattern.to_owned());
            continue;
        };
        // The refusal of an unknown action names those that there are.
        let unknown = format!("/api/{}x", start.replace("{code}", "12345678"));
        let refusal = host.client().post(&unknown, &json!({})).refused(400);
        routes.extend(refusal.split('`').skip(3).step_by(2).map(|action| format!("{start}{action}")));
    }
    assert!(routes.len() > 25);
    for route in routes {
        assert!(listed.contains(&format!(" {route}")), "{route}");
    }
}
