//! A limit on how often something may be done.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::visitor::{Holder, Visitor};

/// A network may do so many times what one visitor may.
const NETWORK_FACTOR: u32 = 3;

/// A burst, and then one more after each interval (the generic cell rate algorithm).
pub struct Rate {
    burst: u32,
    interval: Duration,
    /// When each holder will owe nothing.
    settled: Mutex<HashMap<Holder, Instant>>,
}

impl Rate {
    pub fn new(burst: u32, interval: Duration) -> Rate {
        Rate { burst, interval, settled: Mutex::default() }
    }

    fn settled(&self) -> MutexGuard<'_, HashMap<Holder, Instant>> {
        self.settled.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What one more adds to the debts of the visitor and of the network.
    fn costs(&self, visitor: &Visitor) -> [(Holder, Duration); 2] {
        let [own, network] = visitor.holders();
        [(own, self.interval), (network, self.interval / NETWORK_FACTOR)]
    }

    /// Counts one, if there is room for it, and returns whether there was. What is refused costs nothing.
    pub fn admit(&self, visitor: &Visitor, now: Instant) -> bool {
        let mut settled = self.settled();
        let debts = self.costs(visitor).map(|(holder, cost)| {
            let until = settled.get(&holder).map_or(now, |&at| at.max(now)) + cost;
            (holder, until)
        });
        if debts.iter().any(|&(_, until)| until > now + self.interval * self.burst) {
            return false;
        }
        if settled.len() + debts.len() > settled.capacity() {
            settled.retain(|_, &mut at| at > now);
            let kept = settled.len();
            settled.reserve(kept);
        }
        settled.extend(debts);
        true
    }

    /// Takes back one that was admitted.
    pub fn refund(&self, visitor: &Visitor) {
        for (holder, cost) in self.costs(visitor) {
            self.settled().entry(holder).and_modify(|at| *at -= cost);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admitted(rate: &Rate, address: &str, now: Instant) -> usize {
        (0..99).filter(|_| rate.admit(&Visitor::at(address.parse().unwrap()), now)).count()
    }

    #[test]
    fn an_address_gets_its_burst_and_then_one_an_interval() {
        let rate = Rate::new(3, Duration::from_secs(10));
        let start = Instant::now();
        let after = |address, seconds| admitted(&rate, address, start + Duration::from_secs(seconds));
        assert_eq!([after("2001:db8::1", 0), after("2001:db8::2", 9), after("2001:db8:1::1", 9)], [3, 0, 3]);
        assert_eq!([after("2001:db8::1", 25), after("2001:db8::1", 1000)], [2, 3]);
    }

    #[test]
    fn the_addresses_of_one_network_get_three_bursts_between_them() {
        let rate = Rate::new(10, Duration::from_secs(3));
        let now = Instant::now();
        let counts = (0..256).map(|subnet| admitted(&rate, &format!("2001:db8:0:{subnet:x}::1"), now));
        assert_eq!((counts.sum::<usize>(), admitted(&rate, "2001:db8:1::1", now)), (30, 10));
    }

    #[test]
    fn a_refund_makes_room_for_one() {
        let rate = Rate::new(3, Duration::from_secs(10));
        let now = Instant::now();
        assert_eq!(admitted(&rate, "10.0.0.1", now), 3);
        rate.refund(&Visitor::at("::ffff:10.0.0.1".parse().unwrap()));
        assert_eq!(admitted(&rate, "10.0.0.1", now), 1);
    }
}
