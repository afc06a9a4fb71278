//! The page's calls, and their answers.

use std::time::Duration;

use amazons_app::{App, Context, Explicable, MAX_CALL_TIME, Mode, Puzzles, Request, Session, THINKING_TIME, decided};
use amazons_coach::{REVIEW_NODES, is_explicable};
use amazons_engine::Stop;
use amazons_rules::{GameId, Move, Position, Preset};
use amazons_words::Language;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    assessment::{Assessment, USUAL_DEPTH},
    collection::{self, Card, Contents, Kept, Merged, Pair},
    course::Meeting,
    error::{Error, MAX_GAMES_IN_CALL},
    export::Export,
    hosted::{self, Blunder},
    json, links,
    overlay::Overlay,
    players,
    practice::{Learner, Preview, Standing},
    progress::{self, BoardProgress, OwnResult, PastGame},
    review::{Judged, ReviewReport},
    scene::Scene,
    sets::{Choice, PuzzleSet, Sheet},
    source::{Document, Source},
    state::Stored,
    strategy::StrategyPage,
    truth::Truth,
    words::Words,
};

/// A call from the page.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Call {
    /// The language of the answer: its code, or any locale.
    lang: String,
    #[serde(default)]
    overlay: Overlay,
    /// The date where the player is.
    #[cfg_attr(feature = "types", ts(type = "string"))]
    today: Option<NaiveDate>,
    /// A random identity, for any game that the call begins.
    new_id: Option<GameId>,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "call", rename_all = "lowercase")]
enum Action {
    /// The page's own words, the rules and the list of lessons.
    Words,
    /// How to win the notebook game.
    Strategy,
    /// Advice for the opening on 10×10.
    Opening,
    /// Today's puzzles.
    Daily,
    /// How a learner does at the puzzles of each of these boards.
    Standings { learners: Vec<(Preset, Learner)> },
    /// What the computer's character says of the game as it stands, if anything.
    Reaction { state: Stored },
    /// The teacher's six meetings.
    Course,
    /// A scene of something new.
    Open { source: Source },
    /// The scene after a request, which is made in `mode`. `seconds` is the time for the strongest engine's move, and
    /// `used` the milliseconds for which the side to be charged has had the turn.
    Play {
        state: Stored,
        request: Request,
        #[cfg_attr(feature = "types", ts(optional))]
        mode: Option<Mode>,
        #[cfg_attr(feature = "types", ts(optional))]
        seconds: Option<f64>,
        #[cfg_attr(feature = "types", ts(optional))]
        used: Option<u64>,
    },
    /// Why the game is decided, if a short search shows that it is.
    Decided { state: Stored },
    /// Which steps and arrows win.
    Truth { state: Stored },
    /// Who wins, and how: by so many lines, at a depth from 0 up.
    Assess {
        state: Stored,
        #[cfg_attr(feature = "types", ts(optional))]
        lines: Option<usize>,
        #[cfg_attr(feature = "types", ts(optional))]
        depth: Option<usize>,
    },
    /// The review of the main line, a few moves further than `judged`.
    Review { state: Stored, judged: Option<Judged> },
    /// The game in each text format. `own` says that it was played here.
    Export {
        state: Stored,
        #[serde(default)]
        own: bool,
    },
    /// Whether "Why?" has an answer for a move.
    Provable { explicable: Explicable },
    /// Each pair as one game, unless it is damaged.
    Merge { pairs: Vec<Pair> },
    /// What a list shows of each of these games, unless it is damaged.
    Cards { states: Vec<Stored> },
    /// Each of these games as SGF, unless it is damaged.
    Collect { games: Vec<Kept> },
    /// How each of these games went for its player, if it is over and had just one here.
    Results { states: Vec<Stored> },
    /// What those results add up to. The earliest comes first.
    Progress { games: Vec<PastGame> },
    /// The proven blunders of a game, from the move with so many before it.
    Blunders { start: Position, moves: Vec<Move>, ply: usize },
    /// Whether a position that is sent to be solved opens as a puzzle.
    Solvable { position: Position },
    /// The sheet with a code, after any change to it.
    Sheet {
        code: String,
        #[cfg_attr(feature = "types", ts(optional))]
        change: Option<Choice>,
    },
    /// The positions of a set of puzzles, and the link to them.
    Set { puzzles: Puzzles },
    /// All the games of a record.
    Read { document: Document },
}

