//! A position as lists of squares: «Белые: D5», «Чёрные: A5», «Стрелы: A3, B3».

use amazons_rules::{Preset, Setup, Side, Size, Squares};

use super::sentence::Part;
use crate::{
    error::{MoveFault, Problem, ReadError, excerpt},
    word::{Columns, Word, readings},
};

/// A side's amazons, or with no side the arrows.
struct List<'a> {
    line: usize,
    side: Option<Side>,
    words: Vec<Word<'a>>,
}

/// Whether a line is only labels with single squares after them, as moves can be too.
pub fn may_be_lists(parts: &[Part]) -> bool {
    let is_label = |part: &Part| matches!(part, Part::Side(_) | Part::Arrows);
    let is_square = |part: &Part| matches!(part, Part::Word(word) if word.len() == 1);
    parts.first().is_some_and(is_label) && parts.iter().all(|part| is_label(part) || is_square(part))
}

/// Below lists of both sides, more single squares are arrows, whatever they are called or if they only run on.
pub fn label_as_arrows<'a>(parts: &mut Vec<Part<'a>>, above: &[(usize, Vec<Part<'a>>)]) {
    let labels = usize::from(matches!(parts.first(), Some(Part::Remark(_))));
    let is_square = |part: &Part| matches!(part, Part::Word(word) if word.len() == 1);
    let runs_on = || above.last().is_some_and(|(_, last)| matches!(last[0], Part::Arrows));
    if parts[labels..].iter().all(is_square) && Listing::of(above).is_some() && (labels == 1 || runs_on()) {
        parts.splice(..labels, [Part::Arrows]);
    }
}

/// Lists that make a position.
pub struct Listing<'a> {
    lists: Vec<List<'a>>,
}

impl<'a> Listing<'a> {
    /// `None` unless these lines list each side once, and cannot be moves, which have two or three squares each.
    pub fn of(lines: &[(usize, Vec<Part<'a>>)]) -> Option<Listing<'a>> {
        let mut lists: Vec<List> = Vec::new();
        for (line, part) in lines.iter().flat_map(|(line, parts)| parts.iter().map(|part| (*line, part))) {
            match *part {
                Part::Word(word) => lists.last_mut()?.words.push(word),
                Part::Side(side) => lists.push(List { line, side: Some(side), words: Vec::new() }),
                _ => lists.push(List { line, side: None, words: Vec::new() }),
            }
        }
        let has_once = |side| lists.iter().filter(|list| list.side == Some(side)).count() == 1;
        let is_no_move = |list: &List| list.side.is_none() || !(2..=3).contains(&list.words.len());
        (Side::BOTH.into_iter().all(has_once) && lists.iter().any(is_no_move)).then_some(Listing { lists })
    }

    pub fn line(&self) -> usize {
        self.lists[0].line
    }

    /// The meaning of its column letters, if any are Cyrillic. No rule can choose here, so it is the likelier.
    pub fn cyrillic_columns(&self) -> Option<Columns> {
        self.words().any(Word::is_cyrillic).then(|| readings(self.words())[0])
    }

    /// The position on a board of `size`, or else on the first preset's that holds it.
    pub fn setup(&self, size: Option<Size>) -> Result<Setup, ReadError> {
        let columns = readings(self.words())[0];
        let mut setup = Setup::empty(Size::new(Size::MAX_SIDE, Size::MAX_SIDE).expect("it is the largest board"));
        for list in &self.lists {
            for word in &list.words {
                let unreadable = |_: MoveFault| Problem::StrayLine(excerpt(word.text)).at(list.line);
                let square = word.names()[0].square(columns).map_err(unreadable)?;
                match list.side {
                    Some(Side::White) => setup.white |= square,
                    Some(Side::Black) => setup.black |= square,
                    None => setup.arrows |= square,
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
