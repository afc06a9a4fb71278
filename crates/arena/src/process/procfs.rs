//! What Linux tells of running programs. Other systems tell nothing here.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// A process's descendants are not followed beyond this number.
pub const MOST_PROCESSES: usize = 4096;

fn folder(process: u32) -> PathBuf {
    Path::new("/proc").join(process.to_string())
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn all() -> impl Iterator<Item = u32> {
    entries(Path::new("/proc")).filter_map(|path| path.file_name()?.to_str()?.parse().ok())
}

/// What a file says of each thread of a process.
fn of_threads(process: u32, file: &'static str) -> impl Iterator<Item = String> {
    entries(&folder(process).join("task")).filter_map(move |thread| fs::read_to_string(thread.join(file)).ok())
}

/// A process and its descendants, each before its children. `visit` gets each before its children are listed.
pub fn tree(root: u32, mut visit: impl FnMut(u32)) -> Vec<u32> {
    let mut found = vec![root];
    let mut next = 0;
    while let Some(&process) = found.get(next).filter(|_| next < MOST_PROCESSES) {
        visit(process);
        for children in of_threads(process, "children") {
            found.extend(children.split_whitespace().filter_map(|child| child.parse::<u32>().ok()));
        }
        next += 1;
    }
    found
}

/// The processes that were started with this `NAME=value` in their environment, by `ancestor` or its descendants.
pub fn with_variable(variable: &str, ancestor: u32) -> impl Iterator<Item = u32> {
    const LOOKS: usize = 10;
    let environment = move |process: u32| {
        for _ in 0..LOOKS {
            let found = fs::read(folder(process).join("environ")).ok()?;
            // For a moment while a process starts another program, it has none.
            if !found.is_empty() || process < ancestor || !folder(process).join("exe").exists() {
                return Some(found);
            }
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        None
    };
    let has_it = |found: Vec<u8>| found.split(|&byte| byte == 0).any(|each| each == variable.as_bytes());
    all().filter(move |&process| environment(process).is_some_and(has_it))
}

/// The sum of some fields of a file such as `status`, if it can be read.
#[cfg(target_os = "linux")]
pub fn sum(process: u32, file: &str, fields: &[&str]) -> Option<u64> {
    let text = fs::read_to_string(folder(process).join(file)).ok()?;
    let values = text.lines().filter_map(|line| line.split_once(':')).filter(|(name, _)| fields.contains(name));
    Some(values.filter_map(|(_, value)| value.split_whitespace().next()?.parse::<u64>().ok()).sum())
}

/// Whether, among the processes that share this one's input, a thread is blocked in reading it and none is running.
pub fn waits_for_input(process: u32) -> bool {
    let input_of = |process| fs::read_link(folder(process).join("fd/0")).ok();
    let Some(input) = input_of(process) else { return false };
    let sharers = all().filter(|&process| input_of(process).as_ref() == Some(&input));
    // Each of these files says "running", or has the number of a system call and its arguments.
    let calls: Vec<String> = sharers.flat_map(|process| of_threads(process, "syscall")).collect();
    calls.iter().any(|call| is_reading_input(call)) && !calls.iter().any(|call| call.starts_with("running"))
}

#[cfg(target_os = "linux")]
fn is_reading_input(call: &str) -> bool {
    call.starts_with(&format!("{} {:#x} ", libc::SYS_read, libc::STDIN_FILENO))
}

#[cfg(not(target_os = "linux"))]
fn is_reading_input(_: &str) -> bool {
    false
}