/// The answer to a call. In JSON it is the inner value alone.
#[derive(Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Answer {
    Words(Box<Words>),
    Strategy(Box<StrategyPage>),
    Daily(Vec<Preview>),
    Standings(Vec<Standing>),
    Reaction(Option<String>),
    Course(Vec<Meeting>),
    Scene(Box<Scene>),
    Decided(Option<String>),
    Truth(Truth),
    Assessment(Box<Assessment>),
    Results(Vec<Option<OwnResult>>),
    Progress(Vec<BoardProgress>),
    Review(Box<ReviewReport>),
    Export(Box<Export>),
    Cards(Vec<Option<Card>>),
    Collected(Vec<Option<String>>),
    Contents(Contents),
    Blunders(Vec<Blunder>),
    Solvable(bool),
    Provable(bool),
    Merged(Vec<Option<Merged>>),
    Sheet(Sheet),
    Set(PuzzleSet),
}

/// The answer to each call, by its name.
#[cfg(feature = "types")]
#[derive(ts_rs::TS)]
#[allow(dead_code)]
pub(crate) struct Answers {
    words: Words,
    strategy: StrategyPage,
    opening: StrategyPage,
    daily: Vec<Preview>,
    standings: Vec<Standing>,
    reaction: Option<String>,
    course: Vec<Meeting>,
    open: Scene,
    play: Scene,
    decided: Option<String>,
    truth: Truth,
    assess: Assessment,
    review: ReviewReport,
    results: Vec<Option<OwnResult>>,
    progress: Vec<BoardProgress>,
    export: Export,
    cards: Vec<Option<Card>>,
    collect: Vec<Option<String>>,
    read: Contents,
    blunders: Vec<Blunder>,
    solvable: bool,
    provable: bool,
    merge: Vec<Option<Merged>>,
    sheet: Sheet,
    set: PuzzleSet,
}

impl Answer {
    /// What is sent to the page.
    pub fn to_json(&self) -> Result<Vec<u8>, Error> {
        json::write(self)
    }
}

impl Call {
    /// Reads a call.
    pub fn parse(json: &[u8]) -> Result<Call, Error> {
        let call: Call = json::parse(json)?;
        if call.games() > MAX_GAMES_IN_CALL { Err(Error::TooMany) } else { Ok(call) }
    }

    fn games(&self) -> usize {
        match &self.action {
            Action::Merge { pairs } => pairs.len(),
            Action::Cards { states } | Action::Results { states } => states.len(),
            Action::Collect { games } => games.len(),
            _ => 1,
        }
    }

    /// The language of the answer.
    pub fn language(&self) -> Language {
        Language::for_locale(&self.lang)
    }

    /// Whether the call may take more than a moment. Such calls get workers of their own, so that no tap waits for one.
    pub fn is_search(&self) -> bool {
        match &self.action {
            Action::Words | Action::Export { .. } | Action::Cards { .. } | Action::Sheet { .. } => false,
            Action::Opening | Action::Standings { .. } => false,
            Action::Daily | Action::Reaction { .. } => true,
            Action::Merge { pairs } => pairs.len() > 1,
            Action::Strategy
            | Action::Course
            | Action::Decided { .. }
            | Action::Collect { .. }
            | Action::Read { .. } => true,
            Action::Blunders { .. } | Action::Solvable { .. } | Action::Set { .. } => true,
            Action::Results { .. } | Action::Progress { .. } | Action::Provable { .. } => true,
            Action::Open { source } => source.is_search(),
            Action::Play { request, .. } => request.is_search(),
            Action::Truth { .. } | Action::Assess { .. } | Action::Review { .. } => true,
        }
    }

    /// Whether it asks for a search of many seconds: a deep analysis, or a move with more than the usual time.
    pub fn is_long_search(&self) -> bool {
        match self.action {
            Action::Assess { depth, .. } => depth.is_some_and(|depth| depth > USUAL_DEPTH),
            Action::Play { seconds, .. } => seconds.is_some_and(|seconds| seconds > THINKING_TIME.as_secs_f64()),
            _ => false,
        }
    }

