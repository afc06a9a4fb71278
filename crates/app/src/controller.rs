//! Carries out requests.

use amazons_coach::moves_left;
use amazons_engine::{Analysis, Engine, Limits, Outlook, Player, Stop, Strength};
use amazons_records::{MoveFault, NodeId};
use amazons_rules::{IllegalMove, Move, Position, Squares};
use amazons_words::{Language, say};

use crate::{
    Half, Message, Request, Session, Task, Tone, View,
    input::{self, Progress},
};

/// The work behind a hint, or a move of a game being played out.
const ADVICE_NODES: u64 = 200_000;
/// The work spent after each request on seeing whether the game is decided.
pub(crate) const GLANCE_NODES: u64 = 20_000;

/// The controller. It holds the engine and its caches, and no game: one serves any number of sessions.
#[derive(Default)]
pub struct App {
    engine: Engine,
}

/// One request being carried out.
pub(crate) struct Turn<'a> {
    pub engine: &'a mut Engine,
    pub session: &'a mut Session,
    pub language: Language,
    pub messages: Vec<Message>,
    /// Whether nobody waits for the answer any more.
    abandoned: &'a (dyn Fn() -> bool + Sync),
}

impl App {
    /// A controller with this engine.
    pub fn new(engine: Engine) -> App {
        App { engine }
    }

    /// The engine, for work that concerns no session.
    pub fn engine(&mut self) -> &mut Engine {
        &mut self.engine
    }

    /// Carries out a request. `time_is_up` ends the thinking of [`Player::Best`]; nothing else needs a clock.
    pub fn handle(
        &mut self,
        session: &mut Session,
        request: Request,
        language: Language,
        time_is_up: &(dyn Fn() -> bool + Sync),
    ) -> View {
        self.handle_until(session, request, language, time_is_up, &|| false)
    }

    /// As [`App::handle`], but advice is cut short once `abandoned` says that nobody waits for it.
    pub(crate) fn handle_until(
        &mut self,
        session: &mut Session,
        request: Request,
        language: Language,
        time_is_up: &(dyn Fn() -> bool + Sync),
        abandoned: &(dyn Fn() -> bool + Sync),
    ) -> View {
        let mut turn = Turn { engine: &mut self.engine, session, language, messages: Vec::new(), abandoned };
        match request {
            Request::Look => {}
            Request::Type { text } => turn.typed(&text),
            Request::Tap { square } => turn.tapped(square),
            Request::Cancel => turn.session.half = None,
            Request::Undo => turn.undo(),
            Request::Redo => turn.redo(),
            Request::Go { moves } => turn.go(&moves),
            Request::Resign => turn.resign(),
            Request::Hint => turn.hint(),
            Request::Reply => turn.reply(time_is_up),
            Request::Finish => turn.finish(),
            Request::Retry { number } => turn.retry(number),
        }
        turn.view()
    }
}

