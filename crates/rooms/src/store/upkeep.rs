//! The store's own times, what falls due by them, and the erasing of what was deleted.

use std::time::Duration;

use super::{Store, file::BUSY_WAIT};
use crate::{calendar::Calendar, code::Code, refusal::Trouble};

impl Store {
    pub fn uptime(&self) -> Result<u64, Trouble> {
        self.value("SELECT milliseconds FROM uptime", [])?.map(i64::cast_unsigned).ok_or(Trouble::Damaged)
    }

    pub fn put_uptime(&self, milliseconds: u64) -> Result<(), Trouble> {
        self.run("UPDATE uptime SET milliseconds = ?", [milliseconds.cast_signed()]).map(drop)
    }

    /// As it was last stored, if it ever was.
    pub fn calendar(&self) -> Result<Option<Calendar>, Trouble> {
        let read = |row: &rusqlite::Row| Ok(Calendar { clock: row.get(0)?, believed: row.get(1)? });
        Ok(self.rows("SELECT clock, believed FROM calendar WHERE clock IS NOT NULL", [], read)?.pop())
    }

    pub fn put_calendar(&self, Calendar { clock, believed }: Calendar) -> Result<(), Trouble> {
        self.run("UPDATE calendar SET clock = ?, believed = ?", [clock, believed]).map(drop)
    }

    /// The game whose clock is the first to run out, and when.
    pub fn first_deadline(&self) -> Result<Option<(Code, u64)>, Trouble> {
        let sql = "SELECT code, deadline FROM games WHERE deadline IS NOT NULL ORDER BY deadline LIMIT 1";
        Ok(self.rows(sql, [], |row| Ok((row.get(0)?, row.get::<_, i64>(1)?.cast_unsigned())))?.pop())
    }

    pub fn forget_deadline(&self, code: Code) -> Result<(), Trouble> {
        self.run("UPDATE games SET deadline = NULL WHERE code = ?", [code]).map(drop)
    }

    /// The open doors that are due to close by `now`, or after `latest`, which a clock that has gone back would cause.
    pub fn doors_to_close(&self, now: i64, latest: i64) -> Result<Vec<Code>, Trouble> {
        let sql =
            "SELECT code FROM classes WHERE door_closes <= ? UNION ALL SELECT code FROM classes WHERE door_closes > ?";
        self.rows(sql, [now, latest], |row| row.get(0))
    }

    pub fn forget_door(&self, code: Code) -> Result<(), Trouble> {
        self.run("UPDATE classes SET door_closes = NULL WHERE code = ?", [code]).map(drop)
    }

    /// Returns how many games and how many classes.
    pub fn delete_expired(&self, now: i64) -> Result<(usize, usize), Trouble> {
        let games = self.run("DELETE FROM games WHERE expires <= ?", [now])?;
        Ok((games, self.run("DELETE FROM classes WHERE expires <= ?", [now])?))
    }

    /// A number that changes when another process has changed the database.
    pub fn data_version(&self) -> Result<i64, Trouble> {
        self.value("PRAGMA data_version", [])?.ok_or(Trouble::Damaged)
    }

    /// Moves the log into the file and empties it, so that it holds nothing deleted. Returns whether that is done: it
    /// cannot be while a backup reads, and no game is to wait for one.
    pub fn empty_log(&self) -> Result<bool, Trouble> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let is_blocked = self.value("PRAGMA wal_checkpoint(TRUNCATE)", []);
        self.connection.busy_timeout(BUSY_WAIT)?;
        Ok(is_blocked? == Some(false))
    }
}
