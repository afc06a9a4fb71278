//! Whose share a request spends: its seat's if it has one, and otherwise its address's. Both are part of a network's.

use std::{
    collections::HashMap,
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use amazons_rooms::{Code, RoomView, TokenHash, Topic};

/// One subscriber has at least the IPv6 addresses that share the first 64 bits, and may have those that share 48.
const IPV6_ADDRESS_BITS: u32 = 64;
const IPV6_NETWORK_BITS: u32 = 48;
/// A seat that is not heard of for so long is forgotten.
const MEMORY: Duration = Duration::from_secs(60 * 60);
const MOST_REMEMBERED: usize = 50_000;

/// Someone with a share of each limit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    Seat(TokenHash),
    /// All who have no seat behind one address.
    Address(IpAddr),
    Network(IpAddr),
}

#[derive(Clone, Debug)]
pub struct Visitor {
    pub ip: IpAddr,
    seat: Option<TokenHash>,
    /// What a teacher sees costs more than any other view.
    pub is_teacher: bool,
}

impl Visitor {
    pub fn at(ip: IpAddr) -> Visitor {
        Visitor { ip: ip.to_canonical(), seat: None, is_teacher: false }
    }

    /// For the limits that a seat must not lift, since anyone can make seats.
    pub fn unseated(&self) -> Visitor {
        Visitor::at(self.ip)
    }

    pub fn network(&self) -> IpAddr {
        self.prefix(IPV6_NETWORK_BITS)
    }

    /// The visitor, and then the network.
    pub fn holders(&self) -> [Holder; 2] {
        let own = self.seat.clone().map_or(Holder::Address(self.prefix(IPV6_ADDRESS_BITS)), Holder::Seat);
        [own, Holder::Network(self.network())]
    }

    fn prefix(&self, bits: u32) -> IpAddr {
        match self.ip {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() & !(u128::MAX >> bits)).into(),
            ip => ip,
        }
    }
}

/// The seats that the rooms have lately accepted, and where from. None of it is stored.
#[derive(Default)]
pub struct KnownSeats {
    /// Each with whether it is a teacher's.
    seats: Recent<TokenHash, bool>,
    /// The classes in which someone of a network has a seat.
    classes: Recent<(IpAddr, Code), ()>,
}

impl KnownSeats {
    /// A token that the rooms have not accepted counts for nothing.
    pub fn visitor(&self, ip: IpAddr, token: Option<TokenHash>) -> Visitor {
        let is_teacher = token.as_ref().and_then(|token| self.seats.get(token));
        Visitor {
            seat: token.filter(|_| is_teacher.is_some()),
            is_teacher: is_teacher == Some(true),
            ..Visitor::at(ip)
        }
    }

    /// Notes what a view shows of the token that it was seen with.
    pub fn note(&self, visitor: &Visitor, token: TokenHash, view: &RoomView) {
        if !view.is_from_a_seat() {
            return;
        }
        self.seats.insert(token, matches!(view.topic(), Topic::Teaching(_)));
        if let Some(code) = view.class() {
            self.classes.insert((visitor.network(), code), ());
        }
    }

    /// Whether a class is meeting where the visitor is, so that its code is no guess.
    pub fn is_class_near(&self, visitor: &Visitor, code: Code) -> bool {
        self.classes.get(&(visitor.network(), code)).is_some()
    }
}

/// A map that forgets.
struct Recent<K, V>(Mutex<HashMap<K, (V, Instant)>>);

impl<K, V> Default for Recent<K, V> {
    fn default() -> Self {
        Recent(Mutex::default())
    }
}

impl<K: Eq + Hash, V: Copy> Recent<K, V> {
    fn entries(&self) -> MutexGuard<'_, HashMap<K, (V, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn get(&self, key: &K) -> Option<V> {
        self.entries().get(key).filter(|(_, noted)| noted.elapsed() < MEMORY).map(|&(value, _)| value)
    }

    /// When it is full, the older half goes.
    fn insert(&self, key: K, value: V) {
        let mut entries = self.entries();
        if entries.len() >= MOST_REMEMBERED {
            let mut times: Vec<Instant> = entries.values().map(|&(_, noted)| noted).collect();
            let median = *times.select_nth_unstable(MOST_REMEMBERED / 2).1;
            entries.retain(|_, (_, noted)| *noted > median);
        }
        entries.insert(key, (value, Instant::now()));
    }
}
