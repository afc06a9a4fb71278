//! Every legal answer to every lesson against its wording, and every claim of the texts against the rules and the solver.

mod slow;

use std::collections::HashSet;

use amazons_coach::*;
use amazons_engine::{Question, Solver, Stop};
use amazons_rules::*;
use amazons_solver::Oracle;
use slow::{afters, is_open, lead, plain_wins, runs, square, steps, walk};

fn lesson(id: &str) -> Lesson {
    *lessons().iter().find(|lesson| lesson.id == id).unwrap()
}

fn after(id: &str, mv: &str) -> Position {
    lesson(id).position.play(mv.parse().unwrap()).unwrap()
}

fn counts(position: &Position) -> [usize; 2] {
    assert!(!is_open(position));
    Side::BOTH.map(|side| runs(position)[side])
}

fn squares(position: &Position) -> [usize; 2] {
    Side::BOTH.map(|side| slow::squares(position)[side])
}

/// What the lesson's text asks of a move, written without its goal.
fn is_asked_for(id: &str, mv: Move, next: &Position, wins: bool) -> bool {
    match id {
        "step" => mv.to == square("c3"),
        "arrow" => mv.arrow == square("d4"),
        "trap" => next.move_count() == 0,
        "example-white" => mv.to_string() == "a1-b2/b1",
        "example-black" => mv.to_string() == "e5-d4/e4",
        "shoot-back" => mv.arrow == square("a1"),
        "space" | "space-again" => lead(next, Side::White) > 0,
        "cut" => !is_open(next),
        "cut-slant" => !is_open(next) && ["c3", "d4"].map(square).contains(&mv.arrow),
        "cut-wisely" => !is_open(next) && counts(next)[0] > counts(next)[1],
        "two-squares" => true,
        "equal-wall" | "door-shut" => !is_open(next) && wins,
        "hasty-wall" => mv.to_string() == "c2-b2/c3",
        "centre-take" | "centre-shut" | "door-take" | "patient-wall" | "patient-again" => wins,
        "fill" | "fill-again" | "win-late" | "win-early" | "first-move" | "alone" => wins,
        "danger" | "threat" | "look-ahead" => wins,
        "four" => true,
        "free" => next.amazons(Side::White).iter().all(|amazon| next.steps(amazon).len() >= 8),
        "shut-in" => mv.arrow == square("b8"),
        "spread" => ["a3", "c1"].map(square).contains(&mv.from) && mv.to.column() < 4 && mv.to.row() >= 4,
        "wall-now" | "wall-later" => wins,
        _ => false,
    }
}

#[test]
fn a_lesson_takes_just_the_moves_that_its_text_asks_for() {
    for lesson @ Lesson { position, goal, id, .. } in lessons() {
        let mut question = Question::default();
        question.every_move = true;
        let is_solvable = is_small(lesson.position.size()) || *goal == Goal::Win;
        let solve = || Solver::new(1, 64 << 20).solve(position, &question, Stop::NEVER).winning_moves;
        let winning = Oracle::default().winning_moves(position).or_else(|| is_solvable.then(solve)).unwrap_or_default();
        let solutions = lesson.solutions();
        for mv in position.moves() {
            let is_right = is_asked_for(id, mv, &position.play_unchecked(mv), winning.contains(&mv));
            assert_eq!(solutions.contains(&mv), is_right, "{id} {mv}");
        }
        let asks_for_a_move = lesson.answers().is_none() && !matches!(goal, Goal::Try { .. });
        assert_eq!(asks_for_a_move, !solutions.is_empty(), "{id}");
        assert!(solutions.len() < position.move_count() || *goal == Goal::AnyMove, "{id}");
    }
    assert_eq!(lesson("space").accepts("b3-c3/b3".parse().unwrap()), Some(true));
}

