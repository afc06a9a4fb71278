//! Random games on every board size, through saving, loading and a review.

use amazons_app::Session;
use amazons_coach::Review;
use amazons_engine::{Engine, Random, Stop};
use amazons_records::{ReadOptions, Record, read, write_moves, write_sgf};
use amazons_rules::{Line, Position, Setup, Size};
use amazons_words::Language;
use rayon::prelude::*;

fn game(seed: usize) -> Line {
    let (size, mut random) = (Size::new(1 + seed % 11, 1 + seed / 11 % 11).unwrap(), Random::new(seed as u64));
    let mut squares: Vec<_> = size.squares().iter().collect();
    let amazons = random.below(9);
    random.sample(&mut squares, amazons);
    let [white, black] = [0, 1].map(|side| squares.iter().copied().skip(side).step_by(2).collect());
    let mut game = Line::new(Position::new(Setup { white, black, ..Setup::empty(size) }).unwrap());
    while let Some(mv) = random.pick(&game.position().moves().collect::<Vec<_>>()) {
        game.play(mv).unwrap();
    }
    game
}

/// One game of each size, or as many as `AMAZONS_STRESS_GAMES` says.
#[test]
fn nothing_panics_and_nothing_is_lost() {
    let count = std::env::var("AMAZONS_STRESS_GAMES").map_or(121, |count| count.parse().unwrap());
    (0..count).into_par_iter().for_each_init(Engine::default, |engine, seed| {
        let game = game(seed);
        let session = Session::open_as_recorded(Record::from(&game));
        for text in [write_sgf(&session.to_record()), write_moves(&game)] {
            let record = read(text.as_bytes(), &ReadOptions::default()).unwrap().records.remove(0);
            assert_eq!(*Session::open_as_recorded(record).game().line(), game, "game {seed}");
        }
        let mut review = Review::new(game.position().outcome());
        review.advance(engine, &game, 50, Stop::NEVER);
        assert_eq!(review.moves.len(), game.moves().len());
        let language = [Language::English, Language::Russian][seed % 2];
        for ((position, _), judged) in game.turns().zip(&review.moves) {
            assert!(judged.better.is_none_or(|mv| position.play(mv).is_ok()), "game {seed}");
            assert_eq!(language.explanation(judged).is_empty(), !judged.is_bad(), "game {seed}");
        }
        assert!(!language.summary(&game, &review, amazons_rules::BySide::new(true, true)).is_empty());
    });
}
