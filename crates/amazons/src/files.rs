//! Reading records and writing files.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::Path,
};

use amazons_records::{MAX_BYTES, NodeId, ReadOptions, Record};
use amazons_words::{Language, say};

use crate::{
    args::{Board, Choice},
    context::{Failure, Result, warn},
};

/// The records of an `INPUT`: a file, `-` for standard input, or a FEN.
pub fn read_input(input: &Path, board: &Board, language: Language) -> Result<Vec<Record>> {
    let options = ReadOptions { start: board.given(language)?, turn: board.turn };
    let text = input.to_string_lossy();
    let first_word = text.split_whitespace().next().unwrap_or_default();
    let like_fen = first_word.contains('/') && !first_word.contains('.') && !first_word.starts_with('/');
    let like_fen =
        like_fen && first_word.split('/').any(|row| row.chars().all(|c| c.is_ascii_digit() || "Qq*".contains(c)));
    match text.parse() {
        _ if text == "-" => read(io::stdin(), "-", &options, language),
        Ok(position) if !input.exists() => {
            // Through the reader, so that it can say what it left out.
            read(text.as_bytes(), "FEN", &options, language).or(Ok(vec![Record::new(position)]))
        }
        Err(error) if like_fen && !input.exists() => Err(Failure::Input(language.fen_error(&error))),
        _ => read_file(input, &options, language),
    }
}

pub fn read_file(path: &Path, options: &ReadOptions, language: Language) -> Result<Vec<Record>> {
    let name = path.display().to_string();
    read(File::open(path).map_err(|error| cannot_read(&name, &error, language))?, &name, options, language)
}

/// The first of the records, with a word if there are more.
pub fn first(mut records: Vec<Record>, language: Language) -> Record {
    if records.len() > 1 {
        warn(&say!(language, "first-of-several", count = records.len()));
    }
    records.swap_remove(0)
}

/// The record of an `INPUT` that `--game` names, or all of them. A match writes its games as they end, each with
/// its number.
pub fn read_chosen(input: &Path, choice: &Choice, board: &Board, language: Language) -> Result<Vec<Record>> {
    let mut records = read_input(input, board, language)?;
    let Some(number) = choice.game else { return Ok(records) };
    let rounds: Option<Vec<usize>> =
        records.iter().map(|record| record.property(NodeId::ROOT, "RO")?.parse().ok()).collect();
    let distinct = |rounds: &Vec<usize>| rounds.iter().collect::<HashSet<_>>().len() == rounds.len();
    let numbers = rounds.filter(distinct).unwrap_or_else(|| (1..=records.len()).collect());
    let missing = || Failure::Input(say!(language, "no-such-game", number = number, count = numbers.len()));
    Ok(vec![records.swap_remove(numbers.iter().position(|&each| each == number).ok_or_else(missing)?)])
}

fn read(source: impl Read, name: &str, options: &ReadOptions, language: Language) -> Result<Vec<Record>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| cannot_read(name, &error, language))?;
    let place = if name == "-" { String::new() } else { format!("{name}: ") };
    let reading = amazons_records::read(&bytes, options);
    let reading = reading.map_err(|error| Failure::Input(format!("{place}{}", language.read_error(&error))))?;
    reading.notes.iter().for_each(|note| warn(&format!("{place}{}", language.note(note))));
    Ok(reading.records)
}

fn cannot_read(name: &str, error: &io::Error, language: Language) -> Failure {
    Failure::Input(say!(language, "cannot-read", path = name, reason = io_reason(error, language)))
}

pub fn cannot_write(path: &Path, error: &io::Error, language: Language) -> String {
    say!(language, "cannot-write", path = path.display().to_string(), reason = io_reason(error, language))
}

pub fn io_reason(error: &io::Error, language: Language) -> String {
    let key = match error.kind() {
        ErrorKind::NotFound => "io-not-found",
        ErrorKind::PermissionDenied => "io-denied",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "io-full",
        ErrorKind::ReadOnlyFilesystem => "io-read-only",
        ErrorKind::IsADirectory => "io-folder",
        ErrorKind::NotADirectory => "io-not-folder",
        _ => return error.to_string(),
    };
    say!(language, key)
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
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = target.with_file_name(format!(".amazons-{}.tmp", std::process::id()));
    let write = || {
        let mut file = File::create(&draft)?;
        existing.map_or(Ok(()), |found| file.set_permissions(found.permissions()))?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&draft, &target)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))
}
