//! What a request did, as facts. `wording` puts them into sentences.

use amazons_coach::{Annotation, Distances, Idea, Lesson, PlainEnd, Point, Slide, Solved};
use amazons_records::{MoveFault, Note};
use amazons_rules::{BySide, IllegalMove, Move, Part, Side, Square, Squares};

use crate::mistake::Miss;

/// Something that happened during a request.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub enum Event {
    /// A move was made on the board.
    Played { side: Side, mv: Move },
    /// The session has left its game, which is as it was, for a new one that starts with the same moves.
    NewGame,
    /// The request was not carried out.
    Refused(Refusal),
    /// The first hint: what to look for, on a board of a notebook's size or on another.
    HintIdea { idea: Idea, is_small: bool },
    /// So much of a good move is given away.
    Hint { mv: Move, stage: HintStage },
    /// No move wins, so the hint is for the best defence.
    HintInLostPosition,
    /// The square that a lesson asks for.
    HintSquare(Square),
    /// A lesson has no better hint than its own text.
    Reminder(Lesson),
    /// A move of a puzzle keeps the win, and the puzzle goes on.
    Right,
    /// A wrong answer is on the board. If it was to be a trap or a wall, these squares are the way out.
    Missed { miss: Miss, exits: Squares },
    /// What the board shows of the move that was just made.
    Point(Point),
    /// Why the move that has been given away is good. It is not on the board.
    Reason(Point),
    /// What the board shows of the answer to a problem.
    Solved(Box<Solved>),
    /// The first move of a solution has this idea.
    Found(Idea),
    /// Its punishment is being played.
    Punishing,
    /// The wrong answer has been taken back.
    TryAgain(SecondChance),
    /// What the board shows of an explanation's proof.
    Narrated(Narration),
    /// The board shows this slide of the explanation of a move by this side.
    Slide(Slide, Side),
    /// The board shows a trap, or a wall to count.
    End(PlainEnd),
    /// Each side gets first to this many squares.
    Room(BySide<usize>),
    /// A lesson is done.
    LessonDone(Lesson),
    /// A puzzle is solved.
    PuzzleDone,
    /// The move of a model game was guessed.
    Guessed,
    /// This other move was, and it is about as good.
    GuessedAsWell(Move),
    /// The note on the move of a model game that was just made.
    Annotated(Annotation),
    /// That game is decided, and so many of its winner's moves were found.
    GuessingDone { winner: Side, found: usize, of: usize },
    /// A second try has found a good move.
    RetryDone,
    /// The computer answers the moves of the side line that this has begun.
    PlayingOn,
    /// The reader of a record assumed or left out something.
    Assumed(Note),
    /// A record held this many games, and the first was opened.
    FirstOfSeveral(usize),
    /// A link has brought a game that is played by sending links.
    Arrived(Arrival),
    /// A position was sent to be solved, and no win is proven in it, so it is to be played out instead.
    NoPuzzle,
}

/// How to go on after a wrong answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondChance {
    /// From where it was made.
    Plain,
    /// Likewise, with this half of the move changed.
    Change(Part),
    /// From the start of the task.
    FromStart,
}

/// A stage of an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Narration {
    /// The move has yet to be made.
    Before,
    /// This side has just made it.
    Made(Side),
    /// The loser has defended.
    Tries(Side),
    /// The winner has answered.
    Answers(Side),
}

/// What a link means for a game that is played by sending links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The game is new here, and the user plays this side.
    Invitation(Side),
    /// The game goes on from where it stood.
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
pub enum HintStage {
    /// The step.
    Step,
    /// The whole move.
    Arrow,
}

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq)]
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
    /// The task is to be done alone.
    NoHints,
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
    /// The user is exploring or watching, and has no game to give up.
    CannotResign,
    /// The game cannot be finished for the players yet.
    NotDecided,
    /// In an explanation it is the turn of this side, for which the user does not move.
    ExplainersTurn(Side),
    /// An explanation has come to a position where no winning move can be proven.
    NoProvenMove,
    /// The lesson asks for a square, and got a move.
    NotASquare,
    /// The lesson asks for one particular square, and got this.
    WrongSquare(Square),
    /// The lesson asks for a square at another distance than this one, which takes `moves` if it takes one or two.
    WrongDistance {
        square: Square,
        moves: Option<usize>,
    },
    /// The lesson asks for the centre, and got this.
    NotTheCentre(Square),
    /// The lesson asks for the door, and got this.
    NotTheDoor(Square),
    /// The problem asks for a cross that closes the way, and one here does not.
    StillOpen(Square),
    /// One here does, but the wall loses.
    LosingCross(Square),
    /// The problem asks for the amazon that wins, and got the other.
    NotTheWinner(Square),
    /// So many of the marks are wrong, and so many are lacking.
    WrongMarks {
        extra: usize,
        missing: usize,
    },
    WrongChoice,
    /// The task is not answered in this way.
    NotAChoice,
    /// The lesson asks for a free square, and got this.
    Taken(Square),
    /// The lesson asks for the amazon that runs out first, and got the other.
    WrongAmazon(Square),
    /// The lesson asks for an amazon, and got a square with none.
    NotAnAmazon,
    /// The lesson asks for an amazon of the player's, and got something else.
    NotOwnAmazon,
    /// The lesson asks for the most cramped amazon, and got one with so many steps.
    HasRoom {
        square: Square,
        steps: usize,
    },
    /// The lesson asks for a square at other distances than these.
    OtherDistances {
        square: Square,
        distances: Distances,
    },
    /// A task has no study to change.
    NoStudy,
    /// The game's own moves cannot be promoted or deleted.
    NotASideLine,
    CommentTooLong,
    /// The move is legal, but not what the lesson asks.
    WrongMove,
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
