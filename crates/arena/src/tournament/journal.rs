//! The file from which a tournament resumes: a line of JSON for each thing that has happened.
//!
//! Lines are only added, and each is synced. So a kill or a full disk can at most leave the last one unfinished.
//! Games are read from it again when they are needed, since a million of them do not fit in memory.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufRead, BufReader, Seek, SeekFrom, Write},
    path::Path,
};

use amazons_coach::Sketch;
use amazons_rules::BySide;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{
    error::Error,
    snapshot::{Outputs, Snapshot},
};
use crate::{exclusive::open_exclusive, game::GameReport};

/// The journal's name in a tournament's folder.
pub const JOURNAL_FILE: &str = "journal.jsonl";
pub const VERSION: u32 = 1;

/// What must be the same in all games of one tournament, by the option that sets it.
pub type Conditions = Map<String, Value>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    /// The first line.
    Tournament { version: u32, seed: u64, conditions: Conditions },
    /// A contestant has joined, or has changed. Release 0.1.0 wrote no fingerprint.
    Contestant { name: String, command: String, fingerprint: Option<String> },
    /// A run begins with a contestant in this state. It lasts until the contestant's next `Outputs`.
    Running { name: String, snapshot: Snapshot },
    /// A contestant writes these files too, and without them has this fingerprint.
    Outputs { name: String, files: Outputs, fingerprint: String },
    /// A Swiss round was drawn.
    Round { pairs: Vec<BySide<String>>, byes: Vec<String> },
    /// A game has ended: the one with this index among those of its two players.
    Game { index: usize, played: Box<GameReport> },
    /// The game with this number was looked at. What a later version cannot read of that, it works out again.
    Sketch { game: usize, sketch: Value },
    /// The results of these contestants were written, to files with these names and digests.
    Published { files: BTreeMap<String, String>, field: Vec<String> },
}

pub struct Journal {
    file: File,
    /// The bytes of its whole lines.
    length: u64,
}

impl Journal {
    /// Opens or makes the journal in a folder, holds it against other runs, and gives `take` each entry with its place.
    pub fn open(folder: &Path, mut take: impl FnMut(u64, &Entry)) -> Result<Journal, Error> {
        fs::create_dir_all(folder)?;
        let mut options = File::options();
        let file = open_exclusive(options.read(true).write(true).create(true), &folder.join(JOURNAL_FILE))?;
        let file = file.ok_or(Error::Busy)?;
        let mut reader = BufReader::new(&file);
        let mut length = 0;
        for number in 1.. {
            let mut line = Vec::new();
            reader.read_until(b'\n', &mut line)?;
            if !line.ends_with(b"\n") {
                break;
            }
            let entry = serde_json::from_slice(&line).ok().filter(|entry| is_sound(entry, length == 0));
            take(length, &entry.ok_or(Error::Damaged(number))?);
            length += line.len() as u64;
        }
        Ok(Journal { file, length })
    }

    /// Returns the entry's place.
    pub fn add(&mut self, entry: &Entry) -> io::Result<u64> {
        let mut line = serde_json::to_vec(entry)?;
        line.push(b'\n');
        let place = self.length;
        if self.file.metadata()?.len() > place {
            self.file.set_len(place)?;
        }
        self.file.seek(SeekFrom::Start(place))?;
        self.file.write_all(&line)?;
        if !matches!(entry, Entry::Sketch { .. }) {
            self.file.sync_data()?;
        }
        self.length += line.len() as u64;
        Ok(place)
    }

    pub fn game(&self, place: u64) -> io::Result<GameReport> {
        let Entry::Game { played, .. } = self.entry(place)? else { return Err(io::ErrorKind::InvalidData.into()) };
        Ok(*played)
    }

    pub fn sketch(&self, place: u64) -> io::Result<Sketch> {
        let Entry::Sketch { sketch, .. } = self.entry(place)? else { return Err(io::ErrorKind::InvalidData.into()) };
        Ok(serde_json::from_value(sketch)?)
    }

    fn entry(&self, place: u64) -> io::Result<Entry> {
        let mut reader = BufReader::new(&self.file);
        reader.seek(SeekFrom::Start(place))?;
        let mut line = Vec::new();
        reader.read_until(b'\n', &mut line)?;
        Ok(serde_json::from_slice(&line)?)
    }
}

fn is_sound(entry: &Entry, is_first: bool) -> bool {
    match entry {
        Entry::Tournament { version, .. } => is_first && *version == VERSION,
        Entry::Game { played, .. } => !is_first && played.white != played.black && played.replay().is_some(),
        _ => !is_first,
    }
}
