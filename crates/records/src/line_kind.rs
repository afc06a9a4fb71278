//! What a line of text is meant as. A doubtful line counts as a move or a FEN, so that it is reported, not skipped.

use amazons_rules::{FenError, Position};

use crate::{
    reader::is_space,
    typed::{self, Token, Tokens},
};

/// The fields after `#[AM]`: both players, the result, the date and place, and the event. Then any moves that
/// follow on the same line.
pub fn championship_header(line: &str) -> Option<(Vec<&str>, &str)> {
    let rest = line.get(..5).filter(|mark| mark.eq_ignore_ascii_case("#[AM]")).map(|mark| &line[mark.len()..])?;
    let (bracketed, tail) = rest.split_at(rest.rfind(']').map_or(0, |at| at + 1));
    let (last, moves) = match tail.split_once([';', '；']) {
        Some(parts) => parts,
        None if starts_like_a_move(tail.trim()) => ("", tail),
        None => (tail, ""),
    };
    let mut fields = Vec::new();
    for part in bracketed.split(']').chain([last]) {
        let (bare, bracketed) = part.split_once('[').map_or((part, None), |(bare, inside)| (bare, Some(inside)));
        fields.extend(Some(bare.trim()).filter(|bare| !bare.is_empty()));
        fields.extend(bracketed.map(str::trim));
    }
    Some((fields, moves.trim()))
}

/// The position on a line that is meant as a FEN, garbled or not, with or without a label and quotes.
pub fn fen(line: &str) -> Option<Result<Position, FenError>> {
    const QUOTES: [char; 7] = ['"', '\'', '`', '«', '»', '“', '”'];
    let before_board = line.split_once('/').map_or("", |(before, _)| before);
    let label = before_board.trim_end_matches(|c| !is_space(c) && c != ':' && !QUOTES.contains(&c));
    let in_passing = is_comment(line) || label.contains('{') || has_pieces_of_a_move(label);
    let labelled = line[label.len()..].split(QUOTES).next().filter(|_| !in_passing).and_then(bare_fen);
    labelled.or_else(|| bare_fen(line.trim_matches(QUOTES)))
}

fn bare_fen(line: &str) -> Option<Result<Position, FenError>> {
    let mut fields = line.split_whitespace();
    let (board, has_side) = (fields.next()?, matches!(fields.next(), Some("w" | "b" | "W" | "B")));
    let strange = board.chars().filter(|&c| !c.is_ascii_digit() && !"Qq*Pp/[]".contains(c)).count();
    let (rows, has_amazon) = (board.split('/').count(), board.contains(['Q', 'q']));
    let meant = match rows {
        1 => strange == 0 && (has_side || (board.contains('Q') && board.contains('q'))),
        2 => strange == 0 && (has_side || has_amazon),
        // A date has three parts too.
        _ => has_side || ((has_amazon || rows > 3) && 4 * strange < board.len()),
    };
    (meant || rows > 2).then(|| line.parse()).filter(|position| meant || position.is_ok())
}

/// Whether a line must be read as moves: it starts with a move number or a square, or has a move's shape in it.
pub fn starts_like_a_move(line: &str) -> bool {
    let numbered = typed::number(line).is_some_and(|(_, rest)| match rest.strip_prefix(['.', ')']) {
        Some(rest) => !rest.starts_with(|c: char| c.is_ascii_digit()),
        None => rest.is_empty() || typed::square(rest.trim_start_matches(|c| is_space(c) || c == ':')).is_some(),
    });
    let first = line.split(is_space).next().unwrap_or_default();
    let shaped = first.contains('-') && first.contains('/') && first.contains(char::is_alphabetic) && first.len() < 16;
    let joined_squares = |word: &str| {
        let squares = word.char_indices().filter(|&(at, _)| matches!(typed::square(&word[at..]), Some((Ok(_), _))));
        word.len() < 40 && squares.count() >= 2
    };
    let inside = || line.split(is_space).any(joined_squares) || has_pieces_of_a_move(line);
    numbered || shaped || typed::square(line).is_some() || (!is_comment(line) && inside())
}

/// Two squares in a row, or a square among scraps that are too short to be words.
fn has_pieces_of_a_move(line: &str) -> bool {
    let pieces = || line.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty());
    let is_square = |piece: &str| matches!(typed::square(piece), Some((Ok(_), "")));
    let scraps = pieces().all(|piece| is_square(piece) || piece.chars().count() <= 2);
    (scraps && pieces().any(is_square)) || pieces().zip(pieces().skip(1)).any(|(a, b)| is_square(a) && is_square(b))
}

/// "#." is more likely a move number typed with Shift.
pub fn is_comment(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(['.', ')']))
}

/// Whether a line is moves and nothing else.
pub fn is_all_moves(line: &str) -> bool {
    let squares = Tokens::new(line).try_fold(0, |count, token| match token {
        Token::Word(word) => Some(count + word.squares.len()),
        Token::Fault(..) => None,
        _ => Some(count),
    });
    squares >= Some(2)
}

pub fn is_result(line: &str) -> bool {
    const SIGNS: [&str; 17] = [
        "1-0",
        "0-1",
        "1:0",
        "0:1",
        "1–0",
        "0–1",
        "w+",
        "b+",
        "win",
        "won",
        "resign",
        "result",
        "побед",
        "выигр",
        "сдал",
        "итог",
        "胜",
    ];
    let line = line.to_lowercase();
    line == "*" || SIGNS.iter().any(|sign| line.contains(sign))
}
