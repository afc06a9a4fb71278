//! Large boards: the puzzles, the assessment, the cost of moves, and a player's level.

use std::collections::HashSet;

use amazons_coach::*;
use amazons_engine::{Engine, Random, Stop};
use amazons_rules::*;
use amazons_solver::Prover;

const LARGE: [Preset; 2] = [Preset::Standard, Preset::Botzone];

fn selection(board: Preset, seed: u64, count: usize) -> Selection {
    Selection { board, ..Selection::new(seed, count) }
}

/// By the proof search alone, with none of the engine's ordering.
fn winning_moves(position: &Position) -> Vec<Move> {
    let mut prover = Prover::new(1, 16 << 20);
    let wins = |mv: &Move| {
        let proof = prover.prove_until(&position.play_unchecked(*mv), &|_, _, _| 0, Stop::NEVER, |_| {});
        proof.unwrap().winner == position.turn()
    };
    position.moves().filter(wins).collect()
}

/// The longest run of moves that a side can make, by trying them all.
fn longest_run(position: &Position) -> usize {
    let after = |mv| position.play_unchecked(mv).with_turn(position.turn());
    position.moves().map(|mv| 1 + longest_run(&after(mv))).max().unwrap_or(0)
}

#[test]
fn a_large_puzzle_lists_just_the_moves_that_win() {
    for puzzle in LARGE.into_iter().flat_map(|board| selection(board, 5, 10).puzzles()) {
        let solutions: HashSet<Move> = puzzle.solutions.iter().copied().collect();
        assert_eq!(solutions, winning_moves(&puzzle.position).into_iter().collect(), "{}", puzzle.position);
        assert!(solutions.len() <= 4 && 3 * solutions.len() <= puzzle.position.move_count());
    }
}

#[test]
fn an_answer_to_a_large_puzzle_is_judged_by_proof() {
    let mut random = Random::new(1);
    for puzzle in LARGE.into_iter().flat_map(|board| selection(board, 6, 15).puzzles()) {
        let any = random.pick(&Vec::from_iter(puzzle.position.moves())).unwrap();
        for mv in puzzle.solutions.iter().copied().chain([any]) {
            let judged = judge(&mut Engine::default(), &puzzle.position, mv, REVIEW_NODES);
            assert!(judged.proven && judged.is_bad() != puzzle.solutions.contains(&mv), "{} {mv}", puzzle.position);
        }
    }
}

#[test]
fn each_large_theme_has_its_grades_and_a_set_repeats_no_position() {
    for board in LARGE {
        for theme in selection(board, 1, 1).themes() {
            for grade in theme.grades(board) {
                let kind = Selection { theme: Some(theme), grade: Some(grade), ..selection(board, 1, 1) };
                let all = Selection { count: kind.most(), ..kind };
                assert!(all.count >= 120 && !Selection { count: all.count + 1, ..kind }.exists(), "{kind:?}");
                assert!(all.puzzles().all(|puzzle| (puzzle.theme, puzzle.grade) == (theme, grade)));
                assert_eq!(all.puzzles().map(|puzzle| puzzle.position).collect::<HashSet<_>>().len(), all.count);
            }
        }
        let shapes: HashSet<_> = selection(board, 2, 100).puzzles().map(|each| each.position.canonical()).collect();
        assert_eq!(shapes.len(), 100);
    }
}

#[test]
fn a_position_of_the_library_is_known_in_each_form() {
    for puzzle in selection(Preset::Standard, 3, 20).puzzles() {
        assert_eq!(Exercise::of(puzzle.position, &mut Engine::default()), Ok(puzzle.into()));
    }
}

#[test]
fn waste_and_areas_agree_with_trying_every_move() {
    // White has two areas, of which the lower is defective.
    let position: Position = "Q2*3q/********/**1*****/**Q*****/*1*1****/*******1 w".parse().unwrap();
    let areas: Vec<_> =
        WalledArea::all(&position).iter().map(|area| (area.side, area.squares.len(), area.moves.exact())).collect();
    assert_eq!(areas, [(Side::White, 3, Some(1)), (Side::White, 2, Some(2)), (Side::Black, 3, Some(3))]);

    let mut wastes = HashSet::new();
    for mv in position.moves() {
        let mut game = Line::new(position);
        game.play(mv).unwrap();
        let mut review = Review::new(None);
        review.advance(&mut Engine::default(), &game, REVIEW_NODES, Stop::NEVER);
        let left = longest_run(&game.position().with_turn(Side::White));
        let cost = review.moves[0].cost.unwrap();
        assert_eq!((cost.wasted, cost.is_counted), (longest_run(&position) - 1 - left, true), "{mv}");
        assert_eq!(cost.white_lead, left as f32 - 3.0 + 0.5);
        wastes.insert(cost.wasted);
    }
    assert_eq!(wastes, HashSet::from([0, 1]));
}

