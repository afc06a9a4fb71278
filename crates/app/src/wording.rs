//! The sentences for what the controller answers.

use amazons_coach::{Goal, Lesson, Point, Theme, lessons};
use amazons_engine::Strength;
use amazons_records::MoveFault;
use amazons_rules::{Move, Part, Squares};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::{
    controller::MAX_COMMENT,
    event::{Arrival, Event, HintStage, Narration, Refusal, SecondChance},
    mistake::Miss,
    seat::{Occupant, Seat},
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
    /// A wrong one, which is on the board.
    Setback,
    /// The request was not carried out.
    Refusal,
}

/// An event in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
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

    /// The point that it makes of the board, if any.
    pub fn point(&self) -> Option<Point> {
        match *self {
            Event::Point(point) => Some(point),
            Event::Slide(slide, _) => slide.point,
            Event::Annotated(note) => note.point,
            _ => None,
        }
    }

    fn tone(&self) -> Tone {
        match self {
            Event::Played { .. } => Tone::Played,
            Event::Refused(_) => Tone::Refusal,
            Event::Missed { .. } => Tone::Setback,
            Event::Right | Event::LessonDone(_) | Event::PuzzleDone | Event::RetryDone => Tone::Praise,
            Event::Guessed | Event::GuessedAsWell(_) | Event::GuessingDone { .. } => Tone::Praise,
            _ => Tone::Info,
        }
    }

    fn text(&self, language: Language) -> String {
        match self {
            Event::Played { side, mv } => say!(language, "played", side = side, played = mv),
            Event::NewGame => say!(language, "new-game-from-here"),
            Event::Refused(refusal) => refusal.text(language),
            Event::HintIdea { idea, is_small } => language.idea_hint(*idea, *is_small),
            Event::Hint { mv, stage } => hint(*mv, *stage, language),
            Event::HintInLostPosition => say!(language, "hint-lost"),
            Event::HintSquare(square) => say!(language, "hint-point", square = square),
            Event::Reminder(lesson) => language.lesson(lesson).task,
            Event::Right => say!(language, "right"),
            Event::Missed { miss, .. } => miss.text(language),
            Event::Point(point) | Event::Reason(point) => language.point(point),
            Event::Solved(solved) => language.finding(solved),
            Event::Found(idea) => say!(language, "idea-found", idea = language.idea(*idea)),
            Event::Punishing => say!(language, "miss-watch"),
            Event::TryAgain(chance) => chance.text(language),
            Event::Narrated(narration) => narration.text(language),
            Event::Slide(slide, side) => language.slide(slide, *side),
            Event::End(end) => language.plain_end(*end),
            Event::Room(room) => language.room(*room),
            Event::LessonDone(lesson) => lesson_done(lesson, language),
            Event::PuzzleDone => say!(language, "puzzle-done"),
            Event::Guessed => say!(language, "guess-same"),
            Event::GuessedAsWell(mv) => say!(language, "guess-as-good", played = mv),
            Event::Annotated(note) => language.annotation(note),
            Event::GuessingDone { winner, found, of } => {
                say!(language, "guess-done", side = winner, found = found, count = of)
            }
            Event::RetryDone => say!(language, "retry-done"),
            Event::PlayingOn => say!(language, "playing-on"),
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
            Event::Hint { mv, stage: HintStage::Step } => Squares::from(mv.from) | mv.to,
            Event::Hint { mv, stage: HintStage::Arrow } => Squares::from(mv.from) | mv.to | mv.arrow,
            Event::HintSquare(square) => square.into(),
            Event::Solved(ref solved) => solved.shading.framed,
            Event::Missed { exits: squares, .. } => squares,
            Event::LessonDone(Lesson { goal: Goal::Try { refusal, .. }, .. }) => {
                refusal.culprit().into_iter().collect()
            }
            Event::LessonDone(lesson) if lesson.place().is_none() => lesson.answers().unwrap_or_default(),
            _ => self.point().map(|point| point.framed()).unwrap_or_default(),
        }
    }
}

