//! The lessons, topic by topic. A released lesson keeps its key, its name and its position.

use std::sync::LazyLock;

use amazons_rules::{IllegalMove, Part, Square};

use super::{Goal, Lesson};
use crate::ideas::Idea;

/// A lesson's key, name, FEN, goal and idea.
type Row = (usize, &'static str, &'static str, Goal, Option<Idea>);

/// The start of the paper game.
const START: &str = "4q/5/5/5/Q4 w";
/// An arrow on C3 blocks the long diagonal.
const CROSS: &str = "4q/5/2*2/5/Q3* w";
/// Arrows put some squares two moves away from White's amazon.
const BEHIND_CROSSES: &str = "4q/5/1**2/2*2/Q1*2 w";
/// White can build a wall at once, and loses by it.
const HASTY: &str = "3q1/5/**1**/*1Q**/*2** w";

/// The lessons in the order of the path.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let topics = rules().into_iter().chain(strategy()).chain(large_boards());
        topics.flat_map(|(topic, rows)| rows.into_iter().map(move |row| lesson(topic, row))).collect()
    });
    &LESSONS
}

#[rustfmt::skip]
fn rules() -> Vec<(&'static str, Vec<Row>)> {
    let shot_at_amazon = IllegalMove::AmazonInTheWay { part: Part::Arrow, square: square("e5") };
    let shot_over_cross = IllegalMove::ArrowInTheWay { part: Part::Arrow, square: square("c3") };
    let step_over_cross = IllegalMove::ArrowInTheWay { part: Part::Step, square: square("c3") };
    let no_arrow = IllegalMove::NoArrow(square("b2"));
    vec![
        ("squares", vec![
            (0, "name-b2", START, Goal::Point(square("b2")), None),
            (1, "name-d5", START, Goal::Point(square("d5")), None),
        ]),
        ("move", vec![
            (2, "step", START, Goal::Land(square("c3")), None),
            (3, "arrow", START, Goal::Shoot(square("d4")), None),
            (4, "no-capture", START, Goal::Try { refusal: shot_at_amazon, aim: square("e5") }, None),
            (5, "blocked", CROSS, Goal::Try { refusal: shot_over_cross, aim: square("d4") }, None),
            (6, "trap", "3*q/3*1/5/5/Q4 w", Goal::Trap, Some(Idea::Trap)),
        ]),
        ("example", vec![
            (7, "example-white", START, play("a1-b2/b1"), None),
            (8, "example-black", "4q/5/5/1Q3/1*3 b", play("e5-d4/e4"), None),
        ]),
        ("disputes", vec![
            (9, "shoot-back", START, Goal::Shoot(square("a1")), None),
            (10, "no-arrow", START, Goal::Try { refusal: no_arrow, aim: square("b2") }, None),
            (11, "no-jump", CROSS, Goal::Try { refusal: step_over_cross, aim: square("d4") }, None),
        ]),
    ]
}

