//! Carries out requests.

mod advice;
mod explaining;
mod guessing;
mod input;
mod mistakes;
mod moving;
mod observe;
mod problems;
mod remarks;
mod studying;
mod tasks;
mod travel;
mod turn;

use std::time::Duration;

use amazons_coach::Deepening;
use amazons_engine::Engine;
use amazons_rules::Move;

use crate::{
    event::{Event, Refusal},
    request::{Context, Request},
    session::Session,
    view::View,
};
pub use observe::{QUICK_PROOF_NODES, decided, is_worth_proving};
pub(crate) use studying::MAX_COMMENT;
use turn::{Done, Turn};

/// How long the strongest engine thinks over a move, unless the player says otherwise.
pub const THINKING_TIME: Duration = Duration::from_secs(2);

/// The controller. It holds the engine and its caches, and no game: one serves any number of sessions.
#[derive(Default)]
pub struct App {
    engine: Engine,
    analysis: Deepening,
}

impl App {
    /// A controller with this engine.
    pub fn new(engine: Engine) -> App {
        App { engine, analysis: Deepening::default() }
    }

    /// The engine, for work that concerns no session.
    pub fn engine(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// The live analysis that it did last, with the engine to take it further.
    pub fn analysis(&mut self) -> (&mut Deepening, &mut Engine) {
        (&mut self.analysis, &mut self.engine)
    }

    /// Takes the answer of a program whose move is [awaited](Session::awaited_program). Without a move it forfeits.
    pub fn hear_program(&mut self, session: &mut Session, answer: Option<Move>, context: Context) -> View {
        let mut turn = Turn::new(&mut self.engine, session, context);
        let done = match (turn.session.awaited_program(), answer) {
            (None, _) => Err(Refusal::OpponentsTurn),
            (Some(_), Some(mv)) => turn.make_move(mv),
            (Some(side), None) => turn.session.forfeit(side).map_err(Refusal::from),
        };
        turn.into_view(done)
    }

    /// Carries out a request. If it is refused, the view says why.
    pub fn handle(&mut self, session: &mut Session, request: Request, context: Context) -> View {
        let mut turn = Turn::new(&mut self.engine, session, context);
        let done = match request {
            _ if turn.ends_on_time() => Ok(()),
            _ if turn.session.is_unaided() && !is_fair(&request, turn.session) => Err(Refusal::FairGame),
            _ if mistakes::intercept(&mut turn, &request) => Ok(()),
            Request::Look => Ok(()),
            // A second tap on what has finished a task is no error.
            Request::Type { .. }
            | Request::Tap { .. }
            | Request::Hint
            | Request::Answer
            | Request::Check
            | Request::Choose { .. }
                if turn.session.cursor.task_done =>
            {
                Ok(())
            }
            Request::Type { text } => moving::typed(&mut turn, &text),
            Request::Tap { square } => moving::tapped(&mut turn, square),
            Request::Check => problems::check(&mut turn),
            Request::Choose { index } => problems::choose(&mut turn, index),
            Request::Cancel => {
                turn.session.cursor.drop_half_move();
                Ok(())
            }
            Request::Undo => travel::back(turn.session),
            Request::Redo if turn.session.cursor.is_in_explanation() => explaining::go_on_as_known(&mut turn),
            Request::Redo => travel::forward(turn.session),
            Request::Go { moves } => travel::go(turn.session, &moves),
            Request::Retry { number } => travel::retry(turn.session, number),
            Request::RetryWorst => advice::worst_move(&mut turn).and_then(|number| travel::retry(turn.session, number)),
            Request::Comment { text, replaces } => studying::comment(turn.session, &text, replaces.as_deref()),
            Request::Promote => studying::promote(turn.session),
            Request::Delete => studying::delete(turn.session),
            Request::Resign => moving::resign(&mut turn),
            Request::Hint => advice::hint(&mut turn, false),
            Request::Answer => advice::answer(&mut turn),
            Request::Slide { index } => {
                turn.session.show_slide(index);
                Ok(())
            }
            Request::Explain => match turn.session.cursor.model_game() {
                // A second tap on "Next" must not give the move to be guessed away.
                Some(game) if turn.session.position().turn() == game.winner => Ok(()),
                Some(game) => guessing::go_on(&mut turn, game),
                None => explaining::go_on(&mut turn),
            },
            Request::Reply => moving::reply(&mut turn),
            Request::Finish => advice::finish(&mut turn),
        };
        turn.into_view(done)
    }
}

impl Turn<'_> {
    fn into_view(mut self, done: Done) -> View {
        // The board now shows another side to move, which must not pay for the time that has passed.
        if self.session.side_to_charge() != self.charged {
            self.charge();
        }
        let Turn { engine, session, context, mut events, .. } = self;
        events.extend(done.err().map(Event::Refused));
        events.extend(remarks::standing(&session.cursor));
        observe::view(context.proves.then_some(engine), session, events)
    }
}

/// Whether a fair game allows the request: moving at its end, and looking at what was played.
fn is_fair(request: &Request, session: &Session) -> bool {
    match request {
        Request::Look | Request::Cancel | Request::Undo | Request::Redo | Request::Reply => true,
        Request::Type { .. } | Request::Tap { .. } | Request::Resign => session.is_playing() && session.is_at_end(),
        Request::Go { moves } => session.game().line().moves().starts_with(moves),
        Request::Retry { .. } | Request::RetryWorst | Request::Finish => false,
        Request::Hint | Request::Answer | Request::Slide { .. } | Request::Explain => false,
        Request::Check | Request::Choose { .. } => false,
        Request::Comment { .. } | Request::Promote | Request::Delete => false,
    }
}
