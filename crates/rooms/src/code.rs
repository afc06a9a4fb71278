//! The number by which a game or a class is found.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

/// Digits are the same on every keyboard layout. With eight, even a full server's codes are one guess in a thousand.
const DIGITS: u32 = 8;
const FIRST: u32 = 10_u32.pow(DIGITS - 1);
const COUNT: u32 = 10_u32.pow(DIGITS) - FIRST;

/// Eight digits. No game has the code of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Code(u32);

impl Code {
    pub(crate) fn random() -> Code {
        let bits = getrandom::u64().expect("the system has random numbers");
        Code(FIRST + (bits % u64::from(COUNT)) as u32)
    }

    pub(crate) fn number(self) -> u32 {
        self.0
    }

    pub(crate) fn from_number(number: u32) -> Code {
        Code(number)
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Code, Refusal> {
        text.parse().ok().filter(|number| (FIRST..FIRST + COUNT).contains(number)).map(Code).ok_or(Refusal::UnknownCode)
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Code, Self::Error> {
        text.parse().map_err(|_| "a code has eight digits")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.to_string()
    }
}
