//! What to print, from the command line or from the page.

use amazons_coach::{GRADES, MAX_PUZZLES, REVIEW_NODES, Review};
use amazons_engine::Engine;
use amazons_paper::{Booklet, PaperSize, Picture, Worksheet};
use amazons_records::Record;
use amazons_rules::{Game, Position};
use amazons_words::{Language, say};
use serde::Deserialize;

use crate::{
    link::Link,
    page::{Board, State, parse},
};

/// The longest address that still makes a QR code which a phone can read from a worksheet.
const MAX_ADDRESS: usize = 150;

/// A kind of printout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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

/// A PDF, or a sentence that says which option is wrong. A board or a sheet starts where `record` ends.
/// `go_on` is asked after each puzzle and each reviewed move; `false` cuts the work short.
pub fn pdf(
    kind: Kind,
    record: &Record,
    options: &Options,
    language: Language,
    go_on: &dyn Fn() -> bool,
) -> Result<Vec<u8>, String> {
    let &Options { letter, seed, count, grade, ref address, notes } = options;
    let (count, game) = (count.unwrap_or(12), record.main_line());
    if !(1..=MAX_PUZZLES).contains(&count) || grade.is_some_and(|grade| !GRADES.contains(&grade)) {
        return Err(say!(language, "print-bad-puzzles", limit = MAX_PUZZLES));
    }
    let address = address.as_deref().map(|address| address.split('#').next().unwrap_or_default().trim());
    let usable = |address: &str| {
        (address.starts_with("http://") || address.starts_with("https://")) && address.len() <= MAX_ADDRESS
    };
    if !address.is_none_or(usable) {
        return Err(say!(language, "print-bad-address", limit = MAX_ADDRESS));
    }

    let mut booklet = Booklet::new(language, if letter { PaperSize::Letter } else { PaperSize::A4 });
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
        let puzzles: Vec<_> = amazons_coach::puzzles(seed, count, grade).take_while(|_| go_on()).collect();
        let link = |position: &Position| {
            format!("{}#{}", address.unwrap_or_default(), Link { game: Game::new(*position), puzzle: true }.write())
        };
        booklet.puzzles(&Worksheet { puzzles: &puzzles, seed, grade, link: address.map(|_| &link as _) });
    }
    if kind == Kind::Game {
        let review = notes.then(|| Review::new(&mut Engine::default(), &game, REVIEW_NODES, |_| go_on()));
        booklet.game(record, review.as_ref());
    }
    Ok(booklet.pdf())
}

/// What the page asks to have printed: a PDF of `kind`, or without one a PNG of the position.
#[derive(Deserialize)]
struct Order {
    lang: Language,
    kind: Option<Kind>,
    #[serde(default)]
    options: Options,
    board: Option<Board>,
    state: Option<State>,
}

/// Carries out an order from the page, given as JSON. `seconds` tells the time since it came.
pub fn order(json: &[u8], seconds: &dyn Fn() -> f64) -> Result<Vec<u8>, String> {
    let Order { lang, kind, options, board, state } = parse(json)?;
    let (record, game) = match (state, board) {
        (Some(state), _) => state.session(lang).map(|session| (session.to_record(), session.game()))?,
        (None, board) => board.unwrap_or_default().start(lang).map(|start| (Record::new(start), Game::new(start)))?,
    };
    let Some(kind) = kind else {
        let mut picture = Picture::new(*game.position(), lang.letters());
        picture.last = game.moves().last().copied();
        return Ok(picture.png());
    };
    let in_time = || seconds() < crate::page::MAX_SECONDS as f64;
    let bytes = pdf(kind, &record, &options, lang, &in_time)?;
    in_time().then_some(bytes).ok_or_else(|| say!(lang, "call-too-long", limit = crate::page::MAX_SECONDS))
}
