//! Clocks with nobody connected, and with the server down.

use std::{
    thread,
    time::{Duration, Instant},
};

use rusqlite::{Connection, OpenFlags};

use crate::common::{host::*, table::*};

const HOUR: f64 = 3600.0;
const DOWNTIME: Duration = Duration::from_millis(1500);
/// The server counts whole milliseconds. In seconds.
const ROUNDING: f64 = 0.01;

#[test]
fn a_game_ends_on_time_with_nobody_connected() {
    let data = tempfile::tempdir().unwrap();
    let host = Host::on(data.path());
    let client = host.client();
    let table = Table::with_clock(&client, 0.3);
    table.play(&client, 0, OPENING[0]).ok();

    // A request would itself make the server look at the clocks.
    let database = Connection::open_with_flags(database_in(data.path()), OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
    wait_for(|| database.query_row("SELECT 1 FROM games WHERE deadline IS NULL", [], |_| Ok(())).ok());
    let game = table.look(&client).ok();
    assert_eq!([&game["winner"], &game["reason"]], ["white", "time"]);
    assert_eq!(game["clock"]["black"], 0.0);
}

/// Black's seconds before and after an outage. However slow the computer, no more is charged than the server ran.
fn seconds_around(outage: impl FnOnce(Host)) -> (f64, f64) {
    let data = tempfile::tempdir().unwrap();
    let host = Host::on(data.path());
    let table = Table::with_clock(&host.client(), HOUR);
    let seconds_left = |host: &Host| table.look(&host.client()).ok()["clock"]["black"].as_f64().unwrap();
    let started = Instant::now();
    table.play(&host.client(), 0, OPENING[0]).ok();
    let before = wait_for(|| Some(seconds_left(&host)).filter(|&left| left < HOUR - 1.5));
    outage(host);
    thread::sleep(DOWNTIME);

    let host = Host::on(data.path());
    let after = seconds_left(&host);
    assert!(HOUR - after <= (started.elapsed() - DOWNTIME).as_secs_f64() + ROUNDING);
    wait_for(|| (seconds_left(&host) < after).then_some(()));
    (before, after)
}

#[test]
fn a_clean_stop_neither_charges_nor_gives_time() {
    let (before, after) = seconds_around(|host| assert_eq!(host.stop(), Some(0)));
    assert!(after <= before);
}

#[test]
fn a_kill_charges_nothing_and_gives_back_a_second_at_most() {
    let (before, after) = seconds_around(Host::kill);
    assert!(after <= before + 1.0 + ROUNDING);
}
