//! A game, its study, and the place that is being looked at.
//!
//! The game is private to this file, and only `play`, `resign`, `forfeit`, `spend`, `receive` and `begin_new_game` write to it.
//! All that looks, explores or retries goes through `look_at`, which writes to the study and the cursor alone.

use std::time::Duration;

use amazons_coach::{Exercise, REVIEW_NODES, Review, Why, model_games, slides_of_estimate};
use amazons_engine::Engine;
use amazons_rules::{BySide, Ending, GameId, IllegalMove, Line, Move, Outcome, Position, Side};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{
    cursor::Cursor,
    event::Arrival,
    game::Game,
    seat::{Occupant, Seat},
    study::Study,
    task::Task,
};

/// What a move on the board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// A move of the game.
    Play,
    /// A side line: a person moves for both sides, and the game stays as it is.
    Explore,
}

/// One game, lesson or puzzle, as a front end has it open.
#[derive(Clone, Debug)]
pub struct Session {
    game: Game,
    /// The study always holds the game's line and those of both cursors.
    study: Study,
    mode: Mode,
    pub(crate) cursor: Cursor,
    /// Where the other mode was left.
    parked: Option<Cursor>,
}

impl Session {
    /// A session for playing a game, at its last move.
    pub fn new(game: Game) -> Session {
        let study = Study::new(*game.line().start());
        let cursor = Cursor::at(game.line().clone());
        Session::from_parts(game, study, Mode::Play, cursor, None)
    }

    /// The lesson with this key, if there is one.
    pub fn lesson(key: usize) -> Option<Session> {
        let task = Task::Lesson(key);
        Some(Session::exercise(task.lesson()?.position, task))
    }

    /// A puzzle to solve.
    pub fn puzzle(exercise: &Exercise) -> Session {
        Session::exercise(exercise.position, Task::solving(exercise, false))
    }

    /// The model game with this index, if there is one, to be guessed on from so many moves, of which so many were found.
    pub fn guessing(game: usize, moves: usize, found: usize) -> Option<Session> {
        let model = model_games().get(game)?;
        let first_guess = usize::from(model.line.start().turn() != model.winner);
        let line = model.line.beginning(moves.clamp(first_guess, model.line.moves().len() - 1));
        let found = found.min(model.guesses_within(line.moves().len()));
        let mut session = Session::exercise(*line.start(), Task::Guess { game, found });
        session.look_at(line);
        Some(session)
    }

    /// A position in which a player once went wrong, to be tried again. With no proven win, any good move will do.
    pub fn mistake(position: Position, engine: &mut Engine) -> Session {
        let estimated = engine.prove(&position, REVIEW_NODES) != Some(position.turn());
        Session::exercise(position, Task::Puzzle { grade: None, theme: None, set: false, estimated })
    }

    /// An explanation to go through, at its first slide.
    pub fn explanation(why: &Why) -> Session {
        let mut session = Session::exercise(why.position, Task::Why { winner: why.winner, estimated: false });
        let line = |moves: &[Move]| Line::replay(why.position, moves).expect("an explanation's moves are legal");
        for variation in &why.variations {
            session.study.add(&line(&[&[why.played], &variation.moves[..]].concat()));
        }
        session.cursor.slides.clone_from(&why.slides);
        session.show_slide(0);
        session
    }

    /// The same for a puzzle of ours that is an estimate, if this is one.
    pub fn explanation_of_estimate(position: &Position, played: Move, engine: &mut Engine) -> Option<Session> {
        let slides = slides_of_estimate(engine, position, Some(played))?;
        let mut session = Session::exercise(*position, Task::Why { winner: position.turn(), estimated: true });
        session.cursor.slides = slides.into();
        session.show_slide(0);
        Some(session)
    }

    /// Puts a slide of the explanation on the board, if there is one with this index.
    pub(crate) fn show_slide(&mut self, index: usize) {
        let start = *self.cursor.line.start();
        if let Some(Ok(line)) = self.cursor.slides.get(index).map(|slide| Line::replay(start, &slide.moves())) {
            self.look_at(line);
            self.cursor.slide = Some(index);
        }
    }

