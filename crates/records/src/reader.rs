//! From bytes to records: it decodes them, and hands the text to the reader of its format.

use crate::{
    botzone, encoding,
    error::{Problem, ReadError},
    reading::{BYTES_FOR_A_VALUE, Extent, MAX_BYTES, MAX_NODES, ReadOptions, Reading},
    sgf, text,
};

/// How RTF, Office and OpenDocument files, old Office files and PDFs begin.
const DOCUMENTS: [&[u8]; 4] = [b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"];

/// Reads SGF, Botzone's JSON, or typed text: diagrams, FENs, links and move lists.
///
/// The encoding is the one that the options or the text state. Failing that it is UTF-8 if it can be, and otherwise a guess, of
/// which there is a [`Note`](crate::Note).
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    read_within(bytes, options, Extent::default())
}

/// The same, unless the text holds more than `extent`.
pub fn read_within(bytes: &[u8], options: &ReadOptions, extent: Extent) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(Problem::Document.into());
    }
    let (text, note) = encoding::decode(bytes, options.encoding);
    let properties = extent.properties.min(MAX_NODES.max(bytes.len() / BYTES_FOR_A_VALUE));
    let mut reading = Reading { extent: Extent { properties, ..extent }, ..Reading::default() };
    reading.notes.extend(note);
    if sgf::is_sgf(&text) {
        sgf::read(&text, &mut reading)?;
    } else if count_pieces(&text) > extent.pieces {
        return Err(Problem::TooMany.into());
    } else if botzone::is_match_log(&text) {
        return Err(Problem::MatchLog.into());
    } else if botzone::is_json(&text) {
        botzone::read_json(&text, &mut reading)?;
    } else if text.contains('\0') {
        // No typed text holds this byte. It is a picture, perhaps, or UTF-16 without its mark.
        return Err(Problem::Encoding.into());
    } else {
        text::read(&text, options, &mut reading)?;
    }
    if reading.records.is_empty() { Err(Problem::Nothing.into()) } else { Ok(reading) }
}

fn count_pieces(text: &str) -> usize {
    /// A comment, a tag or an object in JSON takes the memory of several words.
    const BRACKET: usize = 4;
    let words =
        text.split(|symbol: char| symbol.is_whitespace() || symbol.is_ascii_punctuation() && !"-/".contains(symbol));
    words.filter(|word| !word.is_empty()).count()
        + text.matches(',').count()
        + BRACKET * text.matches(['{', '[']).count()
}
