//! Seeded random requests, waits and restarts, against a slow and obvious model of one game with a clock.

mod common;

use std::collections::BTreeSet;

use amazons_engine::Random;
use amazons_rules::{BySide, Move, Position, Side};
use common::*;
use serde_json::{Value, json};

const GAMES: u64 = 40;
const STEPS: usize = 70;
const START: &str = "3q/4/4/Q3 w";
const INITIAL: u64 = 9000;
const INCREMENT: u64 = 500;

/// Its clock counts down as time passes, where the rooms work with deadlines.
#[derive(Clone)]
struct Model {
    moves: Vec<Move>,
    left: BySide<u64>,
    /// What each move left its player.
    times: Vec<u64>,
    end: Option<(Side, &'static str)>,
    asks_takeback: Option<Side>,
}

impl Model {
    fn position(&self) -> Position {
        self.moves.iter().fold(START.parse().unwrap(), |position: Position, &mv| position.play(mv).unwrap())
    }

    fn pass(&mut self, milliseconds: u64) {
        let mover = self.position().turn();
        if self.end.is_none() && !self.moves.is_empty() {
            self.left[mover] = self.left[mover].saturating_sub(milliseconds);
            self.end = (self.left[mover] == 0).then_some((!mover, "time"));
        }
    }

    fn play(&mut self, side: Side, mv: Move, ply: usize) -> bool {
        if self.moves.get(ply) == Some(&mv) && Side::BOTH[ply % 2] == side {
            return true;
        }
        let position = self.position();
        let is_due = self.end.is_none() && ply == self.moves.len() && position.turn() == side;
        if !is_due || !position.moves().any(|legal| legal == mv) {
            return false;
        }
        self.moves.push(mv);
        self.left[side] += INCREMENT;
        self.times.push(self.left[side]);
        self.asks_takeback = None;
        self.end = self.position().moves().next().is_none().then_some((side, "no-move"));
        true
    }

    fn resign(&mut self, side: Side) -> bool {
        *self.end.get_or_insert((!side, "resignation")) == (!side, "resignation")
    }

    fn ask_takeback(&mut self, side: Side) -> bool {
        let may = self.end.is_none() && self.moves.len() > usize::from(side == Side::Black);
        if may {
            self.asks_takeback = Some(side);
        }
        may
    }

