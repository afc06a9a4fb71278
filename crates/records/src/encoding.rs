//! Bytes to text.

use std::str::FromStr;

use encoding_rs::{GBK, UTF_8, WINDOWS_1251, WINDOWS_1252};

use crate::{characters::unify_line_ends, error::Note};

/// The most bytes that the detector is given, from the first that is not ASCII.
const SAMPLE: usize = 1 << 16;
/// A Russian word or two often passes for Chinese. This many bytes beyond ASCII seldom do.
const ENOUGH_FOR_CHINESE: usize = 12;
/// In Windows-1252 these are `×`, `·`, dashes and the non-breaking space, which an English record may have.
const WESTERN_SIGNS: &[u8] = b"\xd7\xb7\x96\x97\xa0";

/// A text encoding. It reads as any of its usual names, such as `utf-8`, `windows-1251`, `koi8-r` or `gbk`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Encoding, &'static str> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known.map(Encoding).ok_or("expected an encoding such as utf-8, utf-16le, windows-1251, cp866 or gbk")
    }
}

/// The text, with `\n` for every line end, and what its reader should know of how it was decoded.
pub fn decode(bytes: &[u8], given: Option<Encoding>) -> (String, Option<Note>) {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let stated =
        marked.or(given.map(|given| given.0)).or_else(|| is_utf8(bytes).then_some(UTF_8)).or_else(|| by_format(bytes));
    let encoding = stated.unwrap_or_else(|| guess(bytes));
    let (text, has_bad_bytes) = encoding.decode_with_bom_removal(bytes);
    let text = unify_line_ends(&text);
    let line_with = |wanted: fn(char) -> bool| text.lines().position(|line| line.contains(wanted)).unwrap_or(0) + 1;
    let note = if stated.is_none() {
        Some(Note::AssumedEncoding { line: line_with(|c| !c.is_ascii()), encoding: encoding.name() })
    } else {
        has_bad_bytes.then(|| Note::BadByte { line: line_with(|c| c == '\u{fffd}'), encoding: encoding.name() })
    };
    (text, note)
}

/// Whether the bytes are UTF-8 with at most some damage. Other encodings hardly ever make its characters by chance.
fn is_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let mut sound = 0;
    let mut broken = 0;
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    sound > 2 * broken
}

/// An SGF's `CA`, or the GBK of a championship record. One that claims UTF-8 and is not was saved again by an editor.
fn by_format(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    if bytes.trim_ascii_start().starts_with(b"#[") {
        return Some(GBK);
    }
    let property = b"CA[";
    let value = &bytes[bytes.windows(property.len()).position(|window| window == property)? + property.len()..];
    let named = encoding_rs::Encoding::for_label(value.split(|&byte| byte == b']').next()?);
    named.filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible())
}

/// One of the three code pages that our users' files come in. The detector judges by words, and a record has few:
/// it takes the Б and Ч of a diagram for Western letters. So where it has too little to go on, the text is Russian.
fn guess(bytes: &[u8]) -> &'static encoding_rs::Encoding {
    let sample = &bytes[..bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(sample, sample.len() == bytes.len());
    let answer = detector.guess(None, false);

    let is_letter = |byte: &u8| !byte.is_ascii() && !WESTERN_SIGNS.contains(byte);
    let letters = sample.iter().filter(|byte| is_letter(byte)).count();
    let has_latin_word = sample.windows(2).any(|pair| pair[0].is_ascii_alphabetic() && is_letter(&pair[1]));
    if answer == GBK && sample.iter().filter(|byte| !byte.is_ascii()).count() >= ENOUGH_FOR_CHINESE {
        GBK
    } else if letters == 0 || (answer == WINDOWS_1252 && has_latin_word) {
        WINDOWS_1252
    } else {
        WINDOWS_1251
    }
}
