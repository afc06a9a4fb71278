//! Tells whether a file or a contestant is the same as it was.

use std::{
    collections::{BTreeSet, HashMap},
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
    time::SystemTime,
};

use sha2::{Digest, Sha256};

use crate::{contestant::Contestant, tournament::JOURNAL_FILE};

const CODE: [&str; 9] = ["py", "java", "class", "jar", "js", "sh", "so", "dll", "exe"];
const DEEPEST_FOLDER: usize = 6;

/// The names of files that a bot writes, such as its log. They are no part of it.
pub type Outputs = BTreeSet<String>;

/// A digest of a file's content.
pub fn of_file(path: &Path) -> io::Result<String> {
    let mut file = BufReader::new(File::open(path)?);
    let mut hasher = Sha256::new();
    while let chunk @ [_, ..] = file.fill_buf()? {
        let length = chunk.len();
        hasher.update(chunk);
        file.consume(length);
    }
    Ok(hexadecimal(hasher))
}

/// A contestant's settings and files at one moment.
pub struct Snapshot {
    settings: String,
    files: Vec<(OwnFile, String)>,
}

struct OwnFile {
    path: PathBuf,
    /// The path from the contestant's folder, so that a class's folder can be moved.
    name: String,
    modified: Option<SystemTime>,
}

impl Snapshot {
    pub fn new(contestant: &Contestant) -> Snapshot {
        let Contestant { command, time_factor, options, .. } = contestant;
        let with_digest = |file: OwnFile| {
            let digest = of_file(&file.path).unwrap_or_default();
            (file, digest)
        };
        Snapshot {
            settings: serde_json::json!([command, time_factor, options, contestant.is_shut_in()]).to_string(),
            files: own_files(contestant).into_iter().map(with_digest).collect(),
        }
    }

    pub fn fingerprint(&self, outputs: &Outputs) -> String {
        let mut hasher = Sha256::new();
        hasher.update(&self.settings);
        for (_, digest) in self.files.iter().filter(|(file, _)| !outputs.contains(&file.name)) {
            hasher.update(digest);
        }
        hexadecimal(hasher)
    }

    /// The files other than code that have appeared since, and those that have been written to.
    pub fn new_and_changed(&self, contestant: &Contestant) -> [Outputs; 2] {
        let before: HashMap<_, _> = self.files.iter().map(|(file, _)| (&file.name, file.modified)).collect();
        let [mut new, mut changed] = [Outputs::new(), Outputs::new()];
        for file in own_files(contestant).into_iter().filter(|file| !is_code(&file.path)) {
            match before.get(&file.name) {
                None => new.insert(file.name),
                Some(&modified) => modified != file.modified && changed.insert(file.name),
            };
        }
        [new, changed]
    }
}

fn own_files(contestant: &Contestant) -> Vec<OwnFile> {
    let Some(home) = contestant.working_folder() else { return Vec::new() };
    let files = |own: PathBuf| {
        // Of a folder in which anybody may run, as in `java -cp . Bot`, only the code is the contestant's.
        let is_common = own == home && !contestant.has_own_folder();
        files_in(own, DEEPEST_FOLDER).into_iter().filter(move |path| !is_common || is_code(path))
    };
    let described = |path: PathBuf| OwnFile {
        name: path.strip_prefix(&home).unwrap_or(&path).to_string_lossy().into_owned(),
        modified: path.metadata().and_then(|found| found.modified()).ok(),
        path,
    };
    contestant.own_paths().into_iter().flat_map(files).map(described).collect()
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

fn hexadecimal(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
