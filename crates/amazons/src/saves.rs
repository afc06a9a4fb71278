//! The games that terminal play keeps by itself, one SGF file each in the user's data folder.
//!
//! A running game holds a lock on a `.lock` file beside its own. The system lets go of it when the program ends
//! in any way, so no other game writes there meanwhile and no crash leaves a game locked. The file itself goes
//! with its game, or after a kill when the next one starts.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use amazons_app::{Game, Session};
use amazons_records::{ReadOptions, write_sgf};
use amazons_words::{Language, say};

use crate::{
    context::Context,
    files,
    output::{report, warn},
};

const LOCK: &str = "lock";

pub fn folder() -> Option<PathBuf> {
    Some(dirs::data_dir()?.join("amazons").join("games"))
}

/// Where one game is kept. It takes a file only once there is something to keep.
#[derive(Default)]
pub struct Autosave {
    claim: Option<Claim>,
    /// What the claimed file holds.
    written: Option<String>,
    /// The game in it, once that is over. No other game is ever written there.
    finished: Option<Game>,
    /// The game as it was opened from elsewhere. It needs no file here until it is played on.
    opened: Option<Game>,
    failing: bool,
}

struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// `None` if a running game has the file.
    fn new(path: &Path) -> io::Result<Option<Claim>> {
        let lock = File::create(path.with_extension(LOCK))?;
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

impl Drop for Claim {
    fn drop(&mut self) {
        fs::remove_file(self.path.with_extension(LOCK)).ok();
    }
}

/// Removes the lock files of games that are not running.
pub fn remove_dead_locks() {
    for lock in files_ending_in(LOCK) {
        // A claim that succeeds takes its file with it.
        drop(Claim::new(&lock));
    }
}

fn files_ending_in(ending: &str) -> Vec<PathBuf> {
    let entries = folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| path.extension().is_some_and(|found| found == ending)).collect()
}

impl Autosave {
    /// Keeps a game that was opened from `path`: in that file if it is one of ours and free, and otherwise in a new one.
    pub fn continuing(path: &Path, session: &Session) -> Autosave {
        let Some(Ok(Some(claim))) = is_ours(path).then(|| Claim::new(path)) else { return Autosave::copying(session) };
        Autosave { claim: Some(claim), written: Some(text(session)), finished: if_over(session), ..Autosave::default() }
    }

    /// Keeps a game in a new file, from its next move on.
    pub fn copying(session: &Session) -> Autosave {
        Autosave { opened: Some(session.game().clone()), ..Autosave::default() }
    }

    /// The file that holds the game as it stands.
    pub fn path(&self) -> Option<&Path> {
        self.claim.as_ref().filter(|_| self.written.is_some() && !self.failing).map(|claim| claim.path.as_path())
    }

    /// Saves the game if it has changed. A failure is a warning, given once until saving works again.
    pub fn keep(&mut self, session: &Session, language: Language) {
        let game = session.game();
        if self.finished.as_ref().is_some_and(|finished| finished != game) {
            *self = Autosave::default();
        }
        let text = text(session);
        let nothing_to_keep =
            self.claim.is_none() && (game.line().moves().is_empty() || self.opened.as_ref() == Some(game));
        if nothing_to_keep || self.written.as_ref() == Some(&text) {
            self.failing = false;
            return;
        }
        let result = self.write(&text, language);
        if let Err(reason) = &result
            && !self.failing
        {
            warn(&say!(language, "not-kept", reason = reason));
        }
        self.failing = result.is_err();
        if result.is_ok() {
            self.written = Some(text);
            self.finished = if_over(session);
        }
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

fn text(session: &Session) -> String {
    write_sgf(&session.to_record_with_place())
}

fn if_over(session: &Session) -> Option<Game> {
    session.game().outcome().map(|_| session.game().clone())
}

/// Whether a file lies in the folder of kept games.
fn is_ours(path: &Path) -> bool {
    let Some(Ok(folder)) = folder().map(fs::canonicalize) else { return false };
    fs::canonicalize(path).is_ok_and(|path| path.parent() == Some(&folder))
}

/// The unfinished game that was played last; one that is not being played now, if there is such.
pub fn latest_unfinished(context: &Context) -> Option<PathBuf> {
    let mut games = files_ending_in("sgf");
    games.sort_by_cached_key(|path| (fs::metadata(path).and_then(|found| found.modified()).ok(), path.clone()));
    let mut running = None;
    for path in games.into_iter().rev() {
        match files::read_file(&path, &ReadOptions::default(), context) {
            Err(failure) => report(&failure),
            Ok(records) if records[0].outcome().is_some() => {}
            Ok(_) if matches!(Claim::new(&path), Ok(None)) => running = running.or(Some(path)),
            Ok(_) => return Some(path),
        }
    }
    running
}
