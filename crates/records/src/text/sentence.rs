//! One line of words and squares: moves with their numbers and remarks, or only a remark.
//!
//! ```text
//! line   = { number | known word | label } squares { squares | number | known word | score | comment | remark }
//! label  = a few words before a colon, a number or the end of their cell, or one word before a whole move
//! remark = an unknown word or sign, and all after it to the end of its cell
//! ```

use std::iter::Peekable;

use amazons_rules::Side;

use crate::{
    characters::{is_space, is_symbol, offset, trim},
    reading::MAX_NODES,
    tokens::{Number, Token, Tokens, has_square},
    vocabulary::{Term, is_unreal, term, words},
    word::{SQUARES_OF_MOVE, Word},
};

/// In bytes. More words before a colon make a sentence, and the squares after it an example.
const LONGEST_LABEL: usize = 60;
/// A shorter run of letters may be what is left of a square.
const SHORTEST_WORD: usize = 3;

/// A part of a line of moves.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Number(Number),
    /// The side that makes the next move.
    Side(Side),
    Word(Word<'a>),
    /// Text that is meant as a move, and is none.
    Garbled(&'a str),
    Score(Side),
    /// Text that is marked as a comment, by braces.
    Comment(&'a str),
    Remark(&'a str),
}

#[derive(Default)]
pub struct Moves<'a> {
    pub parts: Vec<Part<'a>>,
    /// The number before its first square.
    pub number: Option<Number>,
    /// The last word of its label, which may be a player's name or a game's title.
    pub label: Option<&'a str>,
    /// The number belongs to the label: «Дебют 2:».
    pub has_numbered_label: bool,
    pub squares: usize,
    /// Unknown words follow its squares.
    pub has_remark: bool,
    /// Its last move may be a part of a remark.
    pub is_doubtful: bool,
}

pub enum Sentence<'a> {
    Moves(Moves<'a>),
    Remark,
    /// The line has squares, and no word that makes it a remark.
    Scraps,
}

pub fn read(line: &str) -> Sentence<'_> {
    // A letter with a bracket only numbers its line.
    let unlettered = line.strip_prefix(char::is_alphabetic).and_then(|rest| rest.strip_prefix(')'));
    let tokens = Tokens::new(unlettered.unwrap_or(line)).peekable();
    let parser = Parser { line, tokens, moves: Moves::default(), gap: None, delimiter: None, has_bullet: false };
    let has_words = || line.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() >= SHORTEST_WORD);
    match parser.moves() {
        Some(moves) => Sentence::Moves(moves),
        None if has_square(line) && (!has_words() || is_list_of_arrows(line)) => Sentence::Scraps,
        None => Sentence::Remark,
    }
}

fn is_list_of_arrows(line: &str) -> bool {
    line.split_once(':').is_some_and(|(label, _)| term(label) == Some(Term::Arrows))
}

struct Parser<'a> {
    line: &'a str,
    tokens: Peekable<Tokens<'a>>,
    moves: Moves<'a>,
    /// The known words since the last square, number or cell.
    gap: Option<Gap>,
    /// What parts the line's cells, if it has shown that.
    delimiter: Option<&'a str>,
    /// A sign stands before its first move, so others may stand before the rest.
    has_bullet: bool,
}

#[derive(Clone, Copy)]
struct Gap {
    start: usize,
    side: Option<Side>,
    names_arrow: bool,
}

