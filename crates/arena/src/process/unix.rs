//! A program with all that it starts, on Unix.
//!
//! They share a process group. On Linux those that leave it are found too: as descendants while the program lives,
//! since it adopts its orphans, and afterwards by a variable in their environment.

use std::{
    io,
    os::unix::process::CommandExt,
    process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::{procfs, watchdog};

pub struct Group {
    child: Child,
    /// The `NAME=value` that marks its members.
    mark: String,
    paused: Vec<u32>,
    is_killed: bool,
}

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<Group> {
        static STARTED: AtomicU64 = AtomicU64::new(0);
        let value = format!("{}{}", watchdog::prefix(), STARTED.fetch_add(1, Relaxed));
        command.process_group(0).env(watchdog::VARIABLE, &value);
        #[cfg(target_os = "linux")]
        // SAFETY: between fork and exec this makes two system calls, and neither allocates nor locks.
        unsafe {
            command.pre_exec(|| Ok(rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?));
        }
        let child = command.spawn()?;
        watchdog::watch(child.id());
        Ok(Group { child, mark: format!("{}={value}", watchdog::VARIABLE), paused: Vec::new(), is_killed: false })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        Some((self.child.stdin.take()?, self.child.stdout.take()?, self.child.stderr.take()?))
    }

    /// How the program itself has ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    pub fn is_waiting_for_input(&self) -> bool {
        procfs::waits_for_input(self.id())
    }

    pub fn pause(&mut self) {
        self.signal_group(Signal::STOP);
        // The number of a program that has ended may be another's by now.
        if self.status().is_none() {
            self.paused = procfs::tree(self.id(), |process| signal(process, Signal::STOP));
        }
    }

    pub fn resume(&mut self) {
        self.paused.drain(..).for_each(|process| signal(process, Signal::CONT));
        self.signal_group(Signal::CONT);
    }

    pub fn kill(&mut self) {
        if std::mem::replace(&mut self.is_killed, true) {
            return;
        }
        // Once they all stand still, none can start another.
        self.pause();
        self.paused.drain(..).for_each(|process| signal(process, Signal::KILL));
        self.signal_group(Signal::KILL);
        for marked in procfs::with_variable(&self.mark, self.id()) {
            let stopped = procfs::tree(marked, |process| signal(process, Signal::STOP));
            stopped.into_iter().for_each(|process| signal(process, Signal::KILL));
        }
    }

    fn signal_group(&self, signal: Signal) {
        kill_process_group(Pid::from_child(&self.child), signal).ok();
    }
}

pub fn signal(process: u32, signal: Signal) {
    if let Some(process) = i32::try_from(process).ok().and_then(Pid::from_raw) {
        kill_process(process, signal).ok();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        watchdog::release(self.id());
        self.child.wait().ok();
    }
}