#[rustfmt::skip]
fn strategy() -> Vec<(&'static str, Vec<Row>)> {
    vec![
        ("room", vec![
            (12, "reach-one", BEHIND_CROSSES, Goal::Reach(1), None),
            (13, "reach-two", BEHIND_CROSSES, Goal::Reach(2), None),
            (14, "space", "2*2/2*1q/*Q3/2***/2*** w", Goal::MoreRoom, Some(Idea::Space)),
            (19, "space-again", "1*1Q1/3*1/*1*2/*3*/1q1*1 w", Goal::MoreRoom, Some(Idea::Space)),
        ]),
        ("centre", vec![
            (20, "centre", START, Goal::Centre(square("c3")), None),
            (21, "centre-take", "*3*/3q*/1*2*/*1*Q1/4* w", Goal::Win, Some(Idea::Centre)),
            (22, "centre-shut", "1***1/*2q1/3*1/5/***Q1 w", Goal::Win, Some(Idea::Centre)),
        ]),
        ("cutting", vec![
            (23, "cut", "3q1/5/**1**/5/1Q3 w", Goal::Wall, Some(Idea::Wall)),
            (24, "cut-slant", "q4/***2/3**/5/Q4 w", Goal::CloseGap, Some(Idea::Gap)),
            (25, "cut-wisely", "2q2/**1**/**1**/*Q1**/3** w", Goal::WinningWall, Some(Idea::Wall)),
        ]),
        ("counting", vec![
            (17, "two-squares", "***1q/*****/*****/*Q***/1*1** w", Goal::AnyMove, None),
            (26, "fill", "q2**/*****/*****/*****/1Q2* w", Goal::WinGame, Some(Idea::Waste)),
            (27, "fill-again", "**3/1Q**1/*1***/***q1/3*1 w", Goal::WinGame, Some(Idea::Waste)),
            (28, "defect", "q2**/*****/**1**/**Q**/*1*1* w", Goal::RunsOut, None),
        ]),
        ("race", vec![
            (29, "fewer", "q1***/2***/*****/*Q2*/*2** w", Goal::RunsOut, None),
            (30, "equal", "q3*/*****/*****/Q1***/2*** w", Goal::RunsOut, None),
            (31, "equal-black", "***1q/***1*/*****/*****/Q2** b", Goal::RunsOut, None),
            (32, "equal-wall", "1*Q2/2*1*/***1*/*2q1/2**1 w", Goal::WinningWall, Some(Idea::LastMove)),
        ]),
        ("door", vec![
            (33, "door", "q4/2*2/***1*/5/Q4 w", Goal::Door, None),
            (34, "door-shut", "2*1*/5/***Q*/2q*1/**3 w", Goal::WinningWall, Some(Idea::ShootBack)),
            (35, "door-take", "1Q*1*/*4/*1***/5/1q*2 w", Goal::Win, Some(Idea::Door)),
        ]),
        ("hasty", vec![
            (15, "hasty-wall", HASTY, play("c2-b2/c3"), None),
            (16, "patient-wall", HASTY, Goal::Win, Some(Idea::HastyWall)),
            (36, "patient-again", "2*2/**Q**/5/2*1*/**2q w", Goal::Win, Some(Idea::HastyWall)),
        ]),
        ("answer", vec![
            (49, "danger", "1**2/q4/1**1*/3**/Q*3 w", Goal::Win, Some(Idea::Danger)),
            (50, "threat", "1*3/*1*2/1*Q**/*q1*1/1**2 w", Goal::Win, Some(Idea::Threat)),
            (51, "look-ahead", "1*2*/*1**1/1*qQ1/3*1/4* w", Goal::Win, Some(Idea::LookAhead)),
        ]),
        ("winning", vec![
            (37, "win-late", "*4/2*1*/1q3/*1*Q1/*2*1 w", Goal::WinGame, None),
            (38, "win-early", "5/3q*/5/1Q3/1*3 w", Goal::WinGame, Some(Idea::Centre)),
            (18, "first-move", START, Goal::WinGame, Some(Idea::Centre)),
            (39, "alone", START, Goal::WinAlone, None),
        ]),
    ]
}

#[rustfmt::skip]
fn large_boards() -> Vec<(&'static str, Vec<Row>)> {
    vec![
        ("four", vec![
            (40, "four", "1q2q1/q4q/6/6/Q4Q/1Q2Q1 w", Goal::AnyMove, None),
            (41, "cramped", "1q2q1/q2*2/4q1/**1Q1*/Q*3Q/2*1Q1 w", Goal::Cramped(3), None),
            (42, "free", "2q2q2/8/4*2q/5Q2/1*6/2q4Q/**1Q4/Q3*3 w", Goal::Free(8), None),
            (43, "shut-in", "q4q2/**6/7q/3*4/5Q2/Q2q1*2/6*1/2Q2Q2 w", Goal::ShutIn, Some(Idea::ShutIn)),
        ]),
        ("spreading", vec![
            (44, "spread", "2q2q2/8/q4*1Q/8/4q3/Q5*1/3*4/2Q2Q2 w", Goal::SpreadOut, None),
            (45, "king", "3q6/10/6q3/q2Q2*2q/10/2*1*5/Q8Q/10/7*2/6Q3 w", Goal::KingDecides, None),
            (46, "queen", "3q6/10/6q3/3Q2*2q/10/2q1*5/Q8Q/2*7/7*2/6Q3 w", Goal::QueenNotKing, None),
        ]),
        ("rooms", vec![
            (47, "wall-now", "1**q6/2***5/2*1****2/***q******/1*1*Q*Q3/*1**1**1**/*****1*1*q/1**2****Q/1qQ**2*2/*1*4*2 w", Goal::Win, Some(Idea::ShootBack)),
            (48, "wall-later", "1*3*Qq2/2***q**2/3*Q***2/2***2*2/q***1*****/1*1*1*2*1/*1*1*Q*3/*1*1*****1/1Q**2*3/2*q1**3 w", Goal::Win, Some(Idea::Door)),
        ]),
    ]
}

fn lesson(topic: &'static str, (key, id, fen, goal, idea): Row) -> Lesson {
    Lesson { key, id, topic, position: fen.parse().expect("a lesson's FEN"), goal, idea }
}

fn square(name: &str) -> Square {
    name.parse().expect("a lesson's square")
}

fn play(text: &str) -> Goal {
    Goal::Play(text.parse().expect("a lesson's move"))
}