impl<'a> Parser<'a> {
    /// `None` unless the grammar accounts for the line.
    fn moves(mut self) -> Option<Moves<'a>> {
        while let Some((token, text)) = self.tokens.next().filter(|_| self.moves.parts.len() <= MAX_NODES) {
            self.take(token, text)?;
        }
        if self.gap.is_some() && self.moves.squares > 1 {
            self.remark();
        }
        let has_slip = self.moves.parts.iter().any(|part| matches!(part, Part::Garbled(_)));
        let is_aside = matches!(self.moves.parts[..], [Part::Comment(_), ..] | [Part::Score(_)]);
        let is_plain_aside = is_aside && self.moves.label.is_none() && self.gap.is_none();
        // One square after a label is no move, even a garbled one: «Цель: C3».
        let has_squares = self.moves.squares > usize::from(self.moves.label.is_some());
        (has_slip || has_squares || is_plain_aside).then_some(self.moves)
    }

    fn take(&mut self, token: Token<'a>, text: &'a str) -> Option<()> {
        let has_squares = self.moves.squares > 0;
        let is_before_move = self.is_before_move();
        match token {
            Token::Word(word) => {
                let names_arrow = self.gap.is_some_and(|gap| gap.names_arrow);
                self.moves.squares += word.len();
                self.push(Part::Word(if names_arrow && word.len() == 1 { word.ending_in_arrow() } else { word }));
            }
            Token::Garbled => self.push(Part::Garbled(text)),
            Token::Score(winner) if self.gap.is_none() => self.push(Part::Score(winner)),
            Token::Comment(comment) if text.starts_with('(') => self.moves.parts.push(Part::Remark(trim(comment))),
            Token::Comment(comment) => self.moves.parts.push(Part::Comment(trim(comment))),
            Token::Number(number) if !has_squares => self.moves.number = Some(number),
            Token::Number(number) if number.marked || matches!(self.tokens.peek(), Some((Token::Word(_), _))) => {
                self.push(Part::Number(number));
            }
            // A time, a score or a date.
            Token::Number(_) | Token::Text if text.starts_with(|c: char| c.is_ascii_digit()) => {
                self.moves.parts.push(Part::Remark(text));
            }
            Token::Sign if !has_squares || (self.has_bullet && is_before_move) => self.has_bullet = true,
            Token::Sign if text.starts_with(is_symbol) && self.is_before_move_or_arrow() => {
                self.moves.is_doubtful |= is_before_move
            }
            Token::Break => self.end_cell(text),
            Token::Colon => {}
            _ => return self.word(token, text),
        }
        Some(())
    }

    fn word(&mut self, token: Token, text: &'a str) -> Option<()> {
        let squares = self.moves.squares;
        let joins_squares = squares == 0 || !self.is_before_move();
        let gap = self.gap.get_or_insert(Gap { start: offset(self.line, text), side: None, names_arrow: false });
        match token {
            Token::Term(Term::Side(side)) => gap.side = Some(side),
            Token::Term(Term::Arrow) if joins_squares => gap.names_arrow = true,
            Token::Term(Term::Link) if joins_squares => {}
            Token::Term(Term::And) if squares > 1 => {}
            Token::Term(Term::Move | Term::Moves) => {}
            Token::Term(Term::Arrows) if squares == 0 => return None,
            _ if squares == 0 => return self.label(),
            _ if squares == 1 => return None,
            // The other player's name.
            Token::Text if self.moves.label.is_some() && self.is_name(text) => self.gap = None,
            _ => self.remark(),
        }
        Some(())
    }

    fn is_before_move(&mut self) -> bool {
        matches!(self.tokens.peek(), Some((Token::Word(word), _)) if word.len() >= SQUARES_OF_MOVE)
    }

    fn is_before_move_or_arrow(&mut self) -> bool {
        let lacks_arrow = self.moves.squares % SQUARES_OF_MOVE == SQUARES_OF_MOVE - 1;
        self.is_before_move() || (lacks_arrow && matches!(self.tokens.peek(), Some((Token::Word(_), _))))
    }

    fn is_name(&mut self, text: &str) -> bool {
        self.tokens.next_if(|(token, _)| matches!(token, Token::Colon));
        text.starts_with(char::is_uppercase) && self.is_before_move()
    }

    fn push(&mut self, part: Part<'a>) {
        self.moves.parts.extend(self.gap.take().and_then(|gap| gap.side).map(Part::Side));
        self.moves.parts.push(part);
    }

    fn end_cell(&mut self, sign: &'a str) {
        let after = &self.line[offset(self.line, sign) + sign.len()..];
        if !after.starts_with(is_space) || self.moves.squares == 0 {
            self.delimiter.get_or_insert(sign);
        }
        self.moves.parts.extend(self.gap.take().and_then(|gap| gap.side).map(Part::Side));
    }

    fn label(&mut self) -> Option<()> {
        let start = self.gap.take()?.start;
        loop {
            let (token, text) = *self.tokens.peek()?;
            let label = &self.line[start..Some(offset(self.line, text)).filter(|&end| end <= LONGEST_LABEL)?];
            let is_end = match token {
                Token::Colon | Token::Break => true,
                Token::Number(number) => number.marked,
                Token::Word(word) if word.len() >= SQUARES_OF_MOVE && words(label).count() == 1 => true,
                Token::Word(_) | Token::Garbled => return None,
                _ => false,
            };
            if is_end {
                self.moves.label = words(label).last();
                self.moves.has_numbered_label = matches!(token, Token::Number(_));
                self.moves.parts.push(Part::Remark(trimmed(label)));
                return (!is_unreal(label)).then_some(());
            }
            self.tokens.next();
        }
    }

    fn remark(&mut self) {
        let Some(gap) = self.gap.take() else { return };
        let Parser { line, delimiter, .. } = *self;
        let before = trim(&line[..gap.start]);
        let is_quoted = before.ends_with('"');
        let closing_quote = line[gap.start..].find('"').filter(|_| is_quoted).map_or(0, |length| gap.start + length);
        let ends_cell = |(token, sign): &(Token, &str)| {
            let is_delimiter = ["\t", "|"].contains(sign) || Some(*sign) == delimiter;
            matches!(token, Token::Break) && is_delimiter && offset(line, sign) > closing_quote
        };
        let end = self.tokens.find(ends_cell).map_or(line.len(), |(_, sign)| offset(line, sign));
        let remark = trimmed(&line[gap.start..end]);
        // «…, b2-b3/b2 не проходит».
        if let Some(Part::Word(last)) = self.moves.parts.last().filter(|_| before.ends_with(char::is_alphanumeric)) {
            let follows_pause = trim(&line[..offset(line, last.text)]).ends_with([',', '—', '–']);
            self.moves.is_doubtful |=
                follows_pause || (self.moves.number.is_none() && is_unreal(remark) && !has_square(remark));
        }
        self.moves.parts.push(Part::Remark(remark));
        self.moves.has_remark = true;
    }
}

fn trimmed(remark: &str) -> &str {
    trim(trim(remark).trim_end_matches(['"', ',', '|', ';']))
}

/// The first word of a line that no move has in it.
pub fn unknown_word(line: &str) -> &str {
    let is_unknown = |(token, _): &(Token, &str)| {
        matches!(token, Token::Text | Token::Sign | Token::Garbled | Token::Term(Term::Unreal | Term::If))
    };
    Tokens::new(line).find(is_unknown).map_or(line, |(_, text)| text)
}
