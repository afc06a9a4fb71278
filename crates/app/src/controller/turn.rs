//! One request being carried out, and the steps that several requests share.

use amazons_engine::{Analysis, Engine, Limits};
use amazons_rules::{IllegalMove, Move, Side};

use crate::{
    event::{Event, Refusal},
    request::Context,
    session::Session,
};

/// The work behind a hint, a puzzle's defence, or a move of a game being played out.
const ADVICE_NODES: u64 = 200_000;

pub type Done = Result<(), Refusal>;

pub struct Turn<'a> {
    pub engine: &'a mut Engine,
    pub session: &'a mut Session,
    pub context: Context<'a>,
    pub events: Vec<Event>,
    /// The side that has used the context's time: the one to be charged when the request came.
    pub charged: Option<Side>,
}

impl<'a> Turn<'a> {
    pub fn new(engine: &'a mut Engine, session: &'a mut Session, context: Context<'a>) -> Turn<'a> {
        Turn { engine, charged: session.side_to_charge(), session, context, events: Vec::new() }
    }

    /// Takes the time that was used off the clock, once. Returns whether that has ended the game.
    pub fn charge(&mut self) -> bool {
        let used = std::mem::take(&mut self.context.used);
        self.charged.take().is_some_and(|side| self.session.spend(side, used))
    }

    /// Refuses unless the user may make a move now.
    pub fn check_users_move(&self) -> Done {
        let session = &*self.session;
        let mover = session.position().turn();
        if session.is_over_here() {
            Err(IllegalMove::GameOver.into())
        } else if session.cursor.attempt.is_some() {
            Err(Refusal::ComputersTurn)
        } else if session.user_moves_for(mover) {
            Ok(())
        } else if session.cursor.is_in_explanation() || session.cursor.model_game().is_some() {
            Err(Refusal::ExplainersTurn(mover))
        } else if session.game().engine_at(mover).is_some() || session.cursor.opponent.is_some() {
            Err(Refusal::ComputersTurn)
        } else {
            Err(Refusal::OpponentsTurn)
        }
    }

    /// Makes a legal move on the board: in the game if that is being played, and otherwise in the study.
    ///
    /// A game that is over cannot change, so playing on from an earlier move of it begins a new game.
    pub fn make_move(&mut self, mv: Move) -> Done {
        let side = self.session.position().turn();
        if self.session.is_playing() {
            if self.session.game().outcome().is_some() {
                self.begin_new_game();
            }
            if self.charge() {
                return Ok(());
            }
            self.session.play(mv)?;
        } else {
            self.session.look_past(mv);
        }
        self.events.push(Event::Played { side, mv });
        Ok(())
    }

    /// Ends the game if the side to move has used all its time, and returns whether it did.
    pub fn ends_on_time(&mut self) -> bool {
        let used = self.context.used;
        let running = self.session.game().played.clocks().zip(self.session.side_on_the_clock());
        running.is_some_and(|(clocks, side)| used >= clocks[side].left) && self.charge()
    }

    pub fn begin_new_game(&mut self) {
        self.session.begin_new_game(self.context.new_id, self.context.today);
        self.events.push(Event::NewGame);
    }

    /// The engine's opinion of the position on the board. It is the same every time, unless it is cut short.
    pub fn advice(&mut self) -> Analysis {
        let limits = Limits::new(self.context.stop.or_after_work(ADVICE_NODES));
        self.engine.analyse(self.session.position(), &limits.repeatable())
    }
}
