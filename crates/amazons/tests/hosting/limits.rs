//! The limits of docs/hosting.md. Time only ever adds room, so tests count what is admitted at least.

use std::{
    io::{BufRead, BufReader, Write},
    thread,
    time::Instant,
};

use amazons_rules::Position;
use serde_json::{Value, json};

use crate::common::{
    client::{Answer, Client},
    host::*,
    table::*,
};

const BEHIND_PROXY: &str = "--public-url https://example.org/";
/// One game in ninety million has this code.
const UNKNOWN_GAME: &str = "/api/games/10000000";
const CHILDREN: usize = 40;
const TYPOS: usize = 3;

fn from(host: &Host, address: &str) -> Client {
    host.client().with("x-forwarded-for", address)
}

/// Asks until the answer is 429, which must not come within the burst.
#[track_caller]
fn exhaust(burst: usize, ask: impl Fn() -> Answer) {
    let answers = std::iter::repeat_with(ask).take(10 * burst);
    let (admitted, refusal) = answers.enumerate().find(|(_, answer)| answer.status == 429).expect("there is a limit");
    assert!(admitted >= burst, "{admitted}");
    assert!(refusal.refused(429).contains("Too many") && refusal.head.contains("retry-after"));
}

#[test]
fn creating_is_limited_for_each_address() {
    let host = Host::new(BEHIND_PROXY);
    exhaust(200, || from(&host, "192.0.2.1").post("/api/games", &terms()));
    Table::new(&from(&host, "192.0.2.2"));
}

#[test]
fn the_addresses_of_one_network_get_no_more_than_its_share() {
    let host = Host::new(BEHIND_PROXY);
    let counter = std::cell::Cell::new(0_u8);
    let next = || from(&host, &format!("2001:db8:0:{:x}::1", counter.replace(counter.get().wrapping_add(1))));
    exhaust(600, || next().get(UNKNOWN_GAME));
    let classes = (0..50).map(|_| next().post("/api/classes", &json!({})).status).filter(|&status| status == 200);
    assert_eq!(classes.count(), 40);
}

#[test]
fn a_pupil_who_spends_all_he_can_stops_neither_the_teacher_nor_a_late_child() {
    let host = Host::new(BEHIND_PROXY);
    let school = from(&host, "192.0.2.1");
    let teacher = Key::new_class(&school);
    let [pupil, _] = ["Zoya", "Yuri"].map(|name| teacher.enrol(&school, name));
    let game = text(&teacher.instruct(&school, &json!({"do": "round"}))["tables"][0]["game"]);
    for _ in 0..205 {
        school
            .holding(&pupil.token)
            .post(&format!("/api/games/{game}/offer"), &json!({"kind": "rematch"}))
            .refused(409);
    }
    exhaust(199, || school.post("/api/games", &terms()));
    exhaust(200, || school.get(UNKNOWN_GAME));
    let opened = (0..500).map(|_| school.follow(&pupil.code, Some(&pupil.token)));
    let sockets: Vec<_> = opened.map_while(|mut socket| socket.view().map(|_| socket)).collect();
    assert!((20..50).contains(&sockets.len()));

    school.get(&format!("/api/rooms/{}", teacher.code)).ok();
    let late = teacher.enrol(&school, "Xenia");
    assert!(school.follow(&late.code, Some(&late.token)).view().is_some());
    teacher.instruct(&school, &json!({"do": "begin", "system": "swiss", "position": SMALL_BOARD}));
}

#[test]
fn requests_are_limited() {
    const AT_ONCE: usize = 500;
    let host = Host::new(BEHIND_PROXY);
    let client = from(&host, "192.0.2.1");
    let requests = client.request("GET", "/api/health", "").repeat(AT_ONCE);
    let mut stream = client.connect().unwrap();
    let lines = BufReader::new(stream.try_clone().unwrap()).lines().map(Result::unwrap);
    let mut statuses = lines.filter(|line| line.contains("HTTP/1.1 "));
    let mut admitted = 0;
    wait_for(|| {
        stream.write_all(requests.as_bytes()).unwrap();
        let passed = statuses.by_ref().take(AT_ONCE).take_while(|status| !status.contains(" 429 ")).count();
        admitted += passed;
        (passed < AT_ONCE).then_some(())
    });
    assert!(admitted >= 3000);
    from(&host, "192.0.2.2").get("/api/health").ok();
}

