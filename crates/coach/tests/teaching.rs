//! Every claim of the reviews and the puzzles, against the rules and the solver.

use std::collections::HashSet;

use amazons_coach::*;
use amazons_engine::{Engine, Level, Random, Stop};
use amazons_rules::*;
use amazons_solver::{Oracle, Prover};

fn game(start: Position, levels: [u8; 2], seed: u64) -> Line {
    let (mut game, mut engine) = (Line::new(start), Engine::default());
    let level = |game: &Line| Level::new(levels[game.position().turn() as usize]).unwrap();
    while let Some(mv) = engine.level_move(game.position(), level(&game), seed) {
        game.play(mv).unwrap();
    }
    game
}

fn review(game: &Line, outcome: Option<Outcome>, nodes: u64) -> Review {
    let mut review = Review::new(outcome);
    review.advance(&mut Engine::default(), game, nodes, Stop::NEVER);
    review
}

#[test]
fn paper_reviews_follow_the_definition() {
    let mut oracle = Oracle::default();
    let mut faults = HashSet::new();
    for seed in 0..8 {
        let game = game(Position::paper(), [3, 3], seed);
        let review = review(&game, game.position().outcome(), 1);
        for ((position, played), judged) in game.turns().zip(&review.moves) {
            let winning = oracle.winning_moves(&position).unwrap();
            let verdict = match () {
                () if winning.is_empty() => Verdict::Lost,
                () if winning.contains(&played) => Verdict::Good,
                () => Verdict::Blunder,
            };
            assert_eq!(
                (judged.proven, judged.verdict, judged.better.is_some()),
                (true, verdict, verdict == Verdict::Blunder)
            );
            if let Some(better) = judged.better {
                let arrow = winning.iter().any(|mv| mv.to == played.to);
                assert_eq!(judged.fault, Some(if arrow { Part::Arrow } else { Part::Step }));
                assert!(winning.contains(&better) && (better.to == played.to) == arrow);
                let end = judged.refutation.iter().try_fold(position.play_unchecked(played), |at, &mv| at.play(mv));
                assert_eq!(end.unwrap().winner(), Some(!judged.side));
                assert!(judged.idea.and_then(|point| point.reply).is_none_or(|reply| reply == judged.refutation[0]));
                faults.insert(judged.fault);
            }
        }
        let loser = game.position().turn();
        let last_blunder = review.moves.iter().rposition(|judged| judged.side == loser && judged.is_bad());
        assert_eq!(review.decision(), last_blunder.map_or(Decision::NeverWinning(loser), Decision::LostBy));
    }
    assert_eq!(faults.len(), 2);
    let perfect = review(&game(Position::paper(), [8, 4], 0), None, 1);
    assert_eq!(perfect.decision(), Decision::NeverWinning(Side::Black));
}

#[test]
fn a_review_never_blames_the_winner_and_offers_each_side_its_own_move() {
    let mut game = Line::new(Position::paper());
    for mv in ["a1-b2/b1", "e5-d4/e4", "b2-a1/b2"] {
        game.play(mv.parse().unwrap()).unwrap();
    }
    let won_by = |winner| review(&game, Some(Outcome::new(winner, Ending::Resignation)), 1);
    assert_eq!(won_by(Side::Black).decision(), Decision::LostBy(2));
    assert_eq!(won_by(Side::White).decision(), Decision::LostWhileWinning(Side::Black));
    assert_eq!(won_by(Side::Black).move_to_retry(BySide::new(true, false)), Some(2));
    assert_eq!(won_by(Side::Black).move_to_retry(BySide::new(false, true)), None);
}

#[test]
fn large_reviews_estimate_at_first_and_prove_at_the_end() {
    let game = game(Position::four_each("6x6".parse().unwrap(), 1).unwrap(), [3, 3], 1);
    let review = review(&game, None, 20_000);
    assert!(!review.moves[0].proven && review.moves.last().unwrap().proven);
    assert_eq!(review.moments(BySide::new(true, true)).len(), 3);
    for ((position, _), judged) in game.turns().zip(&review.moves).filter(|(_, judged)| judged.is_bad()) {
        assert!(position.play(judged.better.unwrap()).is_ok() && judged.better != Some(judged.played));
        let after = position.play_unchecked(judged.played);
        assert!(judged.idea.is_none_or(|point| point.sequel().try_fold(after, |at, mv| at.play(mv)).is_ok()));
    }
}

#[test]
fn puzzles_are_proven_scarce_varied_and_never_repeated() {
    let (set, mut oracle): (Vec<_>, _) = (puzzles(1, 100, None).collect(), Oracle::default());
    for Puzzle { position, solutions, grade, theme, .. } in &set {
        assert_eq!(oracle.winning_moves(position).as_ref(), Some(solutions));
        assert!(!solutions.is_empty() && (*grade == 1 || solutions.len() <= 3.max(position.move_count() / 10)));
        assert_eq!(*grade == 1, solutions.iter().all(|&mv| position.play_unchecked(mv).winner().is_some()));
        assert!(*grade < 5 || solutions.len() == 1);
        assert!(*theme != Theme::ShootBack || solutions.iter().all(|mv| mv.arrow == mv.from));
        if position.live().len() < 13 {
            let best = Prover::new(1, 1 << 20)
                .prove_until(position, &|_, _, _| 0, amazons_solver::Stop::NEVER, |_| {})
                .unwrap()
                .best;
            assert!(solutions.contains(&best.unwrap()));
        }
    }
    assert_eq!(set.iter().map(|puzzle| puzzle.position.canonical()).collect::<HashSet<_>>().len(), 100);
    assert_eq!(set.iter().map(|puzzle| puzzle.theme).collect::<HashSet<_>>().len(), 7);
    assert!(GRADES.into_iter().all(|grade| set.iter().filter(|puzzle| puzzle.grade == grade).count() == 20));
    assert!(set.iter().any(|puzzle| puzzle.position.arrows().len() < 8));
    assert_ne!(puzzles(Random::new(1).bits(), 1, None).next().as_ref(), set.first());
}
