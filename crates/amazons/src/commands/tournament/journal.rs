//! The file from which a tournament resumes: a line of JSON for each thing that has happened.
//!
//! Lines are only added, and each is synced. So a kill or a full disk can at most leave the last one unfinished.

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use amazons_rules::BySide;
use amazons_words::{Language, say};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{
    arena::GameReport,
    failure::{Failure, Result},
    files,
};

pub const FILE_NAME: &str = "journal.jsonl";
pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    /// The first line.
    Tournament { version: u32, seed: u64, conditions: Map<String, Value> },
    /// A contestant has joined, or is now run by another command.
    Contestant { name: String, command: String },
    /// A Swiss round was drawn.
    Round { pairs: Vec<BySide<String>>, byes: Vec<String> },
    /// A game has ended: the one with this index among those of its two players.
    Game { index: usize, played: Box<GameReport> },
}

pub struct Journal {
    file: File,
    path: PathBuf,
    pub events: Vec<Event>,
    /// The bytes of its whole lines.
    length: u64,
    language: Language,
}

impl Journal {
    /// Opens or makes the journal in a folder, and holds it against other runs.
    pub fn open(folder: &Path, language: Language) -> Result<Journal> {
        let path = folder.join(FILE_NAME);
        let name = path.display().to_string();
        let opened = std::fs::create_dir_all(folder)
            .and_then(|()| File::options().read(true).append(true).create(true).open(&path));
        let mut file = opened.map_err(|error| Failure::Input(files::cannot_write(&path, &error, language)))?;
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Failure::Input(say!(language, "tournament-busy", path = folder.display().to_string())));
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(|error| files::cannot_read(&name, &error, language))?;

        let length = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let mut events = Vec::new();
        for (line, number) in bytes[..length].split_inclusive(|&byte| byte == b'\n').zip(1usize..) {
            let event = serde_json::from_slice(line).ok().filter(|event| is_sound(event, events.is_empty()));
            events.push(
                event.ok_or_else(|| Failure::Input(say!(language, "journal-damaged", path = name, line = number)))?,
            );
        }
        Ok(Journal { file, path, events, length: length as u64, language })
    }

    pub fn add(&mut self, event: Event) -> Result {
        let mut line = serde_json::to_vec(&event).expect("an event is plain data");
        line.push(b'\n');
        self.write(&line).map_err(|error| Failure::Input(files::cannot_write(&self.path, &error, self.language)))?;
        self.events.push(event);
        Ok(())
    }

    fn write(&mut self, line: &[u8]) -> io::Result<()> {
        if self.file.metadata()?.len() > self.length {
            File::options().write(true).open(&self.path)?.set_len(self.length)?;
        }
        self.file.write_all(line)?;
        self.file.sync_data()?;
        self.length += line.len() as u64;
        Ok(())
    }

    /// Each game, with its index among those of its two players.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = (usize, &GameReport)> {
        self.events.iter().filter_map(|event| match event {
            Event::Game { index, played } => Some((*index, &**played)),
            _ => None,
        })
    }

    /// The command by which this contestant was last run.
    pub fn command_of(&self, contestant: &str) -> Option<&str> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Contestant { name, command } if name == contestant => Some(command.as_str()),
            _ => None,
        })
    }
}

fn is_sound(event: &Event, is_first: bool) -> bool {
    match event {
        Event::Tournament { version, .. } => is_first && *version == VERSION,
        Event::Game { played, .. } => !is_first && played.white != played.black && played.replay().is_some(),
        Event::Contestant { .. } | Event::Round { .. } => !is_first,
    }
}