    /// A task to be done from this position.
    pub fn exercise(position: Position, task: Task) -> Session {
        let mut session = Session::new(Game::new(position, BySide::new(Seat::HERE, Seat::HERE), 0, None));
        session.cursor.task = Some(task);
        session
    }

    /// A session that was stored. All the parts must have the same start.
    pub fn from_parts(game: Game, mut study: Study, mode: Mode, cursor: Cursor, parked: Option<Cursor>) -> Self {
        study.add(game.line());
        study.add(&cursor.line);
        if let Some(parked) = &parked {
            study.add(&parked.line);
        }
        Session { game, study, mode, cursor, parked }
    }

    /// The game itself, wherever the cursor is.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The position on the board.
    pub fn position(&self) -> &Position {
        self.cursor.position()
    }

    /// The moves that lead to it.
    pub fn moves(&self) -> &[Move] {
        self.cursor.moves()
    }

    /// What a move on the board means now.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Every line that was played, taken back, tried or read.
    pub fn study(&self) -> &Study {
        &self.study
    }

    /// The place on the board, and what is under way there.
    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    /// Where the other mode was left.
    pub fn parked(&self) -> Option<&Cursor> {
        self.parked.as_ref()
    }

    /// What a review judges: the game, or if nothing was played, the first line that was tried from its start.
    pub fn main_line(&self) -> Line {
        if self.game.line().moves().is_empty() { self.study.tree().main_line() } else { self.game.line().clone() }
    }

    /// How [`Session::main_line`] ends.
    pub fn main_outcome(&self) -> Option<Outcome> {
        self.main_line().position().outcome().or(self.game.outcome())
    }

    /// The review of [`Session::main_line`], with no move judged yet.
    pub fn review(&self) -> Review {
        Review::new(self.main_outcome()).after_opening(self.study.tree().given_opening())
    }

    /// The sides whose mistakes are the user's own. Whoever only watches may try any move again.
    pub fn own_sides(&self) -> BySide<bool> {
        BySide::from_fn(|side| self.game.is_here(side) || !self.game.is_anyone_here())
    }

    /// Whether the board shows a position of the game.
    pub fn is_on_game(&self) -> bool {
        self.game.line().moves().starts_with(self.moves())
    }

    /// Whether the board shows the game's last position.
    pub fn is_at_end(&self) -> bool {
        self.game.line().moves() == self.moves()
    }

    /// How play has ended at the position on the board, if it has.
    pub fn outcome_here(&self) -> Option<Outcome> {
        let of_the_game = self.game.outcome().filter(|_| self.is_at_end() && self.cursor.task.is_none());
        self.position().outcome().or(of_the_game)
    }

    /// Whether a move on the board would be a move of the game.
    pub fn is_playing(&self) -> bool {
        self.mode == Mode::Play && self.cursor.task.is_none()
    }

    /// Whether no move may be made at the position on the board. An explorer may go on after a resignation.
    pub fn is_over_here(&self) -> bool {
        self.position().winner().is_some() || (self.is_playing() && self.outcome_here().is_some())
    }

    /// Whether the person at the board makes this side's moves.
    pub fn user_moves_for(&self, side: Side) -> bool {
        match self.cursor.task {
            Some(Task::Why { winner, estimated }) => !estimated && side != winner && !self.moves().is_empty(),
            Some(task @ Task::Guess { .. }) => task.model_game().is_some_and(|game| game.winner == side),
            _ if self.is_playing() => self.game.is_here(side),
            _ => self.cursor.opponent != Some(side),
        }
    }

    /// Whether a fair game is under way, so that nothing may help its players or take a move back.
    pub fn is_unaided(&self) -> bool {
        self.game.is_fair && self.game.outcome().is_none()
    }

