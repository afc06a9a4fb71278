//! The secret that holds a seat.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::refusal::Refusal;

const RANDOM_BYTES: usize = 24;
/// The characters that a token of the client's own choosing must have, at least.
const SHORTEST: usize = 32;

/// Whoever has it has the seat. The rooms never store or log it.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Token(String);

/// What is stored of a token. Tokens are long and random, so one round of SHA-256 protects them.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TokenHash(String);

impl Token {
    /// One that nobody can guess.
    pub fn random() -> Token {
        let mut bytes = [0; RANDOM_BYTES];
        getrandom::fill(&mut bytes).expect("the system has random numbers");
        Token(hex::encode(bytes))
    }

    /// The token that a client has chosen, so that it can ask again if the answer is lost; or else a new one.
    pub(crate) fn chosen_or_random(chosen: Option<&Token>) -> Result<Token, Refusal> {
        match chosen {
            Some(token) if token.0.len() < SHORTEST => Err(Refusal::Malformed("the token is too short".to_owned())),
            Some(token) => Ok(token.clone()),
            None => Ok(Token::random()),
        }
    }

    /// The token itself, for a link that is to carry it.
    pub fn secret(&self) -> &str {
        &self.0
    }

    /// What it is known by. Comparing hashes tells nothing of a token by the time that it takes.
    pub fn hash(&self) -> TokenHash {
        TokenHash(hex::encode(Sha256::digest(&self.0)))
    }
}

impl From<&str> for Token {
    fn from(text: &str) -> Token {
        Token(text.to_owned())
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Token(hidden)")
    }
}
