//! Squares as they are written, and the words that they form, such as `g1-g6/e8` or `g1g6`.
//!
//! A move is one word, or several short ones on the same line. Words never merge in other ways, so that a move with a
//! square missing cannot borrow one from the next.

use amazons_rules::{IllegalMove, Move, Position, Square};

use crate::{
    characters::{CROSSES, is_dash, is_east_asian_punctuation, is_space},
    error::MoveFault,
};

/// The signs that stand before an arrow, besides the crosses.
const SHOTS: &str = "/\\(:";
/// What may follow a word that is not a whole move yet.
const ENDINGS: &str = ",;).!?\"'»”|{";
/// The amazon, its landing square and the arrow.
pub const SQUARES_OF_MOVE: usize = 3;
/// Fairy-Stockfish writes the landing square twice: `g1g6,g6e8`.
const MOST_SQUARES: usize = 4;
/// Longer numbers are no rows, and no move numbers.
const MOST_DIGITS: usize = 3;

/// What Cyrillic column letters mean. В is the second column to one writer, and the third to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// Russian letters stand for the Latin letters that they look like, and Д for D.
    LookAlikes,
    /// Russian letters go in the order of their own alphabet.
    Alphabet,
}

impl Columns {
    /// The column of a letter, from 0. A Latin letter means the same to everyone.
    pub fn column(self, letter: char) -> Option<usize> {
        if letter.is_ascii_alphabetic() {
            return Some(letter.to_ascii_lowercase() as usize - 'a' as usize);
        }
        let letters = match self {
            Columns::LookAlikes => "авсде  н  к",
            Columns::Alphabet => "абвгдежзикл",
        };
        letters.chars().position(|each| each != ' ' && letter.to_lowercase().eq([each]))
    }
}

/// A square as it is written. It may be beyond every board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Name {
    letter: char,
    row: u16,
}

impl Name {
    /// A letter and a number at the start of a text, and what follows them.
    pub fn scan(text: &str) -> Option<(Name, &str)> {
        let letter = text.chars().next().filter(|&c| c.is_ascii_alphabetic() || is_cyrillic(c))?;
        let (row, rest) = scan_number(&text[letter.len_utf8()..])?;
        Some((Name { letter, row: row as u16 }, rest))
    }

    pub fn square(self, columns: Columns) -> Result<Square, MoveFault> {
        let column = columns.column(self.letter).ok_or(MoveFault::CyrillicColumn(self.letter))?;
        let square = usize::from(self.row).checked_sub(1).and_then(|row| Square::new(column, row));
        square.ok_or_else(|| MoveFault::OffBoard(format!("{}{}", char::from(b'A' + column as u8), self.row)))
    }

    /// Whether it names a square of the largest board, to one writer or another.
    pub fn is_possible(self) -> bool {
        self.square(Columns::LookAlikes).is_ok() || self.square(Columns::Alphabet).is_ok()
    }
}

impl From<Square> for Name {
    fn from(square: Square) -> Name {
        Name { letter: char::from(b'a' + square.column() as u8), row: square.row() as u16 + 1 }
    }
}

fn is_cyrillic(c: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&c)
}

/// A short number at the start of a text, and what follows its digits.
pub fn scan_number(text: &str) -> Option<(usize, &str)> {
    let digits = text.bytes().take(MOST_DIGITS + 1).take_while(u8::is_ascii_digit).count();
    if digits > MOST_DIGITS {
        return None;
    }
    Some((text[..digits].parse().ok()?, &text[digits..]))
}

/// The ways to read the columns of these words, the likelier first.
pub fn readings<'a>(words: impl Iterator<Item = &'a Word<'a>>) -> &'static [Columns] {
    let mut has_latin = false;
    let mut has_cyrillic = false;
    let mut all_look_alike = true;
    for name in words.flat_map(Word::names) {
        has_latin |= name.letter.is_ascii();
        has_cyrillic |= !name.letter.is_ascii();
        all_look_alike &= Columns::LookAlikes.column(name.letter).is_some();
    }
    match (has_cyrillic, has_latin, all_look_alike) {
        (true, false, true) => &[Columns::LookAlikes, Columns::Alphabet],
        (true, false, false) => &[Columns::Alphabet],
        // Whoever also writes Latin letters means Latin columns.
        _ => &[Columns::LookAlikes],
    }
}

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

