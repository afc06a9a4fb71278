//! A position as lists of squares: «Белые: D5», «Чёрные: A5», «Стрелы: A3, B3».
//!
//! Whatever stands between two squares, beyond commas and words that only join, is the label of another list.

use amazons_rules::{Preset, Setup, Side, Size, Squares};

use crate::{
    characters::{CROSSES, is_space, offset},
    error::{MoveFault, Note, Problem, ReadError, excerpt},
    tokens::{Token, Tokens},
    vocabulary::{Term, is_unreal, term, words},
    word::{Columns, SQUARES_OF_MOVE, Word, readings},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Side(Side),
    Arrows,
    /// «Стрела», which a move has too.
    Arrow,
    Unknown,
}

#[derive(Clone)]
struct List<'a> {
    line: usize,
    label: Label,
    words: Vec<Word<'a>>,
}

/// Lines that are a position, or else moves. The next line will tell.
#[derive(Clone, Default)]
pub struct Listing<'a> {
    lists: Vec<List<'a>>,
    pub lines: Vec<(usize, &'a str)>,
    /// The words after a line's last list.
    pub asides: Vec<(usize, &'a str)>,
}

impl<'a> Listing<'a> {
    /// The listing with one more line, if that is lists of single squares and lists no side again.
    pub fn with(&self, line: usize, text: &'a str) -> Option<Listing<'a>> {
        let mut squares = Tokens::new(text).filter_map(|(token, _)| match token {
            Token::Word(word) => Some(Some(word).filter(|word| word.len() == 1)),
            Token::Garbled => Some(None),
            _ => None,
        });
        let first = squares.next()??;
        let mut listing = self.clone();
        let mut end = 0;
        for word in [Some(first)].into_iter().chain(squares) {
            let word = word?;
            let start = offset(text, word.text);
            if listing.add(line, &text[end..start], end == 0, word).is_none() {
                break;
            }
            end = start + word.text.len();
        }
        listing.lines.push((line, text));
        listing.asides.extend(words(&text[end..]).next().map(|word| (line, &text[offset(text, word)..])));
        // Only a line of nothing but squares goes on with the list above it.
        let is_remark =
            label(&text[..offset(text, first.text)], true).is_none() && words(&text[end..]).next().is_some();
        (end > 0 && !is_remark).then_some(listing)
    }

    fn add(&mut self, line: usize, before: &str, begins_line: bool, word: Word<'a>) -> Option<()> {
        let has_arrows = self.lists.iter().any(|list| !matches!(list.label, Label::Side(_)));
        match label(before, begins_line) {
            _ if self.words().count() == Size::MAX_SIDE * Size::MAX_SIDE => return None,
            None if begins_line && self.lists.last()?.label != Label::Arrows => return None,
            None => self.lists.last_mut()?.words.push(word),
            Some(Label::Side(side)) if self.has(side) => return None,
            Some(Label::Unknown)
                if (has_arrows && !words(before).any(|word| term(word) == Some(Term::Arrows)))
                    || is_unreal(before)
                    || !self.is_position() =>
            {
                return None;
            }
            Some(Label::Arrow) if self.lists.is_empty() => return None,
            Some(label) => self.lists.push(List { line, label, words: vec![word] }),
        }
        Some(())
    }

    fn has(&self, side: Side) -> bool {
        self.lists.iter().any(|list| list.label == Label::Side(side))
    }

    /// Whether it lists both sides, and cannot be a move of each.
    pub fn is_position(&self) -> bool {
        let is_move = |lists: &[List]| {
            let squares: usize = lists.iter().map(|list| list.words.len()).sum();
            matches!(lists[0].label, Label::Side(_)) && (2..=SQUARES_OF_MOVE).contains(&squares)
        };
        let mut with_arrows = self.lists.chunk_by(|_, next| next.label == Label::Arrow);
        let begins_with_move = with_arrows.clone().next().is_some_and(|lists| lists.len() > 1 && is_move(lists));
        Side::BOTH.into_iter().all(|side| self.has(side)) && !begins_with_move && !with_arrows.all(is_move)
    }

    /// What is assumed in reading it. No rule can choose between the meanings of Cyrillic columns, so it is the likelier.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let alphabetical = readings(self.words())[0] == Columns::Alphabet;
        let columns = Note::CyrillicColumns { line: self.lines[0].0, alphabetical };
        let unknown = self.lists.iter().filter(|list| list.label == Label::Unknown);
        let arrows = unknown.map(|list| Note::AssumedArrows { line: list.line });
        arrows.chain(self.words().any(Word::is_cyrillic).then_some(columns))
    }

    /// The position on a board of `size`, or else on the first preset's that holds it.
    pub fn setup(&self, size: Option<Size>) -> Result<Setup, ReadError> {
        let columns = readings(self.words())[0];
        let mut setup = Setup::empty(Size::new(Size::MAX_SIDE, Size::MAX_SIDE).expect("it is the largest board"));
        for list in &self.lists {
            for word in &list.words {
                let unreadable = |_: MoveFault| Problem::StrayLine(excerpt(word.text)).at(list.line);
                let square = word.names()[0].square(columns).map_err(unreadable)?;
                match list.label {
                    Label::Side(Side::White) => setup.white |= square,
                    Label::Side(Side::Black) => setup.black |= square,
                    _ => setup.arrows |= square,
                }
            }
        }
        let taken: Squares = setup.white | setup.black | setup.arrows;
        let mut presets = Preset::ALL.iter().map(|preset| preset.position().size());
        setup.size = size.or_else(|| presets.find(|size| (taken - size.squares()).is_empty())).unwrap_or(setup.size);
        Ok(setup)
    }

    fn words(&self) -> impl Iterator<Item = &Word<'a>> {
        self.lists.iter().flat_map(|list| &list.words)
    }
}

/// What the text before a square makes of it. `None` if it only goes on with a list.
fn label(text: &str, begins_line: bool) -> Option<Label> {
    let mut label = None;
    for word in words(text) {
        label = match term(word) {
            Some(Term::Arrows) => Some(Label::Arrows),
            Some(Term::Arrow) => Some(Label::Arrow),
            Some(Term::Side(side)) => label.or(Some(Label::Side(side))),
            Some(Term::Link | Term::And) => label,
            _ => return Some(Label::Unknown),
        };
    }
    let is_separator = |c: char| is_space(c) || c.is_alphabetic() || ",;.、|\"".contains(c);
    let mut signs = text.chars().filter(|&c| !is_separator(c)).skip_while(|&c| begins_line && "-•".contains(c));
    let sign = signs.next().map(|sign| if CROSSES.contains(sign) { Label::Arrow } else { Label::Unknown });
    label.or(sign)
}