    /// The side that the time of this turn is charged to: the one that is [to move](Session::side_to_move) where the
    /// game is being played. Nobody is charged while the engine is kept waiting, or where a server judges.
    pub fn side_to_charge(&self) -> Option<Side> {
        let game = &self.game;
        let next_to_move = game.played.side_on_the_clock().filter(|_| !game.is_hosted)?;
        let cursor = if self.mode == Mode::Play { Some(&self.cursor) } else { self.parked.as_ref() };
        let Some(cursor) = cursor.filter(|cursor| cursor.line != *game.line()) else { return Some(next_to_move) };
        let mover = if game.is_fair { next_to_move } else { cursor.position().turn() };
        (game.is_here(mover) && cursor.task.is_none() && cursor.position().winner().is_none()).then_some(mover)
    }

    /// The side that the board shows to move. A fair game takes nothing back, so looking back leaves it the same.
    pub fn side_to_move(&self) -> Side {
        let is_only_looking = self.is_unaided() && self.is_playing();
        if is_only_looking { self.game.line().position().turn() } else { self.cursor.shown_position().turn() }
    }

    /// The side whose clock runs. While the game is explored, the clocks stand.
    pub fn side_on_the_clock(&self) -> Option<Side> {
        self.side_to_charge().filter(|_| self.is_playing())
    }

    /// Whether going back or forward stops at this side's turns. Whoever only watches stops at every move.
    pub(crate) fn is_a_halt(&self, mover: Side) -> bool {
        self.user_moves_for(mover) || !self.game.is_anyone_here()
    }

    /// The number of moves before the place where "back" stops.
    pub fn previous_halt(&self) -> Option<usize> {
        let movers: Vec<Side> = self.cursor.line.turns().map(|(position, _)| position.turn()).collect();
        movers.into_iter().rposition(|mover| self.is_a_halt(mover))
    }

    /// The move that "forward" makes after `moves`: the game's own where it has one, and otherwise the study's.
    pub fn move_after(&self, moves: &[Move]) -> Option<Move> {
        match self.game.line().moves().strip_prefix(moves) {
            Some([next, ..]) => Some(*next),
            Some([]) if self.mode == Mode::Play => None,
            _ => self.study.replies(moves).first().copied(),
        }
    }

    /// Goes over to a mode, at the place where it was left.
    pub fn switch_to(&mut self, mode: Mode) {
        if mode == self.mode {
            return;
        }
        let first_place = if mode == Mode::Play { self.game.line() } else { &self.cursor.line };
        let cursor = self.parked.take().unwrap_or_else(|| Cursor::at(first_place.clone()));
        self.parked = Some(std::mem::replace(&mut self.cursor, cursor));
        self.mode = mode;
    }

    /// Puts the end of a line from the game's start on the board. The task and the opponent stay; all else under way is dropped.
    pub(crate) fn look_at(&mut self, line: Line) {
        self.study.add(&line);
        let slides = std::mem::take(&mut self.cursor.slides);
        self.cursor = Cursor { task: self.cursor.task, opponent: self.cursor.opponent, slides, ..Cursor::at(line) };
    }

    /// Looks at the position after a legal move.
    pub(crate) fn look_past(&mut self, mv: Move) {
        let mut line = self.cursor.line.clone();
        line.play(mv).expect("the move was checked");
        self.look_at(line);
    }

    /// Replaces the comment on the position on the board.
    pub(crate) fn comment(&mut self, text: &str) {
        self.study.set_comment(self.cursor.moves(), text);
    }

    /// Whether the board shows a side line that is not the first at one of its forks. The game is no rival to it.
    pub fn can_promote(&self) -> bool {
        let moves = self.moves();
        let is_side_line = |place: &[Move], mv: Move| !self.game.line().moves().starts_with(&[place, &[mv]].concat());
        moves.iter().enumerate().any(|(count, &mv)| {
            let place = &moves[..count];
            let first = self.study.replies(place).into_iter().find(|&reply| is_side_line(place, reply));
            is_side_line(place, mv) && first != Some(mv)
        })
    }

    /// Makes the line on the board the first side line.
    pub(crate) fn promote(&mut self) {
        self.study.promote(self.cursor.moves());
    }

