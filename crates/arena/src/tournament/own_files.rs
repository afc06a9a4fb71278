//! Which files are a part of a contestant, and which it writes itself.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    journal::JOURNAL_FILE,
    snapshot::{FileState, Outputs, Snapshot, digest_of},
};
use crate::contestant::Contestant;

const CODE: [&str; 9] = ["py", "java", "class", "jar", "js", "sh", "so", "dll", "exe"];
const DEEPEST_FOLDER: usize = 6;

/// What has run since a snapshot was taken.
#[derive(Clone, Copy)]
pub enum After {
    /// Only the programs' trials, which take a moment. Whatever has been written to is the program's work.
    Trials,
    /// Games. Meanwhile the user may have trained anew, so of the old files only those that were added to count.
    Games,
}

/// The contestant as it is now, less its outputs.
pub fn snapshot(contestant: &Contestant, outputs: &Outputs) -> Snapshot {
    let Contestant { command, time_factor, options, .. } = contestant;
    let state = |(name, path): (String, PathBuf)| FileState {
        name,
        length: path.metadata().map_or(0, |found| found.len()),
        digest: digest_of(&path).unwrap_or_default(),
        modified: modified(&path),
    };
    Snapshot {
        settings: serde_json::json!([command, time_factor, options, contestant.is_shut_in()]).to_string(),
        files: own_files(contestant).into_iter().filter(|(name, _)| !outputs.contains(name)).map(state).collect(),
    }
}

/// The files that a contestant seems to have written since a snapshot. Code is never among them.
pub fn written(contestant: &Contestant, snapshot: &Snapshot, after: After) -> Outputs {
    if contestant.is_shut_in() {
        return Outputs::new();
    }
    let before: HashMap<_, _> = snapshot.files.iter().map(|file| (&file.name, file)).collect();
    let is_written = |(name, path): &(String, PathBuf)| match (before.get(name), after) {
        _ if is_code(path) => false,
        (None, _) => true,
        (Some(file), After::Trials) => file.modified != modified(path),
        (Some(file), After::Games) => file.has_grown_into(path),
    };
    own_files(contestant).into_iter().filter(is_written).map(|(name, _)| name).collect()
}

/// Each file's name and path.
fn own_files(contestant: &Contestant) -> Vec<(String, PathBuf)> {
    let Some(home) = contestant.working_folder() else { return Vec::new() };
    let files = |own: PathBuf| {
        // Of a folder in which anybody may run, as in `java -cp . Bot`, only the code is the contestant's.
        let is_common = own == home && !contestant.has_own_folder();
        files_in(own, DEEPEST_FOLDER).into_iter().filter(move |path| !is_common || is_code(path))
    };
    let named = |path: PathBuf| (path.strip_prefix(&home).unwrap_or(&path).to_string_lossy().into_owned(), path);
    contestant.own_paths().into_iter().flat_map(files).map(named).collect()
}

/// A file itself, or the files in a folder, less hidden ones, Python's caches and the results of tournaments.
fn files_in(path: PathBuf, depth: usize) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(&path) else { return vec![path] };
    let counts = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        let is_entered = is_folder && depth > 0 && name != "__pycache__" && !entry.path().join(JOURNAL_FILE).exists();
        !name.starts_with('.') && (is_entered || entry.path().is_file())
    };
    let mut paths: Vec<PathBuf> = entries.flatten().filter(counts).map(|entry| entry.path()).collect();
    paths.sort();
    paths.into_iter().flat_map(|path| files_in(path, depth.saturating_sub(1))).collect()
}

fn is_code(path: &Path) -> bool {
    path.extension().is_some_and(|found| CODE.iter().any(|known| found == *known))
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|found| found.modified()).ok()
}
