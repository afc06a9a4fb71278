//! The course. Each lesson is one thing to do on the board.

use amazons_rules::{IllegalMove, Move, Part, Position, Square, Squares};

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

/// The lessons in order.
pub fn lessons() -> Vec<Lesson> {
    const START: &str = "4q/5/5/5/Q4 w";
    const CROSS: &str = "4q/5/2*2/5/Q3* w";
    const BEHIND_CROSSES: &str = "4q/5/1**2/2*2/Q1*2 w";
    const HASTY: &str = "3q1/5/**1**/*1Q**/*2** w";
    let position = |fen: &str| -> Position { fen.parse().expect("a lesson's FEN") };
    let square = |name: &str| -> Square { name.parse().expect("a lesson's square") };
    let play = |text: &str| Goal::Play(text.parse().expect("a lesson's move"));
    let blocked = |part, name| Goal::Try(IllegalMove::ArrowInTheWay { part, square: square(name) });
    let [one_move, two_moves] = position(BEHIND_CROSSES).reach(amazons_rules::Side::White);
    [
        ("squares", "name-b2", START, Goal::Point(square("b2").into())),
        ("squares", "name-d5", START, Goal::Point(square("d5").into())),
        ("move", "step", START, Goal::Land(square("c3"))),
        ("move", "arrow", START, Goal::Shoot(square("d4"))),
        (
            "move",
            "no-capture",
            START,
            Goal::Try(IllegalMove::AmazonInTheWay { part: Part::Arrow, square: square("e5") }),
        ),
        ("move", "blocked", CROSS, blocked(Part::Arrow, "c3")),
        ("move", "trap", "3*q/3*1/5/5/Q4 w", Goal::Trap),
        ("example", "example-white", START, play("a1-b2/b1")),
        ("example", "example-black", "4q/5/5/1Q3/1*3 b", play("e5-d4/e4")),
        ("disputes", "shoot-back", START, Goal::Shoot(square("a1"))),
        ("disputes", "no-arrow", START, Goal::Try(IllegalMove::NoArrow(square("b2")))),
        ("disputes", "no-jump", CROSS, blocked(Part::Step, "c3")),
        ("advice", "reach-one", BEHIND_CROSSES, Goal::Point(one_move)),
        ("advice", "reach-two", BEHIND_CROSSES, Goal::Point(two_moves)),
        ("advice", "space", "2*2/2*1q/*Q3/2***/2*** w", Goal::Win),
        ("advice", "hasty-wall", HASTY, play("c2-b2/c3")),
        ("advice", "patient-wall", HASTY, Goal::Win),
        ("winning", "two-squares", "***1q/*****/*****/*Q***/1*1** w", Goal::Land(square("a1"))),
        ("winning", "first-move", START, Goal::WinGame),
    ]
    .map(|(chapter, id, fen, goal)| Lesson { id, chapter, position: position(fen), goal })
    .into()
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
