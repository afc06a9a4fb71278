//! Whose time runs, what it costs, and what the clocks show.

mod common;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use amazons_app::{App, MAX_CALL_TIME};
use amazons_engine::{Random, Stop, Stopwatch};
use amazons_rules::Position;
use common::*;
use serde_json::{Value, json};

fn minute_each(moves: &str) -> Page {
    let mut page = game(json!({"clock": {"seconds": 60, "increment": 0}}));
    for text in moves.split(' ') {
        page.send_after(1000, json!({"do": "type", "text": text}));
    }
    page
}

#[test]
fn time_comes_off_with_the_move_and_not_before_the_first() {
    let mut page = game(json!({"clock": {"seconds": 60, "increment": 2}}));
    page.send_after(500_000, json!({"do": "type", "text": "a1-b2/b1"}));
    for square in ["e5", "d4", "e4"] {
        page.send_after(10_000, json!({"do": "tap", "square": square}));
    }
    assert_eq!(page.scene["clocks"]["left"], json!({"white": 62_000, "black": 52_000}));
    page.send_after(61_999, json!({"do": "look"}));
    assert_eq!(page.game()["outcome"], Value::Null);
    page.send_after(62_000, json!({"do": "type", "text": "b2-b3/b2"}));
    assert_eq!(page.status(), "Black wins: White ran out of time.");
    assert_eq!(page.game()["moves"], json!(["a1-b2/b1", "e5-d4/e4"]));
}

#[test]
fn taking_moves_back_gains_no_time() {
    let mut page = game(json!({"clock": {"seconds": 60, "increment": 30}}));
    for _ in 0..3 {
        page.send(json!({"do": "go", "moves": []}));
        page.type_moves("a1-b2/b1 e5-d4/e4");
    }
    assert_eq!(page.scene["clocks"]["left"], json!({"white": 90_000, "black": 90_000}));
}

#[test]
fn a_clock_stands_while_its_game_is_explored() {
    let mut page = game(json!({"clock": {"seconds": 1, "increment": 0}}));
    page.type_moves("a1-b2/b1");
    page.send_in("explore", json!({"do": "look"}));
    page.send_after(5000, json!({"do": "type", "text": "e5-d4/e4"}));
    assert_eq!((&page.scene["clocks"]["running"], &page.game()["outcome"]), (&json!(false), &Value::Null));
}

#[test]
fn after_back_the_side_that_is_asked_to_move_is_the_one_that_can_lose_on_time() {
    let mut page = minute_each("a1-b2/b1 e5-d4/e4 b2-b3/b2");
    page.send_after(5000, json!({"do": "undo"}));
    assert_eq!(page.status(), "White to move.");
    let left = json!({"white": 59_000, "black": 54_000});
    assert_eq!(page.scene["clocks"], json!({"left": left, "mover": "white", "running": true}));
    page.send_after(59_000, json!({"do": "look"}));
    assert_eq!(page.status(), "Black wins: White ran out of time.");
    assert_eq!(page.game()["moves"].as_array().unwrap().len(), 3);
}

#[test]
fn looking_back_in_a_fair_game_stops_no_clock_and_shows_who_is_still_to_move() {
    let mut page = game(json!({"clock": {"seconds": 60, "increment": 0}, "fair": true}));
    page.type_moves("a1-b2/b1 e5-d4/e4 b2-b3/b2");
    page.send_after(5000, json!({"do": "undo"}));
    let shown = json!([page.scene["turn"], page.scene["clocks"]["mover"], page.scene["clocks"]["running"]]);
    assert_eq!((shown, &page.scene["can"]["play"]), (json!(["black", "black", true]), &json!(false)));
}

#[test]
fn a_time_that_is_none_is_unknown() {
    for time in ["1e30", "inf", "NaN", "-1", "soon"] {
        let page = Page::open(json!({"text": format!("(;GM[18];W[g1-g6/e8]WL[{time}];B[d10-d7/d5]BL[9])")}));
        assert_eq!(page.scene["past_times"], json!({"white": null, "black": 9000}));
    }
}

#[test]
fn back_first_drops_a_chosen_amazon_and_nothing_else() {
    for moves in [json!([]), json!(["a1-b2/b1", "e5-d4/e4"])] {
        let mut page = game(json!({}));
        page.send(json!({"do": "go", "moves": moves}));
        let before = page.scene["state"].clone();
        page.send(json!({"do": "tap", "square": if moves == json!([]) { "a1" } else { "b2" }}));
        assert_eq!(page.scene["can"]["undo"], true);
        page.press("undo");
        assert_eq!(page.scene["state"], before);
    }
}

#[test]
fn a_review_shows_the_times_of_each_move_also_from_a_file() {
    let mut page = minute_each("a1-b2/b1 e5-d4/e4 b2-b3/b2");
    page.send_after(7000, json!({"do": "resign"}));
    let reopened = Page::open(json!({"text": page.ask("export")["sgf"]}));
    for mut page in [page, reopened] {
        assert_eq!(page.scene["past_times"], Value::Null);
        assert_eq!(page.scene["clocks"]["left"], json!({"white": 59_000, "black": 52_000}));
        page.send_in("explore", json!({"do": "go", "moves": ["a1-b2/b1", "e5-d4/e4"]}));
        assert_eq!(page.scene["past_times"], json!({"white": 60_000, "black": 59_000}));
        page.send(json!({"do": "go", "moves": ["a1-b2/b1", "e5-e4/e5"]}));
        assert_eq!(page.scene["past_times"], json!({"white": 60_000, "black": 60_000}));
    }
}

