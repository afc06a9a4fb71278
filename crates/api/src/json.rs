//! Reads what the page sends.

use serde::de::DeserializeOwned;

use crate::error::{Error, MAX_CALL_BYTES};

/// The parser quotes its input, so its complaint is cut to this many characters.
const COMPLAINT_LENGTH: usize = 200;

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    if json.len() > MAX_CALL_BYTES {
        return Err(Error::TooLarge);
    }
    serde_json::from_slice(json)
        .map_err(|error| Error::Malformed(error.to_string().chars().take(COMPLAINT_LENGTH).collect()))
}
