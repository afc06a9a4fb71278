//! The lines in which other programs begin a game: a FEN, a tag, a championship's header, a UCI command.

use amazons_rules::{FenError, Position};

use crate::{
    characters::{is_space, offset, trim},
    tokens::has_square,
};

const QUOTES: [char; 7] = ['"', '\'', '`', '«', '»', '“', '”'];
/// What may part a FEN from the other cells of a table.
const CELL_BREAKS: [char; 4] = [';', ',', '\t', '|'];

/// A line with a FEN in it.
pub struct FenLine<'a> {
    pub position: Result<Position, FenError>,
    /// Whether it says who moves.
    pub has_turn: bool,
    /// The words before and after it.
    pub beside: [&'a str; 2],
    /// What EPD has in place of the counters: `bm a1-b2/b1; id "1";`.
    pub operations: Option<&'a str>,
}

/// The FEN on a line that is meant to have one, garbled or not, with or without a label and quotes.
pub fn fen(line: &str) -> Option<FenLine<'_>> {
    let (before_slash, _) = line.split_once('/').unwrap_or_default();
    let ends_label = |c| is_space(c) || c == ':' || QUOTES.contains(&c) || CELL_BREAKS.contains(&c);
    let label = before_slash.trim_end_matches(|c| !ends_label(c));
    // A FEN after a move or inside a comment is only mentioned.
    let label = if label.contains('{') || has_square(label) { "" } else { label };
    let rest = line[label.len()..].trim_start_matches(QUOTES);
    let operations = operations(rest);
    let rest = &rest[..rest.len() - operations.map_or(0, str::len)];
    let (text, after) =
        rest.split_at(rest.find(|c| QUOTES.contains(&c) || CELL_BREAKS.contains(&c)).unwrap_or(rest.len()));
    let (position, has_turn) = bare_fen(text)?;
    Some(FenLine { position, has_turn, beside: [label, after].map(|words| words.trim_matches(ends_label)), operations })
}

fn operations(text: &str) -> Option<&str> {
    let mut fields = text.split(' ').filter(|field| !field.is_empty()).skip(2);
    let (castling, en_passant, opcode) = (fields.next()?, fields.next()?, fields.next()?);
    (castling == "-" && en_passant == "-" && opcode.starts_with(char::is_alphabetic))
        .then(|| &text[offset(text, opcode)..])
}

fn bare_fen(text: &str) -> Option<(Result<Position, FenError>, bool)> {
    let mut fields = text.split_whitespace();
    let board = fields.next()?;
    let has_turn = matches!(fields.next(), Some("w" | "b" | "W" | "B"));
    let has_amazon = board.contains(['Q', 'q']);
    let unknown = board.chars().filter(|&c| !c.is_ascii_digit() && !"Qq*Pp/[]".contains(c)).count();
    let rows = board.split('/').count();
    let is_meant = match rows {
        1 => unknown == 0 && (has_turn || (board.contains('Q') && board.contains('q'))),
        2 => unknown == 0 && (has_turn || has_amazon),
        // A date has three parts too.
        _ => has_turn || ((has_amazon || rows > 3) && 4 * unknown < board.len()),
    };
    if !is_meant && rows < 3 {
        return None;
    }
    let position = text.parse();
    (is_meant || position.is_ok()).then_some((position, has_turn))
}

/// The name and the value of `[White "Ann"]`.
pub fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once(is_space)?;
    let value = trim(value).strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    name.chars().all(char::is_alphanumeric).then_some((name, value))
}

/// The SGF property for a tag.
pub fn tag_property(name: &str) -> Option<&'static str> {
    Some(match name {
        "White" | "P1" => "PW",
        "Black" | "P2" => "PB",
        "Event" => "EV",
        "Site" => "PC",
        "Date" => "DT",
        "Round" => "RO",
        "Result" => "RE",
        _ => return None,
    })
}

/// The start and the moves of `position startpos moves …` or `position fen … moves …`.
pub fn uci(line: &str) -> Option<(Result<Position, FenError>, &str)> {
    let rest = line.strip_prefix("position")?;
    let (start, moves) = rest.split_once("moves").unwrap_or((rest, ""));
    match trim(start) {
        "startpos" => Some((Ok(Position::standard()), moves)),
        start => Some((start.strip_prefix("fen")?.parse(), moves)),
    }
}

/// The SGF properties of the fields after `#[AM]`, in their order.
pub const CHAMPIONSHIP_FIELDS: [&str; 5] = ["PW", "PB", "RE", "PC", "EV"];

/// The fields after `#[AM]`, and any moves that follow on the same line.
pub fn championship(line: &str) -> Option<(Vec<&str>, &str)> {
    const MARK: &str = "#[AM]";
    let (mark, rest) = line.split_at_checked(MARK.len())?;
    if !mark.eq_ignore_ascii_case(MARK) {
        return None;
    }
    let (bracketed, tail) = rest.split_at(rest.rfind(']').map_or(0, |at| at + 1));
    let (last_field, moves) = match tail.split_once(';') {
        Some(parts) => parts,
        None if has_square(tail) => ("", tail),
        None => (tail, ""),
    };
    let mut fields = Vec::new();
    for part in bracketed.split(']').chain([last_field]) {
        // The date is often left without its brackets.
        let (bare, inside) = part.split_once('[').map_or((part, None), |(bare, inside)| (bare, Some(inside)));
        fields.extend(Some(trim(bare)).filter(|bare| !bare.is_empty()));
        fields.extend(inside.map(trim));
    }
    Some((fields, moves))
}

pub fn is_ludii_trial(line: &str) -> bool {
    line.starts_with("Move=[Move:") || (line.starts_with("game=") && line.ends_with(".lud"))
}
