//! Where a request comes from, as far as the store needs to know.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The first address of a visitor's network. The default is the server's own computer, which has no share to keep to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Network(pub Option<IpAddr>);

/// All that is stored of a network: enough to count what it has made, and too little to tell which it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bucket(pub u16);

impl Network {
    /// The salt is the store's own, so that nobody can choose to share another's bucket.
    pub(crate) fn bucket(self, salt: &[u8]) -> Option<Bucket> {
        let hash = Sha256::new().chain_update(salt).chain_update(self.0?.to_string()).finalize();
        Some(Bucket(u16::from_le_bytes([hash[0], hash[1]])))
    }
}
