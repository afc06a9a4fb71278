//! A line of words, and what it may state: whose turn it is, the board, the players' names or the result.

use amazons_rules::{Ending, Side, Size};

use crate::{
    characters::{is_dash, is_space, offset, trim},
    outcome::read_result,
    tokens::{Token, Tokens, has_square},
    vocabulary::{Term, is_unreal, term, words},
    word::scan_number,
};

/// In characters. A longer line is prose, which may speak of any position and any game.
const LONGEST_CAPTION: usize = 80;
/// In characters. An unknown word this short is a preposition: «по», "by".
const LONGEST_PREPOSITION: usize = 2;
const SENTENCE_ENDS: [char; 3] = ['.', '!', '?'];
const CLAUSE_ENDS: &str = ".!?,;:()—–";

#[derive(Clone, Copy)]
pub struct Remark<'a> {
    pub line: usize,
    pub text: &'a str,
    /// The remark has its line to itself.
    pub is_line: bool,
    /// A blank line stands above it.
    pub is_apart: bool,
    /// The remark is marked as a comment, so it is meant as no move.
    pub is_marked: bool,
    /// The remark is near enough to the start to speak of it.
    pub is_caption: bool,
}

impl<'a> Remark<'a> {
    /// Words beside moves or a position.
    pub fn beside(line: usize, text: &'a str) -> Remark<'a> {
        Remark { line, text, is_line: false, is_apart: false, is_marked: false, is_caption: true }
    }

    /// What follows its number, if it is a line that begins as a move does.
    pub fn after_number(&self) -> Option<&'a str> {
        let (token, text) = Tokens::new(self.text).next().filter(|_| self.is_line && !self.is_marked)?;
        matches!(token, Token::Number(_)).then(|| &self.text[offset(self.text, text) + text.len()..])
    }

    /// Whether it is short, no sentence, and set apart or numbered.
    pub fn is_title(&self) -> bool {
        let is_set_off = self.is_apart || self.text.contains(|c: char| c.is_ascii_digit());
        is_short(self.text) && is_set_off && !self.text.ends_with(SENTENCE_ENDS) && !has_square(self.text)
    }
}

/// What a text says, and whether the grammar accounts for all of it.
#[derive(Clone, Copy)]
pub struct Stated<T> {
    pub fact: T,
    pub is_sure: bool,
}

/// How a game is said to have ended.
#[derive(Clone, Copy)]
pub struct Claim {
    /// If none is named, the side to move has lost.
    pub winner: Option<Side>,
    pub reason: Ending,
}

impl Claim {
    pub fn of(winner: Side) -> Claim {
        Claim { winner: Some(winner), reason: Ending::Unstated }
    }
}

fn is_short(text: &str) -> bool {
    text.chars().nth(LONGEST_CAPTION).is_none()
}

fn clauses(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| CLAUSE_ENDS.contains(c))
}

/// The meaning of each word.
fn terms(text: &str) -> Vec<Option<Term>> {
    let is_preposition =
        |word: &str| word.chars().count() <= LONGEST_PREPOSITION && word.chars().all(char::is_alphabetic);
    words(text).map(|word| term(word).or(is_preposition(word).then_some(Term::Link))).collect()
}

/// «Ход чёрных», «Белые начинают», "White to move", "Black's turn".
pub fn stated_turn(text: &str) -> Option<Stated<Side>> {
    let is_real = |sentence: &&str| !words(sentence).any(|word| term(word) == Some(Term::Unreal));
    let sentences = Some(text).filter(|text| is_short(text))?.split(SENTENCE_ENDS).filter(is_real);
    let mut turns = sentences.flat_map(|sentence| sentence.split([',', ';', '('])).filter_map(turn_in_clause);
    let first = turns.next()?;
    turns.all(|other| other.fact == first.fact).then_some(first)
}

