//! The tokens of a line that may hold moves.

use amazons_rules::Side;

use crate::{
    characters::{CROSSES, is_dash, is_east_asian_punctuation, is_space, is_symbol},
    vocabulary::{Term, term, words},
    word::{Name, SQUARES_OF_MOVE, Word, scan_number},
};

/// The signs that part the cells of a table. So does a comma with no space after it.
const CELL_BREAKS: &str = "\t;|";
/// The signs that end a run of text that is not squares.
const TEXT_BREAKS: &str = ",;|:(){}\"";
const COMMENT_SIGNS: [&str; 4] = ["#", "//", "%", "["];
/// Nobody's slip makes a move longer than this, in bytes.
const LONGEST_SLIP: usize = 24;

#[derive(Clone, Copy, Debug)]
pub enum Token<'a> {
    Word(Word<'a>),
    Number(Number),
    /// `1-0` or `0-1`, with its winner.
    Score(Side),
    Term(Term),
    /// What stands in braces or brackets, or an annotation such as `$1`.
    Comment(&'a str),
    Colon,
    /// The end of a table's cell.
    Break,
    /// Text that is meant as a move, and is none.
    Garbled,
    /// A symbol, or a sign with which comments begin.
    Sign,
    /// Any other word.
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: usize,
    /// A stop or a bracket follows it, as after the number of a move.
    pub marked: bool,
    /// An ellipsis follows it: the second move of a pair comes next.
    pub continued: bool,
}

/// Each token with its text. Punctuation and bullets are passed over.
#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// No `)` is left, so that a line of many `(` is searched only once.
    unbracketed: bool,
    /// A whole move has just ended, so `!` and `?` are marks on it.
    after_move: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str) -> Tokens<'a> {
        Tokens { rest: line, unbracketed: false, after_move: false }
    }

    /// The token that starts here and what follows it, or `None` at a character that is only passed over.
    fn scan(&mut self, first: char) -> Option<(Token<'a>, &'a str)> {
        let text = self.rest;
        let after_first = &text[first.len_utf8()..];
        match first {
            ',' if !after_first.starts_with(is_space) => Some((Token::Break, after_first)),
            ':' => Some((Token::Colon, after_first)),
            '{' => Some(
                after_first.split_once('}').map_or((Token::Garbled, ""), |(inner, rest)| (Token::Comment(inner), rest)),
            ),
            '!' | '?' if self.after_move => {
                let rest = text.trim_start_matches(['!', '?']);
                Some((Token::Comment(&text[..text.len() - rest.len()]), rest))
            }
            '(' => self.bracketed(after_first),
            '$' => scan_number(after_first).map(|(_, rest)| (Token::Comment(&text[..text.len() - rest.len()]), rest)),
            _ if first.is_alphanumeric() => {
                Some(word(text).or_else(|| score(text)).or_else(|| number(text)).unwrap_or_else(|| other(text)))
            }
            _ if CELL_BREAKS.contains(first) => Some((Token::Break, after_first)),
            _ if CROSSES.contains(first) && !first.is_ascii() => Some((Token::Term(Term::Arrow), after_first)),
            '[' if after_first.starts_with(|c: char| c.is_ascii_digit()) => None,
            _ if is_symbol(first) || COMMENT_SIGNS.iter().any(|sign| text.starts_with(sign)) => {
                Some((Token::Sign, after_first))
            }
            _ => None,
        }
    }

    /// Brackets hold a comment, unless they hold just an arrow: «(стрела B1)».
    fn bracketed(&mut self, inside: &'a str) -> Option<(Token<'a>, &'a str)> {
        let closed = if self.unbracketed { None } else { inside.split_once(')') };
        self.unbracketed = closed.is_none();
        let (inner, rest) = closed?;
        let is_arrow = inner.trim().rsplit_once(is_space).is_some_and(|(before, last)| {
            matches!(Name::scan(last), Some((_, "")))
                && before.split_whitespace().all(|word| matches!(term(word), Some(Term::Link | Term::Arrow)))
        });
        (!is_arrow).then_some((Token::Comment(inner), rest))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, &'a str);

    fn next(&mut self) -> Option<(Token<'a>, &'a str)> {
        loop {
            let text = self.rest;
            let first = text.chars().next()?;
            let Some((token, rest)) = self.scan(first) else {
                self.rest = &text[first.len_utf8()..];
                continue;
            };
            self.rest = rest;
            self.after_move = matches!(token, Token::Word(word) if word.len() >= SQUARES_OF_MOVE);
            return Some((token, &text[..text.len() - rest.len()]));
        }
    }
}

