//! What there is to come back to: puzzles before the ending, the rating, the daily puzzle, model games and advice.

use std::collections::HashSet;

use amazons_coach::*;
use amazons_engine::{Engine, Random};
use amazons_rules::*;

const OPEN_PHASES: [Phase; 2] = [Phase::Opening, Phase::Middle];

fn of_phase(phase: Phase, count: usize) -> Selection {
    Selection { board: Preset::Standard, phase, ..Selection::new(3, count) }
}

#[test]
fn each_phase_has_many_legal_puzzles_with_an_idea_and_a_code() {
    for phase in OPEN_PHASES {
        let mut shapes = HashSet::new();
        for grade in GRADES {
            let kind = Selection { grade: Some(grade), ..of_phase(phase, 1) };
            let all = Selection { count: kind.most(), ..kind };
            assert_eq!(Selection::from_code(&all.code()), Some(all));
            for puzzle in all.puzzles().filter(|puzzle| shapes.insert(puzzle.position.canonical())) {
                assert_eq!((puzzle.is_proven(), puzzle.phase(), puzzle.grade), (false, phase, grade));
                assert!(puzzle.solutions.iter().all(|&mv| puzzle.position.play(mv).is_ok()));
                assert!(Line::replay(puzzle.position, &puzzle.tempting.unwrap()).is_ok());
                assert!(puzzle.flaw().is_some(), "{}", puzzle.position);
                assert_eq!(find_puzzle(&puzzle.position), Some(puzzle));
            }
        }
        assert!(shapes.len() >= 150, "{}", shapes.len());
        for theme in of_phase(phase, 1).themes() {
            let selection = Selection { theme: Some(theme), ..of_phase(phase, 4) };
            assert_eq!(Selection::from_code(&selection.code()), Some(selection));
            assert_eq!(Vec::from_iter(selection.puzzles().map(|puzzle| puzzle.theme)), [theme; 4]);
        }
        assert!(!Selection { board: Preset::Botzone, ..of_phase(phase, 1) }.exists());
        assert!(!Selection { board: Preset::Paper, ..of_phase(phase, 1) }.exists());
    }
}

#[test]
fn the_natural_move_is_refused_and_one_about_as_good_as_a_solution_is_not() {
    let mut engine = Engine::default();
    let mut unlisted = 0;
    for puzzle in OPEN_PHASES.into_iter().flat_map(|phase| of_phase(phase, 5).puzzles()) {
        assert!(puzzle.refusal_of(&mut engine, puzzle.tempting.unwrap()[0]).unwrap().is_bad(), "{}", puzzle.position);
        let &[best, other, ..] = &puzzle.solutions[..] else { continue };
        let shorter = Puzzle { solutions: vec![best], ..puzzle };
        assert_eq!(shorter.refusal_of(&mut engine, other), None);
        unlisted += 1;
    }
    assert!(unlisted > 0);
}

#[test]
fn a_rating_finds_the_grades_at_which_three_in_four_are_solved() {
    // The percentage of each grade that a solver gets right. The grades are not as far apart as the rating assumes.
    for percents in [[95, 60, 30, 10, 5], [100, 95, 90, 70, 20], [99, 90, 85, 78, 65]] {
        let (mut practice, mut random) = (Practice::new(1), Random::new(1));
        let mut solved = 0;
        // Each attempt is booked under a position of its own, so that no grade runs out of new puzzles.
        let others = Position::standard().moves().filter(|mv| mv.from.column() < 5);
        for (mv, seed) in others.zip(0..400) {
            let position = Position::standard().play_unchecked(mv);
            let Puzzle { grade, .. } =
                practice.next_puzzle(Selection { board: Preset::Standard, ..Selection::new(seed, 1) }).unwrap();
            let is_right = random.below(100) < percents[usize::from(grade) - 1];
            practice.add(Attempt { position, grade, theme: None, solved: is_right });
            solved += usize::from(is_right);
        }
        assert!((280..=325).contains(&solved), "{percents:?}: {solved}");
    }
}

#[test]
fn no_puzzle_comes_twice_while_there_are_new_ones_and_misses_name_the_weakest_theme() {
    let mut practice = Practice::new(1);
    let mut shapes = HashSet::new();
    assert_eq!(practice.weakest_theme(), None);
    for seed in 0..150 {
        let Puzzle { position, grade, theme, .. } =
            practice.next_puzzle(Selection { seed, ..of_phase(Phase::Middle, 1) }).unwrap();
        assert!(shapes.insert(position.canonical()));
        practice.add(Attempt { position, grade, theme: Some(theme), solved: theme != Theme::Quiet });
    }
    assert_eq!(practice.weakest_theme(), Some(Theme::Quiet));
    assert_eq!(practice.phase_of_miss(Theme::Quiet), Some(Phase::Middle));
}

#[test]
fn each_day_has_puzzles_of_its_own() {
    let week: Vec<Position> = (740_000..740_007).flat_map(daily_puzzles).map(|puzzle| puzzle.position).collect();
    assert_eq!(week.iter().collect::<HashSet<_>>().len(), 14);
    assert_eq!(daily_puzzles(740_000).map(|puzzle| puzzle.position), week[..2]);
}

#[test]
fn the_chapters_have_each_lesson_once_and_in_order() {
    let mut topics: Vec<&str> = lessons().iter().map(|lesson| lesson.topic).collect();
    topics.dedup();
    assert_eq!(Vec::from_iter(CHAPTERS.iter().flat_map(|chapter| chapter.topics).copied()), topics);
}

#[test]
fn model_games_end_won_and_their_notes_give_no_move_away() {
    let widths: Vec<usize> = model_games().iter().map(|game| game.line.start().size().width()).collect();
    assert_eq!(widths, [6, 8, 8, 10, 10, 10]);
    for game in model_games() {
        let notes: Vec<Annotation> = (0..).map_while(|ply| game.annotation(ply)).collect();
        let last = notes.last().unwrap();
        assert_eq!((notes.len(), last.side), (game.line.moves().len(), game.winner));
        assert!(if game.winner == Side::White { last.white_percent >= 97 } else { last.white_percent <= 3 });
        assert!(notes.iter().all(|note| note.point.is_none_or(|point| point.sequel().count() == 0)));
        let mut silent = None;
        for ((before, mv), note) in game.line.turns().zip(&notes) {
            let steps_from = |position: Position, side, from| {
                let moves = position.with_turn(side).moves().filter(|each| each.from == from);
                moves.map(|each| each.to).collect::<HashSet<_>>().len()
            };
            let steps =
                |side, from, to| [steps_from(before, side, from), steps_from(before.play_unchecked(mv), side, to)];
            match note.effect {
                Some(Effect::Frees(said)) => assert_eq!(said, steps(note.side, mv.from, mv.to)),
                Some(Effect::Hems(amazon, said)) => assert_eq!(said, steps(!note.side, amazon, amazon)),
                Some(_) => {}
                None => assert!(note.side != game.winner || note.point.is_some() || silent.replace(mv).is_none()),
            }
        }
    }
}

#[test]
fn each_piece_of_advice_wins_more_games_than_luck_would() {
    assert_eq!(opening_advice().len(), Principle::ALL.len());
    for Evidence { principle, games, wins, example } in opening_advice() {
        let standard_errors = (2.0 * wins as f64 - games as f64) / (games as f64).sqrt();
        assert!(standard_errors > 2.5 && principle.white_lead(&example) > 0, "{principle:?}");
    }
}
