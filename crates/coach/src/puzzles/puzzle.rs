//! A puzzle, and what is wrong with an answer to it.

use amazons_engine::Engine;
use amazons_rules::{Move, Position};

use super::{phase::Phase, theme::Theme};
use crate::{
    ideas::{Point, fault},
    judge::{Judgement, judge_beside},
    review::REVIEW_NODES,
};

/// A position in which only a few moves win, or by estimate are far better than the natural one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// Every winning move. Where nothing is proven, the best ones, the very best first.
    pub solutions: Vec<Move>,
    /// From 1 to 5.
    pub grade: u8,
    /// What it is about.
    pub theme: Theme,
    /// Where nothing is proven: the natural move, and the answer that punishes it.
    pub tempting: Option<[Move; 2]>,
}

impl Puzzle {
    /// Whether its solutions are proven to win, and all other moves to lose.
    pub fn is_proven(&self) -> bool {
        self.tempting.is_none()
    }

    /// Of a puzzle that is an estimate: what is wrong with a legal answer, unless it is about as good as the solutions.
    pub fn refusal_of(&self, engine: &mut Engine, answer: Move) -> Option<Judgement> {
        if self.solutions.contains(&answer) {
            return None;
        }
        let mut judged = judge_beside(engine, &self.position, answer, self.solutions[0], REVIEW_NODES);
        // The longer search that found the puzzle knows better what is wrong with the natural move.
        if let Some([_, punishment]) = self.tempting.filter(|&[natural, _]| natural == answer) {
            (judged.idea, judged.refutation) = (self.flaw(), vec![punishment]);
            return Some(judged);
        }
        Some(judged).filter(Judgement::is_bad)
    }

    /// What is wrong with the natural move, likewise.
    pub fn flaw(&self) -> Option<Point> {
        let [natural, punishment] = self.tempting?;
        fault(&self.position, natural, &self.solutions[..1], &[punishment]).map(|(point, _)| point)
    }

    /// The part of a game that it comes from.
    pub fn phase(&self) -> Phase {
        if self.is_proven() { Phase::Ending } else { Phase::of_open(&self.position) }
    }
}
