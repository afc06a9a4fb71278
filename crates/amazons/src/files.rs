//! Reading records from files, and writing files whole.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::Path,
    time::Duration,
};

use amazons_records::{MAX_BYTES, ReadOptions, Record};
use amazons_words::{Language, say};

use crate::{
    backup,
    context::Context,
    failure::{Failure, Result},
    output::warn,
};

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// How the name of a file that is being written begins and ends.
const DRAFT_PREFIX: &str = ".amazons-";
const DRAFT_SUFFIX: &str = ".tmp";
/// No draft stays empty and unlocked for this long, unless its writer was killed.
const DRAFT_GRACE: Duration = Duration::from_secs(60);

pub fn read_file(path: &Path, options: &ReadOptions, context: &Context) -> Result<Vec<Record>> {
    let language = context.language;
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| cannot_read(&name, &error, language))?;
    read(file, &name, options, context)
}

/// The records of a source. What the reader had to assume goes to standard error.
pub fn read(source: impl Read, name: &str, options: &ReadOptions, context: &Context) -> Result<Vec<Record>> {
    let language = context.language;
    let mut bytes = Vec::new();
    // One byte over the limit is enough for the reader to refuse.
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| cannot_read(name, &error, language))?;
    let place = if name == STANDARD_INPUT { String::new() } else { format!("{name}: ") };
    let reading = amazons_records::read(&bytes, &ReadOptions { encoding: context.encoding, ..*options });
    let reading = reading.map_err(|error| Failure::Input(format!("{place}{}", language.read_error(&error))))?;
    for note in &reading.notes {
        warn(&format!("{place}{}", language.note(note)));
    }
    Ok(reading.records)
}

/// The text of a file or of standard input, in any encoding. Whatever is past the limit of a record is left out.
pub fn read_text(path: &Path, context: &Context) -> Result<String> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(MAX_BYTES as u64).read_to_end(&mut bytes);
    let done = if name == STANDARD_INPUT {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    done.map_err(|error| cannot_read(&name, &error, context.language))?;
    let (text, note) = amazons_records::decode(&bytes, context.encoding);
    if let Some(note) = note {
        warn(&format!("{name}: {}", context.language.note(&note)));
    }
    Ok(text)
}

pub fn cannot_read(name: &str, error: &io::Error, language: Language) -> Failure {
    Failure::Input(say!(language, "cannot-read", path = name, reason = language.io_reason(error)))
}

pub fn cannot_write(path: &Path, error: &io::Error, language: Language) -> String {
    say!(language, "cannot-write", path = path.display().to_string(), reason = language.io_reason(error))
}

pub fn write_file(path: &Path, bytes: &[u8], language: Language) -> Result {
    write_atomically(path, bytes).map_err(|error| Failure::Input(cannot_write(path, &error, language)))
}

/// Writes a command's result. If that would replace its own input or the games of a match, they are kept beside it.
pub fn write_result(path: &Path, bytes: &[u8], input: Option<&Path>, language: Language) -> Result {
    let old = if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
    let is_precious = input.is_some_and(|input| is_same_file(input, path)) || holds_a_match(&old);
    if is_precious && !old.is_empty() && old != bytes {
        backup::keep(path, &old[..], language).map_err(|error| Failure::Input(cannot_write(path, &error, language)))?;
    }
    write_file(path, bytes, language)
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    let input = if input == Path::new(STANDARD_INPUT) { Path::new("/dev/stdin") } else { input };
    fs::canonicalize(input).is_ok_and(|input| fs::canonicalize(output).is_ok_and(|output| input == output))
}

/// Whether a file is SGF with several games that each have a round.
fn holds_a_match(content: &[u8]) -> bool {
    let round = b"]RO[";
    content.starts_with(b"(;") && content.windows(round.len()).filter(|window| window == round).nth(1).is_some()
}

/// Removes the drafts that killed runs have left in a folder.
fn remove_dead_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry
            .file_name()
            .to_str()
            .is_some_and(|name| name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX));
        if is_draft && is_dead(&entry.path()).unwrap_or(false) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// A writer locks its draft before the first byte, so an empty one may have only just been made.
fn is_dead(draft: &Path) -> io::Result<bool> {
    let found = fs::symlink_metadata(draft)?;
    let has_begun = found.len() > 0 || found.modified()?.elapsed().is_ok_and(|age| age > DRAFT_GRACE);
    Ok(found.is_file() && has_begun && File::open(draft)?.try_lock().is_ok())
}

/// Replaces a file in one step: whatever happens, it holds either its old content or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stream_atomically(path, &|out| out.write_all(bytes))
}

/// What writes the content of a file.
pub type Content<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

/// The same for content that may not fit in memory.
pub fn stream_atomically(path: &Path, content: Content) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        // A device or a pipe must not be replaced.
        return content(&mut File::create(path)?);
    }
    if existing.as_ref().is_some_and(|found| found.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // A link stays a link: the file that it points to is replaced.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
    remove_dead_drafts(folder);
    // Opened as any new file is, since a temporary one would be readable by its owner alone.
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    // The lock tells other runs that the draft is alive. A file system without locks still takes the file.
    draft.as_file().try_lock().ok();
    if let Some(found) = existing {
        draft.as_file().set_permissions(found.permissions())?;
    }
    let mut out = BufWriter::new(draft.as_file());
    content(&mut out).and_then(|()| out.flush())?;
    drop(out);
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
