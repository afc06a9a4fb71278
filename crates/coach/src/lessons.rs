//! The course. Each lesson is one thing to do on the board.

use amazons_rules::{IllegalMove, Move, Part, Position, Side, Square, Squares};

/// What a learner must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Point at one of these squares.
    Point(Squares),
    /// Make this very move.
    Play(Move),
    /// Make any move that lands here.
    Land(Square),
    /// Make any move whose arrow lands here.
    Shoot(Square),
    /// Try something that the rules refuse in this way.
    Try(IllegalMove),
    /// Make any move that leaves the opponent without one.
    Trap,
    /// Make any move that wins.
    Win,
    /// Keep winning, against the most stubborn defence, until the game is decided.
    WinGame,
}

/// One task of the course.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Lesson {
    /// Its lasting name, for its texts and for remembered progress.
    pub id: &'static str,
    /// The name of the chapter that it belongs to.
    pub chapter: &'static str,
    /// Where it starts.
    pub position: Position,
    /// What must be done there.
    pub goal: Goal,
}

/// The start of the paper game.
const START: &str = "4q/5/5/5/Q4 w";
/// The same after the first move of the example game.
const AFTER_FIRST_MOVE: &str = "4q/5/5/1Q3/1*3 b";
/// An arrow on C3 blocks the long diagonal.
const CROSS: &str = "4q/5/2*2/5/Q3* w";
/// Black's amazon has one way out of its corner.
const CORNERED: &str = "3*q/3*1/5/5/Q4 w";
/// Arrows put some squares two moves away from White's amazon.
const BEHIND_CROSSES: &str = "4q/5/1**2/2*2/Q1*2 w";
/// The fight for space decides.
const OPEN_GROUND: &str = "2*2/2*1q/*Q3/2***/2*** w";
/// White can build a wall at once, and loses by it.
const HASTY: &str = "3q1/5/**1**/*1Q**/*2** w";
/// White is walled in with two free squares.
const TWO_SQUARES: &str = "***1q/*****/*****/*Q***/1*1** w";

/// The lessons in order.
pub fn lessons() -> Vec<Lesson> {
    let [one_move_away, two_moves_away] = position(BEHIND_CROSSES).reach(Side::White);
    let shot_at_amazon = IllegalMove::AmazonInTheWay { part: Part::Arrow, square: square("e5") };
    let shot_over_arrow = IllegalMove::ArrowInTheWay { part: Part::Arrow, square: square("c3") };
    let step_over_arrow = IllegalMove::ArrowInTheWay { part: Part::Step, square: square("c3") };
    let lesson = |chapter, id, fen, goal| Lesson { id, chapter, position: position(fen), goal };
    vec![
        lesson("squares", "name-b2", START, Goal::Point(square("b2").into())),
        lesson("squares", "name-d5", START, Goal::Point(square("d5").into())),
        lesson("move", "step", START, Goal::Land(square("c3"))),
        lesson("move", "arrow", START, Goal::Shoot(square("d4"))),
        lesson("move", "no-capture", START, Goal::Try(shot_at_amazon)),
        lesson("move", "blocked", CROSS, Goal::Try(shot_over_arrow)),
        lesson("move", "trap", CORNERED, Goal::Trap),
        lesson("example", "example-white", START, play("a1-b2/b1")),
        lesson("example", "example-black", AFTER_FIRST_MOVE, play("e5-d4/e4")),
        lesson("disputes", "shoot-back", START, Goal::Shoot(square("a1"))),
        lesson("disputes", "no-arrow", START, Goal::Try(IllegalMove::NoArrow(square("b2")))),
        lesson("disputes", "no-jump", CROSS, Goal::Try(step_over_arrow)),
        lesson("advice", "reach-one", BEHIND_CROSSES, Goal::Point(one_move_away)),
        lesson("advice", "reach-two", BEHIND_CROSSES, Goal::Point(two_moves_away)),
        lesson("advice", "space", OPEN_GROUND, Goal::Win),
        lesson("advice", "hasty-wall", HASTY, play("c2-b2/c3")),
        lesson("advice", "patient-wall", HASTY, Goal::Win),
        lesson("winning", "two-squares", TWO_SQUARES, Goal::Land(square("a1"))),
        lesson("winning", "first-move", START, Goal::WinGame),
    ]
}

fn position(fen: &str) -> Position {
    fen.parse().expect("a lesson's FEN")
}

fn square(name: &str) -> Square {
    name.parse().expect("a lesson's square")
}

fn play(text: &str) -> Goal {
    Goal::Play(text.parse().expect("a lesson's move"))
}

impl Lesson {
    /// Whether a legal move does what the lesson asks. `None` where that takes the solver to say.
    pub fn accepts(&self, mv: Move) -> Option<bool> {
        match self.goal {
            Goal::Point(_) | Goal::Try(_) => Some(false),
            Goal::Play(wanted) => Some(mv == wanted),
            Goal::Land(square) => Some(mv.to == square),
            Goal::Shoot(square) => Some(mv.arrow == square),
            Goal::Trap => Some(self.position.play_unchecked(mv).winner().is_some()),
            Goal::Win | Goal::WinGame => None,
        }
    }
}
