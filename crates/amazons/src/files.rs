//! Reading records from files, and writing files whole.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::Path,
};

use amazons_records::{MAX_BYTES, ReadOptions, Record};
use amazons_words::{Language, say};

use crate::{
    failure::{Failure, Result, io_reason},
    output::warn,
};

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

pub fn read_file(path: &Path, options: &ReadOptions, language: Language) -> Result<Vec<Record>> {
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| cannot_read(&name, &error, language))?;
    read(file, &name, options, language)
}

/// The records of a source. What the reader had to assume goes to standard error.
pub fn read(source: impl Read, name: &str, options: &ReadOptions, language: Language) -> Result<Vec<Record>> {
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the reader to refuse.
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| cannot_read(name, &error, language))?;
    let place = if name == STANDARD_INPUT { String::new() } else { format!("{name}: ") };
    let reading = amazons_records::read(&bytes, options);
    let reading = reading.map_err(|error| Failure::Input(format!("{place}{}", language.read_error(&error))))?;
    for note in &reading.notes {
        warn(&format!("{place}{}", language.note(note)));
    }
    Ok(reading.records)
}

fn cannot_read(name: &str, error: &io::Error, language: Language) -> Failure {
    Failure::Input(say!(language, "cannot-read", path = name, reason = io_reason(error, language)))
}

pub fn cannot_write(path: &Path, error: &io::Error, language: Language) -> String {
    say!(language, "cannot-write", path = path.display().to_string(), reason = io_reason(error, language))
}

pub fn write_file(path: &Path, bytes: &[u8], language: Language) -> Result {
    write_atomically(path, bytes).map_err(|error| Failure::Input(cannot_write(path, &error, language)))
}

/// Replaces a file in one step: whatever happens, it holds either its old content or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe must not be replaced.
        return fs::write(path, bytes);
    }
    if existing.as_ref().is_some_and(|found| found.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // A link stays a link: the file that it points to is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
    // Opened as any new file is, since a temporary one would be readable by its owner alone.
    let mut draft =
        tempfile::Builder::new().prefix(".amazons-").suffix(".tmp").make_in(folder, |path| File::create_new(path))?;
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
