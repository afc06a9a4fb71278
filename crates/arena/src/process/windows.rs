//! A program with all that it starts, on Windows: a job, which the system ends even if the referee is killed.

use std::{
    any::Any,
    io,
    os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle, RawHandle},
    process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus},
    ptr::null_mut,
};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, JobObjectChild, KillOnDrop};
use windows_sys::Win32::System::{
    JobObjects::{JobObjectBasicProcessIdList, QueryInformationJobObject},
    Threading::{OpenProcess, PROCESS_SUSPEND_RESUME},
};

const MOST_PROCESSES: usize = 256;

// SAFETY: these are the signatures that every Windows has had for them. No other call suspends a whole process.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtSuspendProcess(process: RawHandle) -> i32;
    fn NtResumeProcess(process: RawHandle) -> i32;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its ids.
#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

pub struct Group {
    child: Box<dyn ChildWrapper>,
    paused: Vec<OwnedHandle>,
}

impl Group {
    pub fn spawn(command: Command) -> io::Result<Group> {
        CommandWrap::from(command)
            .wrap(KillOnDrop)
            .wrap(JobObject)
            .spawn()
            .map(|child| Group { child, paused: Vec::new() })
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
        Some((self.child.stdin().take()?, self.child.stdout().take()?, self.child.stderr().take()?))
    }

    /// How the program itself has ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.inner_mut().try_wait().ok().flatten()
    }

    /// Windows does not tell.
    pub fn is_waiting_for_input(&self) -> bool {
        false
    }

    pub fn pause(&mut self) {
        self.paused = self.members();
        for process in &self.paused {
            // SAFETY: the handle is open, and has the right to suspend.
            unsafe { NtSuspendProcess(process.as_raw_handle()) };
        }
    }

    pub fn resume(&mut self) {
        for process in self.paused.drain(..) {
            // SAFETY: as in `pause`.
            unsafe { NtResumeProcess(process.as_raw_handle()) };
        }
    }

    fn members(&self) -> Vec<OwnedHandle> {
        let Some(child) = (&*self.child as &dyn Any).downcast_ref::<JobObjectChild>() else { return Vec::new() };
        let job = child.job_handle().as_handle().as_raw_handle();
        let mut list = ProcessList { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        let size = size_of::<ProcessList>() as u32;
        // SAFETY: the job is open, and the list has the layout and the size that the call is told.
        unsafe {
            QueryInformationJobObject(job, JobObjectBasicProcessIdList, (&raw mut list).cast(), size, null_mut())
        };
        let open = |&id: &usize| {
            // SAFETY: the call takes no pointers.
            let handle = unsafe { OpenProcess(PROCESS_SUSPEND_RESUME, 0, id as u32) };
            // SAFETY: a handle that is not null is open, and nothing else owns it.
            (!handle.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
        };
        list.ids.iter().take(list.listed as usize).filter_map(open).collect()
    }

    pub fn kill(&mut self) {
        self.child.start_kill().ok();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}
