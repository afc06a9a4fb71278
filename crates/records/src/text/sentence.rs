//! One line of words and squares: moves with their numbers and remarks, lists of squares, or only a remark.
//!
//! A line is moves if squares come first in it, after at most a number, known words, and a short label that ends with a
//! colon or with its cell. Once other words begin, all up to the next cell, move number or side's label is a remark.
//! So is a move that follows them, unless they are very few and do not say that it was only possible.

use amazons_rules::Side;

use super::remark::{has_square, is_unreal, words};
use crate::{
    spaces::trim,
    tokens::{Number, Token, Tokens},
    vocabulary::Term,
    word::Word,
};

/// In bytes. More words before a colon make a sentence, and the squares after it an example.
const LONGEST_LABEL: usize = 60;
/// A name may stand before a move, and a time or a word of praise between two.
const WORDS_BEFORE_MOVES: usize = 1;
const WORDS_BETWEEN_MOVES: usize = 2;
/// A shorter run of letters may be what is left of a square.
const SHORTEST_WORD: usize = 3;

/// A part of a line of moves.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Number(Number),
    /// The side that makes the next move, or that has the squares which follow.
    Side(Side),
    /// The squares which follow are blocked.
    Arrows,
    Word(Word<'a>),
    /// It is meant as a move, and is none.
    Garbled(&'a str),
    Score(Side),
    /// It is marked as a comment, by braces.
    Comment(&'a str),
    Remark(&'a str),
}

pub enum Sentence<'a> {
    Moves(Vec<Part<'a>>),
    /// A number and nothing else: that of a move which was never made, or of a diagram.
    Number,
    Remark {
        numbered: bool,
    },
    /// It has squares, and not a single word to make it a remark.
    Scraps,
}

/// A line being read.
struct Parser<'a> {
    line: &'a str,
    parts: Vec<Part<'a>>,
    /// The squares in the first run of them, which is over once a remark has followed it.
    first_run: usize,
    first_run_is_over: bool,
    /// The squares since the last number, label or remark.
    run: usize,
    /// Where the words since the last square, number or cell begin, and how many parts there were before them.
    gap: Option<(usize, usize)>,
    in_remark: bool,
}

pub fn read(line: &str) -> Sentence<'_> {
    let mut parser =
        Parser { line, parts: Vec::new(), first_run: 0, first_run_is_over: false, run: 0, gap: None, in_remark: false };
    let mut tokens = Tokens::new(line).peekable();
    while let Some((token, text)) = tokens.next() {
        let next = tokens.peek().map(|&(next, _)| next);
        if parser.in_remark && !parser.ends_remark(token, text, next) {
            if parser.first_run == 0 && matches!(token, Token::Word(_) | Token::Garbled) {
                return not_moves(line);
            }
            continue;
        }
        parser.close_remark(parser.offset(text));
        parser.take(token, text, next);
    }
    parser.close_remark(line.len());
    let has_slip = parser.parts.iter().any(|part| matches!(part, Part::Garbled(_)));
    match parser.parts[..] {
        [Part::Number(_)] if !has_words(line) => Sentence::Number,
        _ if has_slip || parser.first_run >= 2 || (parser.first_run == 1 && !parser.first_run_is_over) => {
            Sentence::Moves(parser.parts)
        }
        [Part::Comment(_), ..] | [Part::Score(_)] | [Part::Number(_), Part::Score(_)] => Sentence::Moves(parser.parts),
        _ => not_moves(line),
    }
}

fn not_moves(line: &str) -> Sentence<'_> {
    if has_square(line) && !has_words(line) {
        return Sentence::Scraps;
    }
    Sentence::Remark { numbered: matches!(Tokens::new(line).next(), Some((Token::Number(_), _))) }
}

fn has_words(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() >= SHORTEST_WORD)
}

impl<'a> Parser<'a> {
    fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.line.as_ptr().addr()
    }

    fn ends_remark(&self, token: Token, text: &str, next: Option<Token>) -> bool {
        let is_label = self.first_run == 0;
        let remark = self.gap.map_or("", |(start, _)| &self.line[start..self.offset(text)]);
        // The length comes first, so that a long remark is not read again at each of its words.
        let is_real = || remark.len() <= LONGEST_LABEL && !is_unreal(remark);
        let most_words = if is_label { WORDS_BEFORE_MOVES } else { WORDS_BETWEEN_MOVES };
        match (token, next) {
            (Token::Break | Token::Colon, _) if is_label => self.offset(text) <= LONGEST_LABEL && is_real(),
            (Token::Break, _) => true,
            (Token::Term(Term::Side(_)), Some(Token::Colon)) => is_real(),
            (Token::Number(number), Some(Token::Word(_))) => number.marked && is_real(),
            (Token::Word(word), _) => word.len() >= 3 && is_real() && words(remark).count() <= most_words,
            _ => false,
        }
    }

    /// Makes a remark of the words that end at `end`, if there are unknown ones among them.
    fn close_remark(&mut self, end: usize) {
        if !std::mem::take(&mut self.in_remark) {
            return;
        }
        let Some((start, parts_before)) = self.gap.take() else { return };
        self.parts.truncate(parts_before);
        self.parts.push(Part::Remark(trim(trim(&self.line[start..end]).trim_end_matches(['"', ',', '|', ';']))));
        self.first_run_is_over |= self.first_run > 0;
    }

    fn take(&mut self, token: Token<'a>, text: &'a str, next: Option<Token>) {
        if matches!(token, Token::Term(_) | Token::Text) {
            self.gap.get_or_insert((self.offset(text), self.parts.len()));
        } else if !matches!(token, Token::Colon) {
            self.gap = None;
        }
        match token {
            Token::Word(word) => {
                self.run += word.len();
                self.first_run += if self.first_run_is_over { 0 } else { word.len() };
                self.parts.push(Part::Word(word));
            }
            Token::Number(number) => self.take_number(number, text, next),
            Token::Term(Term::Side(side)) => self.begin_run(Part::Side(side)),
            Token::Term(Term::Arrows) => self.begin_run(Part::Arrows),
            Token::Term(Term::And)
                if self.run >= 2 || (self.run == 1 && matches!(self.parts[0], Part::Side(_) | Part::Arrows)) => {}
            Token::Term(Term::Link | Term::Move | Term::Moves) | Token::Colon | Token::Break => {}
            Token::Term(_) | Token::Text => self.in_remark = true,
            Token::Score(winner) => self.parts.push(Part::Score(winner)),
            Token::Comment(comment) if text.starts_with('(') => self.parts.push(Part::Remark(trim(comment))),
            Token::Comment(comment) => self.parts.push(Part::Comment(trim(comment))),
            Token::Garbled => self.parts.push(Part::Garbled(text)),
        }
    }

    /// A number before the line's moves is theirs, and of several the last. A later one must be followed by a move.
    fn take_number(&mut self, number: Number, text: &'a str, next: Option<Token>) {
        if self.first_run == 0 {
            self.parts.retain(|part| !matches!(part, Part::Number(_)));
            self.begin_run(Part::Number(number));
        } else if number.marked || matches!(next, Some(Token::Word(_))) {
            self.begin_run(Part::Number(number));
        } else {
            self.parts.push(Part::Remark(text));
        }
    }

    fn begin_run(&mut self, head: Part<'a>) {
        self.run = 0;
        self.parts.push(head);
    }
}