impl Turn<'_> {
    pub fn tell(&mut self, tone: Tone, text: String) {
        self.messages.push(Message::new(tone, text));
    }

    fn refuse(&mut self, key: &str) {
        self.tell(Tone::Refusal, say!(self.language, key));
    }

    /// Whether a person may move now. If not, says why.
    pub fn may_move(&mut self) -> bool {
        let obstacle = match () {
            () if self.session.task_done => "task-over",
            () if self.session.winner().is_some() => "illegal-game-over",
            () if self.session.computer_to_move() => "computers-turn",
            () => return true,
        };
        self.refuse(obstacle);
        false
    }

    fn typed(&mut self, text: &str) {
        if self.may_move() && !self.points_by_name(text) {
            self.advance(input::typed(&self.session.position(), self.session.half, text));
        }
    }

    fn tapped(&mut self, square: amazons_rules::Square) {
        if self.may_move() && !self.points(square) {
            // The lesson on skipping the arrow needs the tap that elsewhere takes the step back.
            let read = if self.tries_no_arrow() { input::square_chosen } else { input::tapped };
            self.advance(read(&self.session.position(), self.session.half, square));
        }
    }

    fn advance(&mut self, progress: Result<Progress, MoveFault>) {
        let language = self.language;
        match progress {
            Ok(Progress::Half(Some(Half { from, .. }))) if self.session.position().steps(from).is_empty() => {
                self.messages.push(Message::new(Tone::Refusal, say!(language, "trapped", square = from)).at(from));
            }
            Ok(Progress::Half(half)) => self.session.half = half,
            Ok(Progress::Whole(mv)) if self.session.task.is_some() => self.attempt(mv),
            Ok(Progress::Whole(mv)) => self.play(mv),
            Err(fault) => {
                let culprit: Squares = input::culprit(&fault).into_iter().collect();
                self.messages.push(Message::new(Tone::Refusal, language.move_fault(&fault)).at(culprit));
                self.refused(&fault);
            }
        }
    }

    pub fn play(&mut self, mv: Move) {
        self.tell(Tone::Played, say!(self.language, "played", side = self.session.position().turn(), played = mv));
        self.session.play(mv);
    }

    fn undo(&mut self) {
        let session = &mut *self.session;
        if session.half.take().is_some_and(|half| half.to.is_some()) {
            return;
        }
        if session.resigned().is_some() {
            return session.set_result(None, "");
        }
        if session.task.is_some_and(|task| task != Task::Retry) {
            session.task_done = false;
            return session.go(NodeId::ROOT);
        }
        session.task = None;
        if !session.travel(|record, node| Some(record.origin(node)?.0)) {
            self.refuse("nothing-to-undo");
        }
    }

    fn redo(&mut self) {
        self.session.task.take_if(|task| *task == Task::Retry);
        if self.session.task.is_some() || !self.session.travel(|record, node| record.children(node).first().copied()) {
            self.refuse("nothing-to-redo");
        }
    }

    fn go(&mut self, moves: &[Move]) {
        if let Err(illegal) = moves.iter().try_fold(*self.session.record.start(), |position, &mv| position.play(mv)) {
            return self.tell(Tone::Refusal, self.language.illegal(&illegal));
        }
        self.session.play_from(NodeId::ROOT, moves);
        (self.session.task, self.session.task_done) = (None, false);
    }

    fn resign(&mut self) {
        let (turn, session) = (self.session.position().turn(), &mut *self.session);
        if session.winner().is_some() {
            return self.tell(Tone::Refusal, self.language.illegal(&IllegalMove::GameOver));
        }
        // The game ends here, so moves that were taken back are let go.
        session.record.cut(session.node);
        session.record.promote(session.node);
        (session.task, session.half) = (None, None);
        session.set_result(Some(if session.is_human(turn) { !turn } else { turn }), "R");
    }

    pub fn advice(&mut self, position: &Position) -> Analysis {
        self.engine
            .analyse_afresh(position, &Limits::new(Stop::NEVER.with_signal(self.abandoned)).with_nodes(ADVICE_NODES))
    }

    fn hint(&mut self) {
        if !self.may_move() || self.hint_for_lesson() {
            return;
        }
        let position = self.session.position();
        let analysis = self.advice(&position);
        if self.session.hints == 0 && analysis.outlook() == Outlook::Proven(!position.turn()) {
            self.tell(Tone::Info, say!(self.language, "hint-lost"));
        }
        // A step that is made already and can still win is kept, and the hint goes on from it.
        let made = self.session.half.and_then(|half| Some((half.from, half.to?)));
        let winning = self.engine.oracle().winning_moves(&position).unwrap_or_default();
        let kept = analysis.best().into_iter().chain(winning).find(|mv| made == Some((mv.from, mv.to)));
        self.give_hint(kept.or(analysis.best()).expect("the game goes on"));
    }

    pub fn give_hint(&mut self, mv: Move) {
        let session = &mut *self.session;
        session.half.take_if(|half| half.from != mv.from || half.to.is_some_and(|to| to != mv.to));
        let stage = if session.half.is_some_and(|half| half.to.is_some()) { 2 } else { session.hints.min(2) };
        session.hints = stage + 1;
        let shown: Squares = [mv.from, mv.to, mv.arrow].into_iter().take(usize::from(stage) + 1).collect();
        self.messages.push(Message::new(Tone::Info, self.language.hint(mv, stage)).at(shown));
    }

    fn reply(&mut self, time_is_up: &(dyn Fn() -> bool + Sync)) {
        if !self.session.computer_to_move() {
            return;
        }
        let (position, seed) = (self.session.position(), self.session.seed);
        let strength = self.session.players[position.turn() as usize].strength().unwrap_or(Strength::Best);
        let mv = self.engine.choose_move(&position, strength, seed, Stop::NEVER.with_signal(time_is_up));
        self.play(mv.expect("the game goes on"));
    }

    /// Why the game is decided. A small game is proven from its first move, so there only a wall counts.
    pub fn decided(&mut self, position: &Position) -> Option<String> {
        if let Some(counts) = moves_left(position) {
            return Some(self.language.moves_left(counts));
        }
        let worth_saying = position.size().area() > 30 && !self.engine.oracle().knows(position);
        let winner = worth_saying.then(|| self.engine.prove(position, GLANCE_NODES))??;
        Some(say!(self.language, "decided", side = winner))
    }

    fn finish(&mut self) {
        if self.session.winner().is_some() {
            return self.refuse("illegal-game-over");
        }
        if self.session.task.is_some() || self.decided(&self.session.position()).is_none() {
            return self.refuse("cannot-finish");
        }
        while let Some(mv) = self.advice(&self.session.position()).best().filter(|_| !(self.abandoned)()) {
            self.play(mv);
        }
    }

    fn view(mut self) -> View {
        let (game, language) = (self.session.game(), self.language);
        let (position, winner, half) = (*game.position(), self.session.winner(), self.session.half);
        let (targets, status) = match (winner, half) {
            (Some(side), _) if position.winner().is_some() => (Squares::EMPTY, say!(language, "won", side = side)),
            (Some(side), _) => (Squares::EMPTY, say!(language, "won-by-resignation", side = side)),
            (None, None) if self.asks_for_square() => (Squares::EMPTY, say!(language, "choose-square")),
            (None, None) => (Squares::EMPTY, say!(language, "turn", side = position.turn())),
            (None, Some(Half { from, to: None })) => {
                (position.steps(from), say!(language, "choose-landing", square = from))
            }
            (None, Some(Half { from, to: Some(to) })) => {
                (position.shots(from, to), say!(language, "choose-arrow", square = to))
            }
        };
        let playing = winner.is_none() && self.session.task.is_none();
        View {
            position,
            last: game.moves().last().copied(),
            half,
            targets,
            status,
            winner,
            computer_to_move: self.session.computer_to_move(),
            decided: playing.then(|| self.decided(&position)).flatten(),
            task: self.task_view(),
            messages: self.messages,
        }
    }
}
