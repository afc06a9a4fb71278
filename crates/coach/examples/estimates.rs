//! Checks a review's estimates against proofs, on 10×10 games that no network was trained on.
//! `cargo run --release -p amazons-coach --example estimates -- GAMES`
//!
//! That is possible in the few positions of a game that a first look has to estimate, and a far longer search can
//! prove. Too few mistakes are played just there, so the move of each of several levels is reviewed, as the last of a game.

mod common;

use std::collections::BTreeSet;

use amazons_coach::{Judgement, REVIEW_NODES, Review};
use amazons_engine::{Engine, Level, Stop};
use amazons_rules::{Line, Move, Position, Side};
use common::{Calibration, Share, held_out_games};

/// A position that is proven with so little work is one that a first look proves too.
const EASY_PROOF_NODES: u64 = REVIEW_NODES / 10;
/// The work that a proof may take.
const PROOF_NODES: u64 = 50 * REVIEW_NODES;
/// The levels whose moves are judged.
const LEVELS: std::ops::RangeInclusive<u8> = 2..=7;

/// How verdicts compare with proofs.
#[derive(Default)]
struct Tally {
    /// Of the mistakes and blunders, those that turn a win into a loss.
    confirmed: Share,
    /// Of the moves that do so, those that are called one.
    found: Share,
    /// Of the good moves in a won position, those that lose.
    missed: Share,
}

#[derive(Default)]
struct Findings {
    first_look: Tally,
    /// The same moves, once the review is finished.
    finished: Tally,
    /// The judgements that are estimates still.
    still_estimated: Tally,
    /// Estimated moves after which there was no proof either.
    unsettled: Share,
    /// Of the first look's chance.
    calibration: Calibration,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Engine::default();
    let mut findings = Findings::default();
    for game in held_out_games()? {
        let turns: Vec<_> = game.turns().collect();
        for (position, played) in turns.into_iter().rev() {
            if engine.prove(&position, EASY_PROOF_NODES).is_some() {
                continue;
            }
            let Some(winner) = engine.prove(&position, PROOF_NODES) else { break };
            let levels = LEVELS.filter_map(Level::new);
            let moves: BTreeSet<_> =
                levels.filter_map(|level| engine.level_move(&position, level, 0)).chain([played]).collect();
            for mv in moves {
                findings.check(&mut engine, &position, winner, mv);
            }
        }
    }
    findings.print();
    Ok(())
}

impl Findings {
    /// `winner` wins `position`, in which the move is made.
    fn check(&mut self, engine: &mut Engine, position: &Position, winner: Side, mv: Move) {
        let game = Line::replay(*position, &[mv]).expect("a level's move is legal");
        let mut review = Review::new(None);
        review.advance(engine, &game, REVIEW_NODES, Stop::after_work(0));
        let first = review.moves[0].clone();
        if first.proven {
            return;
        }
        let winner_after = if winner == first.side { engine.prove(game.position(), PROOF_NODES) } else { Some(winner) };
        self.unsettled.add(winner_after.is_none());
        let Some(winner_after) = winner_after else { return };

        review.advance(engine, &game, REVIEW_NODES, Stop::NEVER);
        let last = &review.moves[0];
        self.first_look.add(&first, [winner, winner_after]);
        self.finished.add(last, [winner, winner_after]);
        if !last.proven {
            self.still_estimated.add(last, [winner, winner_after]);
        }
        if first.after.winner().is_none() {
            self.calibration.add(first.after.chance(Side::White), winner_after);
        }
    }

    fn print(&self) {
        self.first_look.print("the first look");
        self.finished.print("the finished review");
        self.still_estimated.print("its estimates alone");
        println!("moves left out for want of a proof: {}", self.unsettled);
        self.calibration.print();
    }
}

impl Tally {
    fn add(&mut self, judged: &Judgement, [before, after]: [Side; 2]) {
        let loses = before != after;
        if judged.is_mistake() {
            self.confirmed.add(loses);
        } else if before == judged.side && !judged.is_bad() {
            self.missed.add(loses);
        }
        if loses {
            self.found.add(judged.is_mistake());
        }
    }

    fn print(&self, title: &str) {
        println!("{title}:");
        println!("  mistakes and blunders that turn a win into a loss: {}", self.confirmed);
        println!("  such moves that are called mistakes or blunders: {}", self.found);
        println!("  good moves that give up a win: {}", self.missed);
    }
}
