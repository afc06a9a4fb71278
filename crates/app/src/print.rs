//! What to print, from the command line or from the page.

use amazons_coach::{GRADES, MAX_PUZZLES, REVIEW_NODES, Review};
use amazons_engine::{Engine, Stop};
use amazons_paper::{Booklet, PaperSize, Worksheet};
use amazons_records::{Link, Record};
use amazons_rules::Position;
use amazons_words::Language;
use serde::Deserialize;

use crate::error::{Error, MAX_ADDRESS};

/// Two pages of them.
const USUAL_PUZZLES: usize = 12;

/// A kind of printout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PrintKind"))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Kind {
    Rules,
    Board,
    Sheet,
    Puzzles,
    Game,
    /// Rules, board, sheet and puzzles.
    Kit,
}

/// The choices for a printout. Each kind takes those that concern it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PrintOptions"))]
#[serde(default)]
pub struct Options {
    /// Letter rather than A4.
    pub letter: bool,
    /// The puzzles' seed.
    pub seed: u64,
    /// How many puzzles; otherwise 12.
    pub count: Option<usize>,
    /// Puzzles of this grade alone.
    pub grade: Option<u8>,
    /// Where the browser app is hosted, for QR codes.
    pub address: Option<String>,
    /// Add the review's notes to a game.
    pub notes: bool,
}

impl Options {
    fn puzzle_count(&self) -> Result<usize, Error> {
        let count = self.count.unwrap_or(USUAL_PUZZLES);
        let exist = (1..=MAX_PUZZLES).contains(&count) && self.grade.is_none_or(|grade| GRADES.contains(&grade));
        if exist { Ok(count) } else { Err(Error::NoSuchPuzzles) }
    }

    /// The address without any `#` part of its own.
    fn site(&self) -> Result<Option<&str>, Error> {
        let Some(address) = &self.address else { return Ok(None) };
        let site = address.split('#').next().unwrap_or_default().trim();
        let is_web = site.starts_with("http://") || site.starts_with("https://");
        if is_web && site.len() <= MAX_ADDRESS { Ok(Some(site)) } else { Err(Error::BadAddress) }
    }
}

/// A PDF. A board or a sheet starts where `record` ends. If `stop` comes first, there is none.
pub fn pdf(kind: Kind, record: &Record, options: &Options, language: Language, stop: Stop) -> Result<Vec<u8>, Error> {
    let count = options.puzzle_count()?;
    let site = options.site()?;
    let game = record.main_line();
    let mut booklet = Booklet::new(language, if options.letter { PaperSize::Letter } else { PaperSize::A4 });
    let has = |part| kind == part || kind == Kind::Kit;
    if has(Kind::Rules) {
        booklet.rules();
    }
    if has(Kind::Board) {
        booklet.board(game.position());
    }
    if has(Kind::Sheet) {
        booklet.sheet(game.position());
    }
    if has(Kind::Puzzles) {
        let &Options { seed, grade, .. } = options;
        let puzzles: Vec<_> =
            amazons_coach::puzzles(seed, count, grade).take_while(|_| !stop.is_interrupted()).collect();
        let address = |position: &Position| {
            let link = Link::to_puzzle(*position);
            format!("{}#{}", site.unwrap_or_default(), link.write())
        };
        booklet.puzzles(&Worksheet { puzzles: &puzzles, seed, grade, link: site.map(|_| &address as _) });
    }
    if kind == Kind::Game {
        let review = options.notes.then(|| {
            let mut review = Review::new(record.outcome());
            review.advance(&mut Engine::default(), &game, REVIEW_NODES, stop);
            review
        });
        booklet.game(record, review.as_ref());
    }
    if stop.is_interrupted() { Err(Error::TooLong) } else { Ok(booklet.pdf()) }
}