/// Squares that are written together.
#[derive(Clone, Copy, Debug, Default)]
pub struct Word<'a> {
    pub text: &'a str,
    names: [Name; MOST_SQUARES],
    /// More than `MOST_SQUARES` once too many words are joined.
    count: u8,
    /// A dash or an arrow sign joins the first two squares, so they are a step.
    dashed: bool,
    /// The column letter or row digit that tells which amazon moves, as in `Qgg6`.
    origin: Option<char>,
    /// The last square that a sign, a word or a column's head calls the arrow.
    arrow: Option<u8>,
}

impl<'a> Word<'a> {
    /// The word at the start of a text, and what follows it. `None` if no square is there, or junk clings to it.
    pub fn scan(text: &'a str) -> Option<(Word<'a>, &'a str)> {
        let (origin, squares) = strip_piece_letter(text);
        let (first, mut rest) = Name::scan(squares)?;
        let mut word = Word { origin, ..Word::default() };
        word.push(first);
        loop {
            let after_signs = past_signs(rest);
            let signs = &rest[..rest.len() - after_signs.len()];
            let is_joined = signs.is_empty() || signs.contains(|c| !is_space(c));
            let Some((name, after)) = Name::scan(after_signs).filter(|_| is_joined && word.takes_more()) else { break };
            word.dashed |= word.count == 1 && signs.contains(is_dash);
            word.push(name);
            if signs.contains(['/', '(']) {
                word = word.ending_in_arrow();
            }
            rest = after;
        }
        word.text = &text[..text.len() - rest.len()];
        let ends_here = match rest.chars().next() {
            Some(next) if word.takes_more() => {
                is_space(next) || ENDINGS.contains(next) || is_east_asian_punctuation(next)
            }
            Some(next) => !next.is_alphanumeric(),
            None => true,
        };
        ends_here.then_some((word, rest))
    }

    /// A move from another notation, which is written as `text`.
    pub fn of_squares(squares: &[Square], text: &'a str) -> Word<'a> {
        let mut word = Word { text, ..Word::default() };
        for &square in squares {
            word.push(square.into());
        }
        word
    }

    pub fn names(&self) -> &[Name] {
        &self.names[..self.len().min(MOST_SQUARES)]
    }

    pub fn len(&self) -> usize {
        self.count.into()
    }

    pub fn is_cyrillic(&self) -> bool {
        self.names().iter().any(|name| !name.letter.is_ascii())
    }

    pub fn join(mut self, next: &Word<'a>) -> Word<'a> {
        if self.count == 0 {
            return *next;
        }
        self.arrow = next.arrow.map(|index| self.count.saturating_add(index)).or(self.arrow);
        for &name in next.names() {
            self.push(name);
        }
        self
    }

    /// The word, with its last square called the arrow.
    pub fn ending_in_arrow(self) -> Word<'a> {
        Word { arrow: Some(self.count - 1), ..self }
    }

    /// The word, with its second and third squares in each other's places.
    pub fn transposed(mut self) -> Word<'a> {
        self.names.swap(1, 2);
        self
    }

