//! Opens the database, creates it or brings it up to date. One that is not ours to change is not touched.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::Path,
};

use rusqlite::{Connection, ErrorCode, MAIN_DB, config::DbConfig, ffi};
use rusqlite_migration::{M, Migrations};

use crate::refusal::Trouble;

/// The database's name in its folder.
pub const FILE_NAME: &str = "rooms.sqlite";
const LOCK_NAME: &str = "rooms.lock";

/// One step for each version. A step that has been released is never changed.
const STEPS: &[M] = &[M::up(include_str!("schema-1.sql"))];

/// The connection, and the lock that keeps a second server out for as long as it is held.
pub fn open(folder: &Path) -> Result<(Connection, File), Trouble> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join(LOCK_NAME))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => return Err(Trouble::InUse),
        Err(TryLockError::Error(error)) => return Err(error.into()),
        Ok(()) => {}
    }
    let path = folder.join(FILE_NAME);
    // SQLite would take a file of one byte for an empty database, and overwrite it.
    if fs::metadata(&path).is_ok_and(|file| file.len() == 1) {
        return Err(Trouble::Damaged);
    }
    let mut connection = Connection::open(path)?;
    // SQLite falls back to reading, and would stay so even once the file can be written.
    if connection.is_readonly(MAIN_DB)? {
        return Err(Trouble::Unwritable);
    }
    // Closing would otherwise write the log into the file.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    inspect(&connection)?;
    // FULL syncs the log at every commit. What is deleted is overwritten, since it may be children's names.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON",
    )?;
    Migrations::from_slice(STEPS).to_latest(&mut connection).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => Trouble::from(err),
        _ => Trouble::Damaged,
    })?;
    Ok((connection, lock))
}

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
