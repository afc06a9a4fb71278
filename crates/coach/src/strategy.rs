//! How to win the notebook game, in rules that fit on one page. The test player in `tests/strategy.rs` follows them.

use amazons_rules::{Line, Move, Position};

use crate::{
    ideas::{Idea, achievement, fault, merit},
    lessons::Lesson,
    why::{Role, Slide, first_move},
};

/// A game in which White follows the rules, against level 5.
const GAME: &str = "a1-c3/d4 e5-b5/b1 c3-c4/b4 b5-a4/a2 c4-b3/d5 a4-b5/a5 b3-c2/c4 b5-a4/a3 c2-d1/b3";

/// A move with what there is to see after it.
#[derive(Clone, Copy, Debug)]
pub struct Illustration {
    /// The position before the move.
    pub position: Position,
    /// The move, and its point.
    pub slide: Slide,
}

/// The page "How to win".
#[derive(Clone, Debug)]
pub struct Strategy {
    /// The first move, and then the rules in the order in which they are tried. Each idea has one text.
    pub rules: Vec<(Idea, Illustration)>,
    /// White's moves of one game, each with the move of Black's that came before it.
    pub game: Vec<(Option<Move>, Illustration)>,
}

/// The page, with a picture from a lesson for each rule.
pub fn strategy() -> Strategy {
    let rules = vec![
        (Idea::Centre, to_follow("first-move", &first_move().to_string())),
        (Idea::Trap, to_follow("trap", "a1-e1/e4")),
        (Idea::Wall, to_follow("cut-wisely", "b2-c1/c4")),
        (Idea::Space, to_follow("space-again", "d5-b3/c2")),
        (Idea::LookAhead, to_avoid("look-ahead", "d3-c2/d3 c3-b2/c3", "d3-c2/b2")),
        (Idea::Waste, to_avoid("fill", "b1-c1/b1", "b1-a1/d1")),
    ];
    let game = Line::replay(Position::paper(), &moves(GAME)).expect("the game is legal");
    let note = |(ply, (position, played)): (usize, (Position, Move))| {
        let slide = Slide::new(Role::Wins, played, achievement(&position, played));
        (ply.checked_sub(1).map(|before| game.moves()[before]), Illustration { position, slide })
    };
    Strategy { rules, game: game.turns().enumerate().step_by(2).map(note).collect() }
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().expect("a move")).collect()
}

fn to_follow(lesson: &str, good: &str) -> Illustration {
    let (position, good) = (Lesson::named(lesson).position, moves(good)[0]);
    Illustration { position, slide: Slide::new(Role::Wins, good, merit(&position, good, None, None)) }
}

/// `line` is a bad move, with its answer if that is needed.
fn to_avoid(lesson: &str, line: &str, good: &str) -> Illustration {
    let (position, line) = (Lesson::named(lesson).position, moves(line));
    let point = fault(&position, line[0], &moves(good), &line[1..]).map(|(point, _)| point);
    Illustration { position, slide: Slide::new(Role::Loses, line[0], point) }
}
