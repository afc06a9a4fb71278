//! The problems of the teacher's course. White is to move in all of them. A released problem keeps its place.

use std::sync::LazyLock;

use amazons_rules::Move;

use super::{Goal, Handout, Lesson, answer::Region};
use crate::ideas::Idea;

/// A problem's kind, its board, and any moves to choose from.
type Row = (&'static str, &'static str, &'static str);

/// In the order of [`Handout::all`].
#[rustfmt::skip]
const SHEETS: [&[Row]; 12] = [
    &[
        ("steps", "*4/2q1*/4*/Q1*2/5", ""),
        ("illegal", "2*2/4q/1*1*1/*2Q1/5", "d2-a5/e1 d2-d5/e5 d2-b4/e1"),
        ("trap", "5/3Q1/5/3*1/3*q", ""),
        ("steps", "2*1*/1*1*1/2*2/q3Q/*4", ""),
        ("trap", "q4/**3/1Q1**/1***1/*4", ""),
        ("trap", "*1***/4q/2**1/2*2/*3Q", ""),
    ],
    &[
        ("steps", "1*3/*1q2/1Q3/1*3/3*1", ""),
        ("illegal", "5/2Q2/1q1*1/**1*1/5", "c4-c2/c5 c4-e4/e2 c4-c3/e3"),
        ("trap", "2**q/1*2*/5/*2*1/*Q*2", ""),
        ("trap", "*4/Q4/5/4*/4q", ""),
    ],
    &[
        ("room", "1*2*/1Q1**/*****/*1q2/5", ""),
        ("gap", "Q1**1/1*3/1*q2/1**2/1*2*", ""),
        ("winner", "1*1*1/1q**1/*1*Q1/2*1*/1**2", ""),
        ("wall", "2*2/1*2q/****1/5/Q4", ""),
        ("close-gap", "2*1*/*Q*1q/*1*2/3**/5", ""),
        ("cross", "2**1/3*1/*q**1/1**Q1/3**", ""),
    ],
    &[
        ("room", "2**q/2*2/1**2/1Q**1/1*1**", ""),
        ("winner", "*1q2/1****/1*3/1*2*/**2Q", ""),
        ("gap", "3*1/2*1*/q**2/***2/2Q2", ""),
        ("wall", "2**1/*1*2/1**Q1/q2**/1**2", ""),
    ],
    &[
        ("count", "3Q1/*****/3q*/1*1*1/5", ""),
        ("race", "2***/Q1***/2**1/***q1/**3", ""),
        ("count", "1****/1**1q/*1*2/Q**1*/*1**1", ""),
        ("save", "2***/1**1*/*q*Q*/***1*/**1*1", ""),
        ("equal-wall", "2*2/1***1/*q1*Q/2*2/1**1*", ""),
        ("cross", "1*2*/*2*1/q***1/1*2Q/1*2*", ""),
    ],
    &[
        ("count", "1**2/2*Q1/1****/*2q*/*1*1*", ""),
        ("race", "1****/*2*1/1***1/Q**q1/*****", ""),
        ("save", "**2*/**q2/1****/*1**1/1*Q1*", ""),
        ("equal-wall", "**3/*1Q*1/2**1/***q1/3*1", ""),
    ],
    &[
        ("door", "5/1Q***/*1*1q/*3*/1*3", ""),
        ("shoot-back", "**3/**q**/1Q**1/1*3/1*3", ""),
        ("choose-wall", "2*2/2**Q/2*2/q4/2**1", "e4-e2/c2 e4-c2/a4 e4-d3/c2"),
        ("hold-door", "2q1*/2*1*/1**Q1/1*3/1*1*1", ""),
        ("patience", "*1*2/q2*1/1*1**/1*3/1*2Q", ""),
        ("hold-door", "2*Q1/*4/1q*1*/2***/*4", ""),
    ],
    &[
        ("door", "5/1q1**/**1*1/2*2/2Q2", ""),
        ("choose-wall", "1*1**/1*1*1/1**q1/3Q1/2*2", "d2-a2/c2 d2-b2/c2 d2-c2/e2"),
        ("shoot-back", "2*2/1**1*/1*Q*1/*q*2/1**2", ""),
        ("patience", "5/q4/1*1**/**2*/Q4", ""),
    ],
    &[
        ("own", "4*/1*2*/1*q**/2Q2/*3*", ""),
        ("take-centre", "1*3/1q1**/*4/1*Q2/2*2", ""),
        ("more-room", "5/1Q2q/1**2/3**/**3", ""),
        ("own", "2**1/2q*1/*2Q1/2*2/*4", ""),
        ("choose-room", "2*2/2*1*/2**1/Q4/1*2q", "a2-d2/d1 a2-a1/b2 a2-a4/b5"),
        ("shut-centre", "3*1/1q*2/Q*3/*4/5", ""),
    ],
    &[
        ("own", "****1/Q4/q2*1/1**2/3*1", ""),
        ("more-room", "2Q1*/2*2/1*2*/q*1*1/5", ""),
        ("choose-room", "2***/5/3*1/*2Q1/*1q2", "d2-d1/d2 d2-b4/b3 d2-c2/b2"),
        ("take-centre", "3*1/4*/1*2*/1Q1q1/2**1", ""),
    ],
    &[
        ("illegal", "2*1*/1*q2/5/2Q2/1*3", "c2-b3/d5 c2-e2/e4 c2-a4/d1"),
        ("gap", "4*/**1Q1/*1***/1q*2/5", ""),
        ("race", "1*1*1/1**q*/*1*1*/1***1/*Q**1", ""),
        ("door", "2***/1Q2q/2*1*/2*2/2**1", ""),
        ("take-centre", "5/2*q1/*2*1/2*Q1/5", ""),
        ("patience", "1*3/2q*1/2***/*Q**1/5", ""),
    ],
    &[
        ("count", "1*1**/Q**1q/*1*1*/1***1/2*2", ""),
        ("wall", "1Q*1*/2*q*/*4/2**1/2*2", ""),
        ("hold-door", "3*1/2*Q*/2*2/*1**1/q2*1", ""),
        ("shut-centre", "1Q2*/3**/1*2*/1*1q1/5", ""),
    ],
];

pub fn problems() -> &'static [Lesson] {
    static PROBLEMS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let of_sheet = |(handout, rows): (Handout, &'static [Row])| {
            rows.iter().zip(1..).map(move |(&row, number)| problem(handout.key_of(number), row))
        };
        Handout::all().zip(SHEETS).flat_map(of_sheet).collect()
    });
    &PROBLEMS
}