fn turn_in_clause(text: &str) -> Option<Stated<Side>> {
    let terms = terms(text);
    // "Black's move" is the turn only at the start: "after Black's move" is not.
    let is_possessive = words(text).any(|word| word == "s");
    let side = (0..terms.len()).find_map(|start| match terms[start..] {
        [Some(Term::Move | Term::Moves), Some(Term::Side(side)), ..]
        | [Some(Term::Move), Some(Term::Link), Some(Term::Side(side)), ..]
        | [Some(Term::Side(side)), Some(Term::Moves), ..] => Some(side),
        [Some(Term::Side(side)), Some(Term::Link), Some(Term::Move), ..] if start == 0 || !is_possessive => Some(side),
        _ => None,
    })?;
    Some(Stated { fact: side, is_sure: !terms.contains(&None) })
}

/// «6×6», "6 x 6", «6 на 6».
pub fn stated_size(text: &str) -> Option<Size> {
    let starts_number = |&(at, c): &(usize, char)| c.is_ascii_digit() && !text[..at].ends_with(char::is_alphanumeric);
    if !is_short(text) {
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

/// «Белые: Аня», «Белые — Оля, чёрные — Дима». None unless the line is only that.
pub fn stated_names(text: &str) -> Option<Vec<(Side, &str)>> {
    // In a table of more than two columns these are heads.
    let is_pair_of_cells = text.trim_end_matches([';', '\t']).matches([';', '\t']).count() == 1;
    let is_sign = |c: char| c == ':' || is_dash(c) || (is_pair_of_cells && ";\t".contains(c));
    let is_filler = |c: char| is_sign(c) || is_space(c) || ",;*|".contains(c);
    let label = |word| {
        let after = &text[offset(text, word) + str::len(word)..];
        let has_sign = after.trim_start_matches([' ', '*']).starts_with(is_sign) && !after.starts_with('-');
        if let Some(Term::Side(side)) = term(word).filter(|_| has_sign) { Some((side, word)) } else { None }
    };
    let labels: Vec<(Side, &str)> = words(text).filter_map(label).take(Side::BOTH.len()).collect();
    let starts = || labels.iter().map(|(_, word)| offset(text, word));
    starts().next().filter(|&start| !text[..start].contains(char::is_alphanumeric))?;
    let names = labels.iter().zip(starts().skip(1).chain([text.len()])).map(|(&(side, word), end)| {
        let name = text[offset(text, word) + word.len()..end].trim_matches(is_filler);
        // A word in small letters before the next label is no part of a name: "Ann vs Black: Peter".
        let joint = name.rsplit_once(' ').filter(|(_, last)| last.starts_with(char::is_lowercase));
        let name =
            joint.filter(|_| text[..end].trim_end().ends_with(name) && end < text.len()).map_or(name, |(name, _)| name);
        // An initial may be any letter, but in the next cell a side's letter alone is the head of its column.
        let is_known =
            |word: &str| (word.chars().count() > 1 || (is_pair_of_cells && word == name)) && term(word).is_some();
        let is_name = name.starts_with(char::is_alphabetic) && !words(name).any(is_known) && !has_square(name);
        is_name.then_some((side, name))
    });
    names.collect()
}

/// «Белые сдались», «Победа чёрных», "White won on time", "resigns", "Result: 1-0", "B+R".
pub fn stated_result(text: &str) -> Option<Stated<Claim>> {
    if !is_short(text) || is_unreal(text) || stated_turn(text).is_some() {
        return None;
    }
    let unnumbered = trim(text.trim_start_matches(|c: char| !c.is_alphabetic()));
    let unbracketed: String = unnumbered.split(['(', ')']).step_by(2).collect();
    let whole =
        result_in_words(unnumbered).or_else(|| Some(Stated { is_sure: false, ..result_in_words(&unbracketed)? }));
    let in_a_clause = || {
        clauses(unnumbered)
            .filter_map(result_in_words)
            .filter(|stated| stated.fact.winner.is_some())
            .max_by_key(|stated| stated.fact.reason != Ending::Unstated)
    };
    let has_only_known_words = !terms(unnumbered).contains(&None);
    let in_words = whole.or_else(|| in_a_clause().map(|stated| Stated { is_sure: has_only_known_words, ..stated }));
    in_words.or_else(|| score(text))
}

fn result_in_words(text: &str) -> Option<Stated<Claim>> {
    use Term::{Link, Loses, Side, Time, Wins};
    const RESIGNS: Term = Loses(Ending::Resignation);

    let terms = terms(text);
    let (side, verb, rest) = match terms[..] {
        // Without a side it may be anyone's name that won or lost, but only the side to move resigns in one word.
        [Some(RESIGNS)] => (None, RESIGNS, &[][..]),
        [Some(Side(side)), Some(verb), ref rest @ ..]
        | [Some(Link), Some(Side(side)), Some(verb @ Wins), ref rest @ ..] => (Some(side), verb, rest),
        // "White has won".
        [Some(Side(side)), None, Some(verb)] => (Some(side), verb, &[][..]),
        // In «сдался чёрным» the side is not the one that resigns.
        [Some(verb), Some(Side(side)), ref rest @ ..] if !words(text).any(|word| word.ends_with("ым")) => {
            (Some(side), verb, rest)
        }
        // «Победа за белыми», but not «выиграл у белых».
        [Some(Wins), Some(Link), Some(Side(side))] if words(text).all(|word| term(word).is_some()) => {
            (Some(side), Wins, &[][..])
        }
        _ => return None,
    };
    let (winner, reason) = match verb {
        Wins => (side, Ending::Unstated),
        Loses(reason) => (side.map(|side| !side), reason),
        _ => return None,
    };
    let (reason, is_sure) = match *rest {
        [] | [Some(Link), Some(Side(_))] => (reason, !terms.contains(&None)),
        [Some(Time)] if reason == Ending::Time => (reason, true),
        [Some(Link), Some(Time)] => (Ending::Time, true),
        [Some(Link), Some(Loses(reason))] => (reason, true),
        // «За 12 ходов».
        [Some(Link), ..] if text.contains(|c: char| c.is_ascii_digit()) && !has_square(text) => (reason, false),
        _ if verb == RESIGNS => (reason, false),
        _ => return None,
    };
    Some(Stated { fact: Claim { winner, reason }, is_sure })
}

/// A score that begins a text, or follows its label.
fn score(text: &str) -> Option<Stated<Claim>> {
    let (claim, found) = scores(text).next()?;
    let (before, after) = (&text[..offset(text, found)], &text[offset(text, found) + found.len()..]);
    let is_label = trim(before).ends_with(':') || words(before).count() <= 1;
    is_label
        .then(|| Stated { fact: claim, is_sure: words(before).chain(words(after)).all(|word| term(word).is_some()) })
}

fn scores(text: &str) -> impl Iterator<Item = (Claim, &str)> {
    Tokens::new(text).filter_map(|(token, found)| match token {
        Token::Score(winner) => Some((Claim::of(winner), found)),
        _ => {
            let written = if let Token::Comment(inner) = token { inner } else { found };
            let outcome = read_result(written.trim_end_matches('.')).filter(|_| written.len() > 1)?;
            Some((Claim { winner: Some(outcome.winner), reason: outcome.reason }, found))
        }
    })
}

/// Whether a text speaks of a win or a loss at all.
pub fn hints_at_result(text: &str) -> bool {
    scores(text).next().is_some() || words(text).any(|word| matches!(term(word), Some(Term::Wins | Term::Loses(_))))
}

/// Whether a text is moves in some code, such as `DJGGBB`.
pub fn is_code(text: &str) -> bool {
    let is_capitals = |word: &str| word.len() > 3 && word.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit());
    let is_points = |word: &str| word.len() == 6 && word.chars().all(|c| ('a'..='k').contains(&c));
    words(text).any(|word| is_capitals(word) || is_points(word))
}
