//! Shuts a program in with bubblewrap: no network, no other processes, no writing but to two small folders, and only
//! so much memory.
//!
//! No one limit covers all memory without an administrator's rights. So each process has the system's limit on its
//! data, the calls that would hold memory outside any process are refused, and a guard adds up the processes.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    os::{fd::AsRawFd, unix::process::CommandExt},
    path::{Path, PathBuf},
    process::Command,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use rustix::{
    io::{FdFlags, fcntl_setfd},
    process::{Resource, Rlimit, Signal, setrlimit},
};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::{
    group::{Group, signal},
    procfs,
};
use crate::program::{Program, SANDBOX_MEBIBYTES, SYSTEM_PATH};

const MEMORY: u64 = SANDBOX_MEBIBYTES << 20;
/// The folders that it may write to, and the bytes that each holds. They count toward its memory.
const SCRATCH: [&str; 2] = ["/tmp", "/dev/shm"];
const SCRATCH_BYTES: u64 = 16 << 20;
const MOST_THREADS: u64 = 512;
const MOST_OPEN_FILES: u64 = 256;
const LOOK_EVERY: Duration = Duration::from_millis(10);
const SYSTEM_FOLDERS: [&str; 6] = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];
/// How the names begin of what interpreters need from `/etc`.
const SETTINGS: [&str; 7] = ["alternatives", "ld.so", "java", "python", "mono", "localtime", "crypto-policies"];

/// The command that runs a program with nothing in sight but the system and the `visible` paths.
pub fn command(program: &Program, visible: &[PathBuf]) -> io::Result<Command> {
    let (filter, mut writer) = io::pipe()?;
    writer.write_all(&call_filter().map_err(io::Error::other)?)?;

    let mut command = Command::new("bwrap");
    command.args(["--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]);
    command.args([
        "--clearenv",
        "--setenv",
        "PATH",
        SYSTEM_PATH,
        "--setenv",
        "HOME",
        "/tmp",
        "--setenv",
        "LANG",
        "C.UTF-8",
    ]);
    // Java would size its heap by the whole machine.
    command.args(["--setenv", "JAVA_TOOL_OPTIONS", &format!("-XX:MaxRAM={MEMORY} -XX:MaxRAMPercentage=50")]);
    command.args(["--proc", "/proc", "--dev", "/dev"]);
    for folder in SCRATCH {
        command.args(["--size", &SCRATCH_BYTES.to_string(), "--tmpfs", folder]);
    }
    let is_needed =
        |path: &PathBuf| SETTINGS.iter().any(|name| path.to_string_lossy().starts_with(&format!("/etc/{name}")));
    let settings = std::fs::read_dir("/etc")?.flatten().map(|entry| entry.path()).filter(is_needed);
    let system = SYSTEM_FOLDERS.map(PathBuf::from).into_iter().chain(settings);
    let is_in_system = |path: &Path| SYSTEM_FOLDERS.iter().any(|folder| path.starts_with(folder));
    let folder = program.working_folder()?;
    command.arg("--dir").arg(&folder);
    for path in system.chain(visible.iter().filter(|path| !is_in_system(path)).cloned()) {
        command.arg("--ro-bind-try").args([&path, &path]);
    }
    command.args(["--remount-ro", "/", "--remount-ro", "/dev", "--remount-ro", "/proc"]);
    command.args(["--seccomp", &filter.as_raw_fd().to_string()]).arg("--chdir").arg(folder);
    command.arg("--").arg(program.locate().ok_or(io::ErrorKind::NotFound)?).args(&program.words[1..]);

    let limit = |resource, most| setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    let prepare = move || {
        limit(Resource::Data, MEMORY)?;
        limit(Resource::Nofile, MOST_OPEN_FILES)?;
        limit(Resource::Core, 0)?;
        Ok(fcntl_setfd(&filter, FdFlags::empty())?)
    };
    // SAFETY: between fork and exec this only makes system calls, and neither allocates nor locks.
    unsafe { command.pre_exec(prepare) };
    Ok(command)
}

/// The filter of system calls, as the kernel takes it.
fn call_filter() -> Result<Vec<u8>, BackendError> {
    const MMAP_FLAGS: u8 = 3;
    let refused = [
        libc::SYS_memfd_create,
        libc::SYS_memfd_secret,
        libc::SYS_shmget,
        libc::SYS_msgget,
        libc::SYS_semget,
        libc::SYS_mount,
        libc::SYS_fsopen,
        libc::SYS_io_uring_setup,
    ];
    let mut rules: BTreeMap<_, _> = refused.into_iter().map(|call| (call, Vec::new())).collect();
    let shared = (libc::MAP_SHARED | libc::MAP_ANONYMOUS) as u64;
    let is_shared = SeccompCondition::new(MMAP_FLAGS, SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(shared), shared)?;
    rules.insert(libc::SYS_mmap, vec![SeccompRule::new(vec![is_shared])?]);
    let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, refusal, std::env::consts::ARCH.try_into()?)?;
    let bytes = |step: seccompiler::sock_filter| {
        [&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()].concat()
    };
    Ok(BpfProgram::try_from(filter)?.into_iter().flat_map(bytes).collect())
}

/// Ends a program whose processes together take too much. It watches until it is dropped.
pub struct Guard {
    tripped: Arc<AtomicBool>,
    _alive: Sender<()>,
}

impl Guard {
    pub fn new(group: &Group) -> Guard {
        let (_alive, dropped) = mpsc::channel();
        let guard = Guard { tripped: Arc::default(), _alive };
        let (root, tripped) = (group.id(), Arc::clone(&guard.tripped));
        thread::spawn(move || {
            while dropped.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                let processes = procfs::tree(root, |_| {});
                if takes_too_much(&processes) {
                    tripped.store(true, Relaxed);
                    return processes.into_iter().for_each(|process| signal(process, Signal::KILL));
                }
            }
        });
        guard
    }

    pub fn has_tripped(&self) -> bool {
        self.tripped.load(Relaxed)
    }
}

fn takes_too_much(processes: &[u32]) -> bool {
    let most_kibibytes = (MEMORY - SCRATCH.len() as u64 * SCRATCH_BYTES) >> 10;
    let total = |of: &dyn Fn(u32) -> Option<u64>| processes.iter().filter_map(|&process| of(process)).sum::<u64>();
    let resident = |process| procfs::sum(process, "status", &["RssAnon", "RssShmem", "VmSwap", "VmPTE"]);
    // This is slower to read, but counts once what several processes share.
    let share = |process| {
        procfs::sum(process, "smaps_rollup", &["Pss_Anon", "Pss_Shmem", "SwapPss"]).or_else(|| resident(process))
    };
    total(&|process| procfs::sum(process, "status", &["Threads"])) > MOST_THREADS
        || (total(&resident) > most_kibibytes && total(&share) > most_kibibytes)
}
