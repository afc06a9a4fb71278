//! The sentences for what the controller answers.

use amazons_coach::{Judgement, Theme, lessons};
use amazons_engine::Strength;
use amazons_records::MoveFault;
use amazons_rules::{IllegalMove, Move, Square, Squares};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::{
    event::{Arrival, Event, HintStage, Refusal},
    game::{Occupant, Seat},
    task::Task,
    view::{Assignment, Decided, Status},
};

/// What kind of thing a message says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// A move was made.
    Played,
    /// A hint or a remark.
    Info,
    /// A right answer.
    Praise,
    /// The request was not carried out.
    Refusal,
}

/// An event in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Message {
    /// What kind it is.
    pub tone: Tone,
    /// The sentence.
    pub text: String,
    /// The squares that it speaks of, to point out.
    pub squares: Squares,
}

impl Event {
    /// What to tell the player.
    pub fn message(&self, language: Language) -> Message {
        Message { tone: self.tone(), text: self.text(language), squares: self.squares() }
    }

    fn tone(&self) -> Tone {
        match self {
            Event::Played { .. } => Tone::Played,
            Event::Refused(_) => Tone::Refusal,
            Event::Right(_) | Event::LessonDone { .. } | Event::PuzzleDone(_) | Event::RetryDone => Tone::Praise,
            _ => Tone::Info,
        }
    }

    fn text(&self, language: Language) -> String {
        match self {
            Event::Played { side, mv } => say!(language, "played", side = side, played = mv),
            Event::NewGame => say!(language, "new-game-from-here"),
            Event::Refused(refusal) => refusal.text(language),
            Event::Hint { mv, stage } => hint(*mv, *stage, language),
            Event::HintInLostPosition => say!(language, "hint-lost"),
            Event::HintSquare(square) => say!(language, "hint-point", square = square),
            Event::Reminder(lesson) => language.lesson(lesson).task,
            Event::Right(mv) => say!(language, "right", played = mv),
            Event::WalledOff { counts, mover } => language.moves_left(*counts, *mover),
            Event::LessonDone { lesson, .. } => language.lesson(lesson).done,
            Event::PuzzleDone(None) => say!(language, "puzzle-done"),
            Event::PuzzleDone(Some(theme)) => {
                let theme = say!(language, "puzzle-theme", theme = language.theme(*theme));
                format!("{} {theme}", say!(language, "puzzle-done"))
            }
            Event::RetryDone => say!(language, "retry-done"),
            Event::Assumed(note) => language.note(note),
            Event::FirstOfSeveral(count) => say!(language, "first-of-several", count = count),
            Event::Arrived(Arrival::Invitation(side)) => say!(language, "arrived-invitation", side = side),
            Event::Arrived(Arrival::Continued) => say!(language, "arrived-continued"),
            Event::Arrived(Arrival::Changed) => say!(language, "arrived-changed"),
            Event::Arrived(Arrival::Nothing) => say!(language, "arrived-nothing"),
            Event::Arrived(Arrival::Own) => say!(language, "arrived-own"),
            Event::NoPuzzle => say!(language, "no-puzzle"),
        }
    }

    fn squares(&self) -> Squares {
        match *self {
            Event::Refused(ref refusal) => refusal.squares(),
            Event::Hint { mv, stage: HintStage::Direction } => mv.from.into(),
            Event::Hint { mv, stage: HintStage::Step } => Squares::from(mv.from) | mv.to,
            Event::Hint { mv, stage: HintStage::Arrow } => Squares::from(mv.from) | mv.to | mv.arrow,
            Event::HintSquare(square) => square.into(),
            Event::LessonDone { answers, .. } => answers,
            _ => Squares::EMPTY,
        }
    }
}

fn hint(mv: Move, stage: HintStage, language: Language) -> String {
    match stage {
        HintStage::Direction => language.hint_direction(mv),
        HintStage::Step => say!(language, "hint-step", from = mv.from, to = mv.to),
        HintStage::Arrow => say!(language, "hint-arrow", arrow = mv.arrow, whole = mv),
    }
}

