//! The data folder: what is in it, and what happens when it cannot be used.

use std::{fs, path::Path, process::Command};

use rusqlite::Connection;
use serde_json::json;

use crate::common::{host::*, table::*};

fn stopped_with_a_move(folder: &Path) -> Table {
    let host = Host::on(folder);
    let table = Table::new(&host.client());
    table.play(&host.client(), 0, OPENING[0]).ok();
    assert_eq!(host.stop(), Some(0));
    table
}

/// Games and health are refused with these words, and play on one device goes on.
#[track_caller]
fn assert_trouble(host: &Host, words: &str) {
    let client = host.client();
    assert!(client.post("/api/games", &terms()).refused(503).contains(words));
    assert!(client.get("/api/health").refused(503).contains(words));
    client.post("/api/call", &json!({"lang": "en", "call": "words"})).ok();
    host.log_with(words);
}

fn wait_for_health(host: &Host) {
    wait_for(|| (host.client().get("/api/health").status == 200).then_some(()));
}

#[track_caller]
fn assert_untouched(folder: &Path, words: &str) {
    let before = fs::read(database_in(folder)).unwrap();
    let host = Host::on(folder);
    assert_trouble(&host, words);
    assert_eq!(host.stop(), Some(0));
    assert!(fs::read(database_in(folder)).unwrap() == before);
}

#[test]
fn no_database_is_created_before_the_first_game() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("not/yet");
    let host = Host::on(&folder);
    host.client().get("/api/games/12345678").refused(404);
    host.client().get("/api/health").ok();
    assert!(!database_in(&folder).exists());
    Table::new(&host.client());
    assert!(database_in(&folder).exists());
}

#[test]
fn a_clean_stop_leaves_one_whole_file() {
    let data = tempfile::tempdir().unwrap();
    let table = stopped_with_a_move(data.path());
    let mut names: Vec<_> = fs::read_dir(data.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["owner.sqlite", "rooms.lock", "rooms.sqlite"]);

    let restored = tempfile::tempdir().unwrap();
    fs::copy(database_in(data.path()), database_in(restored.path())).unwrap();
    assert_eq!(table.play(&Host::on(restored.path()).client(), 1, OPENING[1]).ok()["moves"], json!(OPENING));
}

#[test]
#[ignore = "needs the sqlite3 program"]
fn the_manuals_backup_of_a_running_server_can_be_repeated() {
    let manual = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/hosting.md")).unwrap();
    let recipe = manual.lines().find(|line| line.contains("VACUUM INTO")).unwrap();
    let data = tempfile::tempdir().unwrap();
    let host = Host::on(data.path());
    let table = Table::new(&host.client());
    let restored = tempfile::tempdir().unwrap();
    let recipe = recipe.replace("/var/lib/amazons", data.path().to_str().unwrap());
    for (ply, mv) in OPENING.into_iter().enumerate() {
        table.play(&host.client(), ply, mv).ok();
        assert!(Command::new("sh").args(["-c", &recipe]).current_dir(restored.path()).status().unwrap().success());
    }
    fs::rename(restored.path().join("backup.sqlite"), database_in(restored.path())).unwrap();
    assert_eq!(table.look(&Host::on(restored.path()).client()).ok()["moves"], json!(OPENING));
}

#[test]
fn a_newer_database_is_left_untouched() {
    let data = tempfile::tempdir().unwrap();
    stopped_with_a_move(data.path());
    Connection::open(database_in(data.path())).unwrap().pragma_update(None, "user_version", 1000).unwrap();
    assert_untouched(data.path(), "newer version");
}

#[test]
fn a_damaged_database_is_left_untouched() {
    const PAGE: usize = 4096;
    let data = tempfile::tempdir().unwrap();
    stopped_with_a_move(data.path());
    let whole = fs::read(database_in(data.path())).unwrap();
    let mut overwritten = whole.clone();
    overwritten[2 * PAGE..].fill(0xAA);
    for damaged in [&overwritten, &whole[..whole.len() / 2], b"This is no database.", b"x"] {
        fs::write(database_in(data.path()), damaged).unwrap();
        assert_untouched(data.path(), "damaged");
    }
}

#[test]
fn another_programs_database_is_left_untouched() {
    for version in [0, 1] {
        let data = tempfile::tempdir().unwrap();
        let sql = format!("CREATE TABLE recipes (name TEXT); PRAGMA user_version = {version}");
        Connection::open(database_in(data.path())).unwrap().execute_batch(&sql).unwrap();
        assert_untouched(data.path(), "left untouched");
    }
}

#[test]
fn a_second_server_waits_for_the_first_to_stop() {
    let data = tempfile::tempdir().unwrap();
    let first = Host::on(data.path());
    let table = Table::new(&first.client());
    let second = Host::on(data.path());
    assert_trouble(&second, "Another copy");
    table.play(&first.client(), 0, OPENING[0]).ok();
    assert_eq!(first.stop(), Some(0));
    wait_for_health(&second);
    assert_eq!(table.play(&second.client(), 1, OPENING[1]).ok()["moves"], json!(OPENING));
}

#[test]
fn an_unwritable_folder_is_used_once_it_can_be() {
    let home = tempfile::tempdir().unwrap();
    // Permissions would not stop a test that runs as root.
    let obstacle = home.path().join("file");
    fs::write(&obstacle, "").unwrap();
    let host = Host::on(&obstacle.join("rooms"));
    assert_trouble(&host, "cannot write");
    fs::remove_file(&obstacle).unwrap();
    wait_for_health(&host);
    Table::new(&host.client());
}

// Only Linux can lift the limit of a process that is running.
#[cfg(target_os = "linux")]
#[test]
fn with_no_room_to_write_a_move_is_refused_and_games_can_be_seen() {
    use std::os::unix::process::CommandExt;

    let data = tempfile::tempdir().unwrap();
    let host = Host::launch(data.path(), "", |command| {
        let survive_the_limit = || {
            // SAFETY: ignoring a signal installs no handler.
            unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
            Ok(())
        };
        // SAFETY: `signal` may be called between `fork` and `exec`.
        unsafe { command.pre_exec(survive_the_limit) };
    });
    let (usual, most) = rlimit::Resource::FSIZE.get().unwrap();
    let limit_files = |bytes| {
        rlimit::prlimit(host.pid().cast_signed(), rlimit::Resource::FSIZE, Some((bytes, most)), None).unwrap();
    };
    let client = host.client();
    let table = Table::new(&client);
    table.play(&client, 0, OPENING[0]).ok();

    limit_files(fs::metadata(data.path().join("rooms.sqlite-wal")).unwrap().len());
    table.play(&client, 1, OPENING[1]).refused(503);
    assert_trouble(&host, "cannot write");
    assert_eq!(table.look(&client).ok()["moves"], json!([OPENING[0]]));

    limit_files(usual);
    wait_for_health(&host);
    table.play(&client, 1, OPENING[1]).ok();
    host.kill();
    assert_eq!(table.look(&Host::on(data.path()).client()).ok()["moves"], json!(OPENING));
}
