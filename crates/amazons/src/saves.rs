//! The games that terminal play keeps by itself, one SGF file each in the user's data folder.
//!
//! A running game holds a lock on a `.lock` file beside its own. The system lets go of it when the program ends
//! in any way, so no other game writes there meanwhile and no crash leaves a game locked.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use amazons_app::Session;
use amazons_engine::Player;
use amazons_records::{ReadOptions, write_sgf};
use amazons_words::{Language, say};

use crate::{context::warn, files};

pub fn folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("amazons").join("games"))
}

/// Where one game is kept. It takes a file only once there is something to keep.
#[derive(Default)]
pub struct Keeper {
    claim: Option<Claim>,
    written: Option<String>,
    failing: bool,
}

struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// `None` if a running game has the file.
    fn new(path: &Path) -> io::Result<Option<Claim>> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A file system without locks still keeps games.
            _ => Ok(Some(Claim { path: path.to_owned(), _lock: lock })),
        }
    }

    fn fresh(folder: &Path) -> io::Result<Claim> {
        fs::create_dir_all(folder)?;
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        for attempt in 0.. {
            let path = folder.join(format!("{now}-{}-{attempt}.sgf", std::process::id()));
            if let Some(claim) = Claim::new(&path)?.filter(|_| !path.exists()) {
                return Ok(claim);
            }
        }
        unreachable!("the names never run out")
    }
}

impl Keeper {
    /// Keeps a game that was opened from `path`: in that file if it is one of ours and free, and otherwise in a new one.
    pub fn continuing(path: &Path) -> Keeper {
        let home = fs::canonicalize(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        let ours = home.is_some() && home == folder().and_then(|folder| fs::canonicalize(folder).ok());
        Keeper { claim: ours.then(|| Claim::new(path).ok().flatten()).flatten(), ..Keeper::default() }
    }

    /// The file that holds the game as it stands.
    pub fn path(&self) -> Option<&Path> {
        self.claim.as_ref().filter(|_| self.written.is_some() && !self.failing).map(|claim| claim.path.as_path())
    }

    /// Saves the game if it has changed. A failure is a warning, given once until saving works again.
    pub fn keep(&mut self, session: &Session, language: Language) {
        let record = session.to_record();
        let text = write_sgf(&record);
        if self.written.as_ref() == Some(&text) || (self.claim.is_none() && record.main_line().moves().is_empty()) {
            return;
        }
        let result = self.write(&text, language);
        if let (Err(reason), false) = (&result, self.failing) {
            warn(&say!(language, "not-kept", reason = reason));
        }
        self.failing = result.is_err();
        self.written = result.ok().map(|()| text);
    }

    fn write(&mut self, text: &str, language: Language) -> Result<(), String> {
        let claim = match &mut self.claim {
            Some(claim) => claim,
            unclaimed => {
                let folder = folder().ok_or_else(|| say!(language, "no-data-folder"))?;
                unclaimed.insert(Claim::fresh(&folder).map_err(|error| files::cannot_write(&folder, &error, language))?)
            }
        };
        files::write_atomically(&claim.path, text.as_bytes())
            .map_err(|error| files::cannot_write(&claim.path, &error, language))
    }
}

/// The unfinished game that was played last; one that is not being played now, if there is such.
pub fn latest_unfinished(language: Language) -> Option<PathBuf> {
    let paths = fs::read_dir(folder()?).ok()?.filter_map(|entry| Some(entry.ok()?.path()));
    let mut games: Vec<PathBuf> = paths.filter(|path| path.extension().is_some_and(|ending| ending == "sgf")).collect();
    games.sort_by_cached_key(|path| (fs::metadata(path).and_then(|found| found.modified()).ok(), path.clone()));
    let mut running = None;
    for path in games.into_iter().rev() {
        match files::read_file(&path, &ReadOptions::default(), language) {
            Ok(mut records) => {
                if Session::open(records.swap_remove(0), [Player::Human; 2], 0).winner().is_some() {
                    continue;
                }
                if !matches!(Claim::new(&path), Ok(None)) {
                    return Some(path);
                }
                running.get_or_insert(path);
            }
            Err(failure) => failure.report(),
        }
    }
    running
}
