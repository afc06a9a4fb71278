//! Opens the database, creates it or brings it up to date. One that is not ours to change is not touched.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, MAIN_DB, config::DbConfig, ffi};
use rusqlite_migration::{M, Migrations};

use crate::refusal::Trouble;

/// The database's name in its folder.
pub const FILE_NAME: &str = "rooms.sqlite";
const LOCK_NAME: &str = "rooms.lock";
#[cfg(unix)]
const OWNER_ONLY: u32 = 0o600;
/// How long a write waits for that of `amazons classes`, or the other way round.
pub const BUSY_WAIT: Duration = Duration::from_secs(5);
/// More than the store has different statements.
const CACHED_STATEMENTS: usize = 100;

/// One step for each version. A step that has been released is never changed.
const STEPS: &[M] = &[M::up(include_str!("schema-1.sql")), M::up(include_str!("schema-2.sql"))];

/// The lock that keeps a second server out for as long as it is held.
pub fn lock(folder: &Path) -> Result<File, Trouble> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join(LOCK_NAME))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Trouble::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
        Ok(()) => Ok(lock),
    }
}

/// The database in today's version. The caller holds the lock.
pub fn open(folder: &Path) -> Result<Connection, Trouble> {
    let path = folder.join(FILE_NAME);
    create_private(&path)?;
    let mut connection = connect(&path)?;
    for suffix in ["", "-wal", "-shm"] {
        make_private(&folder.join(format!("{FILE_NAME}{suffix}")));
    }
    Migrations::from_slice(STEPS).to_latest(&mut connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => Trouble::from(err),
        _ => Trouble::Damaged,
    })?;
    Ok(connection)
}

/// The database of a server that is running. If that is an earlier release, it is not to be upgraded beneath it.
pub fn open_as_it_is(folder: &Path) -> Result<Connection, Trouble> {
    let connection = connect(&folder.join(FILE_NAME))?;
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version as usize == STEPS.len() { Ok(connection) } else { Err(Trouble::InUse) }
}

fn connect(path: &Path) -> Result<Connection, Trouble> {
    // SQLite would take a file of one byte for an empty database, and overwrite it.
    if fs::metadata(path).is_ok_and(|file| file.len() == 1) {
        return Err(Trouble::Damaged);
    }
    let connection = Connection::open(path)?;
    // SQLite falls back to reading, and would stay so even once the file can be written.
    if connection.is_readonly(MAIN_DB)? {
        return Err(Trouble::Unwritable);
    }
    // Closing would otherwise write the log into the file.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.busy_timeout(BUSY_WAIT)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    inspect(&connection)?;
    // FULL syncs the log at every commit, which on macOS reaches the disk only with `fullfsync`. What is deleted is
    // overwritten, and nothing goes to a temporary file, since it may be children's names.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY",
    )?;
    Ok(connection)
}

/// Creates an empty file that only this user can read, unless there is one. SQLite gives its logs the same rights.
pub fn create_private(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, OWNER_ONLY);
    match options.write(true).create_new(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

/// A file that is missing needs nothing, and a memory stick has no rights to set.
#[cfg(unix)]
fn make_private(path: &Path) {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(OWNER_ONLY)).ok();
}

/// A user's data folder is closed to others already.
#[cfg(not(unix))]
fn make_private(_: &Path) {}

/// Writes the log into the file, and removes it.
pub fn close(connection: Connection) -> Result<(), Trouble> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    connection.close().map_err(|(_, error)| error.into())
}

fn inspect(connection: &Connection) -> Result<(), Trouble> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
    let version = number("PRAGMA user_version")?;
    if version > STEPS.len() as i64 {
        return Err(Trouble::Newer);
    }
    let is_new = version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    let is_ours = version > 0 && connection.table_exists(None, "uptime")?;
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if (is_new || is_ours) && verdict == "ok" { Ok(()) } else { Err(Trouble::Damaged) }
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Trouble {
        let is_full = matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded);
        if is_full { Trouble::Full } else { Trouble::Unwritable }
    }
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Trouble {
        // This is how a full disk shows while the database is being opened.
        if error.sqlite_error().is_some_and(|error| error.extended_code == ffi::SQLITE_IOERR_SHMSIZE) {
            return Trouble::Full;
        }
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Trouble::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Trouble::InUse,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => Trouble::Damaged,
            Some(_) => Trouble::Unwritable,
        }
    }
}
