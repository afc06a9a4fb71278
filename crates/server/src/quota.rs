//! A limit on what is held at once: by one visitor, by one network, and by all.
//!
//! Whoever waits queues for each of the three in turn. So no visitor has more places in a network's queue than his
//! quota, and no network in that of all: however much one asks for, the others are never behind all of it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::visitor::{Holder, Visitor};

pub struct Quota {
    for_visitor: usize,
    for_network: usize,
    all: Arc<Semaphore>,
    /// Each lasts for as long as something is held of it, or waits for it.
    shares: Mutex<HashMap<Holder, Weak<Semaphore>>>,
}

/// What it stands for is given back when it is dropped.
pub struct Permit {
    _levels: Vec<OwnedSemaphorePermit>,
}

impl Quota {
    pub fn new(for_visitor: usize, for_network: usize, for_all: usize) -> Quota {
        Quota { for_visitor, for_network, all: Arc::new(Semaphore::new(for_all)), shares: Mutex::default() }
    }

    fn levels(&self, visitor: &Visitor) -> [Arc<Semaphore>; 3] {
        let mut shares = self.shares.lock().unwrap_or_else(PoisonError::into_inner);
        let mut share_of = |holder: Holder, size| {
            if shares.len() == shares.capacity() {
                shares.retain(|_, share| share.strong_count() > 0);
                let kept = shares.len();
                shares.reserve(kept);
            }
            let known = shares.entry(holder).or_default();
            let share = known.upgrade().unwrap_or_else(|| Arc::new(Semaphore::new(size)));
            *known = Arc::downgrade(&share);
            share
        };
        let [own, network] = visitor.holders();
        [share_of(own, self.for_visitor), share_of(network, self.for_network), Arc::clone(&self.all)]
    }

    /// Takes so much, if it is free now.
    pub fn take(&self, visitor: &Visitor, amount: usize) -> Option<Permit> {
        let amount = u32::try_from(amount).ok()?;
        let levels = self.levels(visitor).into_iter().map(|level| level.try_acquire_many_owned(amount).ok());
        Some(Permit { _levels: levels.collect::<Option<_>>()? })
    }

    /// Takes from the quota of all alone, for a proxy that speaks for many.
    pub fn take_for_many(&self) -> Option<Permit> {
        Some(Permit { _levels: vec![Arc::clone(&self.all).try_acquire_owned().ok()?] })
    }

    /// Takes so much in its turn, or a visitor's whole quota if that is less.
    pub async fn wait(&self, visitor: &Visitor, amount: usize) -> Permit {
        let amount = amount.min(self.for_visitor) as u32;
        let mut levels = Vec::new();
        for level in self.levels(visitor) {
            levels.push(level.acquire_many_owned(amount).await.expect("no semaphore is ever closed"));
        }
        Permit { _levels: levels }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    fn at(address: &str) -> Visitor {
        Visitor::at(address.parse().unwrap())
    }

    #[test]
    fn permits_are_limited_at_each_level_and_come_back() {
        let quota = Quota::new(2, 3, 4);
        let addresses =
            ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:0:1::", "2001:db8:0:2::", "10.0.0.1", "10.0.0.2"];
        let held = addresses.map(|address| quota.take(&at(address), 1));
        assert_eq!(held.each_ref().map(Option::is_some), [true, true, false, true, false, true, false]);
        drop(held);
        assert!(quota.take(&at("2001:db8::1"), 3).is_none() && quota.take(&at("2001:db8::1"), 2).is_some());
    }

    #[test]
    fn a_latecomer_waits_for_one_turn_of_whoever_has_asked_for_many() {
        let quota = Quota::new(1, 1, 1);
        let order = RefCell::new(String::new());
        let turn = async |address, letter| {
            let _permit = quota.wait(&at(address), 1).await;
            order.borrow_mut().push(letter);
            tokio::task::yield_now().await;
        };
        tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
            let greedy = || turn("10.0.0.1", 'a');
            tokio::join!(greedy(), greedy(), greedy(), greedy(), turn("10.0.0.2", 'b'));
        });
        assert_eq!(order.into_inner(), "abaaa");
    }
}
