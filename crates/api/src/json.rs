//! Reads what the page sends, and writes what it gets, each within a limit.

use std::io::{self, Write};

use serde::{Serialize, de::DeserializeOwned};

use crate::error::{Error, MAX_ANSWER_BYTES, MAX_CALL_BYTES, MAX_VALUES};

/// The parser quotes its input, so its complaint is cut to this many characters.
const COMPLAINT_LENGTH: usize = 200;

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    if json.len() > MAX_CALL_BYTES {
        return Err(Error::TooLarge);
    }
    if count_values(json) > MAX_VALUES {
        return Err(Error::TooMany);
    }
    serde_json::from_slice(json)
        .map_err(|error| Error::Malformed(error.to_string().chars().take(COMPLAINT_LENGTH).collect()))
}

/// At least as many as there are in its arrays and objects. Each takes far more memory than its few bytes, even in a
/// field that nothing reads.
fn count_values(json: &[u8]) -> usize {
    let (mut count, mut is_in_text, mut is_escaped) = (0, false, false);
    for &byte in json {
        is_in_text ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        count += usize::from(!is_in_text && matches!(byte, b',' | b'[' | b'{'));
    }
    count
}

pub fn write(answer: &impl Serialize) -> Result<Vec<u8>, Error> {
    let mut json = Bounded(Vec::new());
    serde_json::to_writer(&mut json, answer).map_err(|_| Error::TooMany)?;
    json.0.shrink_to_fit();
    Ok(json.0)
}

struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_ANSWER_BYTES { Ok(0) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
