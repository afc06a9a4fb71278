//! A running `amazons serve`.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use super::{
    User,
    client::{Client, PATIENCE},
};

const POLL: Duration = Duration::from_millis(10);

/// The server is killed when this is dropped.
pub struct Host {
    child: Child,
    home: User,
    pub address: String,
    /// The key of its owner, or nothing behind a proxy.
    pub owner: String,
}

impl Host {
    /// With a data folder of its own.
    pub fn new(options: &str) -> Host {
        Host::launch(Path::new("rooms"), options, |_| {})
    }

    pub fn on(data: &Path) -> Host {
        Host::launch(data, "", |_| {})
    }

    pub fn launch(data: &Path, options: &str, prepare: impl FnOnce(&mut Command)) -> Host {
        let home = User::new();
        let mut command = home.command(&format!("serve --port 0 --no-open {options}"));
        command.arg("--data").arg(data).stderr(File::create(home.path("log")).unwrap());
        prepare(&mut command);
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let address = lines.next().unwrap().split('/').nth(2).unwrap().to_owned();
        let owner = lines.next().unwrap().split("#owner=").nth(1).unwrap_or_default().to_owned();
        Host { child, home, address, owner }
    }

    pub fn client(&self) -> Client {
        Client::new(&self.address)
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    /// The most memory that it has held. Only Linux tells it.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid())).ok()?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }

    /// The log, once it holds this text.
    pub fn log_with(&self, text: &str) -> String {
        wait_for(|| fs::read_to_string(self.home.path("log")).ok().filter(|log| log.contains(text)))
    }

    /// Sends SIGTERM, and returns the exit code.
    #[cfg(unix)]
    pub fn stop(mut self) -> Option<i32> {
        // SAFETY: `kill` takes no pointers, and the child has not been reaped, so the number is still its own.
        unsafe { libc::kill(self.pid().cast_signed(), libc::SIGTERM) };
        self.child.wait().unwrap().code()
    }

    pub fn kill(self) {
        drop(self);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

pub fn database_in(folder: &Path) -> PathBuf {
    folder.join(amazons_rooms::FILE_NAME)
}

#[track_caller]
pub fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "it never happened");
        thread::sleep(POLL);
    }
}
