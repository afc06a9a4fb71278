//! Ends the contestants' processes if the referee is killed, and so cannot end them itself.
//!
//! A shell is sent the list of their process groups after each change. When its input ends, as it does however the
//! referee dies, it kills those of the last list, and on Linux whatever else has this run's mark in its environment.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, RandomState},
    io::Write,
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
    sync::{LazyLock, Mutex},
};

/// The variable that marks a contestant's processes.
pub const VARIABLE: &str = "AMAZONS_BOT";

const SCRIPT: &str = r#"
while read -r line; do groups=$line; done
[ -z "$groups" ] || kill -s KILL -- $groups
for file in $(grep -lsz "^$1" /proc/[0-9]*/environ); do
    process=${file#/proc/}
    kill -s KILL "${process%/environ}"
done"#;

/// How the variable's value begins in this run, and in no other.
pub fn prefix() -> &'static str {
    static PREFIX: LazyLock<String> = LazyLock::new(|| format!("{:x}-", RandomState::new().hash_one(())));
    &PREFIX
}

struct Watchdog {
    /// `None` where no shell can be started. Play goes on without one.
    shell: Option<Child>,
    groups: BTreeSet<u32>,
}

static WATCHDOG: LazyLock<Mutex<Watchdog>> = LazyLock::new(|| {
    let mut shell = Command::new("/bin/sh");
    // In a group of its own, it does not share a signal that is sent to the referee's.
    shell
        .args(["-c", SCRIPT, "sh", &format!("{VARIABLE}={}", prefix())])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0);
    Mutex::new(Watchdog { shell: shell.spawn().ok(), groups: BTreeSet::new() })
});

pub fn watch(group: u32) {
    change(|groups| groups.insert(group));
}

pub fn release(group: u32) {
    change(|groups| groups.remove(&group));
}

fn change(edit: impl FnOnce(&mut BTreeSet<u32>) -> bool) {
    let mut watchdog = WATCHDOG.lock().expect("writing does not panic");
    edit(&mut watchdog.groups);
    let list: String = watchdog.groups.iter().map(|group| format!("-{group} ")).collect();
    if let Some(input) = watchdog.shell.as_mut().and_then(|shell| shell.stdin.as_mut()) {
        input.write_all(format!("{list}\n").as_bytes()).ok();
    }
}