#[test]
fn a_lesson_takes_just_the_squares_that_its_text_asks_for() {
    let answers: Vec<_> = lessons()
        .iter()
        .filter_map(|each| Some((each.id, each.answers()?)))
        .filter(|(id, _)| !["king", "queen"].contains(id))
        .collect();
    let wanted = [
        ("name-b2", "b2"),
        ("name-d5", "d5"),
        ("reach-one", "b1 a2 b2 a3 a4 a5"),
        ("reach-two", "b4 c4 d4 e4 b5 c5 d5"),
        ("centre", "c3"),
        ("defect", "c2"),
        ("fewer", "a5"),
        ("equal", "a2"),
        ("equal-black", "e5"),
        ("door", "d3 c5"),
        ("cramped", "a2"),
    ];
    assert_eq!(answers, wanted.map(|(id, names)| (id, names.split(' ').map(square).collect())));
}

#[test]
fn the_two_distances_on_the_large_board() {
    let position = lesson("king").position;
    let distances = |name| {
        let Distances { queen, king, .. } = Distances::to(square(name), &position);
        [queen.white, queen.black, king.white, king.black].map(Option::unwrap)
    };
    assert_eq!(["d8", "g9", "h4"].map(distances), [[1, 1, 1, 2], [2, 1, 3, 1], [1, 2, 2, 3]]);
    let [king, queen] = ["king", "queen"].map(|id| lesson(id).answers().unwrap());
    assert!(king.contains(square("d8")) && !king.contains(square("h4")) && !king.contains(square("g9")));
    assert_eq!(queen, ["g6", "e4", "d3"].map(square).into_iter().collect());
}

#[test]
fn the_claims_on_large_boards() {
    assert_eq!(lesson("cramped").position.steps(square("a2")).len(), 2);
    let threat = lesson("free").position.with_turn(Side::Black).play("c3-c2/b1".parse().unwrap()).unwrap();
    assert!(threat.steps(square("a1")).is_empty());
    assert_eq!(lesson("wall-now").solutions(), ["c2-b1/c2".parse().unwrap()]);
    assert_eq!(lesson("wall-later").solutions(), ["b2-b4/a5".parse().unwrap()]);
    let walled = WalledArea::all(&after("wall-later", "b2-b3/b4"));
    assert!(walled.iter().any(|area| area.side == Side::White && area.squares.contains(square("a1"))));
}

#[test]
fn the_numbers_and_claims_in_the_texts() {
    let all = |id, holds: &dyn Fn(Move, Position) -> bool| {
        assert!(lesson(id).solutions().iter().all(|&mv| holds(mv, lesson(id).position.play_unchecked(mv))), "{id}");
    };
    assert_eq!(lesson("trap").position.with_turn(Side::Black).steps(square("e5")).len(), 4);

    assert_eq!(lesson("reach-one").answers().unwrap().len(), 6);

    let free = Position::paper().empty() | square("a1");
    let choice = |from: Square| steps(from, free).len();
    assert_eq!((choice(square("a1")), choice(square("c3"))), (11, 15));
    assert!((free - square("c3")).iter().all(|other| choice(other) < 15));
    all("centre-take", &|mv, _| mv.to == square("c3"));
    all("centre-shut", &|mv, _| mv.arrow == square("c3"));
    let shut = lesson("centre-shut").position;
    assert_eq!(Side::BOTH.map(|side| shut.reach(side)[0].contains(square("c3"))), [false, true]);

    for id in ["cut", "cut-slant"] {
        all(id, &|_, next| Oracle::default().winner(&next) == Some(Side::White));
    }
    all("two-squares", &|_, next| counts(&next)[0] == 0);
    let wasteful = after("fill", "b1-c1/b1");
    assert_eq!(walk(wasteful.amazons(Side::White), wasteful.empty()), square("d1").into());
    let gap = way_between(&lesson("cut-slant").position);
    assert!(gap.len() == 5 && gap.contains(square("c3")) && gap.contains(square("d4")));
    all("cut-wisely", &|mv, _| mv.arrow == square("c4"));
    let two = lesson("two-squares").position;
    assert_eq!((squares(&two)[0], counts(&two)[0]), (2, 1));
    assert_eq!(counts(&lesson("fill").position), [3, 2]);
    assert_eq!((counts(&lesson("fill-again").position), squares(&lesson("fill-again").position)), ([6, 5], [6, 5]));
    assert_eq!((counts(&lesson("defect").position), squares(&lesson("defect").position)), ([1, 2], [3, 2]));
    assert_eq!(["equal", "equal-black"].map(|id| counts(&lesson(id).position)), [[3, 3], [2, 2]]);
    all("equal-wall", &|_, next| counts(&next) == [6, 6]);

    let open = lesson("door").position;
    for free in open.empty() {
        let closed = Position::new(Setup { arrows: open.arrows() | free, ..open.setup() }).unwrap();
        assert_eq!(!is_open(&closed), lesson("door").answers().unwrap().contains(free), "{free}");
    }
    all("door-shut", &|mv, next| mv.arrow == mv.from && counts(&next)[0] > counts(&next)[1]);
    all("door-take", &|mv, _| mv.to == square("b3") && mv.arrow.row() < mv.to.row());

    assert_eq!(counts(&after("hasty-wall", "c2-b2/c3")), [3, 9]);
    assert_eq!(lesson("patient-wall").position, lesson("hasty-wall").position);
    all("patient-wall", &|_, next| is_open(&next));
    all("patient-again", &|mv, next| is_open(&next) && mv.to.row() < mv.from.row());
    assert_eq!(lesson("win-early").position, after("example-black", "e5-d4/e4"));

    let can_win_at_once = |position: &Position| plain_wins(position).next().is_some();
    all("danger", &|_, next| !can_win_at_once(&next) && can_win_at_once(&next.with_turn(Side::White)));
    assert!(afters(&lesson("danger").position).any(|next| is_open(&next) && can_win_at_once(&next)));
    assert!(!can_win_at_once(&lesson("threat").position));
    all("threat", &|_, next| afters(&next).all(|answered| can_win_at_once(&answered)));
    let most = afters(&lesson("look-ahead").position).map(|next| lead(&next, Side::White)).max().unwrap();
    let greedy = after("look-ahead", "d3-c2/d3");
    assert_eq!((lead(&greedy, Side::White), Oracle::default().winner(&greedy)), (most, Some(Side::Black)));
    assert_eq!(["danger", "threat"].map(|id| lesson(id).solutions().len()), [1, 1]);
}