#[test]
fn sockets_are_limited_and_come_back() {
    let host = Host::new(BEHIND_PROXY);
    let client = from(&host, "192.0.2.1");
    let table = Table::new(&client);
    let open = |client: &Client, token| {
        let mut socket = client.follow(&table.code, token);
        socket.view().map(|_| socket)
    };
    // A socket that answers no ping is closed in time, so a slow computer may get to open more.
    let sockets: Vec<_> = (0..900).map_while(|_| open(&client, None)).collect();
    assert!((100..900).contains(&sockets.len()), "{}", sockets.len());
    assert!(open(&from(&host, "192.0.2.2"), None).is_some() && open(&client, Some(&table.white)).is_some());
    drop(sockets);
    wait_for(|| open(&client, None));
}

#[test]
fn a_guesser_stops_no_game_behind_the_same_address() {
    let host = Host::new(BEHIND_PROXY);
    let school = from(&host, "192.0.2.1");
    let table = Table::new(&school);
    exhaust(200, || school.get(UNKNOWN_GAME));
    let wrong_token = || school.holding("wrong").post(&table.path("resign"), &json!({}));
    wait_for(|| (wrong_token().status == 429).then_some(()));

    let mut socket = school.follow(&table.code, Some(&table.black));
    table.play(&school, 0, OPENING[0]).ok();
    socket.view_where(|game| game["moves"] == json!([OPENING[0]]));
    table.look(&from(&host, "192.0.2.2")).ok();
}

#[test]
fn a_flood_of_refusals_does_not_fill_the_log() {
    const BURST: usize = 500;
    let host = Host::new(BEHIND_PROXY);
    let started = Instant::now();
    for _ in 0..2 * BURST {
        from(&host, "192.0.2.1").get("/api/games/nonsense").refused(404);
    }
    Key::new_class(&from(&host, "192.0.2.2"));
    let lines = host.log_with("/api/classes").matches(" 404").count();
    assert!(lines <= BURST + started.elapsed().as_secs() as usize);
}

#[test]
fn a_client_cannot_choose_its_own_address() {
    let counter = std::cell::Cell::new(0_u8);
    let invented = || format!("198.51.100.{}", counter.replace(counter.get().wrapping_add(1)));
    let direct = Host::new("");
    exhaust(200, || from(&direct, &invented()).get(UNKNOWN_GAME));
    let proxied = Host::new(BEHIND_PROXY);
    exhaust(200, || from(&proxied, &format!("{}, 192.0.2.1", invented())).get(UNKNOWN_GAME));
}

#[test]
fn forty_children_behind_one_address_meet_no_limit() {
    let host = Host::new("");
    let client = host.client();
    let teacher = Key::new_class(&client);
    let arrive = |child: usize| {
        for _ in 0..TYPOS {
            client.get(UNKNOWN_GAME).refused(404);
        }
        client.get(&format!("/api/rooms/{}", teacher.code)).ok();
        teacher.enrol(&client, &format!("Child {child}"))
    };
    let pupils: Vec<Key> = thread::scope(|scope| {
        let arrivals: Vec<_> = (0..CHILDREN).map(|child| scope.spawn(move || arrive(child))).collect();
        arrivals.into_iter().map(|arrival| arrival.join().unwrap()).collect()
    });
    teacher.act_in_class(&client, "instruct", &json!({"do": "begin", "system": "swiss", "position": SMALL_BOARD})).ok();
    thread::scope(|scope| {
        for pupil in &pupils {
            scope.spawn(|| play_in_class(&client, pupil));
        }
    });
    let tables = teacher.look(&client).ok()["teacher"]["tables"].take();
    let finished = tables.as_array().unwrap().iter().filter(|table| table["winner"].is_string());
    assert_eq!(finished.count(), CHILDREN / 2);
}

fn play_in_class(client: &Client, pupil: &Key) {
    let mut class = client.follow(&pupil.code, Some(&pupil.token));
    let code = text(&class.view().unwrap()["pupil"]["playing"]);
    let mut socket = client.follow(&code, Some(&pupil.token));
    let mut random = fastrand::Rng::with_seed(1);
    let position_of = |game: &Value| text(&game["position"]).parse::<Position>().unwrap();
    let ply_of = |game: &Value| game["moves"].as_array().unwrap().len();
    let mut next_ply = 0;
    loop {
        let is_my_turn = |game: &Value| ply_of(game) >= next_ply && game["you"] == json!(position_of(game).turn());
        let game = socket.view_where(|game| game["winner"].is_string() || is_my_turn(game));
        let Some(mv) = random_move(&position_of(&game), &mut random) else { return };
        let body = json!({"move": mv, "ply": ply_of(&game)});
        client.holding(&pupil.token).post(&format!("/api/games/{code}/moves"), &body).ok();
        next_ply = ply_of(&game) + 1;
    }
}
