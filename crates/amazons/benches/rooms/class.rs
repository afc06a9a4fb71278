//! A class with a past, and what the end of one more game costs in it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::common::{
    client::{Client, Socket},
    host::Host,
    table::{Key, text},
};

pub const PUPILS: usize = 60;
/// With one more they make 1,980 games.
pub const ROUNDS: usize = 65;
/// A socket is sent a class no more often than this.
const PACE: Duration = Duration::from_millis(300);
const ENDS_TIMED: usize = 15;

pub struct School {
    pub teacher: Key,
    pub pupils: Vec<Key>,
}

impl School {
    pub fn with_a_past(client: &Client, pupils: usize, rounds: usize) -> School {
        let teacher = Key::new_class(client);
        let pupils = (0..pupils).map(|number| teacher.enrol(client, &format!("Child {number}"))).collect();
        let school = School { teacher, pupils };
        for _ in 0..rounds {
            for game in school.pair(client) {
                school.teacher.instruct(client, &json!({"do": "result", "game": game, "winner": "white"}));
            }
        }
        school
    }

    /// The codes of the games of a new round.
    pub fn pair(&self, client: &Client) -> Vec<String> {
        let tables = self.teacher.instruct(client, &json!({"do": "round"}))["tables"].take();
        tables.as_array().into_iter().flatten().map(|table| text(&table["game"])).collect()
    }
}

pub fn compare() {
    println!("pupils  games  answer ms  all told ms  sent KB");
    for (pupils, rounds) in [(PUPILS / 2, 0), (PUPILS, 0), (PUPILS, ROUNDS)] {
        let host = Host::new("");
        let client = host.client();
        let school = School::with_a_past(&client, pupils, rounds);
        school.pair(&client);
        let [answer, told, bytes] = medians(time_ends(&client, &school));
        println!("{pupils:6} {:6} {answer:10.1} {told:12.1} {:8.0}", (rounds + 1) * pupils / 2, bytes / 1000.0);
    }
}

/// For each end: the milliseconds until it is answered, and until every socket has it, and the bytes that they get.
fn time_ends(client: &Client, school: &School) -> Vec<[f64; 3]> {
    let keys = school.pupils.iter().chain([&school.teacher]);
    let mut sockets: Vec<Socket> = keys.map(|key| client.follow(&key.code, Some(&key.token))).collect();
    let playing = |pupil| {
        let view = Key::look(pupil, client).ok();
        Some((pupil, view["pupil"]["playing"].as_str()?.to_owned(), view["revision"].as_u64()?))
    };
    let end = |(pupil, game, revision): (&Key, String, u64)| {
        std::thread::sleep(PACE);
        let started = Instant::now();
        client.holding(&pupil.token).post(&format!("/api/games/{game}/resign"), &json!({})).ok();
        let answered = started.elapsed();
        let is_news = |view: &Value| view["revision"].as_u64() > Some(revision);
        let views: Vec<Value> = sockets.iter_mut().map(|socket| socket.view_where(is_news)).collect();
        let told = started.elapsed();
        let bytes: usize = views.iter().map(|view| view.to_string().len()).sum();
        [answered.as_secs_f64() * 1000.0, told.as_secs_f64() * 1000.0, bytes as f64]
    };
    school.pupils.iter().filter_map(playing).take(ENDS_TIMED).map(end).collect()
}

fn medians(mut samples: Vec<[f64; 3]>) -> [f64; 3] {
    [0, 1, 2].map(|column| {
        samples.sort_by(|a, b| a[column].total_cmp(&b[column]));
        samples[samples.len() / 2][column]
    })
}
