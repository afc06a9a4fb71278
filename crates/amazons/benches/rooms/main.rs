//! How long a move takes to reach the opponent, with many games at once. docs/figures.md has the figures.
//!
//! `cargo bench -p amazons --bench rooms -- [--searches] [--greedy] GAMES...`, or with `--class`, what the end of a
//! game costs in a class.

mod class;
#[path = "../../tests/common/mod.rs"]
mod common;
mod game;
mod greedy;
mod http;

use std::{fs, io, thread, time::Duration};

use futures_util::{StreamExt, future::join_all, stream};
use serde_json::json;
use tokio::time::Instant;

use common::host::Host;
use game::{Game, MOVES, PACE};
use http::Connection;

const USUAL_GAMES: [u32; 2] = [100, 1000];
const GAMES_OPENED_AT_ONCE: usize = 50;
const SEARCH_SECONDS: u32 = 5;
/// From the last game's opening to the first move.
const PAUSE: Duration = Duration::from_secs(1);

fn main() -> io::Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let has_flag = |flag| std::env::args().any(|argument| argument == flag);
    if has_flag("--class") {
        class::compare();
        return Ok(());
    }
    let asked: Vec<u32> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    println!("games  moves  lost  p50 ms  p99 ms  max ms  peak MB  load");
    for &games in if asked.is_empty() { &USUAL_GAMES } else { &asked[..] } {
        let host = Host::new("--public-url https://example.org/");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        if has_flag("--greedy") {
            greedy::start(&host.address);
        }
        if has_flag("--searches") {
            // One more waits for each core, so that none is ever idle.
            for _ in 0..2 * thread::available_parallelism()?.get() {
                runtime.spawn(search_forever(host.address.clone()));
            }
        }
        match runtime.block_on(measure(&host.address, games)) {
            Ok(delays) => report(games, delays, &host),
            Err(error) => println!("{games:5}  could not all be opened: {error}"),
        }
    }
    Ok(())
}

/// The delay of every move that arrived.
async fn measure(address: &str, count: u32) -> io::Result<Vec<Duration>> {
    let openings = stream::iter(0..count).map(|number| Game::open(address, number));
    let games: Vec<_> = openings.buffered(GAMES_OPENED_AT_ONCE).collect().await;
    let games: Vec<Game> = games.into_iter().collect::<io::Result<_>>()?;
    let start = Instant::now() + PAUSE;
    let playing =
        games.into_iter().zip(0..).map(|(game, number)| tokio::spawn(game.play(start + PACE * number / count)));
    Ok(join_all(playing).await.into_iter().flat_map(Result::unwrap).collect())
}

async fn search_forever(address: String) {
    let state = json!({"sgf": "(;GM[18]XW[best])", "moves": []});
    let request = json!({"do": "reply"});
    let call = json!({"lang": "en", "call": "play", "state": state, "request": request, "seconds": SEARCH_SECONDS});
    let mut connection = Connection::open(&address, [192, 0, 2, 1].into()).await.expect("a stranger can connect");
    loop {
        connection.post("/api/call", "", &call).await.expect("a search is answered");
    }
}

/// A move that never arrived counts as slower than any other.
fn report(games: u32, mut delays: Vec<Duration>, host: &Host) {
    delays.sort_unstable();
    let moves = (games * MOVES) as usize;
    let lost = moves - delays.len();
    let percentile = |percent: usize| {
        let delay = delays.get((moves * percent).div_ceil(100) - 1);
        delay.map_or(f64::INFINITY, |delay| delay.as_secs_f64() * 1000.0)
    };
    let [p50, p99, max] = [50, 99, 100].map(percentile);
    let peak = host.peak_megabytes().unwrap_or(f64::NAN);
    let load = load_average().unwrap_or(f64::NAN);
    println!("{games:5} {moves:6} {lost:5} {p50:7.1} {p99:7.1} {max:7.1} {peak:8.0} {load:5.1}");
}

fn load_average() -> Option<f64> {
    fs::read_to_string("/proc/loadavg").ok()?.split(' ').next()?.parse().ok()
}
