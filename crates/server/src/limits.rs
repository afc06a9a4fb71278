//! What one address may ask for. A class of forty behind one address stays far inside every limit.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

/// With more addresses than this in a table, those that owe nothing are forgotten.
const ADDRESSES_REMEMBERED: usize = 50_000;
/// One subscriber has at least the addresses that share the first 64 bits.
const IPV6_NETWORK: u128 = u128::MAX << 64;

pub struct Limits {
    pub requests: Rate,
    pub creating: Rate,
    pub joining: Rate,
    /// Unknown codes and wrong tokens.
    pub guessing: Rate,
    /// Lines in the log, so that a flood of refusals cannot fill the disk.
    pub logging: Rate,
    pub sockets: Arc<Quota>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            requests: Rate::new(3000, Duration::from_millis(1)),
            creating: Rate::new(200, Duration::from_secs(10)),
            joining: Rate::new(400, Duration::from_secs(3)),
            guessing: Rate::new(200, Duration::from_secs(3)),
            logging: Rate::new(500, Duration::from_secs(1)),
            sockets: Quota::new(500, 8000),
        }
    }
}

/// Whom a limit applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Client {
        Client(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & IPV6_NETWORK).into(),
            address => address,
        })
    }
}

/// A burst, and then one more after each interval (the generic cell rate algorithm).
pub struct Rate {
    burst: u32,
    interval: Duration,
    /// When each client will owe nothing.
    settled: Mutex<HashMap<Client, Instant>>,
}

impl Rate {
    fn new(burst: u32, interval: Duration) -> Rate {
        Rate { burst, interval, settled: Mutex::default() }
    }

    pub fn has_room(&self, client: Client, now: Instant) -> bool {
        let settled = self.settled.lock().unwrap_or_else(PoisonError::into_inner);
        settled.get(&client).is_none_or(|&at| at + self.interval <= now + self.interval * self.burst)
    }

    /// Counts one, if there is room for it, and returns whether there was.
    pub fn admit(&self, client: Client, now: Instant) -> bool {
        if !self.has_room(client, now) {
            return false;
        }
        let mut settled = self.settled.lock().unwrap_or_else(PoisonError::into_inner);
        if settled.len() >= ADDRESSES_REMEMBERED && settled.len() == settled.capacity() {
            settled.retain(|_, &mut at| at > now);
        }
        let at = settled.entry(client).or_insert(now);
        *at = now.max(*at) + self.interval;
        true
    }

    /// Takes back one that was admitted.
    pub fn refund(&self, client: Client) {
        let mut settled = self.settled.lock().unwrap_or_else(PoisonError::into_inner);
        settled.entry(client).and_modify(|at| *at -= self.interval);
    }
}

/// A limit on what is held open at once, for each client and for all.
pub struct Quota {
    for_each: usize,
    for_all: usize,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    by_client: HashMap<Option<Client>, usize>,
    in_all: usize,
}

/// It is given back when it is dropped.
pub struct Permit {
    of: Arc<Quota>,
    client: Option<Client>,
}

impl Quota {
    pub fn new(for_each: usize, for_all: usize) -> Arc<Quota> {
        Arc::new(Quota { for_each, for_all, taken: Mutex::default() })
    }

    /// Without a client, only the limit for all applies.
    pub fn take(self: &Arc<Quota>, client: Option<Client>) -> Option<Permit> {
        let mut taken = self.taken.lock().unwrap_or_else(PoisonError::into_inner);
        let own = taken.by_client.get(&client).copied().unwrap_or_default();
        if taken.in_all >= self.for_all || (client.is_some() && own >= self.for_each) {
            return None;
        }
        taken.by_client.insert(client, own + 1);
        taken.in_all += 1;
        Some(Permit { of: Arc::clone(self), client })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut taken = self.of.taken.lock().unwrap_or_else(PoisonError::into_inner);
        taken.in_all -= 1;
        if let Some(others @ 1..) = taken.by_client.remove(&self.client).map(|own| own - 1) {
            taken.by_client.insert(self.client, others);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(address: &str) -> Client {
        address.parse::<IpAddr>().unwrap().into()
    }

    #[test]
    fn a_rate_allows_its_burst_and_then_one_an_interval_to_each_network() {
        let rate = Rate::new(3, Duration::from_secs(10));
        let start = Instant::now();
        let admitted = |address, seconds| {
            (0..9).filter(|_| rate.admit(client(address), start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([admitted("2001:db8::1", 0), admitted("2001:db8::2", 9), admitted("2001:db8:1::1", 9)], [3, 0, 3]);
        assert_eq!([admitted("2001:db8::1", 25), admitted("2001:db8::1", 1000)], [2, 3]);
    }

    #[test]
    fn a_refund_makes_room_for_one() {
        let rate = Rate::new(3, Duration::from_secs(10));
        let now = Instant::now();
        let admitted = || (0..9).filter(|_| rate.admit(client("10.0.0.1"), now)).count();
        assert_eq!(admitted(), 3);
        rate.refund(client("10.0.0.1"));
        assert_eq!(admitted(), 1);
    }

    #[test]
    fn permits_are_limited_and_come_back() {
        let quota = Quota::new(2, 3);
        let take = |address| quota.take(Some(client(address)));
        let held = ["10.0.0.1", "::ffff:10.0.0.1", "10.0.0.1", "10.0.0.2", "10.0.0.3"].map(take);
        assert_eq!(held.each_ref().map(Option::is_some), [true, true, false, true, false]);
        drop(held);
        assert!(quota.taken.lock().unwrap().by_client.is_empty() && take("10.0.0.1").is_some());
    }
}
