//! What to print, from the command line or from the page.

mod tournament;

use amazons_coach::{
    Leaflet, MAX_PUZZLES, Plan, REVIEW_NODES, Review, is_small, opening_advice, plans, slides_of_estimate, strategy,
    why_won,
};
use amazons_engine::{Engine, Stop};
use amazons_paper::{Booklet, PaperSize, Reason, Worksheet, can_print};
use amazons_records::{Link, Record};
use amazons_rules::Position;
use amazons_words::{Language, say};
use serde::Deserialize;

use crate::{
    error::{Error, MAX_ADDRESS, MAX_ROUNDS},
    names::read_names,
    sheet::{Puzzles, USUAL_PUZZLES, link_to_handout},
};

/// A kind of printout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PrintKind"))]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Kind {
    Rules,
    /// How to win the notebook game, or on the standard board how to open.
    Strategy,
    Board,
    Boards,
    Sheet,
    Puzzles,
    /// The answers to the puzzles, alone.
    Key,
    Game,
    /// Rules, board, sheet and puzzles.
    Kit,
    /// The plans of six meetings, each with its worksheets.
    Course,
    /// Pairs, a table to fill in, and diplomas.
    Tournament,
}

/// The choices for a printout. Each kind takes those that concern it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PrintOptions", optional_fields))]
#[serde(default)]
pub struct Options {
    /// Letter rather than A4.
    pub letter: bool,
    /// The puzzles of a worksheet, a key or a kit.
    pub puzzles: Option<Puzzles>,
    /// Only what the children may see: no keys, and no plans.
    pub no_answers: bool,
    /// Of the course, only the meeting with this number.
    pub meeting: Option<usize>,
    /// Where the browser app is hosted, for QR codes.
    pub address: Option<String>,
    /// Add the review's notes to a game.
    pub notes: bool,
    /// A tournament's players, as they were typed.
    pub names: String,
    /// Its rounds, if it is to stop before all have met.
    pub rounds: Option<usize>,
}

impl Options {
    /// The address without any `#` part of its own.
    fn site(&self) -> Result<Option<&str>, Error> {
        let Some(address) = &self.address else { return Ok(None) };
        let site = address.split('#').next().unwrap_or_default().trim();
        let is_web = site.starts_with("http://") || site.starts_with("https://");
        if is_web && site.len() <= MAX_ADDRESS { Ok(Some(site)) } else { Err(Error::BadAddress) }
    }

    fn meetings(&self) -> Result<Vec<Plan>, Error> {
        let mut meetings = plans();
        meetings.retain(|plan| self.meeting.is_none_or(|number| number == plan.number));
        if meetings.is_empty() { Err(Error::NoSuchMeeting) } else { Ok(meetings) }
    }
}

/// A PDF. A board or a sheet starts where `record` ends. If `stop` comes first, there is none.
pub fn pdf(kind: Kind, record: &Record, options: &Options, language: Language, stop: Stop) -> Result<Vec<u8>, Error> {
    Ok(Press::new(options, language, stop, false).run(kind, record)?.pdf())
}

/// A PNG of the first pages of that PDF.
pub fn preview(
    kind: Kind,
    record: &Record,
    options: &Options,
    language: Language,
    stop: Stop,
) -> Result<Vec<u8>, Error> {
    Ok(Press::new(options, language, stop, true).run(kind, record)?.preview())
}

/// What to tell whoever has printed these names, if any of them cannot be printed as it is.
pub fn unprintable<'a>(names: impl IntoIterator<Item = &'a str>, language: Language) -> Option<String> {
    let names: Vec<&str> = names.into_iter().filter(|name| !can_print(name)).collect();
    (!names.is_empty()).then(|| say!(language, "names-unprintable", names = names.join(", ")))
}

/// A printout in the making.
struct Press<'a> {
    booklet: Booklet,
    engine: Engine,
    options: &'a Options,
    language: Language,
    stop: Stop<'a>,
    /// Only the first pages are wanted.
    is_preview: bool,
}

