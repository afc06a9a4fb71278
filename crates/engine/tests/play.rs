//! What the engine promises, whatever its strength.

mod common;

use std::collections::HashSet;

use amazons_engine::*;
use amazons_rules::*;
use amazons_solver::Territory;
use common::*;

#[test]
fn every_level_and_the_search_move_legally_on_any_board() {
    let mut random = Random::new(3);
    // `None` is the search. The higher a level, the longer it takes, and the fewer turns it gets.
    let levels = Level::all().flat_map(|level| vec![Some(level); if level.number() < 8 { 12 } else { 1 }]);
    let mut players = levels.chain([None; 12]).collect::<Vec<_>>();
    let count = players.len();
    random.sample(&mut players, count);
    let mut turns = players.into_iter().cycle();
    let mut have_moved = HashSet::new();
    for round in 0..40 {
        let mut position = random_position(&mut random);
        let threads = 1 + round % 2;
        let mut engine = Engine::new(threads, 1 << 16);
        while position.winner().is_none() {
            let player = turns.next().unwrap();
            let mv = match player {
                Some(level) => engine.level_move(&position, level, 1),
                None => engine.analyse(&position, &Limits::nodes(20_000)).best(),
            };
            position = position.play(mv.unwrap()).unwrap();
            have_moved.insert(player);
        }
        assert!(Level::all().all(|level| engine.level_move(&position, level, 1).is_none()));
        assert_eq!(engine.analyse(&position, &Limits::nodes(1)).best(), None);
    }
    assert_eq!(have_moved, Level::all().map(Some).chain([None]).collect());
}

#[test]
fn a_search_among_some_moves_plays_one_of_them_if_any_is_legal() {
    let illegal: Move = "a1-a1/a1".parse().unwrap();
    // The tables know the first position, a count settles the second, and the third takes a search.
    for position in [Position::paper(), at("QQ2/****/qq2 w"), Position::botzone()] {
        let best = |moves: &[Move]| Engine::default().analyse(&position, &Limits::nodes(2000).among(moves)).best();
        let usual = best(&[]);
        let other = position.moves().find(|&mv| Some(mv) != usual).unwrap();
        assert_eq!(best(&[illegal, other]), Some(other));
        assert_eq!(best(&[illegal]), usual);
    }
}

#[test]
fn a_level_ignores_what_the_engine_did_before() {
    let mut used = Engine::new(2, 1 << 20);
    let position = Position::botzone();
    used.analyse(&position, &Limits::nodes(30_000));
    for level in Level::all() {
        assert_eq!(used.level_move(&position, level, 5), Engine::default().level_move(&position, level, 5));
    }
    let moves: HashSet<_> = (0..9).map(|seed| used.level_move(&position, Level::FIRST, seed)).collect();
    assert!(moves.len() > 4);
}

#[test]
fn the_paper_game_is_won_against_anything() {
    let mut engine = Engine::default();
    let mut random = Random::new(1);
    for _ in 0..12 {
        let mut position = Position::paper();
        while position.winner().is_none() {
            let mv = match position.turn() {
                Side::White => engine.analyse(&position, &Limits::nodes(1)).best(),
                Side::Black => random_move(&position, &mut random),
            };
            position = position.play(mv.unwrap()).unwrap();
        }
        assert_eq!(position.winner(), Some(Side::White));
    }
}

#[test]
fn a_territory_is_filled_without_waste_even_while_others_fight() {
    for fen in ["Q1*3/1*1*1*/*2*1Q/2*1*1/******/q4q w", "Q1*2*/1*1*1*/*2*2/2*1*1/******/*Qq2* w"] {
        let mut position = at(fen);
        let mut engine = Engine::default();
        let most = Territory::count(position.amazons(Side::White), position.empty(), u64::MAX).moves.exact().unwrap();
        let mut made = 0;
        while let Some(mv) = engine.analyse(&position, &Limits::nodes(2000)).best() {
            position = position.play(mv).unwrap().with_turn(Side::White);
            made += 1;
        }
        assert_eq!(made, most, "{fen}");
    }
}

#[test]
fn a_stop_is_obeyed_before_any_more_work() {
    let at_once = Limits::new(Stop::NEVER.with_signal(&|| true));
    let analysis = Engine::new(2, 1 << 24).analyse(&Position::standard(), &at_once);
    assert!(analysis.nodes < 500 && analysis.best().is_some());
}

#[test]
fn the_tree_is_kept_for_the_next_move() {
    let mut engine = Engine::default();
    let start = Position::botzone();
    let line = engine.analyse(&start, &Limits::nodes(200_000)).lines.remove(0).moves;
    let later = start.play_unchecked(line[0]).play_unchecked(line[1]);
    assert_eq!(engine.analyse(&later, &Limits::nodes(0)).lines[0].moves, line[2..]);
}

#[test]
fn no_level_shuts_its_only_amazon_in_while_it_has_another_move() {
    let lost = at("1q1*1/***1*/**3/2Q2/5 b");
    let mut engine = Engine::default();
    for (level, seed) in Level::all().flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let after = lost.play(engine.level_move(&lost, level, seed).unwrap()).unwrap();
        assert!(after.with_turn(Side::Black).move_count() > 0, "{level:?} {seed}");
    }
}

#[test]
fn every_level_below_the_last_varies_its_games_on_a_large_board() {
    let mut engine = Engine::default();
    for level in Level::all().filter(|level| level.number() < 9) {
        let mut first_move = |seed| engine.level_move(&Position::standard(), level, seed);
        let first = first_move(0);
        assert!((1..20).any(|seed| first_move(seed) != first), "{level:?}");
    }
}
