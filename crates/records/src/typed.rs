//! One move, as it is typed at a prompt.

use amazons_rules::Position;

use crate::{
    characters::Normalised,
    error::MoveFault,
    tokens::{Token, Tokens},
    vocabulary::Term,
    word::{Typed, Word, readings},
};

/// Reads one move or a part of one, in any spelling, and checks it against the position.
///
/// ```
/// use amazons_records::{Typed, read_typed};
/// use amazons_rules::Position;
///
/// for text in ["a1-b2/b1", "A1 → B2 × B1", "a1b2,b2b1", "B2 B1", "А1-Б2, стрела Б1"] {
///     assert_eq!(read_typed(&Position::paper(), text), Ok(Typed::Move("a1-b2/b1".parse().unwrap())));
/// }
/// ```
pub fn read_typed(position: &Position, text: &str) -> Result<Typed, MoveFault> {
    let normalised = Normalised::new(text);
    let word = one_word(&normalised.text)?;
    let mut tried = readings([word].iter()).iter().map(|&columns| word.resolve(position, columns));
    let likelier = tried.next().expect("there is always a reading");
    match (likelier, tried.next()) {
        // One square has no legality to go by, and the board on the screen has Latin letters.
        (Ok(square @ Typed::Square(_)), _) => Ok(square),
        (Ok(first), Some(Ok(second))) if first != second => Err(MoveFault::AmbiguousColumns),
        (Err(_), Some(Ok(second))) => Ok(second),
        (likelier, _) => likelier,
    }
}

/// All the squares of a text that holds nothing else but a number, known words and comments.
pub(crate) fn one_word(text: &str) -> Result<Word<'_>, MoveFault> {
    let mut all = Word::default();
    let mut after_arrow = false;
    for (token, _) in Tokens::new(text) {
        match token {
            Token::Word(word) if std::mem::take(&mut after_arrow) => all = all.join(&word.ending_in_arrow()),
            Token::Word(word) => all = all.join(&word),
            Token::Term(Term::Arrow) => after_arrow = true,
            Token::Number(_) | Token::Term(Term::Side(_) | Term::Move | Term::Moves) if all.len() == 0 => {}
            Token::Term(Term::Link | Term::And) | Token::Comment(_) | Token::Colon | Token::Break | Token::Sign => {}
            _ => return Err(MoveFault::Garbled),
        }
    }
    Ok(all)
}
