//! A player who does just what the page "How to win" says, and the page's own claims.

mod slow;

use std::{cmp::Reverse, collections::HashSet};

use amazons_coach::*;
use amazons_engine::{Engine, Level, Random};
use amazons_rules::*;
use slow::*;

const FIRST_MOVE: &str = "a1-c3/d4";
/// The lowest level that is perfect on the notebook board.
const TOP: u8 = 8;

/// A person takes any one of the moves that the rules do not tell apart.
fn in_any_order(position: &Position, random: &mut Random) -> Vec<Move> {
    let mut moves: Vec<Move> = position.moves().collect();
    moves.sort_by_cached_key(|_| random.bits());
    moves
}

/// Greater is better: the lead in squares, and then the fewest steps for the opponent.
fn greed(position: &Position, mv: Move) -> (isize, Reverse<usize>) {
    let after = position.play_unchecked(mv);
    let opponent = after.amazons(after.turn()).first().unwrap();
    (lead(&after, position.turn()), Reverse(steps(opponent, after.empty()).len()))
}

fn moves_kept(position: &Position, mv: Move) -> usize {
    runs(&position.play_unchecked(mv))[position.turn()]
}

/// The two things to check before each move.
fn is_safe(position: &Position, mv: Move) -> bool {
    let after = position.play_unchecked(mv);
    is_open(&after) && plain_wins(&after).next().is_none()
}

fn count_after_the_answer(position: &Position, mv: Move) -> isize {
    afters(&position.play_unchecked(mv)).map(|answered| lead(&answered, position.turn())).min().unwrap()
}

fn by_the_page(position: &Position, random: &mut Random) -> Move {
    let mut moves = in_any_order(position, random);
    let after = |mv: &Move| position.play_unchecked(*mv);
    if *position == Position::paper() {
        return FIRST_MOVE.parse().unwrap();
    }
    if is_walled(position) {
        return moves.into_iter().max_by_key(|&mv| moves_kept(position, mv)).unwrap();
    }
    let trap = moves.iter().find(|mv| after(mv).move_count() == 0);
    if let Some(&win) = trap.or_else(|| moves.iter().find(|mv| is_plain_win(&after(mv)))) {
        return win;
    }
    if moves.iter().any(|&mv| is_safe(position, mv)) {
        moves.retain(|&mv| is_safe(position, mv));
    }
    moves.sort_by_cached_key(|&mv| Reverse(greed(position, mv)));
    moves.into_iter().take(3).min_by_key(|&mv| Reverse(count_after_the_answer(position, mv))).unwrap()
}

/// The rule "more squares" alone, with the same first move and the same care behind a wall.
fn by_one_rule(position: &Position, random: &mut Random) -> Move {
    if *position == Position::paper() || is_walled(position) {
        return by_the_page(position, random);
    }
    in_any_order(position, random).into_iter().max_by_key(|&mv| greed(position, mv)).unwrap()
}

type Player = fn(&Position, &mut Random) -> Move;

/// The share of games that a player wins, in percent.
fn score(player: Player, side: Side, level: u8, games: u64) -> u64 {
    score_from(Position::paper(), player, side, level, games)
}

fn score_from(start: Position, player: Player, side: Side, level: u8, games: u64) -> u64 {
    let (mut engine, level) = (Engine::default(), Level::new(level).unwrap());
    let mut wins = |seed: &u64| {
        let (mut position, mut random) = (start, Random::new(*seed));
        while position.winner().is_none() {
            let mv = match position.turn() == side {
                true => player(&position, &mut random),
                false => engine.level_move(&position, level, *seed).unwrap(),
            };
            position = position.play(mv).unwrap();
        }
        position.winner() == Some(side)
    };
    100 * (0..games).filter(|seed| wins(seed)).count() as u64 / games
}

#[test]
fn the_page_beats_level_5_in_three_games_of_four() {
    assert!(score(by_the_page, Side::White, 5, 12) >= 75);
}

#[test]
#[ignore = "takes minutes"]
fn at_length_the_page_goes_as_far_as_it_says_and_further_than_one_rule() {
    let matches = [(Side::White, 5), (Side::White, 6), (Side::Black, 5)];
    let [page, rule] =
        [by_the_page, by_one_rule].map(|player| matches.map(|(side, level)| score(player, side, level, 200)));
    println!("{matches:?}: the page {page:?}, one rule {rule:?}");
    assert!(page[0] > 90 && page[1] > 90 && (26..=40).contains(&page[2]));
    assert!(page[1] > rule[1]);
}

#[test]
fn the_top_level_beats_one_rule_and_varies_its_defence() {
    assert!(score(by_one_rule, Side::White, TOP, 6) <= 33);
    let (opened, top) = (Position::paper().play(FIRST_MOVE.parse().unwrap()).unwrap(), Level::new(TOP).unwrap());
    let defences: HashSet<_> = (0..12).map(|seed| Engine::default().level_move(&opened, top, seed)).collect();
    assert!(defences.len() > 4);
}

#[test]
#[ignore = "takes minutes"]
fn at_length_one_rule_wins_a_third_at_most_against_the_top_whatever_its_first_move() {
    let (mut engine, start) = (Engine::default(), Position::paper());
    let mut seen = HashSet::new();
    let mut scores = Vec::new();
    for first in engine.oracle().winning_moves(&start).unwrap() {
        let opened = start.play_unchecked(first);
        if seen.insert(opened.canonical()) {
            scores.push((score_from(opened, by_one_rule, Side::White, TOP, 12), first.to_string()));
        }
    }
    scores.sort();
    println!("{scores:?}");
    assert!(scores.iter().all(|&(score, _)| score <= 33));
}

#[test]
#[ignore = "takes minutes"]
fn at_length_no_upper_level_is_easier_for_a_person_than_the_one_below() {
    for (name, player) in [("the page", by_the_page as Player), ("one rule", by_one_rule)] {
        let scores = [5, 6, 7, TOP].map(|level| score(player, Side::White, level, 100));
        println!("{name}: {scores:?}");
        assert!(scores[3] <= scores[2] && scores[2] <= scores[1], "{name}");
    }
}

#[test]
fn each_picture_shows_its_rule_and_a_move_that_wins_or_loses_as_it_says() {
    let mut engine = Engine::default();
    let Strategy { rules, .. } = strategy();
    assert_eq!(rules[0].1.slide.played.to_string(), FIRST_MOVE);
    for (idea, Illustration { position, slide }) in rules {
        let wins = engine.oracle().winning_moves(&position).unwrap().contains(&slide.played);
        assert_eq!((slide.point.unwrap().idea(), wins), (idea, slide.role == Role::Wins));
    }
}

#[test]
fn white_follows_the_rules_in_the_game_and_wins_it() {
    let Strategy { game, .. } = strategy();
    for (_, Illustration { position, slide }) in &game {
        assert!((0..50).any(|seed| by_the_page(position, &mut Random::new(seed)) == slide.played), "{position}");
        assert!(slide.point.is_some());
    }
    let (_, last) = game.last().unwrap();
    assert!(is_plain_win(&last.slide.shown(&last.position)));
}
