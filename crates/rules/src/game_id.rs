use std::{fmt, num::ParseIntError, str::FromStr};

/// The identity of a game: the number by which it is known again in a store, a file or a link.
///
/// A new game gets a random one. It reads and prints as a decimal number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string"))]
pub struct GameId(pub u64);

impl GameId {
    /// The identity of a game that was stored without one, from what is known of it.
    ///
    /// The same facts must give the same identity in every release, so the hash is spelt out here: it is FNV-1a.
    pub fn from_facts(facts: &[&str]) -> GameId {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x0100_0000_01b3;
        let hash = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        GameId(facts.join("\0").bytes().fold(OFFSET_BASIS, hash))
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<GameId, ParseIntError> {
        text.parse().map(GameId)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
