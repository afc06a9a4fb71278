//! Games and classes in SQLite: a row of JSON for each, and rows for a class's past.

mod file;
mod tables;
mod tasks;
mod upkeep;

use std::{fs::File, path::Path};

use rusqlite::{
    Connection, OptionalExtension, Params, Row, ToSql,
    types::{FromSql, FromSqlResult, ToSqlOutput, ValueRef},
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{
    calendar::DAY,
    class::Class,
    code::Code,
    game::{Game, StoredGame},
    limits::{CLASSES, Capacity, GAMES},
    network::{Bucket, Network},
    refusal::{Refusal, Trouble},
};
pub use file::{FILE_NAME, create_private};

/// How long each is kept after its last change, in seconds.
const UNJOINED_GAME_LIFE: i64 = 14 * DAY;
const GAME_LIFE: i64 = 90 * DAY;
const EMPTY_CLASS_LIFE: i64 = 30 * DAY;
const CLASS_LIFE: i64 = 365 * DAY;

pub struct Store {
    connection: Connection,
    _lock: Option<File>,
}

impl Store {
    /// For a server. No other can open it meanwhile.
    pub fn open(folder: &Path) -> Result<Store, Trouble> {
        let lock = file::lock(folder)?;
        Ok(Store { connection: file::open(folder)?, _lock: Some(lock) })
    }

    /// For one change, whether or not a server is running.
    pub fn open_beside_server(folder: &Path) -> Result<Store, Trouble> {
        match Store::open(folder) {
            Err(Trouble::InUse) => Ok(Store { connection: file::open_as_it_is(folder)?, _lock: None }),
            opened => opened,
        }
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

    fn rows<T>(
        &self,
        sql: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Trouble> {
        Ok(self.connection.prepare_cached(sql)?.query_map(parameters, read)?.collect::<Result<_, _>>()?)
    }

    /// A game of a class has no seats here: they are its table's pupils'.
    pub fn game_text(&self, code: Code) -> Result<String, Refusal> {
        self.value("SELECT body FROM games WHERE code = ?", [code])?.ok_or(Refusal::UnknownCode)
    }

    pub fn game(&self, code: Code) -> Result<Game, Refusal> {
        StoredGame::read(&self.game_text(code)?)
    }

    pub fn class(&self, code: Code) -> Result<Class, Refusal> {
        let body: Option<String> = self.value("SELECT body FROM classes WHERE code = ?", [code])?;
        parse(&body.ok_or(Refusal::UnknownCode)?)
    }

    /// The one that has changed last comes first.
    pub fn class_codes(&self) -> Result<Vec<Code>, Trouble> {
        self.rows("SELECT code FROM classes ORDER BY expires DESC", [], |row| row.get(0))
    }

    /// `now` is by the calendar.
    pub fn put_game(&self, game: &Game, now: i64) -> Result<(), Trouble> {
        let life = if game.has_both_players() { GAME_LIFE } else { UNJOINED_GAME_LIFE };
        let expires = game.class.is_none().then_some(now + life);
        let deadline = game.deadline().map(u64::cast_signed);
        let sql = "INSERT INTO games (code, class, deadline, expires, body) VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET deadline = ?3, expires = ?4, body = ?5";
        self.run(sql, (game.code, game.class, deadline, expires, json(&StoredGame::new(game)))).map(drop)
    }

    pub fn put_class(&self, class: &Class, now: i64) -> Result<(), Trouble> {
        let life = if class.pupils.is_empty() { EMPTY_CLASS_LIFE } else { CLASS_LIFE };
        let sql = "INSERT INTO classes (code, expires, door_closes, body) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET expires = ?2, door_closes = ?3, body = ?4";
        self.run(sql, (class.code, now + life, class.door.closes, json(class))).map(drop)
    }

    pub fn delete_game(&self, code: Code) -> Result<(), Trouble> {
        self.run("DELETE FROM games WHERE code = ?", [code]).map(drop)
    }

    pub fn delete_class(&self, code: Code) -> Result<(), Trouble> {
        self.run("DELETE FROM classes WHERE code = ?", [code]).map(drop)
    }

    pub fn bucket_of(&self, network: Network) -> Result<Option<Bucket>, Trouble> {
        let salt: Vec<u8> = self.value("SELECT bytes FROM salt", [])?.ok_or(Trouble::Damaged)?;
        Ok(network.bucket(&salt))
    }

    pub fn creator_of_game(&self, code: Code) -> Result<Option<Bucket>, Trouble> {
        Ok(self.value::<Option<u16>>("SELECT creator FROM games WHERE code = ?", [code])?.flatten().map(Bucket))
    }

    /// Counts a game that has just been stored against its creator's share, and the server's.
    pub fn charge_game(&self, code: Code, creator: Option<Bucket>) -> Result<(), Refusal> {
        self.charge("games", "class IS NULL", GAMES, code, creator)
    }

    /// The same for a class.
    pub fn charge_class(&self, code: Code, creator: Option<Bucket>) -> Result<(), Refusal> {
        self.charge("classes", "TRUE", CLASSES, code, creator)
    }

    fn charge(
        &self,
        table: &str,
        condition: &str,
        capacity: Capacity,
        code: Code,
        creator: Option<Bucket>,
    ) -> Result<(), Refusal> {
        let creator = creator.map(|Bucket(number)| number);
        self.run(&format!("UPDATE {table} SET creator = ? WHERE code = ?"), (creator, code))?;
        let count = format!("SELECT count(*) FROM {table} INDEXED BY {table}_by_creator WHERE {condition}");
        if self.value(&format!("{count} AND creator = ?"), [creator])? > Some(capacity.for_network) {
            return Err(Refusal::ShareUsed);
        }
        if self.value(&count, [])? > Some(capacity.in_all) { Err(Refusal::ServerFull) } else { Ok(()) }
    }

    pub fn unused_code(&self) -> Result<Code, Trouble> {
        let sql = "SELECT code FROM games WHERE code = ?1 UNION ALL SELECT code FROM classes WHERE code = ?1";
        loop {
            let code = Code::random();
            if self.value::<Code>(sql, [code])?.is_none() {
                return Ok(code);
            }
        }
    }
}

impl ToSql for Code {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.number().into())
    }
}

impl FromSql for Code {
    fn column_result(value: ValueRef) -> FromSqlResult<Code> {
        u32::column_result(value).map(Code::from_number)
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    serde_json::from_str(json).map_err(|_| Refusal::Unreadable)
}
