//! Keeps a file that is about to be replaced, beside its successor.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use amazons_words::{Language, say};

use crate::output::warn;

/// A new file beside `path`: for `m.sgf` and the mark `old`, the first free one of `m.old.sgf`, `m.old-2.sgf` and so on.
pub fn create_beside(path: &Path, mark: &str) -> io::Result<(File, PathBuf)> {
    for number in 1.. {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { format!(".{mark}") } else { format!(".{mark}-{number}") });
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        let beside = path.with_file_name(name);
        match File::create_new(&beside) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => return Ok((created?, beside)),
        }
    }
    unreachable!("the names never run out")
}

/// Copies `content`, which is that of `path`, to a new file beside it, and says so. No half copy is left.
pub fn keep(path: &Path, mut content: impl Read, language: Language) -> io::Result<()> {
    let (mut copy, kept) = create_beside(path, "old")?;
    if let Err(error) = io::copy(&mut content, &mut copy).and_then(|_| copy.sync_all()) {
        drop(copy);
        fs::remove_file(&kept).ok();
        return Err(error);
    }
    warn(&say!(language, "old-file-kept", path = path.display().to_string(), kept = kept.display().to_string()));
    Ok(())
}
