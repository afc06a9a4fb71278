//! Tells whether a file or a contestant is the same as it was.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
    time::SystemTime,
};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The names of files that a bot writes, such as its log. They are no part of it.
pub type Outputs = BTreeSet<String>;

/// A contestant's settings and files at one moment.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub settings: String,
    pub files: Vec<FileState>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FileState {
    /// The path from the contestant's folder, so that a class's folder can be moved.
    pub name: String,
    pub length: u64,
    pub digest: String,
    #[serde(skip)]
    pub modified: Option<SystemTime>,
}

impl Snapshot {
    pub fn fingerprint(&self, outputs: &Outputs) -> String {
        let mut hasher = Sha256::new();
        hasher.update(&self.settings);
        for file in self.files.iter().filter(|file| !outputs.contains(&file.name)) {
            hasher.update(&file.digest);
        }
        hexadecimal(hasher)
    }
}

impl FileState {
    /// Whether the file at `path` is this one with more at its end.
    pub fn has_grown_into(&self, path: &Path) -> bool {
        let is_longer = path.metadata().is_ok_and(|now| now.len() > self.length);
        is_longer && digest_of_start(path, self.length).is_ok_and(|digest| digest == self.digest)
    }
}

pub fn digest_of(path: &Path) -> io::Result<String> {
    digest_of_start(path, u64::MAX)
}

fn digest_of_start(path: &Path, length: u64) -> io::Result<String> {
    let mut file = BufReader::new(File::open(path)?.take(length));
    let mut hasher = Sha256::new();
    while let chunk @ [_, ..] = file.fill_buf()? {
        let length = chunk.len();
        hasher.update(chunk);
        file.consume(length);
    }
    Ok(hexadecimal(hasher))
}

fn hexadecimal(hasher: Sha256) -> String {
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
