//! White space as it comes with typed and copied text.

/// Space of any kind, the invisible ones included.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The text with `\n` for every line end.
pub fn unify_line_ends(text: &str) -> String {
    // DOS editors end a file with Ctrl-Z.
    text.trim_end_matches('\u{1a}').replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}
