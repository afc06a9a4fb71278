//! The page's two longer questions: who wins here, and what went wrong in this game.

use std::time::Duration;

use amazons_coach::{Judgement, REVIEW_NODES, Review, Verdict};
use amazons_engine::{Engine, Limits, Outlook, Stop};
use amazons_rules::{Move, Position, Side};
use amazons_words::{Language, say};
use serde::{Deserialize, Serialize};

use super::moves::NamedMove;
use crate::{line::Line, session::Session};

/// How long one call works on a review before it reports its progress.
const REVIEW_SLICE: Duration = Duration::from_millis(400);
/// The moves of a line that are shown.
const LINE_LENGTH: usize = 6;

/// Who wins a position, and how play may go on.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Assessment {
    text: String,
    proven: bool,
    line: Vec<NamedMove>,
}

impl Assessment {
    pub(super) fn new(engine: &mut Engine, position: &Position, language: Language, stop: Stop) -> Assessment {
        let analysis = engine.analyse_afresh(position, &Limits::new(stop.or_after_work(REVIEW_NODES)));
        let mut line = analysis.lines[0].moves.clone();
        line.truncate(LINE_LENGTH);
        // The tables give one move at a time, so a line that reaches them is lengthened from them.
        let mut end = line.iter().fold(*position, |position, &mv| position.play_unchecked(mv));
        while line.len() < LINE_LENGTH && !stop.is_interrupted() {
            let perfect = engine.oracle().best_moves(&end).unwrap_or_default();
            let Some(&mv) = perfect.first() else { break };
            line.push(mv);
            end = end.play_unchecked(mv);
        }
        let text = match analysis.outlook() {
            Outlook::Proven(side) => say!(language, "assess-proven", side = side),
            Outlook::Estimate(chance) => {
                // An estimate must not look like a certainty.
                let percent = (100.0 * chance.of(Side::White)).clamp(1.0, 99.0) as usize;
                say!(language, "assess-estimate", percent = percent)
            }
        };
        let proven = analysis.outlook().winner().is_some();
        Assessment { text, proven, line: line.into_iter().map(NamedMove::from).collect() }
    }
}

/// The work that is done of a review, which the page hands back unread.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Judged {
    start: Position,
    #[cfg_attr(feature = "types", ts(type = "unknown[]"))]
    moves: Vec<Judgement>,
}

impl Judged {
    /// A judgement depends only on its position and its move, so it holds for any line that begins the same way.
    fn still_true_of(mut self, line: &Line) -> Vec<Judgement> {
        let pairs = self.moves.iter().zip(line.moves());
        let shared = pairs.take_while(|&(judged, &mv)| judged.played == mv).count();
        self.moves.truncate(if self.start == *line.start() { shared } else { 0 });
        self.moves
    }
}

/// A review, as far as it has got.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ReviewReport {
    moves: Vec<ReviewedMove>,
    done: bool,
    /// Once it is done: what decided the game.
    summary: Vec<String>,
    /// Once it is done: the index of the user's own move that is most worth trying again.
    worst: Option<usize>,
    judged: Judged,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ReviewedMove {
    heading: String,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    verdict: Verdict,
    bad: bool,
    criticism: Vec<String>,
    better: Option<Move>,
    refutation: Vec<Move>,
    /// White's, after the move.
    chance: f32,
    proven: bool,
}

impl ReviewReport {
    pub(super) fn new(
        engine: &mut Engine,
        session: &Session,
        judged: Option<Judged>,
        language: Language,
        stop: Stop,
    ) -> ReviewReport {
        let line = session.main_line();
        let mut review = Review::new(session.main_outcome());
        review.moves = judged.map(|judged| judged.still_true_of(&line)).unwrap_or_default();
        review.advance(engine, &line, REVIEW_NODES, stop.no_later_than(REVIEW_SLICE));
        let done = review.covers(&line);
        ReviewReport {
            moves: (0..review.moves.len()).map(|index| ReviewedMove::new(&review, index, language)).collect(),
            done,
            summary: if done { language.summary(&review) } else { Vec::new() },
            worst: if done { review.move_to_retry(session.own_sides()) } else { None },
            judged: Judged { start: *line.start(), moves: review.moves },
        }
    }
}

impl ReviewedMove {
    fn new(review: &Review, index: usize, language: Language) -> ReviewedMove {
        let judged = &review.moves[index];
        let (chance, proven) = review.white_chance(index);
        ReviewedMove {
            heading: format!("{}. {:#}: {}", index + 1, judged.played, language.verdict(judged)),
            verdict: judged.verdict,
            bad: judged.is_bad(),
            criticism: language.criticism(judged),
            better: judged.better,
            refutation: judged.refutation.clone(),
            chance,
            proven,
        }
    }
}
