//! The controller as the browser page speaks to it: JSON in, JSON out, over HTTP or to a Web Worker.
//!
//! The page holds the game as a [`State`], and every call carries all that it needs.

mod analysis;
mod scene;
mod source;
mod state;

use amazons_coach::{Judgement, lessons};
use amazons_records::{DiagramStyle, write_diagram, write_sgf};
use amazons_rules::{Game, Side};
use amazons_words::{Language, say};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{App, Request, Session, link::Link};
use scene::Overlay;
#[cfg(feature = "print")]
pub(crate) use source::Board;
use source::Source;
pub(crate) use state::State;

/// The largest call: 1 MiB.
pub const MAX_CALL_BYTES: usize = 1 << 20;
/// The longest that a call may think.
pub(crate) const MAX_SECONDS: usize = 60;

/// A call from the page.
#[derive(Deserialize)]
pub struct Call {
    lang: Language,
    #[serde(default)]
    overlay: Overlay,
    #[serde(flatten)]
    action: Action,
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "lowercase")]
enum Action {
    /// The page's own words, the rules and the list of lessons.
    Words,
    /// A scene of something new.
    Open { source: Source },
    /// The scene after a request. `seconds` is the time for the strongest player's move.
    Play { state: State, request: Request, seconds: Option<f64> },
    /// Who wins, and how.
    Assess { state: State },
    /// The review of the main line, a few moves further than `judged`.
    Review { state: State, judged: Vec<Judgement> },
    /// The game in each text format.
    Export { state: State },
}

/// Reads a call or an order. An error is a sentence, in the caller's language if that can be made out.
pub(crate) fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, String> {
    let russian = || json.windows(11).take(200).any(|window| window == br#""lang":"ru""#);
    let language = || if russian() { Language::Russian } else { Language::English };
    if json.len() > MAX_CALL_BYTES {
        return Err(say!(language(), "call-too-large"));
    }
    let short = |error: serde_json::Error| error.to_string().chars().take(200).collect::<String>();
    serde_json::from_slice(json).map_err(|error| say!(language(), "bad-call", reason = short(error)))
}

impl Call {
    /// Reads a call. An error is a sentence for the player.
    pub fn parse(json: &[u8]) -> Result<Call, String> {
        parse(json)
    }

    /// The language of the answer.
    pub fn language(&self) -> Language {
        self.lang
    }

    /// Whether the call may take more than a moment, so that a server can keep it from holding up taps.
    pub fn is_search(&self) -> bool {
        match &self.action {
            Action::Play { request, .. } => matches!(request, Request::Reply | Request::Hint | Request::Finish),
            Action::Assess { .. } | Action::Review { .. } => true,
            Action::Words | Action::Open { .. } | Action::Export { .. } => false,
        }
    }
}

impl App {
    /// Answers a call with JSON, or refuses it with a sentence. `seconds` tells the time since it came;
    /// for a call that nobody waits for any more, it may say infinity.
    pub fn answer(&mut self, call: Call, seconds: &(dyn Fn() -> f64 + Sync)) -> Result<String, String> {
        let Call { lang: language, overlay, action } = call;
        let abandoned = || seconds().is_infinite();
        let answer = match action {
            Action::Words => words(language),
            Action::Open { source } => {
                let (mut session, notes) = source.open(self.engine(), language)?;
                let mut view = self.handle(&mut session, Request::Look, language, &|| true);
                view.messages.extend(notes);
                scene::scene(self.engine(), &session, view, overlay, language)
            }
            Action::Play { state, request, seconds: allowed } => {
                let (mut session, allowed) = (state.session(language)?, allowed.unwrap_or(2.0));
                if allowed > MAX_SECONDS as f64 {
                    return Err(say!(language, "call-too-long", limit = MAX_SECONDS));
                }
                let view = self.handle_until(&mut session, request, language, &|| seconds() >= allowed, &abandoned);
                // The next call may be of another game, and must not depend on this one.
                self.engine().forget();
                scene::scene(self.engine(), &session, view, overlay, language)
            }
            Action::Assess { state } => {
                analysis::assess(self.engine(), &state.session(language)?.position(), language, &abandoned)
            }
            Action::Review { state, judged } => {
                analysis::review(self.engine(), &state.session(language)?.record.main_line(), judged, language, seconds)
            }
            Action::Export { state } => export(&state.session(language)?, language),
        };
        Ok(answer.to_string())
    }
}

fn words(language: Language) -> Value {
    let lesson = |lesson: &amazons_coach::Lesson| json!({"id": lesson.id, "chapter": language.lesson(lesson)[0]});
    json!({
        "ui": language.interface().collect::<Value>(),
        "letters": Side::BOTH.map(|side| language.letters().amazon(side)),
        "introduction": [say!(language, "rules-start"), say!(language, "rules-squares")],
        "rules": language.rules(),
        "disputes": language.disputes(),
        "sizes": say!(language, "rules-sizes"),
        "lessons": lessons().iter().map(lesson).collect::<Value>(),
    })
}

fn export(session: &Session, language: Language) -> Value {
    let position = session.position();
    let link = |game| Link { game, puzzle: false }.write();
    json!({
        "sgf": write_sgf(&session.record),
        "fen": position,
        "diagram": write_diagram(&position, DiagramStyle::Boxed, language.letters()),
        "game": link(session.record.game(session.record.end(session.node))),
        "position": link(Game::new(position)),
    })
}
