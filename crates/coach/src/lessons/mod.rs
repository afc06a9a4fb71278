//! The path of lessons, and the problems of the teacher's course. Each is one thing to do on the board, and is judged by just what it asks.

mod answer;
mod chapters;
mod handout;
mod measures;
mod path;
mod problems;
mod solved;

use amazons_engine::Engine;
use amazons_rules::{IllegalMove, Move, Position, Square, Squares};

use crate::{
    count::{moves_left, space_lead},
    ideas::{Idea, PlainEnd, doors, gaps},
    puzzles::Exercise,
};
pub use answer::{Choice, Region};
pub use chapters::{CHAPTERS, Chapter};
pub use handout::{Handout, MEETINGS};
pub use measures::{Distances, is_nearer, quarters};
use measures::{cramped, has_shut_in_amazon, is_spread_out};
pub use path::lessons;
pub use solved::{Finding, Solved};

/// What a learner must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Point at this square, by its name.
    Point(Square),
    /// Point at this square, which has the most steps.
    Centre(Square),
    /// Point at a square that no way from one amazon to the other gets round.
    Door,
    /// Point at a door that lies at a gap between two crosses.
    Gap,
    /// Point at the amazon that wins behind a wall.
    Winner,
    /// Point at a square where one more cross leaves a wall that wins for the player.
    Cross,
    /// Mark all these squares.
    Mark(Region),
    /// Say how many moves the player has behind a wall.
    Count,
    /// Choose the move that the rules refuse.
    Illegal([Move; 3]),
    /// Choose the move that wins.
    Best([Move; 3]),
    /// Point at a square that the amazon needs this many moves for: one or two.
    Reach(usize),
    /// Point at the amazon that will run out of moves first.
    RunsOut,
    /// Point at the player's amazon that has fewer steps than this.
    Cramped(usize),
    /// Point at a square that the player is nearer to by queen moves, and the opponent by king moves.
    QueenNotKing,
    /// Point at a square that both need as many queen moves for, and that the player is nearer to by king moves.
    KingDecides,
    /// Make any move.
    AnyMove,
    /// Make this very move.
    Play(Move),
    /// Make any move that lands here.
    Land(Square),
    /// Make any move whose arrow lands here.
    Shoot(Square),
    /// Try something that the rules refuse.
    Try {
        /// How they refuse it.
        refusal: IllegalMove,
        /// The square that the lesson says to try for.
        aim: Square,
    },
    /// Make any move that leaves the opponent without one.
    Trap,
    /// Make any move after which the player gets first to more squares than the opponent.
    MoreRoom,
    /// Make any move that leaves the player an amazon in each quarter of the board.
    SpreadOut,
    /// Make any move after which each of the player's amazons has at least this many steps.
    Free(usize),
    /// Make any move that shuts an amazon of the opponent in for good.
    ShutIn,
    /// Make any move that walls the sides off.
    Wall,
    /// The same, with the arrow at a gap between two crosses.
    CloseGap,
    /// Make any move that walls the sides off, and wins.
    WinningWall,
    /// Make any move that wins.
    Win,
    /// Keep winning, against the most stubborn defence, until the game is over.
    WinGame,
    /// The same with no hints, and from the start again after a mistake.
    WinAlone,
}

/// One task of the path, or one problem of a sheet.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// Its lasting number, by which a stored session knows it. It is not its place on the path.
    pub key: usize,
    /// Its lasting name, for its texts and for remembered progress. A problem has that of its kind.
    pub id: &'static str,
    /// The name of the topic that it belongs to. A problem has none.
    pub topic: &'static str,
    /// Where it starts.
    pub position: Position,
    /// What must be done there.
    pub goal: Goal,
    /// What its first move is to teach, and so its first hint.
    pub idea: Option<Idea>,
}

impl Lesson {
    /// The lesson with this [`key`](Lesson::key).
    pub fn with_key(key: usize) -> Option<Lesson> {
        lessons().iter().chain(problems::problems()).copied().find(|lesson| lesson.key == key)
    }