    fn answer(&mut self, side: Side, accept: bool) {
        if !accept {
            self.asks_takeback = None;
        }
        if self.end.is_some() || self.asks_takeback != Some(!side) {
            return;
        }
        self.asks_takeback = None;
        loop {
            self.moves.pop();
            self.times.pop();
            let mover = self.position().turn();
            self.left[mover] = self.left[mover].saturating_sub(INCREMENT).max(self.left[mover].min(1000));
            if mover != side {
                return;
            }
        }
    }
}

fn milliseconds(view: &Value, side: Side) -> u64 {
    (view["clock"][side.to_string()].as_f64().unwrap() * 1000.0).round() as u64
}

/// Does one thing to both, and returns what it was.
fn step(host: &mut Host, keys: &BySide<Value>, model: &mut Model, random: &mut Random) -> &'static str {
    let position = model.position();
    let side = if random.below(5) == 0 { !position.turn() } else { position.turn() };
    let key = &keys[side];
    match random.below(40) {
        0..=13 => {
            // Mostly a legal move; else a copy of an earlier one, with its own ply or another.
            let fresh = random.pick(&position.moves().collect::<Vec<_>>()).map(|mv| (mv, model.moves.len()));
            let earlier = random.pick(&model.moves.iter().copied().zip(0..).collect::<Vec<_>>());
            let Some((mv, ply)) = (if random.below(3) == 0 { earlier } else { fresh }) else { return "nothing" };
            let ply = if random.below(6) == 0 { random.below(model.moves.len() + 2) } else { ply };
            let is_copy = ply < model.moves.len();
            let is_accepted = host.in_game(key, json!({"moves": {"move": mv, "ply": ply}})).is_ok();
            assert_eq!(is_accepted, model.play(side, mv, ply));
            [["refused", "refused"], ["moved", "repeated"]][usize::from(is_accepted)][usize::from(is_copy)]
        }
        14..=23 => {
            let time = random.below(2000) as u64;
            host.wait(time);
            model.pass(time);
            "waited"
        }
        24..=28 => {
            let asked = host.in_game(key, json!({"offer": {"kind": "takeback"}}));
            assert_eq!(asked.is_ok(), model.ask_takeback(side));
            "asked"
        }
        29..=34 => {
            let side = Side::BOTH[random.below(2)];
            let accept = random.below(4) > 0;
            let before = model.moves.len();
            host.in_game(&keys[side], json!({"answer": {"kind": "takeback", "accept": accept}})).unwrap();
            model.answer(side, accept);
            if model.moves.len() < before { "took back" } else { "answered" }
        }
        35 => {
            host.restart(true, 1);
            "stopped"
        }
        36 => {
            // A crash may give the side to move up to a second back, and takes nothing from anyone.
            host.restart(false, 1);
            let mover = position.turn();
            let left = milliseconds(&host.look(key).unwrap(), mover);
            assert!((model.left[mover]..model.left[mover] + 1000).contains(&left));
            model.left[mover] = left;
            "crashed"
        }
        37 => {
            host.wait(3_600_000);
            model.pass(2000);
            "slept"
        }
        38 if random.below(3) == 0 => {
            assert_eq!(host.in_game(key, json!({"resign": {}})).is_ok(), model.resign(side));
            "resigned"
        }
        _ => {
            let stranger = json!({"code": key["code"], "token": random.pick(&[None, Some("guess")]).unwrap()});
            assert!(host.in_game(&stranger, json!({"resign": {}})).is_err());
            assert!(host.in_game(&stranger, json!({"join": {"name": "Eve"}})).is_err());
            "intruded"
        }
    }
}

#[test]
fn a_game_is_what_the_model_says_whatever_is_asked_and_whenever() {
    let mut met = BTreeSet::new();
    let mut host = Host::new();
    for seed in 0..GAMES {
        let mut random = Random::new(seed);
        let white = host.new_game(START, json!({"seconds": INITIAL / 1000, "increment": INCREMENT as f64 / 1000.0}));
        let black = host.in_game(&white, json!({"join": {"name": "Bo"}})).unwrap();
        let id = host.look(&white).unwrap()["id"].take();
        let keys = BySide::new(white, black);
        let mut model = Model {
            moves: Vec::new(),
            left: BySide::new(INITIAL, INITIAL),
            times: Vec::new(),
            end: None,
            asks_takeback: None,
        };
        for _ in 0..STEPS {
            let done = step(&mut host, &keys, &mut model, &mut random);
            let view = host.look(&keys.white).unwrap();
            let seen = json!([
                view["moves"],
                view["winner"],
                view["reason"],
                Side::BOTH.map(|side| milliseconds(&view, side))
            ]);
            let (winner, reason) = model.end.unzip();
            assert_eq!(
                seen,
                json!([model.moves, winner, reason, [model.left.white, model.left.black]]),
                "{seed}: {done}"
            );
            let times: Vec<f64> = model.times.iter().map(|&time| time as f64 / 1000.0).collect();
            assert_eq!((&view["times"], &view["id"]), (&json!(times), &id), "{seed}: {done}");
            assert!(view["clock"]["running"].is_null() || view["clock"]["running"] == view["to_move"]);
            met.insert(done);
            met.extend(reason);
        }
    }
    for wanted in ["moved", "repeated", "refused", "took back", "crashed", "slept", "time", "no-move", "resignation"] {
        assert!(met.contains(wanted), "{wanted}");
    }
}
