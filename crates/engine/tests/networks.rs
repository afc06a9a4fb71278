//! The weights file, the forecast, and training games.

mod common;

use amazons_engine::{training::*, *};
use amazons_rules::*;
use common::*;

const SHIPPED: &[u8] = include_bytes!("../data/weights.bin");
const HEADER_BYTES: usize = 10;

#[test]
fn bad_weights_are_refused_by_their_cause() {
    let with_byte = |at: usize, byte| [&SHIPPED[..at], &[byte], &SHIPPED[at + 1..]].concat();
    let cases = [
        (Vec::new(), WeightsError::NotWeights),
        (with_byte(4, 2), WeightsError::Version(2)),
        (SHIPPED[..5].to_vec(), WeightsError::Damaged),
        (SHIPPED[..SHIPPED.len() - 2].to_vec(), WeightsError::Damaged),
        ([SHIPPED, b"\n"].concat(), WeightsError::Damaged),
        (with_byte(6, 3), WeightsError::Damaged),
        (with_byte(9, 255), WeightsError::Damaged),
        (SHIPPED.repeat(Weights::MAX_BYTES / SHIPPED.len() + 1), WeightsError::TooLarge),
    ];
    for (bytes, error) in cases {
        assert_eq!(Weights::from_bytes(&bytes).err(), Some(error));
    }
}

#[test]
fn any_numbers_for_weights_play_legally_and_leave_the_levels_alone() {
    let mut random = Random::new(1);
    let mut bytes = SHIPPED.to_vec();
    for round in 0..20 {
        bytes[HEADER_BYTES..].fill_with(|| if round == 0 { 0 } else { random.bits() as u8 });
        let mut engine = Engine::default().with_weights(Weights::from_bytes(&bytes).unwrap());
        let position = Position::botzone();
        let analysis = engine.analyse(&position, &Limits::nodes(20_000));
        assert!(position.play(analysis.best().unwrap()).is_ok());
        assert_eq!(analysis.outlook().winner(), None);
        assert_ne!(engine.forecast(&position), Engine::default().forecast(&position));
        if round == 0 {
            for level in Level::all() {
                assert_eq!(engine.level_move(&position, level, 1), Engine::default().level_move(&position, level, 1));
            }
        }
    }
}

#[test]
fn a_forecast_turns_with_the_board_and_the_colours() {
    let engine = Engine::default();
    let mut random = Random::new(2);
    for _ in 0..200 {
        let position = random_position(&mut random);
        let forecast = engine.forecast(&position);
        for symmetry in position.size().symmetries() {
            let mut setup = position.setup();
            setup.white = symmetry.squares(position.amazons(Side::Black));
            setup.black = symmetry.squares(position.amazons(Side::White));
            setup.arrows = symmetry.squares(position.arrows());
            let image = engine.forecast(&Position::new(setup).unwrap().with_turn(!position.turn()));
            // A count of territory that runs out of work depends on the order of the squares.
            let is_counted = forecast.lead(Side::White).fract().abs() == 0.5;
            assert!(is_counted || (image.lead(Side::Black) - forecast.lead(Side::White)).abs() < 0.05, "{position}");
            for square in position.size().squares() {
                let turned = image.ownership(symmetry.square(square)).map(|owner| -owner);
                assert_eq!(turned, forecast.ownership(square), "{position} {square}");
                assert_eq!(turned.is_some(), position.empty().contains(square));
            }
        }
    }
}

#[test]
fn a_forecast_sees_who_has_the_larger_part_of_the_board() {
    let position = at("qq1*4/q1q*4/2**1Q2/1*6/*Q6/4Q3/2Q5/8 b");
    let forecast = Engine::default().forecast(&position);
    assert!(forecast.lead(Side::White) > 15.0, "{forecast:?}");
    assert!(forecast.ownership("h1".parse().unwrap()).unwrap() > 0.5);
    assert_eq!(Engine::default().forecast(&at("Q1*2*1*q1 w")).ownership("d1".parse().unwrap()), Some(0.0));
}

#[test]
fn a_training_game_follows_its_seed_and_survives_its_text() {
    let weights = Weights::default();
    for seed in 0..5 {
        let game = play_game(&weights, None, 500, Random::new(seed));
        assert_eq!(game, play_game(&weights, None, 500, Random::new(seed)));
        let read: TrainingGame = game.to_string().parse().unwrap();
        assert_eq!(read.to_string(), game.to_string());
        assert!(!read.samples(&weights).is_empty());
    }
}

#[test]
fn a_bad_training_game_names_its_turn_and_an_unfinished_one_teaches_nothing() {
    let first = "3q/4/4/Q3 w\ta1-c3/c4 0.5 a1-c3/c4:7";
    assert!(first.parse::<TrainingGame>().unwrap().samples(&Weights::default()).is_empty());
    for second in ["d4-c4/d4 0 d4-d3/d4:1", "d4-d3/d4 NaN d4-d3/d4:1", "d4-d3/d4 0", "d4-d3/d4 0 a1-a2/a1:1"] {
        let error = format!("{first}\t{second}").parse::<TrainingGame>().unwrap_err();
        assert!(error.starts_with("turn 2:"), "{error}");
    }
}