    /// What the word says in a position. A step or a move is legal.
    pub fn resolve(&self, position: &Position, columns: Columns) -> Result<Typed, MoveFault> {
        let square = |index: usize| self.names[index].square(columns);
        let mv = match self.len() {
            1 => return Ok(Typed::Square(square(0)?)),
            _ if self.arrow.is_some_and(|index| index + 1 < self.count) => return Err(MoveFault::ArrowNotLast),
            2 if self.dashed || position.amazon_at(square(0)?) == Some(position.turn()) => {
                position.check_step(square(0)?, square(1)?)?;
                return Ok(Typed::Step(square(0)?, square(1)?));
            }
            2 => Move { from: origin_among(position, square(0)?, self.origin)?, to: square(0)?, arrow: square(1)? },
            3 => Move { from: square(0)?, to: square(1)?, arrow: square(2)? },
            4 if square(1) == square(2) => Move { from: square(0)?, to: square(1)?, arrow: square(3)? },
            _ => return Err(MoveFault::Garbled),
        };
        position.play(mv)?;
        Ok(Typed::Move(mv))
    }

    /// The legal move that the word spells in full.
    pub fn whole_move(&self, position: &Position, columns: Columns) -> Result<Move, MoveFault> {
        match self.resolve(position, columns)? {
            Typed::Move(mv) => Ok(mv),
            Typed::Step(_, to) => Err(IllegalMove::NoArrow(to).into()),
            Typed::Square(_) => Err(MoveFault::Garbled),
        }
    }

    /// A word ends with its third square, unless that repeats the second.
    fn takes_more(&self) -> bool {
        self.count < 3 || (self.count == 3 && self.names[1] == self.names[2])
    }

    fn push(&mut self, name: Name) {
        if self.len() < MOST_SQUARES {
            self.names[self.len()] = name;
        }
        self.count = self.count.saturating_add(1);
    }
}

/// Takes off PlayStrategy's `P@` before an arrow, or Fairy-Stockfish's `Q` with the sign of the amazon, if any.
fn strip_piece_letter(text: &str) -> (Option<char>, &str) {
    if let Some(rest) = text.strip_prefix("P@").or_else(|| text.strip_prefix("p@")) {
        return (None, rest);
    }
    let Some(rest) = text.strip_prefix('Q') else { return (None, text) };
    match rest.chars().next() {
        Some(sign) if Name::scan(rest).is_none() && sign.is_ascii_alphanumeric() => (Some(sign), &rest[1..]),
        _ => (None, rest),
    }
}

/// Skips spaces and joining signs. An x with a digit after it is a column, not a sign.
fn past_signs(text: &str) -> &str {
    let is_sign = |&(at, c): &(usize, char)| match c {
        'a'..='w' | 'A'..='W' => false,
        '#' => false,
        _ => {
            is_space(c) || is_dash(c) || SHOTS.contains(c) || (CROSSES.contains(c) && Name::scan(&text[at..]).is_none())
        }
    };
    text.char_indices().find(|place| !is_sign(place)).map_or("", |(at, _)| &text[at..])
}

/// The one amazon that can land on `to`. A lone amazon is meant even if it cannot, and the rules will say why.
pub fn amazon_landing_on(position: &Position, to: Square) -> Result<Square, MoveFault> {
    origin_among(position, to, None)
}

/// As [`amazon_landing_on`], among the amazons whose squares have `sign` in their names.
fn origin_among(position: &Position, to: Square, sign: Option<char>) -> Result<Square, MoveFault> {
    let amazons = position.amazons(position.turn());
    let has_sign = |from: &Square| match sign {
        None => true,
        Some(sign) if sign.is_ascii_digit() => sign.to_digit(10) == Some(from.row() as u32 + 1),
        Some(sign) => Columns::LookAlikes.column(sign) == Some(from.column()),
    };
    let can_land = |&from: &Square| amazons.len() == 1 || position.steps(from).contains(to);
    let mut fitting = amazons.iter().filter(has_sign).filter(can_land);
    match (fitting.next(), fitting.next()) {
        (Some(from), None) => Ok(from),
        (Some(_), Some(_)) => Err(MoveFault::SeveralAmazons(to)),
        _ if position.winner().is_some() => Err(IllegalMove::GameOver.into()),
        _ if !position.size().contains(to) => Err(IllegalMove::OffBoard(to).into()),
        _ => Err(MoveFault::NoAmazon(to)),
    }
}
