//! The spellings of a move.
//!
//! Squares with a sign or nothing between them form a word, such as `g1-g6/e8` or `g1g6`. A move is one word, or
//! several short ones on the same line. Words never merge in other ways, so that a move with a square missing
//! cannot borrow one from the next.

use amazons_rules::{IllegalMove, Move, Position, Square};

use crate::{MoveFault, reader::is_space};

/// What a player typed on a turn: a move, or a part of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    /// One square: an amazon, a landing square or an arrow's target.
    Square(Square),
    /// A legal step that still needs its arrow: from and to.
    Step(Square, Square),
    /// A legal move.
    Move(Move),
}

/// Reads one move or a part of one, in any spelling, and checks it against the position.
///
/// ```
/// use amazons_records::{Typed, read_typed};
/// use amazons_rules::Position;
///
/// for text in ["a1-b2/b1", "A1 → B2 × B1", "a1b2,b2b1", "B2 B1"] {
///     assert_eq!(read_typed(&Position::paper(), text), Ok(Typed::Move("a1-b2/b1".parse().unwrap())));
/// }
/// ```
pub fn read_typed(position: &Position, text: &str) -> Result<Typed, MoveFault> {
    let mut all = Word::default();
    for token in Tokens::new(text) {
        match token {
            Token::Word(word) => all = all.join(&word),
            Token::Number(_) if all.squares.is_empty() => {}
            Token::Fault(_, fault) => return Err(fault),
            Token::Number(_) | Token::Result => return Err(MoveFault::Garbled),
        }
    }
    all.resolve(position)
}

/// Squares that are written together.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub squares: Vec<Square>,
    /// A dash or an arrow sign joins the first two squares, so they are a step.
    pub dashed: bool,
}

