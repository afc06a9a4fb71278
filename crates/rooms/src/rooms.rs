//! Serves requests in batches. A batch is one transaction, so a thousand games cost the disk few more syncs than one.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    refusal::{Refusal, Trouble},
    request::{Moment, Reply, Request, Topic},
    store::{FILE_NAME, Store},
    transaction::Transaction,
};

/// A longer gap between two batches was a stall, such as a laptop's sleep. The rest of it is charged to nobody.
const LONGEST_GAP: Duration = Duration::from_secs(2);
/// While a clock runs, the uptime is stored at least this often, in milliseconds. A crash gives back no more.
const UPTIME_PRECISION: u64 = 1000;
/// A store that could not be opened is tried again this often.
const OPENING_INTERVAL: Duration = Duration::from_secs(1);
/// The seconds between two searches for what has expired.
const EXPIRY_INTERVAL: u64 = 60 * 60;

/// What a batch has done. All of it is on the disk.
#[derive(Debug)]
pub struct Served {
    /// One for each request.
    pub replies: Vec<Result<Reply, Refusal>>,
    /// What watchers should look at again.
    pub changed: Vec<Topic>,
}

/// All games and classes of one folder.
pub struct Rooms {
    folder: PathBuf,
    store: Option<Store>,
    trouble: Option<Trouble>,
    uptime: Duration,
    stored_uptime: u64,
    previous: Option<Moment>,
    last_expiry: Option<i64>,
    next_opening: Duration,
}

impl Rooms {
    /// The rooms that are stored in `folder`. Nothing is created there before the first game or class.
    pub fn new(folder: &Path) -> Rooms {
        let mut rooms = Rooms {
            folder: folder.to_owned(),
            store: None,
            trouble: None,
            uptime: Duration::ZERO,
            stored_uptime: 0,
            previous: None,
            last_expiry: None,
            next_opening: Duration::ZERO,
        };
        rooms.trouble = rooms.open(false).err();
        rooms
    }

    /// What was wrong with the store when it was last needed.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Lets time pass, and carries out requests. Call it several times a second, with or without any.
    pub fn serve(&mut self, requests: &[Request], now: Moment) -> Served {
        let previous = self.previous.replace(now).unwrap_or(now);
        if self.store.is_some() {
            self.uptime += now.elapsed.saturating_sub(previous.elapsed).min(LONGEST_GAP);
        }
        self.try_opening_again(now);
        let creates = requests.iter().any(|request| matches!(request, Request::NewGame(_) | Request::NewClass));
        let opened = if requests.is_empty() { Ok(()) } else { self.open(creates) };
        opened.and_then(|()| self.commit(requests, now)).unwrap_or_else(|trouble| self.refuse(requests, now, trouble))
    }

    /// Stores the time, and leaves the database as one whole file.
    pub fn close(self) -> Result<(), Trouble> {
        let uptime = self.milliseconds();
        let Some(store) = self.store else { return Ok(()) };
        let stored = store.put_uptime(uptime);
        store.close().and(stored)
    }

    fn milliseconds(&self) -> u64 {
        self.uptime.as_millis() as u64
    }

    fn open(&mut self, may_create: bool) -> Result<(), Trouble> {
        if let Some(lasting @ (Trouble::Newer | Trouble::Damaged)) = self.trouble {
            return Err(lasting);
        }
        if self.store.is_none() && (may_create || self.folder.join(FILE_NAME).exists()) {
            let store = Store::open(&self.folder)?;
            self.stored_uptime = store.uptime()?;
            self.uptime = Duration::from_millis(self.stored_uptime);
            self.store = Some(store);
            self.trouble = None;
        }
        Ok(())
    }

    /// Trouble that has passed must not wait for a player to be noticed, or health would stay bad.
    fn try_opening_again(&mut self, now: Moment) {
        if self.store.is_none() && self.trouble.is_some() && now.elapsed >= self.next_opening {
            self.next_opening = now.elapsed + OPENING_INTERVAL;
            self.trouble = self.open(true).err();
        }
    }

    fn commit(&mut self, requests: &[Request], now: Moment) -> Result<Served, Trouble> {
        let Some(store) = &self.store else {
            return Ok(Served {
                replies: requests.iter().map(|_| Err(Refusal::UnknownCode)).collect(),
                changed: Vec::new(),
            });
        };
        let uptime = self.milliseconds();
        let mut transaction = Transaction { store, now, uptime, changed: Vec::new() };
        store.run("BEGIN", [])?;
        if self.last_expiry.is_none_or(|last| now.unix.abs_diff(last) >= EXPIRY_INTERVAL) {
            self.last_expiry = Some(now.unix);
            store.delete_expired(now.unix)?;
        }
        transaction.call_time()?;
        let replies: Vec<_> =
            requests.iter().map(|request| handle_wholly(&mut transaction, request)).collect::<Result<_, _>>()?;
        // After trouble, this write is also what shows that it has passed.
        let is_uptime_wanted = self.trouble.is_some() || store.first_deadline()?.is_some();
        let is_uptime_due = is_uptime_wanted && uptime >= self.stored_uptime + UPTIME_PRECISION;
        let writes = is_uptime_due || !transaction.changed.is_empty();
        if writes {
            store.put_uptime(uptime)?;
        }
        store.run("COMMIT", [])?;
        if writes {
            self.stored_uptime = uptime;
            self.trouble = None;
        }
        if replies.iter().any(|reply| matches!(reply, Ok(Reply::Deleted))) {
            // If this fails the class is gone all the same, and the log is overwritten in time.
            store.empty_log().ok();
        }
        Ok(Served { replies, changed: transaction.changed })
    }

    /// Undoes the batch and the time since the last one that was stored. What only looks is still answered.
    fn refuse(&mut self, requests: &[Request], now: Moment, trouble: Trouble) -> Served {
        self.trouble = Some(trouble);
        self.uptime = Duration::from_millis(self.stored_uptime);
        if let Some(store) = &self.store {
            // SQLite may have rolled back already.
            store.run("ROLLBACK", []).ok();
        }
        self.store.take_if(|_| trouble == Trouble::Damaged);
        let reply = |request: &Request| match &self.store {
            Some(store) if request.is_a_look() => {
                Transaction { store, now, uptime: self.stored_uptime, changed: Vec::new() }.handle(request)
            }
            _ => Err(trouble.into()),
        };
        Served { replies: requests.iter().map(reply).collect(), changed: Vec::new() }
    }
}

/// A request that is refused leaves nothing behind. Trouble with the store ends the whole batch.
fn handle_wholly(transaction: &mut Transaction, request: &Request) -> Result<Result<Reply, Refusal>, Trouble> {
    let changed_before = transaction.changed.len();
    transaction.store.run("SAVEPOINT request", [])?;
    let reply = transaction.handle(request);
    match reply {
        Err(Refusal::Storage(trouble)) => return Err(trouble),
        Err(_) => {
            transaction.store.run("ROLLBACK TO request", [])?;
            transaction.changed.truncate(changed_before);
        }
        Ok(_) => {}
    }
    transaction.store.run("RELEASE request", [])?;
    Ok(reply)
}