#[test]
fn an_assessment_ranks_different_legal_lines_and_proves_them_when_it_can() {
    let mut engine = Engine::default();
    let open = Assessment::new(&mut engine, &Position::standard(), 5, Stop::after_work(50_000));
    assert_eq!(open.lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 5);
    assert!(open.lines.is_sorted_by_key(|line| -line.outlook.chance(Side::White)) && !open.is_final());
    for line in &open.lines {
        assert!(
            line.moves.len() > 1 && line.moves.iter().try_fold(Position::standard(), |at, &mv| at.play(mv)).is_ok()
        );
    }
    assert_eq!(open, Assessment::new(&mut engine, &Position::standard(), 5, Stop::after_work(50_000)));

    for Puzzle { position, solutions, .. } in selection(Preset::Standard, 4, 10).puzzles() {
        let found = Assessment::new(&mut engine, &position, 5, Stop::after_work(5_000_000));
        assert!(found.is_final() && solutions.contains(&found.best().moves[0]), "{position}");
        for line in &found.lines {
            let winner = if solutions.contains(&line.moves[0]) { position.turn() } else { !position.turn() };
            assert_eq!((line.outlook.winner(), line.white_lead > 0.0), (Some(winner), winner == Side::White));
        }
    }
}

#[test]
fn a_missed_win_becomes_a_puzzle_for_its_player_alone() {
    let Puzzle { position, solutions, .. } = selection(Preset::Standard, 7, 5).puzzles().nth(2).unwrap();
    let mut game = Line::new(position);
    game.play(position.moves().find(|mv| !solutions.contains(mv)).unwrap()).unwrap();
    let of = |side| missed_wins(&mut Engine::default(), &game, 0, BySide::from_fn(|each| each == side));
    assert_eq!(of(position.turn())[0].exercise.solutions, solutions);
    assert_eq!(of(!position.turn()), []);
}

#[test]
fn the_interval_of_a_level_holds_the_true_one_four_times_in_five() {
    const PLAYERS: usize = 400;
    let mut random = Random::new(1);
    let mut covered = 0;
    for _ in 0..PLAYERS {
        let truth = random.below(101) as f64 / 10.0;
        // A winner goes up a level, and a loser down.
        let mut opponent = 3_u8;
        let games = Vec::from_iter((0..15).map(|_| {
            let chance = 1.0 / (1.0 + 3_f64.powf(f64::from(opponent) - truth));
            let game = (opponent, (random.below(1000) as f64) < 1000.0 * chance);
            opponent = if game.1 { opponent + 1 } else { opponent - 1 }.clamp(1, TOP_LEVEL);
            game
        }));
        let history = Rating::history(Position::paper().size(), games);
        let (first, last) = (history[0], history[14]);
        assert!(last.high - last.low < first.high - first.low + 0.5);
        covered += usize::from((last.low..=last.high).contains(&truth));
    }
    assert!((76..=93).contains(&(100 * covered / PLAYERS)), "{covered}");
}

#[test]
fn a_deeper_assessment_does_only_the_work_that_is_left() {
    let (mut engine, mut deepening) = (Engine::default(), amazons_coach::Deepening::default());
    let subject = (Position::standard(), 1);
    let first = deepening.assess(&mut engine, subject, 60_000, Stop::NEVER);
    Assessment::new(&mut engine, &amazons_rules::Preset::Botzone.position(), 1, Stop::after_work(1000));
    // A search that began anew would be no better than one of its own few nodes.
    let deeper = deepening.assess(&mut engine, subject, first.nodes + 1, Stop::NEVER);
    let shallow = Assessment::new(&mut engine, &subject.0, 1, Stop::after_work(1));
    assert_eq!(deeper.best().moves[0], first.best().moves[0]);
    assert!(deeper.best().moves.len() > shallow.best().moves.len());
    assert!((first.nodes..first.nodes + 20_000).contains(&deeper.nodes));
}
