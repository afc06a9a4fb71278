//! What the person who runs the server has in its folder: a key, and a copy of their browser's library.
//!
//! It is a file of its own, since it holds secrets as they are, and the rooms' holds none.

use std::{collections::BTreeMap, fs, path::Path};

use rusqlite::{Connection, TransactionBehavior};
use serde::{Deserialize, Serialize};

use crate::{refusal::Trouble, store::create_private, token::Token};

const FILE_NAME: &str = "owner.sqlite";
const VERSION: u32 = 1;
/// A record with no value has been deleted. Each write of a record gives it a revision above all others.
const SCHEMA: &str = "CREATE TABLE owner (key TEXT NOT NULL) STRICT;
    CREATE TABLE records (revision INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, value TEXT) STRICT";
/// An answer ends with the record that takes it past so many bytes.
const NEWS_BYTES: usize = 1 << 20;

/// The owner's file.
pub struct Owner {
    connection: Connection,
}

/// What has changed in a browser since it last had all that the folder has.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LibraryChanges {
    /// The revision that it had then.
    since: u32,
    /// The JSON of each record, or `null` for one that is deleted.
    records: BTreeMap<String, Option<String>>,
}

/// The folder's answer to some changes.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LibraryNews {
    /// Otherwise the browser is behind. It must take in `records`, and try again.
    is_stored: bool,
    /// One below the browser's own means that the folder has been put back to an earlier state.
    revision: u32,
    records: BTreeMap<String, Option<String>>,
}

impl Owner {
    /// Opens the file in a folder, or creates it.
    pub fn open(folder: &Path) -> Result<Owner, Trouble> {
        fs::create_dir_all(folder)?;
        let path = folder.join(FILE_NAME);
        create_private(&path)?;
        let mut connection = Connection::open(path)?;
        connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA secure_delete = ON")?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        match transaction.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => {
                transaction.execute_batch(SCHEMA)?;
                transaction.execute("INSERT INTO owner VALUES (?)", [Token::random().secret()])?;
                transaction.pragma_update(None, "user_version", VERSION)?;
            }
            VERSION => {}
            _ => return Err(Trouble::Newer),
        }
        transaction.commit()?;
        Ok(Owner { connection })
    }

    /// The key, which stays the same for as long as the file does.
    pub fn key(&self) -> Result<Token, Trouble> {
        let key: String = self.connection.query_row("SELECT key FROM owner", [], |row| row.get(0))?;
        Ok(Token::from(key.as_str()))
    }

    /// Stores a browser's changes, unless another has stored some that it has yet to see.
    pub fn exchange(&mut self, changes: &LibraryChanges) -> Result<LibraryNews, Trouble> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let latest = || transaction.query_row("SELECT coalesce(max(revision), 0) FROM records", [], |row| row.get(0));
        let mut news = LibraryNews { is_stored: false, revision: latest()?, records: BTreeMap::new() };
        if changes.since == news.revision {
            for record in &changes.records {
                transaction.execute("INSERT OR REPLACE INTO records (key, value) VALUES (?, ?)", record)?;
            }
            news = LibraryNews { is_stored: true, revision: latest()?, ..news };
            transaction.commit()?;
            return Ok(news);
        }
        let sql = "SELECT revision, key, value FROM records WHERE revision > ? ORDER BY revision";
        let mut statement = transaction.prepare(sql)?;
        let mut bytes = 0;
        for row in statement.query_map([changes.since], |row| <(u32, String, Option<String>)>::try_from(row))? {
            let (revision, key, value) = row?;
            bytes += key.len() + value.as_ref().map_or(0, String::len);
            news.revision = revision;
            news.records.insert(key, value);
            if bytes > NEWS_BYTES {
                break;
            }
        }
        Ok(news)
    }
}
