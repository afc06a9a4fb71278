//! A nickname, which is all that is held about anyone.

use crate::{limits::MAX_NAME, refusal::Refusal};

/// The name with single spaces, if it is one line of a sensible length.
pub fn nickname(typed: &str) -> Result<String, Refusal> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    // The marks that change the direction of writing would disturb the text around the name.
    let is_harmful =
        |symbol: char| symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let is_sound = (1..=MAX_NAME).contains(&name.chars().count()) && !name.contains(is_harmful);
    if is_sound { Ok(name) } else { Err(Refusal::BadName) }
}

pub fn is_same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