impl Refusal {
    fn text(&self, language: Language) -> String {
        match self {
            Refusal::Move(fault) => language.move_fault(fault),
            Refusal::Trapped(square) => say!(language, "trapped", square = square),
            Refusal::ComputersTurn => say!(language, "computers-turn"),
            Refusal::OpponentsTurn => say!(language, "opponents-turn"),
            Refusal::FairGame => say!(language, "fair-game"),
            Refusal::NoHints => say!(language, "no-hints"),
            Refusal::NothingToUndo => say!(language, "nothing-to-undo"),
            Refusal::NothingToRedo => say!(language, "nothing-to-redo"),
            Refusal::NothingToRetry => say!(language, "retry-nothing"),
            Refusal::CannotResign => say!(language, "cannot-resign"),
            Refusal::NotDecided => say!(language, "cannot-finish"),
            Refusal::TaskOver => say!(language, "task-over"),
            Refusal::NotASquare => say!(language, "wrong-not-a-move"),
            Refusal::WrongSquare(square) => say!(language, "wrong-square", square = square),
            Refusal::WrongDistance { square, moves } => {
                let moves = match moves {
                    Some(1) => "one",
                    Some(_) => "two",
                    None => "more",
                };
                say!(language, "wrong-reach", square = square, moves = moves)
            }
            Refusal::NoTrap { played, exits } => say!(language, "wrong-trap", played = played, squares = exits),
            Refusal::WrongMove(played) => say!(language, "wrong-task", played = played),
            Refusal::BadMove(judgement) => bad_move(judgement, language),
        }
    }

    fn squares(&self) -> Squares {
        match *self {
            Refusal::Move(MoveFault::Illegal(illegal)) => culprit(illegal).into_iter().collect(),
            Refusal::Trapped(square) | Refusal::WrongSquare(square) | Refusal::WrongDistance { square, .. } => {
                square.into()
            }
            Refusal::NoTrap { exits, .. } => exits,
            _ => Squares::EMPTY,
        }
    }
}

fn bad_move(judgement: &Judgement, language: Language) -> String {
    let mut sentences = vec![say!(language, "wrong", played = judgement.played)];
    sentences.extend(language.criticism(judgement));
    sentences.push(say!(language, "try-again"));
    sentences.join(" ")
}

/// The square that makes a move illegal.
fn culprit(illegal: IllegalMove) -> Option<Square> {
    match illegal {
        IllegalMove::ArrowInTheWay { square, .. }
        | IllegalMove::AmazonInTheWay { square, .. }
        | IllegalMove::NotStraight { to: square, .. }
        | IllegalMove::NotYourAmazon(square)
        | IllegalMove::NoArrow(square) => Some(square),
        _ => None,
    }
}

impl Status {
    /// The line to show with the board.
    pub fn text(self, language: Language) -> String {
        match self {
            Status::Turn(side) => say!(language, "turn", side = side),
            Status::ChooseLanding(square) => say!(language, "choose-landing", square = square),
            Status::ChooseArrow(square) => say!(language, "choose-arrow", square = square),
            Status::ChooseSquare => say!(language, "choose-square"),
            Status::LookingBack => say!(language, "looking-back"),
            Status::SideLine => say!(language, "side-line"),
            Status::Over(outcome) => language.outcome(outcome),
        }
    }
}

impl Decided {
    /// Why the game is decided.
    pub fn text(self, language: Language) -> String {
        match self {
            Decided::WalledOff { counts, mover } => language.moves_left(counts, mover),
            Decided::Proven(side) => say!(language, "decided", side = side),
        }
    }
}

impl Assignment {
    /// Its heading, if it has one.
    pub fn title(self, language: Language) -> Option<String> {
        match self.task {
            Task::Lesson(index) => {
                let chapter = language.lesson(&self.task.lesson()?).chapter;
                Some(say!(language, "lesson-title", number = index + 1, count = lessons().len(), chapter = chapter))
            }
            Task::Puzzle { set: true, .. } => Some(say!(language, "ui-homework")),
            Task::Puzzle { grade, .. } => Some(say!(language, "puzzle-title", grade = grade?)),
            Task::Retry => None,
        }
    }

    /// What to do.
    pub fn text(self, language: Language) -> String {
        let side = self.first_mover;
        match self.task {
            Task::Lesson(_) => self.task.lesson().map(|lesson| language.lesson(&lesson).task).unwrap_or_default(),
            Task::Puzzle { theme: Some(Theme::Trap), .. } => say!(language, "puzzle-task-trap", side = side),
            Task::Puzzle { .. } => say!(language, "puzzle-task", side = side),
            Task::Retry => say!(language, "retry", number = self.move_number),
        }
    }
}

impl Occupant {
    /// What kind of player this is.
    pub fn text(self, language: Language) -> String {
        match self {
            Occupant::Here => say!(language, "player-human"),
            Occupant::Elsewhere => say!(language, "player-elsewhere"),
            Occupant::Engine(Strength::Level(level)) => say!(language, "player-level", level = level.number()),
            Occupant::Engine(_) => say!(language, "player-best"),
            Occupant::Program => say!(language, "player-program"),
        }
    }
}

impl Seat {
    /// The player's name, or else their kind.
    pub fn text(&self, language: Language) -> String {
        self.name.clone().unwrap_or_else(|| self.occupant.text(language))
    }
}