/// Doing as one is told is no feat, and some such moves are bad ones.
fn lesson_done(lesson: &Lesson, language: Language) -> String {
    let text = language.lesson(lesson).done;
    match lesson.goal {
        _ if lesson.place().is_some() => text,
        Goal::AnyMove | Goal::Play(_) | Goal::Land(_) | Goal::Shoot(_) | Goal::Try { .. } => text,
        _ => say!(language, "lesson-right", text = text),
    }
}

fn hint(mv: Move, stage: HintStage, language: Language) -> String {
    match stage {
        HintStage::Step => say!(language, "hint-step", from = mv.from, to = mv.to),
        HintStage::Arrow => say!(language, "hint-arrow", to = mv.to, arrow = mv.arrow),
    }
}

impl Miss {
    fn text(self, language: Language) -> String {
        match self {
            Miss::Loses => say!(language, "miss-loses"),
            Miss::Weaker => say!(language, "miss-weaker"),
            Miss::NoTrap => say!(language, "miss-no-trap"),
            Miss::NoRoom => say!(language, "miss-no-room"),
            Miss::NoWall => say!(language, "miss-no-wall"),
            Miss::GapOpen => say!(language, "miss-gap-open"),
            Miss::Crowded => say!(language, "miss-crowded"),
            Miss::Cramped => say!(language, "miss-cramped"),
            Miss::NotShutIn => say!(language, "miss-not-shut-in"),
        }
    }
}

impl SecondChance {
    fn text(self, language: Language) -> String {
        match self {
            SecondChance::Plain => say!(language, "try-again"),
            SecondChance::Change(Part::Step) => say!(language, "try-another-step"),
            SecondChance::Change(Part::Arrow) => say!(language, "try-another-arrow"),
            SecondChance::FromStart => say!(language, "try-from-start"),
        }
    }
}

impl Narration {
    fn text(self, language: Language) -> String {
        match self {
            Narration::Before => say!(language, "why-before"),
            Narration::Made(side) => say!(language, "why-made", side = side),
            Narration::Tries(side) => say!(language, "why-tries", side = side),
            Narration::Answers(side) => say!(language, "why-answers", side = side),
        }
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
            Refusal::ExplainersTurn(side) => say!(language, "why-wait", side = side),
            Refusal::NoProvenMove => say!(language, "why-no-more"),
            Refusal::NotASquare => say!(language, "wrong-not-a-move"),
            Refusal::WrongSquare(square) => say!(language, "wrong-square", square = square),
            Refusal::WrongDistance { moves, .. } => {
                let moves = match moves {
                    Some(1) => "one",
                    Some(_) => "two",
                    None => "more",
                };
                say!(language, "wrong-reach", moves = moves)
            }
            Refusal::NotTheCentre(_) => say!(language, "wrong-centre"),
            Refusal::NotTheDoor(_) => say!(language, "wrong-door"),
            Refusal::StillOpen(_) => say!(language, "wrong-gap"),
            Refusal::LosingCross(_) => say!(language, "wrong-cross"),
            Refusal::NotTheWinner(_) => say!(language, "wrong-winner"),
            Refusal::WrongMarks { extra, missing } => say!(language, "wrong-marks", extra = extra, missing = missing),
            Refusal::WrongChoice => say!(language, "wrong-choice"),
            Refusal::NotAChoice => say!(language, "choose-answer"),
            Refusal::Taken(_) => say!(language, "wrong-taken"),
            Refusal::WrongAmazon(_) => say!(language, "wrong-amazon"),
            Refusal::NotAnAmazon => say!(language, "wrong-not-an-amazon"),
            Refusal::NotOwnAmazon => say!(language, "wrong-not-own"),
            Refusal::HasRoom { steps, .. } => say!(language, "wrong-has-room", steps = steps),
            Refusal::OtherDistances { square, distances } => {
                let [queen, king] = [distances.queen, distances.king].map(|by_side| by_side.map(distance));
                say!(
                    language,
                    "wrong-distances",
                    square = square,
                    wq = queen.white,
                    bq = queen.black,
                    wk = king.white,
                    bk = king.black
                )
            }
            Refusal::NoStudy => say!(language, "no-study"),
            Refusal::NotASideLine => say!(language, "not-a-side-line"),
            Refusal::CommentTooLong => say!(language, "comment-too-long", limit = MAX_COMMENT),
            Refusal::WrongMove => say!(language, "wrong-task"),
        }
    }

    fn squares(&self) -> Squares {
        match *self {
            Refusal::Move(MoveFault::Illegal(illegal)) => illegal.culprit().into_iter().collect(),
            Refusal::Trapped(square) | Refusal::WrongSquare(square) | Refusal::WrongDistance { square, .. } => {
                square.into()
            }
            Refusal::Taken(square) | Refusal::WrongAmazon(square) => square.into(),
            Refusal::HasRoom { square, .. } | Refusal::OtherDistances { square, .. } => square.into(),
            Refusal::StillOpen(square) | Refusal::LosingCross(square) | Refusal::NotTheWinner(square) => square.into(),
            Refusal::NotTheCentre(square) | Refusal::NotTheDoor(square) => square.into(),
            _ => Squares::EMPTY,
        }
    }
}

