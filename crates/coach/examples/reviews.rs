//! Checks reviews against deeper searches and play, on 10×10 games that no network was trained on.
//! `cargo run --release -p amazons-coach --example reviews -- GAMES`

mod common;

use amazons_coach::{Judgement, REVIEW_NODES, Review, judge};
use amazons_engine::{Engine, Limits, Stop};
use amazons_rules::{Position, Side};
use common::{Calibration, Share, held_out_games};

/// The second opinion gets this many times the work.
const DEEPER: u64 = 10;
/// One in so many of the moves that were called good gets it too.
const GOOD_MOVES_PER_CHECK: usize = 8;
/// The work for each move of the game that shows who wins a position.
const PLAYOUT_NODES: u64 = 10_000;

#[derive(Default)]
struct Findings {
    /// Estimated mistakes and blunders that the second opinion finds no fault with.
    false_alarms: Share,
    /// Good moves that it calls a mistake or a blunder.
    missed: Share,
    calibration: Calibration,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Engine::default();
    let mut findings = Findings::default();
    for game in held_out_games()? {
        let mut review = Review::new(None);
        review.advance(&mut engine, &game, REVIEW_NODES, Stop::NEVER);
        for (index, (position, mv)) in game.turns().enumerate().filter(|&(index, _)| !review.moves[index].proven) {
            findings.check_verdict(&mut engine, &position, &review.moves[index], index);
            let (white_chance, _) = review.white_chance(index);
            findings.calibration.add(white_chance, play_out(&mut engine, position.play_unchecked(mv)));
        }
    }
    println!("mistakes and blunders that a deeper search finds no fault with: {}", findings.false_alarms);
    println!("good moves that it calls a mistake or a blunder: {}", findings.missed);
    findings.calibration.print();
    Ok(())
}

fn play_out(engine: &mut Engine, mut position: Position) -> Side {
    loop {
        let analysis = engine.analyse(&position, &Limits::nodes(PLAYOUT_NODES).repeatable());
        if let Some(winner) = analysis.outlook().winner() {
            return winner;
        }
        position = position.play_unchecked(analysis.best().expect("a game that is over has a proven winner"));
    }
}

impl Findings {
    fn check_verdict(&mut self, engine: &mut Engine, position: &Position, judged: &Judgement, index: usize) {
        let mut second_opinion = || judge(engine, position, judged.played, DEEPER * REVIEW_NODES);
        if judged.is_mistake() {
            self.false_alarms.add(!second_opinion().is_bad());
        } else if !judged.is_bad() && index.is_multiple_of(GOOD_MOVES_PER_CHECK) {
            self.missed.add(second_opinion().is_mistake());
        }
    }
}
