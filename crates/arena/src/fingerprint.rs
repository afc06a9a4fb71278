//! Tells whether a file or a contestant is the same as it was.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use crate::contestant::Contestant;

/// Of a whole folder only these count. A bot may well write logs and caches there.
const CODE: [&str; 9] = ["py", "java", "class", "jar", "js", "sh", "so", "dll", "exe"];
const DEEPEST_FOLDER: usize = 6;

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

/// A digest of a contestant's settings and files. Where they lie is no part of it, so a class's folder can be moved.
pub fn of_contestant(contestant: &Contestant) -> String {
    let mut hasher = Sha256::new();
    hasher.update(serde_json::json!([contestant.command, contestant.time_factor, contestant.options]).to_string());
    for file in contestant.own_paths().iter().flat_map(|path| files_in(path, DEEPEST_FOLDER)) {
        hasher.update(of_file(&file).unwrap_or_default());
    }
    hexadecimal(hasher)
}

/// A file itself, or the code in a folder.
fn files_in(path: &Path, depth: usize) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let is_code = |entry: &fs::DirEntry| {
        let path = entry.path();
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        let has_code = path.is_file() && path.extension().is_some_and(|found| CODE.iter().any(|known| found == *known));
        !is_hidden && (has_code || (is_folder && depth > 0))
    };
    let mut paths: Vec<PathBuf> = entries.flatten().filter(is_code).map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| files_in(path, depth.saturating_sub(1))).collect()
}

fn hexadecimal(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
