//! What a review makes of a whole game: its proofs, its moments and its summaries.

use amazons_coach::*;
use amazons_engine::{Engine, Level, Outlook, Stop};
use amazons_rules::*;

const BOTH: BySide<bool> = BySide::new(true, true);
/// So little that a first look leaves much unproven.
const NODES: u64 = 3000;

fn game(start: Position, level: u8, seed: u64) -> Line {
    let (mut game, mut engine) = (Line::new(start), Engine::default());
    while let Some(mv) = engine.level_move(game.position(), Level::new(level).unwrap(), seed) {
        game.play(mv).unwrap();
    }
    game
}

fn reviewed(game: &Line, opening: usize) -> Review {
    let mut review = Review::new(game.position().outcome()).after_opening(opening);
    review.advance(&mut Engine::default(), game, NODES, Stop::NEVER);
    review
}

fn six_by_six(seed: u64) -> Line {
    game(Position::four_each("6x6".parse().unwrap(), 1).unwrap(), 4, seed)
}

#[test]
fn going_back_through_a_game_proves_more_and_only_what_is_true() {
    let mut engine = Engine::default();
    let mut gained = 0;
    for game in (0..6).map(six_by_six) {
        let review = reviewed(&game, 0);
        for ((position, played), judged) in game.turns().zip(&review.moves).filter(|(_, judged)| judged.proven) {
            gained += usize::from(!judge(&mut engine, &position, played, NODES).proven);
            let winners = [position, position.play_unchecked(played)].map(|at| engine.prove(&at, u64::MAX));
            assert_eq!([judged.before.winner(), judged.after.winner()], winners, "{position} {played}");
            let wins = |mv| engine.prove(&position.play_unchecked(mv), u64::MAX) == Some(judged.side);
            assert!(judged.better.is_none_or(wins), "{position}");
        }
        for pair in review.moves.windows(2).filter(|pair| pair[1].proven) {
            assert_eq!(pair[0].after, pair[1].before);
        }
    }
    assert!(gained >= 6, "{gained}");
}

#[test]
fn a_review_in_steps_is_the_same_as_one_at_once() {
    let game = six_by_six(1);
    let mut review = Review::new(game.position().outcome());
    while !review.covers(&game) {
        review.advance(&mut Engine::default(), &game, NODES, Stop::after_work(0));
    }
    assert_eq!(review, reviewed(&game, 0));
}

#[test]
fn the_moments_are_the_deciding_move_and_the_players_own() {
    let mut decided = 0;
    for game in (0..6).map(six_by_six).chain((0..6).map(|seed| game(Position::paper(), 2, seed))) {
        let (review, loser) = (reviewed(&game, 0), game.position().turn());
        let deciding = match review.decision() {
            Decision::LostBy(index) | Decision::SeemsLostBy(index) => Some(index),
            _ => None,
        };
        decided += usize::from(deciding.is_some());
        assert!(deciding.is_none_or(|index| review.moves[index].side == loser && review.moves[index].is_bad()));
        for (own, side) in
            [(BOTH, loser), (BySide::new(true, false), Side::White), (BySide::new(false, true), Side::Black)]
        {
            let moments = review.moments(own);
            assert!(deciding.is_none_or(|index| moments.contains(&index)));
            assert!(moments.iter().all(|&index| Some(index) == deciding || review.moves[index].side == side));
        }
    }
    assert!(decided >= 9, "{decided}");
}

#[test]
fn a_given_opening_is_not_judged() {
    let moves = ["a1-a2/a1", "e5-e4/e5", "a2-a3/a2"].map(|mv| mv.parse().unwrap());
    let game = Line::replay(Position::paper(), &moves).unwrap();
    assert_eq!(reviewed(&game, 0).moves[0].verdict, Verdict::Blunder);
    let review = reviewed(&game, 2);
    assert_eq!([review.moves[0].verdict, review.moves[1].verdict], [Verdict::Opening; 2]);
    assert_eq!(review.moves[0].after, Outlook::Proven(Side::Black));
    assert!(review.moments(BOTH).iter().all(|&index| index >= 2));
    assert_eq!(Summary::of(&game, &review, Side::Black).accuracy, None);
    assert!(missed_wins(&mut Engine::default(), &game, 2, BOTH).iter().all(|missed| missed.number > 2));
}

#[test]
fn on_the_paper_board_accuracy_is_the_share_of_wins_that_were_kept() {
    let mut oracle = amazons_solver::Oracle::default();
    for game in (0..8).map(|seed| game(Position::paper(), 3, seed)) {
        let review = reviewed(&game, 0);
        for side in Side::BOTH {
            let own = game.turns().filter(|(position, _)| position.turn() == side);
            let with_wins = own.map(|(position, mv)| (oracle.winning_moves(&position).unwrap(), mv));
            let kept: Vec<bool> =
                with_wins.filter(|(wins, _)| !wins.is_empty()).map(|(wins, mv)| wins.contains(&mv)).collect();
            let lost = kept.iter().filter(|&&is_kept| !is_kept).count();
            let share =
                (!kept.is_empty()).then(|| (100.0 * (kept.len() - lost) as f64 / kept.len() as f64).round() as u8);
            let summary = Summary::of(&game, &review, side);
            assert_eq!((summary.accuracy, summary.blunders, summary.mistakes), (share, lost, 0));
            assert!(summary.ideas.iter().map(|(_, count)| count).sum::<usize>() <= lost);
        }
    }
}

#[test]
fn an_amazon_that_could_have_been_shut_in_is_named() {
    let moves = "g1-g8/i6 g10-c6/b5 d1-d7/i7 j7-i8/c2 j4-e4/h7 a7-a5/d8 a4-b4/a4 c6-d6/d4";
    let game =
        Line::replay(Position::standard(), &Vec::from_iter(moves.split(' ').map(|mv| mv.parse().unwrap()))).unwrap();
    let judged = judge(&mut Engine::default(), game.position(), "e4-f4/e4".parse().unwrap(), REVIEW_NODES);
    let (point, amazon) = (judged.idea.unwrap(), "a5".parse::<Square>().unwrap());
    assert_eq!((point.claim, point.squares), (Claim::MissesCramping, amazon.into()));
    assert_eq!(point.counts.black, game.position().play_unchecked(judged.better.unwrap()).steps(amazon).len());
}
