//! From bytes to records: it decodes them, and hands the text to the reader of its format.

use crate::{
    botzone, encoding,
    error::{Problem, ReadError},
    reading::{MAX_BYTES, ReadOptions, Reading},
    sgf, text,
};

/// How RTF, Office and OpenDocument files, old Office files and PDFs begin.
const DOCUMENTS: [&[u8]; 4] = [b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-"];

/// Reads SGF, Botzone's JSON, or typed text: diagrams, FENs, links and move lists.
///
/// The encoding is the one that the options or the text state. Failing that it is UTF-8 if it can be, and otherwise a guess, of
/// which there is a [`Note`](crate::Note).
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::TooLarge.into());
    }
    if DOCUMENTS.iter().any(|start| bytes.starts_with(start)) {
        return Err(Problem::Document.into());
    }
    let (text, note) = encoding::decode(bytes, options.encoding);
    let mut reading = Reading::default();
    reading.notes.extend(note);
    if sgf::is_sgf(&text) {
        sgf::read(&text, &mut reading)?;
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