impl<'a> Word<'a> {
    pub fn join(mut self, next: &Word<'a>) -> Word<'a> {
        self.dashed |= self.squares.is_empty() && next.dashed;
        self.squares.extend(&next.squares);
        self
    }

    pub fn resolve(&self, position: &Position) -> Result<Typed, MoveFault> {
        let mv = match self.squares[..] {
            [square] => return Ok(Typed::Square(square)),
            [from, to] if self.dashed || position.amazon_at(from) == Some(position.turn()) => {
                position.check_step(from, to)?;
                return Ok(Typed::Step(from, to));
            }
            [to, arrow] => Move { from: origin(position, to)?, to, arrow },
            [from, to, arrow] => Move { from, to, arrow },
            [from, to, again, arrow] if again == to => Move { from, to, arrow },
            _ => return Err(MoveFault::Garbled),
        };
        position.play(mv)?;
        Ok(Typed::Move(mv))
    }

    /// The legal move that the word spells in full.
    pub fn whole_move(&self, position: &Position) -> Result<Move, MoveFault> {
        match self.resolve(position)? {
            Typed::Move(mv) => Ok(mv),
            Typed::Step(_, to) => Err(IllegalMove::NoArrow(to).into()),
            Typed::Square(_) => Err(MoveFault::Garbled),
        }
    }
}

/// The one amazon that can land on `to`. A lone amazon is meant even if it cannot, and the rules will say why.
pub fn origin(position: &Position, to: Square) -> Result<Square, MoveFault> {
    let amazons = position.amazons(position.turn());
    let mut fitting = amazons.iter().filter(|&from| amazons.len() == 1 || position.steps(from).contains(to));
    match (fitting.next(), fitting.next()) {
        (Some(from), None) => Ok(from),
        (Some(_), Some(_)) => Err(MoveFault::SeveralAmazons(to)),
        _ if position.winner().is_some() => Err(IllegalMove::GameOver.into()),
        _ if !position.size().contains(to) => Err(IllegalMove::OffBoard(to).into()),
        _ => Err(MoveFault::NoAmazon(to)),
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Token<'a> {
    Word(Word<'a>),
    Number(usize),
    Result,
    /// A text that is none of these. It is the last token.
    Fault(&'a str, MoveFault),
}

const DASHES: &str = "-‐‑‒–—−→⟶⇒>";
const SHOTS: &str = "/\\(（xXхХ×✕✖*:";
const BREAKS: &str = ",;，；)）.!?\"";
const RESULTS: [&str; 12] =
    ["1-0", "0-1", "1–0", "0–1", "1:0", "0:1", "resigns", "resign", "Resigns", "Resign", "RESIGNS", "RESIGN"];

/// The tokens of one line.
pub(crate) struct Tokens<'a>(&'a str);

impl<'a> Tokens<'a> {
    pub fn new(line: &'a str) -> Tokens<'a> {
        Tokens(line)
    }

    fn word(&mut self) -> Result<Word<'a>, MoveFault> {
        let (start, mut word) = (self.0, Word::default());
        loop {
            let next = past_signs(self.0);
            let signs = &self.0[..self.0.len() - next.len()];
            let joined = signs.is_empty() || signs.contains(|c| !is_space(c));
            match square(next).filter(|_| joined) {
                Some((square, rest)) if word.squares.len() < 4 => {
                    word.dashed |= word.squares.len() == 1 && signs.contains(|c| DASHES.contains(c));
                    word.squares.push(square?);
                    self.0 = rest;
                }
                _ if !word.squares.is_empty() && ends_a_word(self.0) => {
                    word.text = &start[..start.len() - self.0.len()];
                    return Ok(word);
                }
                _ => return Err(MoveFault::Garbled),
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.0 = self.0.trim_start_matches(|c| is_space(c) || BREAKS.contains(c) || c == '…');
            match self.0.strip_prefix('{').and_then(|comment| comment.split_once('}')) {
                Some((_, rest)) => self.0 = rest,
                None => break,
            }
        }
        let start = self.0;
        if start.is_empty() {
            return None;
        }
        let unfinished = (start.trim_end() == "*").then_some("");
        let result = RESULTS.iter().find_map(|result| start.strip_prefix(result)).filter(|rest| ends_a_word(rest));
        if let Some(rest) = result.or(unfinished) {
            self.0 = rest;
            return Some(Token::Result);
        }
        if let Some((number, rest)) = number(start) {
            self.0 = rest.strip_prefix(':').unwrap_or(rest);
            return Some(Token::Number(number));
        }
        Some(self.word().map(Token::Word).unwrap_or_else(|fault| {
            let read = start.len() - self.0.len();
            let end = self.0.find(is_space).map_or(start.len(), |space| read + space);
            self.0 = "";
            Token::Fault(&start[..end], fault)
        }))
    }
}

fn ends_a_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| is_space(c) || BREAKS.contains(c))
}

/// Skips spaces and joining signs. An x with a digit after it is a column, not a sign.
fn past_signs(text: &str) -> &str {
    let sign = |&(at, c): &(usize, char)| {
        is_space(c) || DASHES.contains(c) || (SHOTS.contains(c) && square(&text[at..]).is_none())
    };
    text.char_indices().find(|place| !sign(place)).map_or("", |(at, _)| &text[at..])
}

fn digits(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (digits.len() <= 3).then_some((digits.parse().ok()?, rest))
}

/// A move number at the start of a text, and what follows its digits.
pub(crate) fn number(text: &str) -> Option<(usize, &str)> {
    digits(text).filter(|(_, rest)| ends_a_word(rest) || rest.starts_with([':', '…']))
}

/// A letter and a number at the start of a text, and what follows them.
pub(crate) fn square(text: &str) -> Option<(Result<Square, MoveFault>, &str)> {
    let letter = text.chars().next()?;
    let (row, rest) = digits(&text[letter.len_utf8()..])?;
    let latin = match letter {
        'А' | 'а' => 'a',
        'В' | 'в' => 'b',
        'С' | 'с' => 'c',
        'Е' | 'е' => 'e',
        '\u{400}'..='\u{4ff}' => return Some((Err(MoveFault::CyrillicColumn(letter)), rest)),
        _ if letter.is_ascii_alphabetic() => letter.to_ascii_lowercase(),
        _ => return None,
    };
    let square = row.checked_sub(1).and_then(|row| Square::new(latin as usize - 'a' as usize, row));
    Some((square.ok_or_else(|| MoveFault::OffBoard(format!("{}{row}", latin.to_ascii_uppercase()))), rest))
}