    /// Answers the call. `stop` must have a deadline, at most [`MAX_CALL_TIME`] after the call began; each kind of call
    /// brings that forward to its own.
    pub fn answer(self, app: &mut App, stop: Stop) -> Result<Answer, Error> {
        let language = self.language();
        let Call { overlay, today, new_id, action, .. } = self;
        let context = Context { new_id, proves: false, ..Context::new(stop, today) };
        Ok(match action {
            Action::Words => Answer::Words(Box::new(Words::new(language))),
            Action::Strategy => Answer::Strategy(Box::new(StrategyPage::new(language))),
            Action::Opening => Answer::Strategy(Box::new(StrategyPage::of_opening(language))),
            Action::Daily => Answer::Daily(today.map(|day| Preview::of_day(day, language)).unwrap_or_default()),
            Action::Standings { learners } => {
                Answer::Standings(learners.iter().map(|(board, learner)| learner.standing(*board, language)).collect())
            }
            Action::Reaction { state } => {
                Answer::Reaction(players::reaction(app.engine(), &state.session()?, language))
            }
            Action::Course => Answer::Course(Meeting::all(language)),
            Action::Open { source } => {
                let set = source.set(app.engine())?;
                let (mut session, remarks) = source.open(app.engine(), context)?;
                let mut view = app.handle(&mut session, Request::Look, context);
                view.events.extend(remarks);
                let mut scene = Scene::new(&session, &view, overlay, language);
                scene.set = set;
                Answer::Scene(Box::new(scene))
            }
            Action::Play { state, request, mode, seconds, used } => {
                let mut session = state.session()?;
                session.switch_to(mode.unwrap_or(session.mode()));
                let thinking = thinking_time(seconds)?;
                let is_engines_move = request == Request::Reply && session.cursor().task.is_none();
                let stop = if is_engines_move { stop.no_later_than(thinking) } else { stop };
                let used = Duration::from_millis(used.unwrap_or_default());
                let view = app.handle(&mut session, request, Context { stop, used, ..context });
                // The next call may be of another game, and must not depend on this one.
                app.engine().forget();
                Answer::Scene(Box::new(Scene::new(&session, &view, overlay, language)))
            }
            Action::Decided { state } => {
                Answer::Decided(decided(Some(app.engine()), &state.session()?).map(|why| why.text(language)))
            }
            Action::Truth { state } => Answer::Truth(Truth::new(app.engine(), &open_to_help(state)?, language, stop)),
            Action::Assess { state, lines, depth } => {
                let position = *open_to_help(state)?.position();
                let extent = (lines.unwrap_or(1), depth.unwrap_or(USUAL_DEPTH));
                Answer::Assessment(Box::new(Assessment::new(app, &position, extent, language, stop)))
            }
            Action::Results { states } => Answer::Results(states.into_iter().map(OwnResult::of).collect()),
            Action::Progress { games } => Answer::Progress(progress::progress(&games, language)),
            Action::Review { state, judged } => {
                let report = ReviewReport::new(app.engine(), &open_to_help(state)?, judged, language, stop);
                Answer::Review(Box::new(report))
            }
            Action::Export { state, own } => Answer::Export(Box::new(Export::new(&state.session()?, own, language))),
            Action::Provable { explicable: Explicable { position, played } } => {
                let is_legal = position.play(played).is_ok();
                Answer::Provable(is_legal && is_explicable(app.engine(), &position, played, REVIEW_NODES))
            }
            Action::Merge { pairs } => Answer::Merged(pairs.into_iter().map(|pair| pair.merge(language)).collect()),
            Action::Cards { states } => Answer::Cards(collection::cards(states, language)),
            Action::Collect { games } => Answer::Collected(games.into_iter().map(Kept::sgf).collect()),
            Action::Blunders { start, moves, ply } => {
                Answer::Blunders(hosted::blunders(app.engine(), (start, &moves, ply), language, stop)?)
            }
            Action::Solvable { position } => Answer::Solvable(links::is_puzzle(&position, app.engine())),
            Action::Sheet { code, change } => Answer::Sheet(Sheet::new(&code, change)?),
            Action::Set { puzzles } => Answer::Set(PuzzleSet::new(&puzzles, app.engine(), stop)?),
            Action::Read { document } => Answer::Contents(Contents::new(document.read()?, language)),
        })
    }
}

fn open_to_help(state: Stored) -> Result<Session, Error> {
    let session = state.session()?;
    if session.is_unaided() { Err(Error::FairGame) } else { Ok(session) }
}

fn thinking_time(seconds: Option<f64>) -> Result<Duration, Error> {
    let Some(seconds) = seconds else { return Ok(THINKING_TIME) };
    let time = Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX);
    if time <= MAX_CALL_TIME { Ok(time) } else { Err(amazons_app::Error::TooLong.into()) }
}
