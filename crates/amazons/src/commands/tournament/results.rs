//! The files that a tournament's results are written to. None replaces what its user would miss.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use amazons_arena::{JOURNAL_FILE, Tournament, write_report};
use amazons_words::{Language, say};

use crate::{
    backup,
    failure::{Failure, Result},
    files::{self, Content},
    output::warn,
};

const GAMES_FILE: &str = "games.sgf";
const TABLE_FILE: &str = "crosstable.csv";
const REPORT_FILE: &str = "report.html";

/// Refuses a folder in which the results would replace someone's own files.
pub fn check_folder(folder: &Path, language: Language) -> Result {
    let is_ours = folder.join(JOURNAL_FILE).exists();
    let mut results = [GAMES_FILE, TABLE_FILE, REPORT_FILE].map(|name| folder.join(name)).into_iter();
    match results.find(|path| !is_ours && path.exists()) {
        Some(path) => Err(Failure::Input(say!(language, "tournament-foreign", path = path.display().to_string()))),
        None => Ok(()),
    }
}

/// Writes as many of the files as it can, with these notes in the report.
pub fn publish(tournament: &mut Tournament, folder: &Path, notes: &[String], language: Language) -> Result {
    let write = |name: &str, content: Content| {
        let path = folder.join(name);
        replace(tournament, &path, content, language)
            .map_err(|error| Failure::Input(files::cannot_write(&path, &error, language)))
    };
    let games = write(GAMES_FILE, &|out| tournament.write_games(out, language));
    let table = write(TABLE_FILE, &|out| out.write_all(&tournament.standings().csv(language)));
    let report = write(REPORT_FILE, &|out| write_report(out, tournament, notes, language));
    let written: Vec<&PathBuf> = [&games, &table, &report].into_iter().flatten().collect();
    // Without this note the next run only keeps a copy that it need not.
    tournament.note_published(&written).ok();
    if let Ok(path) = &report {
        warn(&say!(language, "tournament-report", path = path.display().to_string()));
    }
    games.and(table).and(report).map(drop)
}

/// Returns where the content is: beside `path`, if that cannot be replaced, as while a spreadsheet has it open.
fn replace(tournament: &Tournament, path: &Path, content: Content, language: Language) -> io::Result<PathBuf> {
    let replaced = (|| {
        if path.is_file() && !tournament.may_replace(path) {
            // What cannot be replaced needs no copy.
            File::options().append(true).open(path)?;
            backup::keep(path, File::open(path)?, language)?;
        }
        files::stream_atomically(path, content)
    })();
    let Err(error) = replaced else { return Ok(path.to_owned()) };
    if matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge) {
        return Err(error);
    }
    let (file, beside) = backup::create_beside(path, "new")?;
    let mut out = BufWriter::new(file);
    content(&mut out).and_then(|()| out.flush())?;
    let refusal = files::cannot_write(path, &error, language);
    warn(&format!("{refusal}\n{}", say!(language, "tournament-beside", path = beside.display().to_string())));
    Ok(beside)
}