fn word(text: &str) -> Option<(Token<'_>, &str)> {
    Word::scan(text).map(|(word, rest)| (Token::Word(word), rest))
}

fn score(text: &str) -> Option<(Token<'_>, &str)> {
    let (white, rest) = scan_number(text)?;
    let rest = rest.trim_start_matches(' ').strip_prefix(|c| c == ':' || is_dash(c))?.trim_start_matches(' ');
    let (black, after) = scan_number(rest).filter(|(_, after)| after.len() + 1 == rest.len())?;
    let winner = match (white, black) {
        (1, 0) => Side::White,
        (0, 1) => Side::Black,
        _ => return None,
    };
    (!text.starts_with("00") && !text.starts_with("01") && !after.starts_with(char::is_alphanumeric))
        .then_some((Token::Score(winner), after))
}

/// `3`, `3.`, `3)`, `3...`, or `3.0` and `3,0` as a spreadsheet writes it.
fn number(text: &str) -> Option<(Token<'_>, &str)> {
    let (value, rest) = scan_number(text)?;
    let is_whole = |rest: &&str| !rest.starts_with(|c: char| c.is_ascii_digit());
    let rest = rest.strip_prefix(".0").filter(is_whole).unwrap_or(rest);
    let rest = rest.strip_prefix(",0").filter(|rest| rest.starts_with([';', '\t', '"'])).unwrap_or(rest);
    let after_marks = rest.trim_start_matches(|c| ".):…".contains(c) || is_east_asian_punctuation(c));
    let marks = &rest[..rest.len() - after_marks.len()];
    let ends_here = match after_marks.chars().next() {
        None => true,
        // More digits make it a date or a time.
        Some(next) if !marks.is_empty() => !next.is_ascii_digit(),
        Some(next) => is_space(next) || TEXT_BREAKS.contains(next) || next == '*',
    };
    let continued = marks.contains("..") || marks.contains('…');
    ends_here.then_some((Token::Number(Number { value, marked: !marks.is_empty(), continued }), after_marks))
}

fn other(text: &str) -> (Token<'_>, &str) {
    let is_in_time = |at: usize| {
        text.starts_with(|c: char| c.is_ascii_digit()) && text[at..].strip_prefix(':').and_then(scan_number).is_some()
    };
    let end = text.char_indices().find(|&(at, c)| (is_space(c) || TEXT_BREAKS.contains(c)) && !is_in_time(at));
    let (run, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    let token = match term(run.trim_end_matches(|c: char| !c.is_alphanumeric())) {
        Some(term) => Token::Term(term),
        None if is_slip(run) => Token::Garbled,
        None => Token::Text,
    };
    (token, rest)
}

/// Whether a run that is no move is meant as one: it has a move's two signs, or a square beside a sign or a square.
fn is_slip(run: &str) -> bool {
    if run.len() > LONGEST_SLIP {
        return false;
    }
    let is_square_at = |at: usize| Name::scan(&run[at..]).is_some_and(|(name, _)| name.is_possible());
    let squares = run.char_indices().filter(|&(at, _)| is_square_at(at)).count();
    let has_signs = run.contains('-') && run.contains('/') && run.contains(char::is_alphabetic);
    let pieces_are_short = run.split(|c: char| !c.is_alphanumeric()).all(|piece| piece.chars().count() <= 3);
    squares >= 2 || (pieces_are_short && (has_signs || (squares == 1 && run.contains(['-', '/']))))
}

pub fn has_square(text: &str) -> bool {
    words(text).any(|word| Name::scan(word).is_some_and(|(name, _)| name.is_possible()))
}

/// Whether a text has a square, or two in a spelling that is not read, such as `a 3 - a 4` or `3a-4a`.
pub fn looks_like_move(text: &str) -> bool {
    let is_letter = |word: &str| word.parse().is_ok_and(char::is_alphabetic) && term(word).is_none();
    let is_row = |word: &str| matches!(scan_number(word), Some((1.., "")));
    let is_reversed = |word: &&str| scan_number(word).is_some_and(|(_, rest)| is_letter(rest));
    let spaced = words(text).zip(words(text).skip(1)).filter(|(letter, row)| is_row(row) && is_letter(letter));
    let has_marked_square = words(text).any(|word| word.strip_prefix(|c| CROSSES.contains(c)).is_some_and(has_square));
    has_square(text) || has_marked_square || spaced.count() + words(text).filter(is_reversed).count() >= 2
}
