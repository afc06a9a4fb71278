//! The escapes of an SGF value.

use crate::characters::unify_line_ends;

pub fn escape(text: &str) -> String {
    unify_line_ends(text).replace('\\', "\\\\").replace(']', "\\]")
}

pub fn unescape(value: &str) -> String {
    let mut text = String::new();
    let mut chars = value.chars();
    while let Some(c) = chars.next() {
        // An escaped line end is a soft break, which is not part of the text.
        text.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    text
}