impl<'a> Press<'a> {
    fn new(options: &'a Options, language: Language, stop: Stop<'a>, is_preview: bool) -> Press<'a> {
        let booklet = Booklet::new(language, if options.letter { PaperSize::Letter } else { PaperSize::A4 });
        Press { booklet, engine: Engine::default(), options, language, stop, is_preview }
    }

    fn run(mut self, kind: Kind, record: &Record) -> Result<Booklet, Error> {
        let site = self.options.site()?;
        let address =
            |position: &Position| format!("{}#{}", site.unwrap_or_default(), Link::to_puzzle(*position).write());
        let link = site.map(|_| &address as &dyn Fn(&Position) -> String);
        let game = record.main_line();
        match kind {
            Kind::Rules => self.booklet.rules(game.start()),
            Kind::Strategy if *game.start() == Position::standard() => self.booklet.opening(&opening_advice()),
            Kind::Strategy => self.booklet.strategy(&strategy()),
            Kind::Board => self.booklet.board(game.position()),
            Kind::Boards => self.booklet.boards(game.position()),
            Kind::Sheet => self.booklet.sheet(game.position()),
            Kind::Puzzles | Kind::Key => self.puzzles(kind, link)?,
            Kind::Game => self.game(record),
            Kind::Kit => {
                self.booklet.rules(game.start());
                self.booklet.board(game.position());
                self.booklet.sheet(game.position());
                self.puzzles(kind, link)?;
            }
            Kind::Course => {
                let most = if self.is_preview { 1 } else { usize::MAX };
                self.options.meetings()?.iter().take(most).for_each(|plan| self.meeting(plan, site));
            }
            Kind::Tournament => self.tournament(game.start())?,
        }
        if self.stop.is_interrupted() { Err(Error::TooLong) } else { Ok(self.booklet) }
    }

    fn puzzles(&mut self, kind: Kind, link: Option<&dyn Fn(&Position) -> String>) -> Result<(), Error> {
        let puzzles = self.options.puzzles.as_ref().ok_or(Error::NoSuchPuzzles)?;
        let sheet = Worksheet { link, ..self.worksheet(say!(self.language, "print-puzzles"), puzzles)? };
        if kind != Kind::Key {
            self.booklet.worksheet(&sheet);
        }
        if kind == Kind::Key || !self.options.no_answers {
            self.key(say!(self.language, "print-key"), &sheet)?;
        }
        Ok(())
    }

    fn meeting(&mut self, plan: &Plan, site: Option<&str>) {
        let address = site.map(|site| format!("{site}#{}", link_to_handout(plan.homework()).write()));
        if !self.options.no_answers {
            self.booklet.plan(plan);
        }
        match plan.leaflet {
            Some(Leaflet::Rules) => self.booklet.rules(&Position::paper()),
            Some(Leaflet::Strategy) => self.booklet.strategy(&strategy()),
            None => {}
        }
        self.booklet.problems(plan.classwork(), None, None);
        self.booklet.problems(plan.homework(), Some(&self.language.plan(plan).home), address.as_deref());
        if !self.options.no_answers {
            self.booklet.problems_key(plan.classwork());
            self.booklet.problems_key(plan.homework());
        }
    }

    /// On a notebook's board, where the first move counts for much, a pair plays with each colour.
    fn tournament(&mut self, start: &Position) -> Result<(), Error> {
        let names = read_names(&self.options.names)?;
        let rounds = self.options.rounds.unwrap_or(MAX_ROUNDS);
        if !(1..=MAX_ROUNDS).contains(&rounds) {
            return Err(Error::RoundCount);
        }
        let games = if is_small(start.size()) { 2 } else { 1 };
        tournament::tournament(&mut self.booklet, &names, rounds, games, self.language);
        Ok(())
    }

    fn worksheet(&mut self, heading: String, puzzles: &Puzzles) -> Result<Worksheet<'static>, Error> {
        if puzzles.count()? > MAX_PUZZLES {
            return Err(Error::NoSuchPuzzles);
        }
        let most = if self.is_preview { USUAL_PUZZLES } else { MAX_PUZZLES };
        let exercises = puzzles.exercises(most, &mut self.engine, self.stop)?;
        Ok(Worksheet { heading, exercises, code: puzzles.code(), link: None })
    }

    fn key(&mut self, heading: String, sheet: &Worksheet) -> Result<(), Error> {
        let mut explanations = Vec::new();
        for exercise in &sheet.exercises {
            if self.stop.is_interrupted() {
                return Err(Error::TooLong);
            }
            let position = &exercise.position;
            let estimate = slides_of_estimate(&mut self.engine, position, None);
            let proof = || why_won(&mut self.engine, position, REVIEW_NODES).map(Reason::Proof);
            explanations.push(estimate.map(Reason::Estimate).or_else(proof).ok_or(Error::Unproven)?);
        }
        self.booklet.key(heading, sheet, &explanations);
        Ok(())
    }

    fn game(&mut self, record: &Record) {
        let review = (self.options.notes && !self.is_preview).then(|| {
            let mut review = Review::new(record.outcome()).after_opening(record.given_opening());
            review.advance(&mut self.engine, &record.main_line(), REVIEW_NODES, self.stop);
            review
        });
        self.booklet.game(record, review.as_ref());
    }
}
