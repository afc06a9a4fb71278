//! A line of words, and what it may state: whose turn it is, the board, a player's name or the result.

use amazons_rules::{Ending, Side, Size};

use crate::{
    outcome::read_result,
    spaces::trim,
    vocabulary::{DIAERESIS, Term, term},
    word::{Name, scan_number},
};

/// In characters. A longer line is prose, which may speak of any position and any game.
const LONGEST_CAPTION: usize = 80;

#[derive(Clone, Copy)]
pub struct Remark<'a> {
    pub line: usize,
    pub text: &'a str,
    /// A blank line stands above it.
    pub apart: bool,
    /// It starts as a move does, with a number.
    pub numbered: bool,
    /// It has squares in it, and is not marked as a comment.
    pub doubtful: bool,
}

/// What a text says of how a game ended.
#[derive(Clone, Copy)]
pub struct Claim {
    /// If none is named, the side to move has lost.
    pub winner: Option<Side>,
    pub reason: Ending,
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != DIAERESIS).filter(|word| !word.is_empty())
}

/// The meaning of each word of a caption. Prose has none.
fn terms(text: &str) -> Vec<Option<Term>> {
    if is_caption(text) { words(text).map(term).collect() } else { Vec::new() }
}

fn is_caption(text: &str) -> bool {
    text.chars().nth(LONGEST_CAPTION).is_none()
}

/// Whether a text speaks of what might have been played, or of what was played before.
pub fn is_unreal(text: &str) -> bool {
    words(text).any(|word| term(word) == Some(Term::Unreal))
}

pub fn has_square(text: &str) -> bool {
    words(text).any(|word| Name::scan(word).is_some_and(|(name, _)| name.is_possible()))
}

/// «Ход чёрных», «Белые начинают», "White to move", "Black's turn".
pub fn stated_turn(text: &str) -> Option<Side> {
    text.split(['.', '!', '?'])
        .filter(|sentence| !is_unreal(sentence))
        .find_map(turn_in_sentence)
        .filter(|_| is_caption(text))
}

fn turn_in_sentence(text: &str) -> Option<Side> {
    let terms = terms(text);
    (0..terms.len()).find_map(|start| match terms[start..] {
        [Some(Term::Move | Term::Moves), Some(Term::Side(side)), ..]
        | [Some(Term::Move), Some(Term::Link), Some(Term::Side(side)), ..]
        | [Some(Term::Side(side)), Some(Term::Moves), ..]
        | [Some(Term::Side(side)), Some(Term::Link), Some(Term::Move), ..] => Some(side),
        // The word between them is the s of "Black's", unless it is "after Black's move".
        [Some(Term::Side(side)), None, Some(Term::Move)] if start == 0 => Some(side),
        _ => None,
    })
}

/// «6×6», "6 x 6", «6 на 6».
pub fn stated_size(text: &str) -> Option<Size> {
    let starts_number = |&(at, c): &(usize, char)| c.is_ascii_digit() && !text[..at].ends_with(char::is_alphanumeric);
    if !is_caption(text) {
        return None;
    }
    text.char_indices().filter(starts_number).find_map(|(at, _)| {
        let (width, rest) = scan_number(&text[at..])?;
        let rest = rest.trim_start();
        let rest = rest.strip_prefix(['x', 'X', '×', 'х', 'Х', '*']).or_else(|| rest.strip_prefix("на"))?;
        let (height, _) = scan_number(rest.trim_start())?;
        Size::new(width, height).ok()
    })
}

/// «Белые: Аня».
pub fn stated_name(text: &str) -> Option<(Side, &str)> {
    let (label, name) = text.split_once([':', '—', '–', '\t', ';'])?;
    let Some(Term::Side(side)) = term(trim(label).trim_matches('*')) else { return None };
    let name = trim(name.trim_matches([';', '\t', '*']));
    let is_name = name.starts_with(char::is_alphabetic) && terms(name).iter().all(Option::is_none) && !has_square(name);
    is_name.then_some((side, name))
}

/// «Белые сдались», «Победа чёрных», "White won on time", "resigns", "Result: 1-0", "B+R".
pub fn stated_result(text: &str) -> Option<Claim> {
    if is_unreal(text) || stated_turn(text).is_some() {
        return None;
    }
    if let Some(winner) = final_score(text) {
        return Some(Claim { winner: Some(winner), reason: Ending::Unstated });
    }
    let mut signs = text.split_whitespace().filter(|word| word.contains(['+', '-']));
    let by_sign = signs.find_map(|word| read_result(word.trim_matches(['.', ',', '(', ')'])));
    if let Some(outcome) = by_sign {
        return Some(Claim { winner: Some(outcome.winner), reason: outcome.reason });
    }
    let terms: Vec<Term> = terms(text).into_iter().flatten().collect();
    let verb = terms.iter().find(|term| matches!(term, Term::Wins | Term::Loses(_)))?;
    let subject = terms.iter().find_map(|term| if let Term::Side(side) = term { Some(*side) } else { None });
    let reason = if terms.contains(&Term::Time) {
        Ending::Time
    } else if terms.contains(&Term::Loses(Ending::Resignation)) {
        Ending::Resignation
    } else {
        Ending::Unstated
    };
    match (verb, subject) {
        (Term::Wins, Some(side)) => Some(Claim { winner: Some(side), reason }),
        (Term::Loses(_), Some(side)) => Some(Claim { winner: Some(!side), reason }),
        // Without a side it may be anyone's name that won or lost, but only the side to move resigns in one word.
        _ => (reason == Ending::Resignation && words(text).count() <= 2 && terms.len() == 1 && !has_name(text))
            .then_some(Claim { winner: None, reason }),
    }
}

/// The winner by a score at the end of a text: `1 - 0`, «Итог: 0:1».
fn final_score(text: &str) -> Option<Side> {
    let mut backwards = text.trim_end_matches('.').chars().rev().filter(|c| !c.is_whitespace());
    let winner = match (backwards.next()?, backwards.next()?, backwards.next()?) {
        ('0', '-' | '–' | '—' | ':', '1') => Side::White,
        ('1', '-' | '–' | '—' | ':', '0') => Side::Black,
        _ => return None,
    };
    (!backwards.next().is_some_and(|c| c.is_ascii_digit())).then_some(winner)
}

fn has_name(text: &str) -> bool {
    words(text).any(|word| term(word).is_none() && !word.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether a text is words as people write them, such as «Конец игры», and not moves in some code, such as `DJGGBB`.
pub fn is_plain_words(text: &str) -> bool {
    let is_code = |word: &str| word.len() > 3 && word.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    let is_coordinates = |word: &str| word.len() == 6 && word.chars().all(|c| ('a'..='k').contains(&c));
    !has_square(text) && !words(text).any(|word| is_code(word) || is_coordinates(word))
}
