//! Puts each program of a field into a sandbox, and decides what it sees there.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{contestant::Contestant, process::sandbox, program::Program};

/// Why there can be no sandbox.
#[derive(Debug)]
pub enum NoSandbox {
    /// The system is not Linux.
    Unsupported,
    /// Bubblewrap is not installed.
    Missing,
    /// Bubblewrap fails, and says this.
    Refused(String),
}

/// Shuts each program in, once a trial has shown that this works here.
///
/// A program sees the files that its command names, and their folders and its own. It does not see a folder that holds
/// the user's home, or another contestant's files.
pub fn shut_in(field: &mut [Contestant]) -> Result<(), NoSandbox> {
    try_sandbox()?;
    for program in field.iter_mut().filter_map(Contestant::program_mut) {
        program.sandbox = Some(Vec::new());
    }
    let owned: Vec<Vec<PathBuf>> = field.iter().map(Contestant::own_paths).collect();
    let real = |path: &PathBuf| path.canonicalize().ok();
    let home = std::env::home_dir().as_ref().and_then(real);
    let all: Vec<PathBuf> = owned.iter().flatten().filter_map(real).collect();
    for (contestant, paths) in field.iter_mut().zip(owned) {
        let Some(program) = contestant.program_mut() else { continue };
        let own: Vec<PathBuf> = paths.iter().filter_map(real).collect();
        let others = || all.iter().filter(|path| !own.contains(path)).chain(&home);
        let is_private = |folder: &PathBuf| {
            let is_shared =
                ["/tmp", "/etc", "/dev", "/proc", "/run", "/var"].iter().any(|shared| folder == Path::new(shared));
            !is_shared && real(folder).is_some_and(|folder| !others().any(|other| other.starts_with(&folder)))
        };
        let with_target = |path: PathBuf| real(&path).filter(|target| *target != path).into_iter().chain([path]);
        let (folders, files): (Vec<PathBuf>, Vec<PathBuf>) =
            paths.into_iter().chain(program.locate()).flat_map(with_target).partition(|path| path.is_dir());
        let surroundings = files.iter().flat_map(|file| surroundings(file));
        let folders: Vec<PathBuf> = folders.into_iter().chain(surroundings).filter(is_private).collect();
        let loose = files.iter().filter(|file| !folders.iter().any(|folder| file.starts_with(folder)));
        program.sandbox = Some(folders.iter().chain(loose).cloned().collect());
    }
    Ok(())
}

/// The folder of a file. What lies in a `bin` also needs the libraries and settings beside that.
fn surroundings(file: &Path) -> Vec<PathBuf> {
    const INSTALLATION: [&str; 6] = ["bin", "lib", "lib64", "libexec", "conf", "pyvenv.cfg"];
    match file.parent() {
        Some(folder) if folder.ends_with("bin") => INSTALLATION.map(|part| folder.with_file_name(part)).into(),
        folder => folder.map(Path::to_owned).into_iter().collect(),
    }
}

fn try_sandbox() -> Result<(), NoSandbox> {
    let program = Program { words: vec!["true".into()], folder: Some("/".into()), sandbox: Some(Vec::new()) };
    let output =
        sandbox::command(&program, &[]).and_then(|mut command| command.output()).map_err(|error| {
            match error.kind() {
                io::ErrorKind::Unsupported => NoSandbox::Unsupported,
                io::ErrorKind::NotFound => NoSandbox::Missing,
                _ => NoSandbox::Refused(error.to_string()),
            }
        })?;
    let complaint = || NoSandbox::Refused(String::from_utf8_lossy(&output.stderr).trim().to_owned());
    output.status.success().then_some(()).ok_or_else(complaint)
}
