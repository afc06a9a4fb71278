//! The teacher's course: each problem against a slow count or the solver, and each claim of its plans.

mod slow;

use std::collections::HashSet;

use amazons_coach::*;
use amazons_rules::*;
use amazons_solver::Oracle;
use slow::*;

/// What two children of ten need for a game, and sixteen to find their partners.
const GAME_MINUTES: usize = 4;
const SEATING_MINUTES: usize = 2;

fn problems() -> impl Iterator<Item = Lesson> {
    Handout::all().flat_map(Handout::problems)
}

fn crossed(position: &Position, crosses: Squares) -> Position {
    Position::new(Setup { arrows: position.arrows() | crosses, ..position.setup() }).unwrap()
}

fn winner(position: &Position) -> Side {
    Oracle::default().winner(position).unwrap()
}

#[test]
fn each_problem_takes_just_the_answers_that_its_text_asks_for() {
    for problem @ Lesson { position, id, key, .. } in problems() {
        let (white, free) = (position.amazons(Side::White), position.empty());
        let with_cross = |holds: &dyn Fn(Position) -> bool| -> Squares {
            free.iter().filter(|&cross| holds(crossed(&position, cross.into()))).collect()
        };
        let marked = match id {
            "steps" => Some(steps(white.first().unwrap(), free).into_iter().collect()),
            "room" => is_walled(&position).then(|| walk(white, free)),
            "own" => Some(own(&position).white),
            _ => None,
        };
        let pointed = match id {
            "gap" | "door" => Some(with_cross(&|closed| is_walled(&closed))),
            "cross" => Some(with_cross(&|closed| is_walled(&closed) && winner(&closed) == Side::White)),
            "winner" | "race" => is_walled(&position).then(|| position.amazons(winner(&position))),
            _ => None,
        };
        assert_eq!((problem.to_mark(), problem.answers()), (marked, pointed), "{key}");

        let is_right = |choice: &Choice| match (id, *choice) {
            ("count", Choice::Number(count)) => runs(&position).white == count,
            ("illegal", Choice::Move(mv)) => position.moves().all(|legal| legal != mv),
            ("choose-wall", Choice::Move(mv)) => is_open(&position.play(mv).unwrap()),
            (_, Choice::Move(mv)) => lead(&position.play(mv).unwrap(), Side::White) > 0,
            _ => false,
        };
        let right: Vec<usize> =
            (0..).zip(problem.choices()).filter(|(_, each)| is_right(each)).map(|(index, _)| index).collect();
        assert_eq!(right, Vec::from_iter(problem.right_choice()), "{key}");

        let asked = position.moves().filter(|&mv| is_asked_for(id, &position, mv));
        assert_eq!(asked.collect::<HashSet<_>>(), problem.solutions().into_iter().collect(), "{key}");
        let answers = [marked.is_some(), pointed.is_some(), !right.is_empty(), !problem.solutions().is_empty()];
        assert_eq!(answers.into_iter().filter(|&is| is).count(), 1, "{key}");
    }
}

fn is_asked_for(kind: &str, position: &Position, mv: Move) -> bool {
    let after = position.play_unchecked(mv);
    let margin = || is_walled(&after).then(|| runs(&after)).map(|runs| runs.white as isize - runs.black as isize);
    let wins = || winner(&after) == Side::White;
    match kind {
        "trap" => after.move_count() == 0,
        "wall" | "close-gap" => margin() > Some(0),
        "equal-wall" => margin() == Some(0),
        "shoot-back" => mv.arrow == mv.from && margin() >= Some(0),
        "save" => runs(&after).white + 1 == squares(position).white,
        "hold-door" => is_walled(&crossed(position, mv.to.into())) && wins(),
        "patience" => is_open(&after) && wins(),
        "more-room" => lead(&after, Side::White) > 0,
        "take-centre" => mv.to == square("c3") && wins(),
        "shut-centre" => mv.arrow == square("c3") && wins(),
        _ => false,
    }
}

#[test]
fn no_sheet_needs_what_a_later_meeting_teaches() {
    use Idea::*;
    let taught: [&[Idea]; 6] =
        [&[Trap], &[Wall, Gap], &[Waste, LastMove], &[Door, ShootBack, HastyWall], &[Centre, Space], &[]];
    for problem in problems() {
        let (Handout { meeting, .. }, _) = problem.place().unwrap();
        assert!(problem.idea.is_none_or(|idea| taught[..meeting].concat().contains(&idea)), "{}", problem.key);
        let Solved { shown, finding, .. } = problem.solved(None, None).unwrap();
        if let Finding::Played(mv, point) = finding {
            assert_eq!(point.map(|point| point.idea()), problem.idea, "{}", problem.key);
            assert!(meeting >= 4 || mv.arrow != mv.from, "{}", problem.key);
        }
        if meeting == 2 && problem.id != "gap" {
            assert!(runs(&shown) == squares(&shown) && runs(&shown).white != runs(&shown).black, "{}", problem.key);
        }
        assert_eq!(problem.warning().is_some(), problem.idea == Some(HastyWall));
    }
}

