//! Games and classes in SQLite: a row of JSON for each.

mod file;

use std::{fs::File, path::Path};

use rusqlite::{Connection, OptionalExtension, Params, types::FromSql};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    class::Class,
    code::Code,
    game::{Game, StoredGame},
    limits::{MAX_CLASSES, MAX_GAMES},
    refusal::{Refusal, Trouble},
};
pub use file::FILE_NAME;

const DAY: i64 = 24 * 60 * 60;
/// How long each is kept after its last change, in seconds.
const UNJOINED_GAME_LIFE: i64 = 14 * DAY;
const GAME_LIFE: i64 = 90 * DAY;
const CLASS_LIFE: i64 = 365 * DAY;

pub struct Store {
    connection: Connection,
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store, Trouble> {
        let (connection, lock) = file::open(folder)?;
        Ok(Store { connection, _lock: lock })
    }

    /// Leaves the database as one whole file.
    pub fn close(self) -> Result<(), Trouble> {
        file::close(self.connection)
    }

    /// Runs one statement, and returns the number of rows that it changed.
    pub fn run(&self, sql: &str, parameters: impl Params) -> Result<usize, Trouble> {
        Ok(self.connection.prepare_cached(sql)?.execute(parameters)?)
    }

    fn value<T: FromSql>(&self, sql: &str, parameters: impl Params) -> Result<Option<T>, Trouble> {
        Ok(self.connection.prepare_cached(sql)?.query_row(parameters, |row| row.get(0)).optional()?)
    }

    fn body<T: DeserializeOwned>(&self, sql: &str, code: Code) -> Result<T, Refusal> {
        let json: String = self.value(sql, [code.number()])?.ok_or(Refusal::UnknownCode)?;
        serde_json::from_str(&json).map_err(|_| Refusal::Unreadable)
    }

    pub fn game(&self, code: Code) -> Result<Game, Refusal> {
        let stored: StoredGame = self.body("SELECT body FROM games WHERE code = ?", code)?;
        stored.game().ok_or(Refusal::Unreadable)
    }

    pub fn class(&self, code: Code) -> Result<Class, Refusal> {
        self.body("SELECT body FROM classes WHERE code = ?", code)
    }

    /// `now` is in seconds since 1970.
    pub fn put_game(&self, game: &Game, now: i64) -> Result<(), Trouble> {
        let life = if game.has_both_players() { GAME_LIFE } else { UNJOINED_GAME_LIFE };
        let expires = game.class.is_none().then_some(now + life);
        let deadline = game.deadline().map(u64::cast_signed);
        let sql = "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET deadline = ?3, expires = ?4, body = ?5";
        let body = json(&StoredGame::new(game));
        self.run(sql, (game.code.number(), game.class.map(Code::number), deadline, expires, body)).map(drop)
    }

    pub fn put_class(&self, class: &Class, now: i64) -> Result<(), Trouble> {
        let sql = "INSERT INTO classes VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET expires = ?2, body = ?3";
        self.run(sql, (class.code.number(), now + CLASS_LIFE, json(class))).map(drop)
    }

    pub fn delete_game(&self, code: Code) -> Result<(), Trouble> {
        self.run("DELETE FROM games WHERE code = ?", [code.number()]).map(drop)
    }

    pub fn delete_class(&self, code: Code) -> Result<(), Trouble> {
        self.run("DELETE FROM classes WHERE code = ?", [code.number()]).map(drop)
    }

    pub fn delete_expired(&self, now: i64) -> Result<(), Trouble> {
        self.run("DELETE FROM games WHERE expires <= ?", [now])?;
        self.run("DELETE FROM classes WHERE expires <= ?", [now]).map(drop)
    }

    pub fn check_room_for_games(&self) -> Result<(), Refusal> {
        self.check_room("SELECT count(*) FROM games", MAX_GAMES)
    }

    pub fn check_room_for_class(&self) -> Result<(), Refusal> {
        self.check_room("SELECT count(*) FROM classes", MAX_CLASSES)
    }

    fn check_room(&self, count: &str, limit: u32) -> Result<(), Refusal> {
        if self.value(count, [])?.is_some_and(|count: u32| count < limit) { Ok(()) } else { Err(Refusal::ServerFull) }
    }

    pub fn unused_code(&self) -> Result<Code, Trouble> {
        let sql = "SELECT code FROM games WHERE code = ?1 UNION ALL SELECT code FROM classes WHERE code = ?1";
        loop {
            let code = Code::random();
            if self.value::<u32>(sql, [code.number()])?.is_none() {
                return Ok(code);
            }
        }
    }

    /// The game whose clock is the first to run out, and when.
    pub fn first_deadline(&self) -> Result<Option<(Code, u64)>, Trouble> {
        let sql = "SELECT code, deadline FROM games WHERE deadline IS NOT NULL ORDER BY deadline LIMIT 1";
        let read = |row: &rusqlite::Row| Ok((Code::from_number(row.get(0)?), row.get::<_, i64>(1)?.cast_unsigned()));
        Ok(self.connection.prepare_cached(sql)?.query_row([], read).optional()?)
    }

    pub fn forget_deadline(&self, code: Code) -> Result<(), Trouble> {
        self.run("UPDATE games SET deadline = NULL WHERE code = ?", [code.number()]).map(drop)
    }

    pub fn uptime(&self) -> Result<u64, Trouble> {
        self.value("SELECT milliseconds FROM uptime", [])?.map(i64::cast_unsigned).ok_or(Trouble::Damaged)
    }

    pub fn put_uptime(&self, milliseconds: u64) -> Result<(), Trouble> {
        self.run("UPDATE uptime SET milliseconds = ?", [milliseconds.cast_signed()]).map(drop)
    }

    /// Moves the log into the file and empties it, so that the file is whole and the log holds nothing deleted.
    pub fn empty_log(&self) -> Result<(), Trouble> {
        Ok(self.connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
