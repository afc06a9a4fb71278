//! The file that a match writes its games to. It holds only whole games, and costs no earlier ones.

use std::{
    fs::{self, File},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use amazons_arena::open_exclusive;
use amazons_words::{Language, say};

use crate::{backup, output::warn};

pub struct GamesFile {
    file: File,
    path: PathBuf,
    /// The file is not a device or a pipe, so it can be locked, copied and cut.
    is_plain: bool,
    /// This match made it, and removes it again unless a game ends.
    is_new: bool,
    /// The bytes of this match's games.
    length: u64,
    language: Language,
}

impl GamesFile {
    /// Makes sure that the file can be written, and changes nothing in it yet.
    /// If another match is writing to it, a new file beside it is taken.
    pub fn open(path: &Path, language: Language) -> io::Result<GamesFile> {
        let is_new = !path.exists();
        let is_plain = is_new || path.is_file();
        let mut options = File::options();
        options.read(is_plain).write(true).create(true).truncate(false);
        let opened = if is_plain { open_exclusive(&mut options, path)? } else { Some(options.open(path)?) };
        let Some(file) = opened else {
            let (file, beside) = backup::create_beside(path, "new")?;
            warn(&say!(
                language,
                "match-file-busy",
                path = path.display().to_string(),
                other = beside.display().to_string()
            ));
            return Ok(GamesFile { file, path: beside, is_plain, is_new: true, length: 0, language });
        };
        Ok(GamesFile { file, path: path.to_owned(), is_plain, is_new, length: 0, language })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn has_games(&self) -> bool {
        self.length > 0
    }

    pub fn append(&mut self, game: &str) -> io::Result<()> {
        if self.is_plain && !self.has_games() && self.file.metadata()?.len() > 0 {
            backup::keep(&self.path, &self.file, self.language)?;
            self.file.set_len(0)?;
            self.file.rewind()?;
        }
        if let Err(error) = self.file.write_all(game.as_bytes()) {
            // On a full disk, a part of the game may have been written.
            self.file.set_len(self.length).ok();
            return Err(error);
        }
        self.length += game.len() as u64;
        Ok(())
    }
}

impl Drop for GamesFile {
    fn drop(&mut self) {
        if self.is_new && !self.has_games() {
            fs::remove_file(&self.path).ok();
        }
    }
}