#[test]
fn sheets_are_varied_and_no_problem_comes_twice() {
    let positions: HashSet<Position> = problems().map(|problem| problem.position.canonical()).collect();
    assert_eq!((positions.len(), problems().count()), (60, 60));
    assert!(problems().map(|problem| std::mem::discriminant(&problem.goal)).collect::<HashSet<_>>().len() >= 8);
    for handout in Handout::all() {
        let problems = handout.problems();
        assert!(problems.iter().map(|problem| problem.id).collect::<HashSet<_>>().len() >= 3, "{handout}");
        assert!(!problems[0].asks_for_a_move() && problems.last().unwrap().is_starred(), "{handout}");
        assert_eq!(handout.to_string().parse(), Ok(handout));
    }
}

#[test]
fn a_meeting_takes_45_minutes_and_has_the_time_for_its_games() {
    for Plan { minutes, rounds, .. } in plans() {
        let Timetable { opening, showing, worksheet, question, playing, closing } = minutes;
        assert_eq!(opening + showing + worksheet + question + playing + closing, 45);
        assert!(playing >= rounds * (SEATING_MINUTES + 2 * GAME_MINUTES));
    }
}

#[test]
fn white_traps_at_once_on_a_strip_and_wins_3x3_from_the_centre() {
    for length in 4..=10 {
        let strip: Position = format!("Q{}q w", length - 2).parse().unwrap();
        let trap = Move { from: square("a1"), to: square("b1"), arrow: Square::new(length - 2, 0).unwrap() };
        assert_eq!(strip.play(trap).unwrap().winner(), Some(Side::White));
    }
    for (fen, centre) in [("2q/3/Q2 w", "b2"), ("4q/5/5/5/Q4 w", "c3")] {
        let start: Position = fen.parse().unwrap();
        for after in start.moves().filter(|mv| mv.to == square(centre)).map(|mv| start.play_unchecked(mv)) {
            assert!(winner(&after) == Side::White && (centre == "c3" || squares(&after).black == 0));
        }
    }
}

#[test]
fn three_crosses_cut_the_board_and_five_halve_it() {
    let board = Position::paper().size().squares();
    let rooms = |crosses: Squares| {
        let free = board - crosses;
        let first = Squares::from(free.first().unwrap());
        let room = (walk(first, free) | first).len();
        (room < free.len()).then_some((room, free.len() - room))
    };
    let mut sets = vec![Squares::EMPTY];
    for count in 1..=4 {
        let above = |set: Squares| board.iter().filter(move |next| set.iter().all(|each| each.index() < next.index()));
        sets = sets.iter().flat_map(|&set| above(set).map(move |next| set | next)).collect();
        let cuts: Vec<_> = sets.iter().filter_map(|&set| rooms(set)).collect();
        assert!(cuts.is_empty() == (count < 3) && cuts.iter().all(|(one, other)| one != other));
    }
    let line = |names: &str| names.split(' ').map(square).collect();
    assert_eq!((rooms(line("a3 b3 c3 d3 e3")), rooms(line("a5 b4 c3 d2 e1"))), (Some((10, 10)), None));
}

#[test]
fn copying_wins_behind_the_middle_row_and_games_have_from_2_to_23_moves() {
    assert_eq!(winner(&"4q/5/*****/5/Q4 w".parse().unwrap()), Side::Black);
    let start = Position::paper();
    let shortest = ["a1-e1/d1", "e5-e2/d2"].iter().fold(start, |at, mv| at.play(mv.parse().unwrap()).unwrap());
    assert!(shortest.winner() == Some(Side::Black) && afters(&start).all(|first| first.winner().is_none()));

    fn fills_the_board(position: &Position) -> bool {
        let amazons = position.amazons(Side::White) | position.amazons(Side::Black);
        let is_whole = (position.empty() - walk(amazons, position.empty())).is_empty();
        position.empty().is_empty()
            || (is_whole && position.moves().any(|mv| fills_the_board(&position.play_unchecked(mv))))
    }
    assert!(fills_the_board(&"4q/5/5/5/Q4 w".parse().unwrap()));
}

#[test]
fn a_keys_way_to_fill_a_room_is_legal_and_longest() {
    for Lesson { position, key, .. } in problems().filter(|problem| is_walled(&problem.position)) {
        for side in Side::BOTH {
            let Filling { moves, lost } = Filling::of(&position, side);
            let play = |before: Position, &mv: &Move| {
                Position::new(Setup { turn: side, ..before.setup() }).unwrap().play(mv).unwrap()
            };
            let end = moves.iter().fold(position, play);
            assert_eq!(moves.len(), runs(&position)[side], "{key}");
            let room = walk(position.amazons(side), position.empty()) | position.amazons(side);
            assert_eq!(lost, end.empty() & room, "{key}");
        }
    }
}

#[test]
fn counting_squares_finds_a_winning_shot_from_the_centre() {
    for Lesson { position, key, .. } in problems().filter(|problem| problem.id == "take-centre") {
        let centre: Square = "c3".parse().unwrap();
        let afters: Vec<_> =
            position.moves().filter(|mv| mv.to == centre).map(|mv| position.play_unchecked(mv)).collect();
        let lead = |after: &Position| own(after).white.len() as isize - own(after).black.len() as isize;
        let best = afters.iter().map(lead).max().unwrap();
        assert!(afters.iter().filter(|after| lead(after) == best).all(|after| winner(after) == Side::White), "{key}");
    }
}
