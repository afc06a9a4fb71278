//! Serves requests in batches. A batch is one transaction, so a thousand games cost the disk few more syncs than one.

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    calendar::{Calendar, HOUR},
    notice::Notice,
    refusal::{Refusal, Trouble},
    reply::{Reply, Topic},
    request::{Moment, OwnerAction, Request},
    store::{FILE_NAME, Store},
    transaction::Transaction,
};

/// A longer gap between two batches was a stall, such as a laptop's sleep. The rest of it is charged to nobody.
const LONGEST_GAP: Duration = Duration::from_secs(2);
/// While a clock runs, the uptime is stored at least this often, in milliseconds. A crash gives back no more.
const UPTIME_PRECISION: u64 = 1000;
/// A store that could not be opened is tried again this often, and so is the emptying of its log.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// The seconds between two searches for what has expired.
const EXPIRY_INTERVAL: i64 = HOUR;

/// What a batch has done. All of it is on the disk.
#[derive(Debug, Default)]
pub struct Served {
    /// One for each request.
    pub replies: Vec<Result<Reply, Refusal>>,
    /// What watchers should look at again.
    pub changed: Vec<Topic>,
    /// Anything may have changed: another process has written, or something has expired.
    pub is_all_stale: bool,
    /// For the log.
    pub notices: Vec<Notice>,
}

/// All games and classes of one folder.
pub struct Rooms {
    folder: PathBuf,
    store: Option<Store>,
    trouble: Option<Trouble>,
    uptime: Duration,
    stored_uptime: u64,
    previous: Option<Moment>,
    /// As it was at the last search for what has expired, if there has been one since the store was opened.
    calendar: Option<Calendar>,
    data_version: i64,
    next_opening: Duration,
    /// Something deleted may be in the log.
    needs_erasing: bool,
    next_erasing: Duration,
}

impl Rooms {
    /// The rooms that are stored in `folder`. Their file is not created before the first game or class.
    pub fn new(folder: &Path) -> Rooms {
        let mut rooms = Rooms {
            folder: folder.to_owned(),
            store: None,
            trouble: None,
            uptime: Duration::ZERO,
            stored_uptime: 0,
            previous: None,
            calendar: None,
            data_version: 0,
            next_opening: Duration::ZERO,
            needs_erasing: false,
            next_erasing: Duration::ZERO,
        };
        rooms.trouble = rooms.open(false).err();
        rooms
    }

    /// Does one thing for the owner of a folder, whether or not a server is running on it.
    pub fn administer(folder: &Path, action: OwnerAction, now: Moment) -> Result<Reply, Refusal> {
        if !folder.join(FILE_NAME).exists() {
            return if action == OwnerAction::List {
                Ok(Reply::Classes(Vec::new()))
            } else {
                Err(Refusal::UnknownCode)
            };
        }
        let store = Store::open_beside_server(folder)?;
        store.run(if action == OwnerAction::List { "BEGIN" } else { "BEGIN IMMEDIATE" }, [])?;
        let believed = store.calendar()?.map_or(now.unix, |calendar| calendar.at(now.unix).believed);
        let reply = Transaction::new(&store, believed, now.today, store.uptime()?).handle(&Request::Owner(action));
        store.run(if reply.is_ok() { "COMMIT" } else { "ROLLBACK" }, [])?;
        // If a server has the file open, it is the one to empty the log.
        store.close()?;
        reply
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
        let creates = requests.iter().any(|request| matches!(request, Request::NewGame(_) | Request::NewClass(_)));
        let opened = if requests.is_empty() { Ok(()) } else { self.open(creates) };
        let served = opened.and_then(|()| self.commit(requests, now));
        self.erase(now);
        served.unwrap_or_else(|trouble| self.refuse(requests, now, trouble))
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
            self.data_version = store.data_version()?;
            // A crash may have come between a deletion and its erasing.
            self.needs_erasing = !store.empty_log().unwrap_or(false);
            self.store = Some(store);
            self.trouble = None;
        }
        Ok(())
    }

    /// Trouble that has passed must not wait for a player to be noticed, or health would stay bad.
    fn try_opening_again(&mut self, now: Moment) {
        if self.store.is_none() && self.trouble.is_some() && now.elapsed >= self.next_opening {
            self.next_opening = now.elapsed + RETRY_INTERVAL;
            self.trouble = self.open(true).err();
        }
    }

    fn commit(&mut self, requests: &[Request], now: Moment) -> Result<Served, Trouble> {
        let Some(store) = &self.store else {
            let reply = |request: &Request| match request {
                Request::Owner(OwnerAction::List) => Ok(Reply::Classes(Vec::new())),
                _ => Err(Refusal::UnknownCode),
            };
            return Ok(Served { replies: requests.iter().map(reply).collect(), ..Served::default() });
        };
        let uptime = self.milliseconds();
        store.run("BEGIN IMMEDIATE", [])?;
        let (calendar, notices) = expire(store, self.calendar, now.unix)?;
        let data_version = store.data_version()?;
        let has_expired = notices.iter().any(|notice| matches!(notice, Notice::Expired { .. }));
        let is_all_stale = has_expired || data_version != self.data_version;

        let mut transaction = Transaction::new(store, calendar.at(now.unix).believed, now.today, uptime);
        transaction.call_time()?;
        transaction.close_doors()?;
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
        self.calendar = Some(calendar);
        self.data_version = data_version;
        self.needs_erasing |= is_all_stale || transaction.has_erased;
        Ok(Served { replies, changed: transaction.changed, is_all_stale, notices })
    }

    fn erase(&mut self, now: Moment) {
        let is_due = self.needs_erasing && self.trouble.is_none() && now.elapsed >= self.next_erasing;
        if let Some(store) = self.store.as_ref().filter(|_| is_due) {
            self.next_erasing = now.elapsed + RETRY_INTERVAL;
            self.needs_erasing = !store.empty_log().unwrap_or(false);
        }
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
                Transaction::new(store, now.unix, now.today, self.stored_uptime).handle(request)
            }
            _ => Err(trouble.into()),
        };
        Served { replies: requests.iter().map(reply).collect(), ..Served::default() }
    }
}

/// Moves the calendar on and deletes what has expired, unless that was done lately, when the calendar was `known`.
fn expire(store: &Store, known: Option<Calendar>, clock: i64) -> Result<(Calendar, Vec<Notice>), Trouble> {
    if let Some(recent) = known.filter(|known| (clock - known.clock).abs() < EXPIRY_INTERVAL) {
        return Ok((recent, Vec::new()));
    }
    let earlier = store.calendar()?.unwrap_or(Calendar { clock, believed: clock });
    let calendar = earlier.at(clock);
    store.put_calendar(calendar)?;
    let (games, classes) = store.delete_expired(calendar.believed)?;
    let leap = calendar.doubted_days(earlier).map(|days| Notice::ClockLeapt { days });
    let expiry = (games + classes > 0).then_some(Notice::Expired { games, classes });
    Ok((calendar, leap.into_iter().chain(expiry).collect()))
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
