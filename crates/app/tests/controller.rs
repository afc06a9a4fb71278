//! The controller as a front end drives it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use amazons_app::*;
use amazons_coach::{lessons, puzzles};
use amazons_engine::{Level, Player};
use amazons_records::{NodeId, ReadOptions, read, write_sgf};
use amazons_rules::*;
use amazons_words::Language;
use serde_json::{Value, json};

struct Driver(App, Session);

impl Driver {
    fn new(start: Position, black: Player) -> Driver {
        Driver(App::default(), Session::new(start, [Player::Human, black], 1))
    }

    fn ask(&mut self, request: Request) -> View {
        self.0.handle(&mut self.1, request, Language::English, &|| true)
    }

    fn taps(&mut self, squares: &str) -> View {
        squares.split(' ').map(|square| self.ask(Request::Tap { square: square.parse().unwrap() })).last().unwrap()
    }

    fn moves(&self) -> String {
        self.1.game().moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}

fn said(view: &View) -> String {
    view.messages.iter().map(|message| message.text.as_str()).collect()
}

#[test]
fn a_move_is_three_taps_and_the_square_just_left_is_a_target() {
    let mut game = Driver::new(Position::paper(), Player::Human);
    assert_eq!(game.taps("a1").targets.len(), 11);
    assert_eq!(game.taps("b2").status, "Now shoot an arrow from B2.");
    assert_eq!(game.taps("b2").half, None);
    game.taps("a1 b2 a1");
    assert_eq!(game.moves(), "a1-b2/a1");
}

#[test]
fn another_amazon_can_be_chosen_and_a_trapped_one_says_so() {
    let mut game = Driver::new("Q*1q/**2/Q2Q w".parse().unwrap(), Player::Human);
    assert_eq!(said(&game.taps("a3")), "The amazon on A3 is trapped.");
    assert_eq!(game.taps("a1 b1 d1").half, Some(Half { from: "d1".parse().unwrap(), to: None }));
}

#[test]
fn undo_and_redo_pass_over_the_computers_move_and_a_resignation_can_be_taken_back() {
    let mut game = Driver::new(Position::paper(), Player::Level(Level::FIRST));
    assert!(game.taps("a1 b2 b1").computer_to_move);
    assert_eq!(said(&game.taps("e5")), "It is the computer’s turn.");
    game.ask(Request::Reply);
    let played = game.moves();
    assert_eq!(game.ask(Request::Undo).position, Position::paper());
    game.ask(Request::Redo);
    assert_eq!(game.ask(Request::Resign).winner, Some(Side::Black));
    assert_eq!((game.ask(Request::Undo).winner, game.moves()), (None, played));
}

#[test]
fn a_saved_game_keeps_its_players_its_place_and_its_side_lines() {
    let mut game = Driver::new(Position::paper(), Player::Human);
    game.taps("a1 b2 b1 e5 d4 e4");
    game.ask(Request::Undo);
    game.taps("e5 e4 e5");
    game.ask(Request::Undo);
    let record = read(write_sgf(&game.1.to_record()).as_bytes(), &ReadOptions::default()).unwrap().records.remove(0);
    assert_eq!(record.children(record.children(NodeId::ROOT)[0]).len(), 2);
    game.1 = Session::open(record, [Player::Best; 2], 9);
    assert_eq!((game.moves().as_str(), game.1.players, game.1.seed), ("a1-b2/b1", [Player::Human; 2], 1));
    game.ask(Request::Redo);
    assert_eq!(game.moves(), "a1-b2/b1 e5-e4/e5");
}

#[test]
fn a_walled_off_game_is_counted_and_ends_only_on_request() {
    let mut game = Driver::new("Q2*q1 w".parse().unwrap(), Player::Human);
    let view = game.ask(Request::Look);
    assert_eq!(
        (view.decided.unwrap().as_str(), view.winner),
        ("The sides are walled off. Moves left: White 2, Black 1.", None)
    );
    assert_eq!(game.ask(Request::Finish).winner, Some(Side::White));
    assert_eq!(
        said(&Driver::new(Position::paper(), Player::Human).ask(Request::Finish)),
        "The game is not decided yet."
    );
}

#[test]
fn a_second_try_refuses_losing_moves_and_takes_every_winning_one() {
    let start: Position = "2*2/5/2*1q/2*2/4Q b".parse().unwrap();
    let mut game = Driver::new(start, Player::Human);
    game.taps("e3 e5 e4");
    let winning = game.0.engine().oracle().winning_moves(&start).unwrap();
    for mv in start.moves() {
        game.ask(Request::Retry { number: 1 });
        let view = game.ask(Request::Type { text: mv.to_string() });
        assert_eq!(view.last == Some(mv), winning.contains(&mv), "{mv}");
    }
}

/// Plays what three hints point at.
fn follow_hints(game: &mut Driver) -> View {
    let shown: Vec<Squares> = (0..3).map(|_| game.ask(Request::Hint).messages.pop().unwrap().squares).collect();
    let (from, to) = (shown[0].first().unwrap(), (shown[1] - shown[0]).first());
    let Some(to) = to else { return game.taps(&from.to_string()) };
    game.taps(&format!("{from} {to} {}", (shown[2] - shown[1]).first().unwrap_or(from)))
}

#[test]
fn hints_and_instructions_complete_every_lesson_and_puzzle() {
    let tries = [("no-capture", "a1 c3 e5"), ("blocked", "a1 b2 d4"), ("no-arrow", "a1 b2 b2"), ("no-jump", "a1 d4")];
    let course = lessons().into_iter().enumerate().map(|(index, lesson)| (lesson.id, Session::lesson(index).unwrap()));
    for (id, session) in course.chain(puzzles(2, 10, None).map(|puzzle| ("puzzle", Session::puzzle(&puzzle)))) {
        let mut game = Driver(App::default(), session);
        let done = (0..12).any(|_| {
            let view = match tries.iter().find(|(name, _)| *name == id) {
                Some((_, squares)) => game.taps(squares),
                None => follow_hints(&mut game),
            };
            view.task.unwrap().done
        });
        assert!(done, "{id}");
    }
}

fn call(call: Value) -> Result<Value, String> {
    App::default()
        .answer(Call::parse(call.to_string().as_bytes())?, &|| 0.0)
        .map(|json| serde_json::from_str(&json).unwrap())
}

#[test]
fn the_page_cannot_hand_in_an_impossible_state_or_ask_for_too_much() {
    let state = call(json!({"lang": "en", "call": "open", "source": {"lesson": 2}})).unwrap()["state"].take();
    let play = |state: &Value, seconds| {
        call(json!({"lang": "en", "call": "play", "state": state, "request": {"do": "hint"}, "seconds": seconds}))
    };
    assert!(play(&state, 60).is_ok());
    assert_eq!(play(&state, 61).unwrap_err(), "Thinking is limited to 60 seconds.");
    for (key, value) in
        [("sgf", json!("(;")), ("moves", json!(["e5-d4/e4"])), ("half", json!({"from": "a1", "to": "k11"}))]
    {
        let mut damaged = state.clone();
        damaged[key] = value;
        assert!(play(&damaged, 1).unwrap_err().contains("damaged"), "{key}");
    }
    let huge = json!({"lang": "ru", "call": "open", "source": {"text": " ".repeat(MAX_CALL_BYTES)}});
    assert_eq!(call(huge).unwrap_err(), "Запись слишком большая: предел — 1 МиБ.");
}

#[test]
fn work_that_nobody_waits_for_is_dropped() {
    // A search looks at the clock all the while, so the number of looks measures its work.
    let ask = |call: &Value, seconds: f64| {
        let looks = AtomicUsize::new(0);
        let clock = || {
            looks.fetch_add(1, Relaxed);
            seconds
        };
        let answer = App::default().answer(Call::parse(call.to_string().as_bytes()).unwrap(), &clock).unwrap();
        (looks.into_inner(), serde_json::from_str::<Value>(&answer).unwrap())
    };
    let open =
        |fen: &str| call(json!({"lang": "en", "call": "open", "source": {"text": fen}})).unwrap()["state"].take();
    let play = |state: &Value, what| json!({"lang": "en", "call": "play", "state": state, "request": {"do": what}});

    let start = open(&Position::standard().to_string());
    for search in [play(&start, "hint"), json!({"lang": "en", "call": "assess", "state": start})] {
        assert!(10 * ask(&search, f64::INFINITY).0 < ask(&search, 0.0).0, "{search}");
    }
    let finish = play(&open("Q1*1q w"), "finish");
    let moves_played = |seconds| ask(&finish, seconds).1["state"]["moves"].as_array().unwrap().len();
    assert!(moves_played(0.0) >= 2);
    assert_eq!(moves_played(f64::INFINITY), 0);
}

#[test]
fn a_resignation_binds_only_its_own_line_and_not_an_explorer() {
    let mut game = Driver::new(Position::paper(), Player::Human);
    game.taps("a1 b2 b1");
    game.ask(Request::Resign);
    game.1.exploring = true;
    assert_eq!(game.taps("e5 d4 e4").position.arrows().len(), 2);
    assert_eq!(game.1.to_record().property(NodeId::ROOT, "RE").unwrap(), "W+R");
    game.1.exploring = false;
    assert_eq!(game.ask(Request::Go { moves: vec!["a1-a2/a1".parse().unwrap()] }).winner, None);
}

#[test]
fn no_overlay_gives_a_puzzle_away() {
    let marked = |source| {
        let scene = call(json!({"lang": "en", "overlay": "truth", "call": "open", "source": source})).unwrap();
        scene["rows"].to_string().contains("wins")
    };
    assert!(marked(json!({"text": "4q/5/5/5/Q4 w"})));
    assert!(!marked(json!({"puzzle": {"seed": 1, "grade": 2}})));
}