impl Handout {
    /// From a warm-up to the starred one, which is the last.
    pub fn problems(self) -> Vec<Lesson> {
        problems().iter().copied().filter(|problem| problem.place().is_some_and(|(sheet, _)| sheet == self)).collect()
    }
}

impl Lesson {
    /// Whether it is the problem for the quick.
    pub fn is_starred(&self) -> bool {
        self.place().is_some_and(|(handout, number)| number == handout.problems().len())
    }
}

/// A problem's kind is also the name of its text.
fn problem(key: usize, (kind, board, moves): Row) -> Lesson {
    let three = || -> [Move; 3] {
        let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().expect("a problem's move")).collect();
        moves.try_into().expect("three moves to choose from")
    };
    let (goal, idea) = match kind {
        "steps" => (Goal::Mark(Region::Steps), None),
        "illegal" => (Goal::Illegal(three()), None),
        "trap" => (Goal::Trap, Some(Idea::Trap)),
        "room" => (Goal::Mark(Region::Room), Some(Idea::Wall)),
        "gap" => (Goal::Gap, Some(Idea::Gap)),
        "winner" => (Goal::Winner, Some(Idea::Wall)),
        "wall" => (Goal::WinningWall, Some(Idea::Wall)),
        "close-gap" => (Goal::WinningWall, Some(Idea::Gap)),
        "cross" => (Goal::Cross, Some(Idea::Wall)),
        "count" => (Goal::Count, Some(Idea::Waste)),
        "race" => (Goal::Winner, Some(Idea::LastMove)),
        "save" => (Goal::Win, Some(Idea::Waste)),
        "equal-wall" => (Goal::WinningWall, Some(Idea::LastMove)),
        "door" => (Goal::Door, Some(Idea::Door)),
        "shoot-back" => (Goal::WinningWall, Some(Idea::ShootBack)),
        "hold-door" => (Goal::Win, Some(Idea::Door)),
        "choose-wall" => (Goal::Best(three()), Some(Idea::HastyWall)),
        "patience" => (Goal::Win, Some(Idea::HastyWall)),
        "own" => (Goal::Mark(Region::Own), Some(Idea::Space)),
        "more-room" => (Goal::MoreRoom, Some(Idea::Space)),
        "choose-room" => (Goal::Best(three()), Some(Idea::Space)),
        "take-centre" | "shut-centre" => (Goal::Win, Some(Idea::Centre)),
        _ => unreachable!("a kind of problem"),
    };
    let position = format!("{board} w").parse().expect("a problem's board");
    Lesson { key, id: kind, topic: "", position, goal, idea }
}
