//! Every claim of an explanation and of a theme, against the tables and against counts made the slow way.

mod slow;

use amazons_coach::*;
use amazons_engine::{Engine, Random};
use amazons_rules::*;
use slow::{runs, squares as room};

const NODES: u64 = 20_000;

fn check_end(position: &Position, end: PlainEnd, winner: Side) {
    assert_eq!(end.loser(), !winner, "{position}");
    match end {
        PlainEnd::Trap(side) => assert_eq!((position.turn(), position.move_count()), (side, 0)),
        PlainEnd::Wall { moves, squares, mover, .. } => {
            let runs = runs(position);
            assert_eq!(
                (moves.map(MoveCount::exact), squares, mover),
                (runs.map(Some), room(position), position.turn())
            );
            assert!(runs[winner] > runs[!winner] || (runs[winner] == runs[!winner] && mover != winner), "{position}");
        }
    }
}

fn check_why(engine: &mut Engine, why: &Why) {
    let defences: Vec<_> = why.variations.iter().map(|each| each.moves.get(usize::from(!why.wins()))).collect();
    assert!((1..=3).contains(&defences.len()));
    assert!((1..defences.len()).all(|index| !defences[..index].contains(&defences[index])));
    for variation in &why.variations {
        let mut position = why.position;
        for &mv in std::iter::once(&why.played).chain(&variation.moves) {
            position = position.play(mv).unwrap();
            assert_eq!(engine.prove(&position, u64::MAX), Some(why.winner), "{} {}", why.position, why.played);
        }
        assert_eq!(position, variation.position);
        check_end(&position, variation.end.unwrap(), why.winner);
    }
}

fn check_theme(Puzzle { position, solutions, theme, .. }: &Puzzle, shown: &Why) {
    let side = position.turn();
    let after = |mv: &Move| position.play_unchecked(*mv);
    let walls = |mv: &Move| moves_left(&after(mv)).is_some();
    let lead = |mv: &Move| room(&after(mv))[side] as isize - room(&after(mv))[!side] as isize;
    let losing: Vec<Move> = position.moves().filter(|mv| !solutions.contains(mv)).collect();
    let holds = match theme {
        Theme::Door | Theme::Fight | Theme::ShutIn => false,
        Theme::Trap => solutions.iter().all(|mv| after(mv).winner().is_some()),
        Theme::Filling => moves_left(position).is_some(),
        Theme::ShootBack => solutions.iter().all(|mv| mv.arrow == mv.from),
        Theme::Wall => walls(&shown.played),
        Theme::HastyWall => losing.iter().any(walls) && !solutions.iter().any(walls),
        Theme::Space => solutions.iter().all(|mv| lead(mv) > 0),
        Theme::Quiet => {
            solutions.iter().any(|mv| lead(mv) <= 0)
                || losing.iter().map(lead).max() >= solutions.iter().map(lead).max()
        }
    };
    assert!(holds, "{position}: {theme:?}");
}

fn check_puzzles(seed: u64, count: usize, grade: Option<u8>) {
    let (mut engine, mut random) = (Engine::default(), Random::new(seed));
    for puzzle in puzzles(seed, count, grade) {
        let position = &puzzle.position;
        let won = why_won(&mut engine, position, NODES).unwrap();
        assert!(won.wins() && puzzle.solutions.contains(&won.played));
        check_why(&mut engine, &won);
        check_theme(&puzzle, &won);

        let losing: Vec<Move> = position.moves().filter(|mv| !puzzle.solutions.contains(mv)).collect();
        let lost = why(&mut engine, position, random.pick(&losing).unwrap(), NODES).unwrap();
        assert!(!lost.wins());
        check_why(&mut engine, &lost);
    }
}

#[test]
fn what_is_said_of_a_kits_puzzles_is_true() {
    check_puzzles(3, 12, None);
    assert_eq!(puzzles(3, 12, None).nth(5).unwrap().theme, Theme::Quiet);
    check_puzzles(4, 40, None);
}

#[test]
#[ignore = "takes over a minute"]
fn at_length_what_is_said_of_thousands_of_puzzles_is_true() {
    for (grade, count) in [(1, 300), (2, 1000), (3, 800), (4, 100), (5, 50)] {
        check_puzzles(17, count, Some(grade));
    }
}

#[test]
fn a_win_that_ends_at_once_is_shown_before_a_slower_one() {
    let mut engine = Engine::default();
    let mut choices = 0;
    for Puzzle { position, solutions, .. } in puzzles(8, 60, Some(2)) {
        let ends = |mv: &Move| PlainEnd::of(&position.play_unchecked(*mv)).is_some();
        assert!(ends(&why_won(&mut engine, &position, NODES).unwrap().played));
        choices += usize::from(!solutions.iter().all(ends));
    }
    assert!(choices > 0);
}

#[test]
fn the_first_move_and_positions_beyond_the_tables_are_explained_and_an_unproven_one_is_not() {
    let mut engine = Engine::default();
    for fen in ["4q/5/5/5/Q4 w", "1*1Q*/2q2/Q1q1*/1**2 b", "Qq2/3*/Q2q/4 w"] {
        let won = why_won(&mut engine, &fen.parse().unwrap(), REVIEW_NODES).unwrap();
        assert!(won.variations.len() >= 2);
        check_why(&mut engine, &won);
    }
    assert_eq!(why(&mut engine, &Position::standard(), "g1-g6/e8".parse().unwrap(), NODES), None);
}

#[test]
fn no_refutation_loses_however_little_work_it_gets() {
    let mut engine = Engine::default();
    let mut refuted = 0;
    for fen in ["***/1*Q/1**/2Q/1q* w", "Q1*/1q1/*1Q/q2 w", "Qq2/3*/Q2q/4 w"] {
        let position: Position = fen.parse().unwrap();
        for (mv, nodes) in position.moves().flat_map(|mv| [1, 30, 3000].map(|nodes| (mv, nodes))) {
            let judged = judge(&mut engine, &position, mv, nodes);
            if judged.proven && judged.is_bad() {
                let end = judged.refutation.iter().fold(position.play_unchecked(mv), |at, &mv| at.play(mv).unwrap());
                assert_eq!(engine.prove(&end, u64::MAX), Some(!judged.side), "{fen} {mv} {nodes}");
                refuted += 1;
            }
        }
    }
    assert!(refuted > 0);
}