fn distance(moves: Option<usize>) -> String {
    moves.map_or("∞".to_owned(), |moves| moves.to_string())
}

impl Status {
    /// The line to show with the board.
    pub fn text(self, language: Language) -> String {
        match self {
            Status::Turn(side) => say!(language, "turn", side = side),
            Status::ChooseLanding(square) => say!(language, "choose-landing", square = square),
            Status::ChooseArrow(square) => say!(language, "choose-arrow", square = square),
            Status::ChooseSquare => say!(language, "choose-square"),
            Status::ChooseAmazon => say!(language, "choose-amazon"),
            Status::MarkSquares => say!(language, "choose-marks"),
            Status::ChooseAnswer => say!(language, "choose-answer"),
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
            Task::Lesson(_) => {
                let lesson = self.task.lesson()?;
                let topic = language.lesson(&lesson).topic;
                if let Some((handout, number)) = lesson.place() {
                    let count = handout.problems().len();
                    let title = say!(language, "problem-title", sheet = topic, number = number, count = count);
                    return Some(if lesson.is_starred() { format!("{title} ★") } else { title });
                }
                Some(say!(language, "lesson-title", number = lesson.number(), count = lessons().len(), topic = topic))
            }
            Task::Puzzle { set: true, .. } => Some(say!(language, "ui-homework")),
            Task::Puzzle { grade, .. } => Some(say!(language, "puzzle-title", grade = grade?)),
            Task::Why { estimated: true, .. } => Some(say!(language, "why-title-estimated")),
            Task::Why { winner, .. } => Some(say!(language, "why-title", wins = winner == self.first_mover)),
            Task::Guess { .. } => {
                let game = self.task.model_game()?;
                let number = game.guesses_within(self.move_number);
                Some(say!(language, "guess-title", number = number, count = game.guesses()))
            }
            Task::Retry => None,
        }
    }

    /// What to do.
    pub fn text(self, language: Language) -> String {
        let side = self.first_mover;
        match self.task {
            Task::Lesson(_) => self.task.lesson().map(|lesson| language.lesson(&lesson).task).unwrap_or_default(),
            Task::Puzzle { theme: Some(Theme::Trap), .. } => say!(language, "puzzle-task-trap", side = side),
            Task::Puzzle { estimated: true, .. } => say!(language, "puzzle-task-estimated", side = side),
            Task::Puzzle { .. } => say!(language, "puzzle-task", side = side),
            Task::Why { .. } => String::new(),
            Task::Guess { .. } => {
                self.task.model_game().map(|game| say!(language, "guess-task", side = game.winner)).unwrap_or_default()
            }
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
            Occupant::Engine(Strength::Best) => say!(language, "player-best"),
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