    /// Deletes the last move on the board, which is none of the game's, with all that follows it.
    pub(crate) fn delete_from_here(&mut self) {
        let deleted = self.moves().to_vec();
        self.study.remove(&deleted);
        self.parked.take_if(|parked| parked.moves().starts_with(&deleted));
        self.cursor = Cursor::at(self.cursor.line.beginning(deleted.len() - 1));
    }

    /// Makes a move of the game at the position on the board. Later moves are taken back, and stay in the study.
    pub(crate) fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position().play(mv)?;
        self.game.go_on_from(&self.cursor.line)?;
        self.game.played.play(mv)?;
        self.follow_game();
        Ok(())
    }

    /// Resigns the game at the position on the board. Later moves are taken back, and stay in the study.
    pub(crate) fn resign(&mut self, loser: Side) -> Result<(), IllegalMove> {
        if self.position().winner().is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.game.go_on_from(&self.cursor.line)?;
        self.game.played.end(Outcome::new(!loser, Ending::Resignation))?;
        self.follow_game();
        Ok(())
    }

    /// The side of another program, if the game stands on the board and waits for its move.
    pub fn awaited_program(&self) -> Option<Side> {
        let mover = self.position().turn();
        let game_waits = self.is_playing() && self.is_at_end() && self.game.outcome().is_none();
        (game_waits && self.game.seats[mover].occupant == Occupant::Program).then_some(mover)
    }

    pub(crate) fn forfeit(&mut self, loser: Side) -> Result<(), IllegalMove> {
        self.game.played.end(Outcome::new(!loser, Ending::Forfeit))?;
        self.follow_game();
        Ok(())
    }

    /// Takes `time` from a side's clock. Returns whether that has ended the game.
    pub(crate) fn spend(&mut self, side: Side, time: Duration) -> bool {
        let was_under_way = self.game.outcome().is_none();
        self.game.played.spend(side, time);
        let has_run_out = was_under_way && self.game.outcome().is_some();
        if has_run_out {
            self.follow_game();
        }
        has_run_out
    }

    /// Takes in the same game as the other player has sent it. Moves that it replaces stay in the study.
    pub fn receive(&mut self, sent: &Game) -> Result<Arrival, IllegalMove> {
        self.switch_to(Mode::Play);
        let ours = self.game.line().moves();
        let theirs = sent.line().moves();
        let resignation = sent.outcome().filter(|outcome| outcome.reason == Ending::Resignation);
        let arrival = if self.game.outcome().is_some() || (ours.starts_with(theirs) && resignation.is_none()) {
            Arrival::Nothing
        } else if theirs.starts_with(ours) || ours.starts_with(theirs) {
            Arrival::Continued
        } else {
            Arrival::Changed
        };
        if arrival != Arrival::Nothing {
            let is_behind = ours.starts_with(theirs);
            let occupants = if self.game.lone_side().is_some() { &self.game.seats } else { &sent.seats };
            let name = |side: Side| self.game.seats[side].name.clone().or(sent.seats[side].name.clone());
            self.game.seats = BySide::from_fn(|side| Seat { occupant: occupants[side].occupant, name: name(side) });
            // They differ only in a game that was stored with no identity, where each device has worked out its own.
            self.game.played.id = sent.played.id;
            if !is_behind {
                self.game.go_on_from(sent.line())?;
            }
            if let Some(outcome) = resignation {
                self.game.played.end(outcome)?;
            }
        }
        self.follow_game();
        Ok(arrival)
    }

    /// Leaves the game for a new one, whose moves so far are those that lead to the position on the board.
    pub(crate) fn begin_new_game(&mut self, id: Option<GameId>, today: Option<NaiveDate>) {
        *self = Session::new(self.game.sequel(self.cursor.line.clone(), today).with_id(id));
    }

    /// Both cursors go to the game's new end.
    fn follow_game(&mut self) {
        self.study.add(self.game.line());
        self.cursor = Cursor::at(self.game.line().clone());
        self.parked = None;
    }
}