    /// The lesson with this [`id`](Lesson::id), which must be one.
    pub(crate) fn named(id: &str) -> Lesson {
        *lessons().iter().find(|lesson| lesson.id == id).expect("a lesson's name")
    }

    /// Its place on the path, from 1.
    pub fn number(&self) -> usize {
        1 + lessons().iter().take_while(|lesson| lesson.key != self.key).count()
    }

    /// The right squares, if it asks for a square and not for a move.
    pub fn answers(&self) -> Option<Squares> {
        let position = &self.position;
        let mover = position.turn();
        let squares_where = |holds: &dyn Fn(Distances) -> bool| {
            position.empty().iter().filter(|&square| holds(Distances::to(square, position))).collect()
        };
        match self.goal {
            Goal::Cramped(steps) => Some(cramped(position, mover, steps)),
            Goal::QueenNotKing => Some(squares_where(&|to| is_nearer(to.queen, mover) && is_nearer(to.king, !mover))),
            Goal::KingDecides => {
                Some(squares_where(&|to| to.queen.white == to.queen.black && is_nearer(to.king, mover)))
            }
            Goal::Point(square) | Goal::Centre(square) => Some(square.into()),
            Goal::Door => Some(doors(position)),
            Goal::Gap => Some(gaps(position)),
            Goal::Winner => PlainEnd::of(position).map(|end| position.amazons(!end.loser())),
            Goal::Cross => Some(answer::winning_crosses(position, mover)),
            Goal::Reach(moves) => Some(position.reach(position.turn())[moves - 1]),
            Goal::RunsOut => PlainEnd::of(position).map(|end| position.amazons(end.loser())),
            _ => None,
        }
    }

    /// Whether a legal move does what the lesson asks. `None` where that takes the solver to say.
    pub fn accepts(&self, mv: Move) -> Option<bool> {
        let mover = self.position.turn();
        let after = self.position.play_unchecked(mv);
        match self.goal {
            Goal::Point(_) | Goal::Centre(_) | Goal::Door | Goal::Reach(_) | Goal::RunsOut => Some(false),
            Goal::Cramped(_) | Goal::QueenNotKing | Goal::KingDecides | Goal::Try { .. } => Some(false),
            Goal::Gap | Goal::Winner | Goal::Cross | Goal::Mark(_) => Some(false),
            Goal::Count | Goal::Illegal(_) | Goal::Best(_) => Some(false),
            Goal::SpreadOut => Some(is_spread_out(&after, mover)),
            Goal::Free(steps) => Some(cramped(&after, mover, steps).is_empty()),
            Goal::ShutIn => Some(has_shut_in_amazon(&after, !mover)),
            Goal::AnyMove => Some(true),
            Goal::Play(wanted) => Some(mv == wanted),
            Goal::Land(square) => Some(mv.to == square),
            Goal::Shoot(square) => Some(mv.arrow == square),
            Goal::Trap => Some(after.winner().is_some()),
            Goal::MoreRoom => Some(space_lead(&self.position, mv) > 0),
            Goal::Wall => Some(moves_left(&after).is_some()),
            Goal::CloseGap => Some(moves_left(&after).is_some() && gaps(&self.position).contains(mv.arrow)),
            Goal::WinningWall => Some(PlainEnd::of(&after).is_some_and(|end| end.loser() == after.turn())),
            Goal::Win | Goal::WinGame | Goal::WinAlone => None,
        }
    }

    /// All the right first moves, those that take most room first.
    pub fn solutions(&self) -> Vec<Move> {
        let position = &self.position;
        let mut solutions = match self.goal {
            Goal::Win | Goal::WinGame | Goal::WinAlone => {
                Exercise::of(*position, &mut Engine::default()).map(|exercise| exercise.solutions).unwrap_or_default()
            }
            _ => position.moves().filter(|&mv| self.accepts(mv) == Some(true)).collect(),
        };
        solutions.sort_by_key(|&mv| -space_lead(position, mv));
        solutions
    }
}