#[test]
fn a_lessons_hint_is_true_of_its_model_answer() {
    for lesson @ Lesson { position, id, .. } in lessons().iter().filter(|lesson| lesson.idea.is_some()) {
        let mv = lesson.solutions()[0];
        let next = position.play_unchecked(mv);
        let theirs = next.amazons(Side::Black);
        let answered = |position: &Position| afters(position).map(|after| lead(&after, Side::White)).min();
        let holds = match lesson.idea.unwrap() {
            Idea::Trap => next.move_count() == 0,
            Idea::Wall | Idea::Gap => !is_open(&next),
            Idea::ShootBack => mv.arrow == mv.from,
            Idea::LastMove => counts(&next)[0] == counts(&next)[1],
            Idea::Waste => counts(&next)[0] + 1 == counts(position)[0],
            Idea::HastyWall => is_open(&next) && afters(position).any(|walled| !is_open(&walled)),
            Idea::Door => walk(theirs, next.empty() | mv.to).len() > walk(theirs, next.empty()).len() + 2,
            Idea::Danger => plain_wins(&next).next().is_none(),
            Idea::Threat => afters(&next).all(|answered| plain_wins(&answered).next().is_some()),
            Idea::Centre => [mv.to, mv.arrow].contains(&square("c3")),
            Idea::Space => afters(position).all(|other| lead(&other, Side::White) <= lead(&next, Side::White)),
            Idea::LookAhead => afters(position).all(|other| answered(&other) <= answered(&next)),
            Idea::ShutIn => theirs.iter().any(|amazon| steps(amazon, next.empty()).is_empty()),
            Idea::Race => false,
        };
        assert!(holds, "{id} {mv}");
    }
}

#[test]
fn released_lessons_keep_their_keys_and_none_shares_one() {
    let released = "name-b2 name-d5 step arrow no-capture blocked trap example-white example-black shoot-back \
                    no-arrow no-jump reach-one reach-two space hasty-wall patient-wall two-squares first-move";
    for (key, id) in released.split(' ').enumerate() {
        assert_eq!(Lesson::with_key(key).unwrap().id, id);
    }
    assert_eq!(lessons().iter().map(|lesson| lesson.key).collect::<HashSet<_>>().len(), lessons().len());
}
