//! What a request did, as facts. `wording` puts them into sentences.

use amazons_coach::{Judgement, Lesson, MoveCount, Theme};
use amazons_records::{MoveFault, Note};
use amazons_rules::{BySide, IllegalMove, Move, Side, Square, Squares};

/// Something that happened during a request.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A move was made on the board.
    Played { side: Side, mv: Move },
    /// The session has left its game, which is as it was, for a new one that starts with the same moves.
    NewGame,
    /// The request was not carried out.
    Refused(Refusal),
    /// So much of a good move is given away.
    Hint { mv: Move, stage: HintStage },
    /// No move wins, so the hint is for the best defence.
    HintInLostPosition,
    /// The square that a lesson asks for.
    HintSquare(Square),
    /// A lesson has no better hint than its own text.
    Reminder(Lesson),
    /// A move of a puzzle keeps the win, and the puzzle goes on.
    Right(Move),
    /// A puzzle has reached its wall, with these moves left.
    WalledOff { counts: BySide<MoveCount>, mover: Side },
    /// A lesson is done. These squares were right answers.
    LessonDone { lesson: Lesson, answers: Squares },
    /// A puzzle is solved.
    PuzzleDone(Option<Theme>),
    /// A second try has found a good move.
    RetryDone,
    /// The reader of a record assumed or left out something.
    Assumed(Note),
    /// A record held this many games, and the first was opened.
    FirstOfSeveral(usize),
    /// A link has brought a game that is played by sending links.
    Arrived(Arrival),
    /// A position was sent to be solved, and no win is proven in it, so it is to be played out instead.
    NoPuzzle,
}

/// What a link means for a game that is played by sending links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arrival {
    /// The game is new here, and the user plays this side.
    Invitation(Side),
    /// It goes on from where it stood.
    Continued,
    /// A move that was made has been replaced.
    Changed,
    /// The link is an old one.
    Nothing,
    /// The link is one that the user sent.
    Own,
}

/// How much of a move a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HintStage {
    /// The amazon, and which way to look.
    Direction,
    /// The step.
    Step,
    /// The whole move.
    Arrow,
}

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Refusal {
    /// The input is no move, or breaks a rule.
    Move(MoveFault),
    /// The chosen amazon has no step.
    Trapped(Square),
    ComputersTurn,
    /// The side to move is played elsewhere.
    OpponentsTurn,
    /// A fair game allows no help and no take-back.
    FairGame,
    /// A puzzle that someone has set has no hints.
    NoHints,
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
    /// The user is exploring or watching, and has no game to give up.
    CannotResign,
    /// The game cannot be finished for the players yet.
    NotDecided,
    /// The lesson or puzzle is done already.
    TaskOver,
    /// The lesson asks for a square, and got a move.
    NotASquare,
    /// The lesson asks for one particular square, and got this.
    WrongSquare(Square),
    /// The lesson asks for a square at another distance than this one, which takes `moves` if it takes one or two.
    WrongDistance {
        square: Square,
        moves: Option<usize>,
    },
    /// The move was to trap the other amazon, and leaves it these exits.
    NoTrap {
        played: Move,
        exits: Squares,
    },
    /// The move is legal, but not what the lesson asks.
    WrongMove(Move),
    /// The move was to be a good one.
    BadMove(Box<Judgement>),
}

impl From<MoveFault> for Refusal {
    fn from(fault: MoveFault) -> Refusal {
        Refusal::Move(fault)
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Refusal {
        Refusal::Move(illegal.into())
    }
}
