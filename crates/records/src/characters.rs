//! White space, signs and other forms of characters, as they come with typed and copied text.

use std::borrow::Cow;

use unicode_normalization::char::decompose_compatible;

/// The signs for an arrow, in a diagram or before a square.
pub const CROSSES: &str = "×xXхХ*#✕✖✗❌";

/// Space of any kind, the invisible ones included.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0f}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// A dash, or a sign that points somewhere. Word processors keep theirs among the private characters.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '>' | '−' | '‐'..='―' | '←'..='⇿' | '➔'..='➾' | '⟰'..='⟿' | '\u{e000}'..='\u{f8ff}')
}

/// Chinese and Japanese commas, stops and brackets, which have no plainer form.
pub fn is_east_asian_punctuation(c: char) -> bool {
    ('、'..='〿').contains(&c)
}

/// A picture or a symbol, which may mean anything. Punctuation and frames mean nothing.
pub fn is_symbol(c: char) -> bool {
    let is_punctuation = c.is_ascii() || matches!(c, '«' | '»' | '·' | '‐'..='⁞' | '─'..='╿' | '№');
    !(is_punctuation || c.is_alphanumeric() || is_space(c) || is_dash(c) || is_east_asian_punctuation(c))
}

/// The text with `\n` for every line end.
pub fn unify_line_ends(text: &str) -> String {
    // DOS editors end a file with Ctrl-Z.
    text.trim_end_matches('\u{1a}').replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Where a part of a text begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// A text in which each character has its plain form, by Unicode's compatibility mappings: `Ａ` is `A`, `，` is `,`.
pub struct Normalised<'a> {
    pub text: Cow<'a, str>,
    written: &'a str,
    /// Where each character that has changed ends: in `text`, and as it was written.
    changes: Vec<(u32, u32)>,
}

impl<'a> Normalised<'a> {
    pub fn new(written: &'a str) -> Normalised<'a> {
        let mut normalised = Normalised { text: Cow::Borrowed(written), written, changes: Vec::new() };
        if written.chars().all(|c| plain_form(c) == c) {
            return normalised;
        }
        let mut text = String::with_capacity(written.len());
        for (at, c) in written.char_indices() {
            let plain = plain_form(c);
            text.push(plain);
            if plain != c {
                normalised.changes.push((text.len() as u32, (at + c.len_utf8()) as u32));
            }
        }
        Normalised { text: Cow::Owned(text), ..normalised }
    }

    /// A part of the text, as it was written.
    pub fn written(&self, part: &str) -> &'a str {
        let place = |at: usize| {
            let before = &self.changes[..self.changes.partition_point(|&(end, _)| end as usize <= at)];
            before.last().map_or(at, |&(end, written_end)| at - end as usize + written_end as usize)
        };
        if part.is_empty() {
            return "";
        }
        let start = offset(&self.text, part);
        &self.written[place(start)..place(start + part.len())]
    }
}

/// A character whose plain form is several, such as `№` or `й`, stays as it is.
fn plain_form(c: char) -> char {
    let (mut plain, mut count) = (c, 0);
    decompose_compatible(c, |part| (plain, count) = (part, count + 1));
    if count == 1 { plain } else { c }
}