#[test]
fn a_game_from_a_server_keeps_its_clock_and_only_the_server_charges_it() {
    let clock = json!({"seconds": 60, "increment": 0.5, "white": 60.5, "black": 41.25});
    let mut page = Page::open(json!({"hosted": {
        "code": 12345678, "id": "77", "start": "4q/5/5/5/Q4 w", "moves": ["a1-b2/b1"], "names": ["Anna", "Bo"],
        "clock": clock, "times": [60.5], "you": "black", "date": TODAY,
    }}));
    page.send_after(100_000, json!({"do": "look"}));
    assert_eq!((&page.game()["outcome"], &page.scene["clocks"]["running"]), (&Value::Null, &json!(false)));
    let sgf = page.ask("export")["sgf"].take();
    for property in ["XC[60000 500 60500 41250]", "WL[60.5]", "XI[77]"] {
        assert!(sgf.as_str().unwrap().contains(property), "{sgf}");
    }
}

#[test]
fn the_engine_counts_on_its_increment() {
    let thinking = |increment: u64| {
        let terms =
            json!({"board": "standard", "players": ["human", "best"], "clock": {"seconds": 4, "increment": increment}});
        let mut page = game(terms);
        page.type_moves("d1-d7/g7");
        let call = json!({"call": "play", "state": page.scene["state"], "request": {"do": "reply"}});
        let stopwatch = Ticking::default();
        let scene = answer(&mut App::default(), call, Stop::after_time(MAX_CALL_TIME, &stopwatch)).unwrap();
        4000 + 1000 * increment - scene["clocks"]["left"]["black"].as_u64().unwrap()
    };
    assert!((100..300).contains(&thinking(0)) && (1100..1300).contains(&thinking(1)));
}

/// A stopwatch that goes on by ten milliseconds whenever it is read.
#[derive(Default)]
struct Ticking(AtomicU64);

impl Stopwatch for Ticking {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.0.fetch_add(10, Relaxed))
    }
}

/// The model keeps two stopwatches, and runs the one of the side that the board shows to move. It plays the page's
/// part too: it says how much of the turn is gone, and starts counting anew when the game or the side changes.
#[test]
fn the_side_that_is_charged_is_always_the_side_that_the_board_shows_to_move() {
    const INITIAL: u64 = 20_000;
    let mut met = BTreeSet::new();
    let mut app = App::default();
    for seed in 0..75 {
        let mut random = Random::new(seed);
        let players = random.pick(&[["human", "human"], ["human", "1"], ["1", "human"]]);
        let clock = json!({"seconds": INITIAL / 1000, "increment": 0});
        let board = json!({"custom": {"size": "4x4", "four": false}});
        let mut page = game(json!({"board": board, "players": players, "clock": clock, "fair": seed % 3 == 0}));
        let mut left = BTreeMap::from([("white".to_owned(), INITIAL), ("black".to_owned(), INITIAL)]);
        let mut used = 0;
        while page.game()["outcome"].is_null() {
            let before = page.scene.clone();
            let shown = before["turn"].as_str().unwrap().to_owned();
            let is_running = before["clocks"]["running"] == true;
            let is_engines_turn = before["view"]["owed"] == "move";
            let is_asked = before["can"]["play"] == true && before["state"]["mode"] == "play";
            let has_begun = page.game()["moves"] != json!([]);
            assert!(!is_running || before["clocks"]["mover"] == shown, "seed {seed}");
            assert!(is_running || !(is_asked && has_begun && before["view"]["task"].is_null()), "seed {seed}");
            if is_running && !is_engines_turn {
                let wait = (random.below(2000) as u64).min(left[&shown]);
                used += wait;
                *left.get_mut(&shown).unwrap() -= wait;
            }

            let here: Position = before["view"]["position"].as_str().unwrap().parse().unwrap();
            let any_move = random.pick(&here.moves().collect::<Vec<_>>());
            let mut place = page.game()["moves"].as_array().unwrap().clone();
            place.truncate(random.below(place.len() + 2));
            let request = match random.below(10) {
                0..=2 => json!({"do": "type", "text": any_move.map_or("a1".into(), |mv| mv.to_string())}),
                3 => json!({"do": "tap", "square": any_move.map_or("a1".into(), |mv| mv.from.to_string())}),
                4 => json!({"do": "go", "moves": place}),
                _ => json!({"do": random.pick(&["undo", "redo", "reply", "reply", "look"])}),
            };
            let name = request["do"].as_str().unwrap().to_owned();
            let mode = if random.below(8) == 0 { "explore" } else { "play" };
            let call =
                json!({"call": "play", "state": before["state"], "mode": mode, "request": request, "used": used});
            // Its stopwatch stands, so the engine's moves are free.
            page.scene = answer(&mut app, call, Stop::NEVER).unwrap();

            let clocks = &page.scene["clocks"];
            if page.game() != before["state"]["game"] || clocks["mover"] != before["clocks"]["mover"] {
                met.extend((used > 0).then_some(format!("charged by {name}")));
                used = 0;
            }
            for (side, &wanted) in &left {
                let pending = if clocks["mover"] == *side { used } else { 0 };
                assert_eq!(clocks["left"][side].as_u64().unwrap() - pending, wanted, "seed {seed}, {name}");
            }
            if page.game()["outcome"]["reason"] == "time" {
                let loser = if page.game()["outcome"]["winner"] == "white" { "black" } else { "white" };
                assert_eq!(left[loser], 0, "seed {seed}");
                met.insert("out of time".to_owned());
            }
        }
    }
    for wanted in ["charged by type", "charged by undo", "charged by redo", "charged by go", "out of time"] {
        assert!(met.contains(wanted), "{met:?}");
    }
}
