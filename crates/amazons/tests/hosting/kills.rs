//! SIGKILL at random moments, while games are played as fast as the server answers.

use std::{thread, time::Duration};

use amazons_rules::{Move, Position, Preset};
use fastrand::Rng;
use serde_json::json;

use crate::common::{client::Client, host::Host, table::*};

const KILLS: usize = 100;
const GAMES: usize = 8;
const SEED: u64 = 1988;
const LONGEST_LIFE_MICROSECONDS: u64 = 100_000;

/// A game as its players know it.
struct Ledger {
    table: Table,
    position: Position,
    acknowledged: Vec<Move>,
    /// This move was sent and not answered, so it may or may not have been made.
    in_doubt: Option<Move>,
}

impl Ledger {
    fn new(client: &Client) -> Ledger {
        let position = Preset::Standard.position();
        let terms = json!({"position": position, "side": "white", "name": "Anna", "clock": {"seconds": 86_400}});
        Ledger { table: Table::with_terms(client, &terms), position, acknowledged: Vec::new(), in_doubt: None }
    }

    fn check(&self, client: &Client) {
        let stored: Vec<Move> = serde_json::from_value(self.table.look(client).ok()["moves"].take()).unwrap();
        let beyond = stored.strip_prefix(&self.acknowledged[..]).expect("no acknowledged move is lost");
        assert!(beyond.is_empty() || beyond == self.in_doubt.as_slice());
    }

    /// Plays until the game is over or the server is gone. A move in doubt is sent again first.
    fn play(&mut self, client: &Client, random: &mut Rng) {
        while let Some(mv) = self.in_doubt.or_else(|| random_move(&self.position, random)) {
            self.in_doubt = Some(mv);
            let ply = self.acknowledged.len();
            let body = json!({"move": mv, "ply": ply}).to_string();
            let mover = client.holding(self.table.token_at(ply));
            let Ok(answer) = mover.ask("POST", &self.table.path("moves"), &body) else { return };
            answer.ok();
            self.in_doubt = None;
            self.acknowledged.push(mv);
            self.position = self.position.play(mv).unwrap();
        }
    }
}

#[test]
#[ignore = "it takes about ten seconds"]
fn a_hundred_kills_lose_no_acknowledged_move() {
    let data = tempfile::tempdir().unwrap();
    let mut random = Rng::with_seed(SEED);
    let mut finished = Vec::new();
    let mut playing: Vec<Ledger> = Vec::new();
    let mut interrupted = 0;
    for _ in 0..KILLS {
        let host = Host::on(data.path());
        let client = host.client();
        for ledger in &playing {
            ledger.check(&client);
        }
        finished.extend(playing.extract_if(.., |ledger| ledger.position.winner().is_some()));
        playing.resize_with(GAMES, || Ledger::new(&client));
        thread::scope(|scope| {
            for ledger in &mut playing {
                let mut random = random.fork();
                let client = &client;
                scope.spawn(move || ledger.play(client, &mut random));
            }
            thread::sleep(Duration::from_micros(random.u64(..LONGEST_LIFE_MICROSECONDS)));
            host.kill();
        });
        interrupted += playing.iter().filter(|ledger| ledger.in_doubt.is_some()).count();
    }

    let host = Host::on(data.path());
    let mut moves = 0;
    for ledger in finished.iter().chain(&playing) {
        ledger.check(&host.client());
        moves += ledger.acknowledged.len();
    }
    println!("{moves} moves acknowledged, {interrupted} interrupted");
    assert!(moves > 0 && interrupted > 0);
}
