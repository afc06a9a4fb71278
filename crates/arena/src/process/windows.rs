//! A program with all that it starts, on Windows: a job, which the system ends even if the referee is killed.

use std::{
    io,
    process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus},
};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

pub struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Group> {
        CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn().map(Group)
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        Some((self.0.stdin().take()?, self.0.stdout().take()?, self.0.stderr().take()?))
    }

    /// How the program itself has ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.inner_mut().try_wait().ok().flatten()
    }

    /// Windows does not tell.
    pub fn is_waiting_for_input(&self) -> bool {
        false
    }

    /// Windows has no documented way to suspend a job.
    pub fn pause(&mut self) {}

    pub fn resume(&mut self) {}

    pub fn kill(&mut self) {
        self.0.start_kill().ok();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
