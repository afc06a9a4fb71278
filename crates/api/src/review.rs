//! The review of a game, as the page shows it. It is made a few moves to a call.

use std::time::Duration;

use amazons_app::Session;
use amazons_coach::{Habits, Idea, Judgement, Point, REVIEW_NODES, Review, Verdict};
use amazons_engine::{Engine, Stop};
use amazons_rules::{Line, Move, Position, Squares};
use amazons_words::{Language, say};
use serde::{Deserialize, Serialize};

/// How long one call works on a review before it reports its progress.
const REVIEW_SLICE: Duration = Duration::from_millis(400);
/// The most mistakes of one game that are kept to be tried again.
const MAX_MISTAKES: usize = 5;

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
    /// Once it is done: the moves that matter most.
    moments: Vec<Moment>,
    /// Once it is done: the last moves, if they were a formality.
    ending: Option<FoldedEnding>,
    /// Once it is done.
    digest: Option<Digest>,
    judged: Judged,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Moment {
    index: usize,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct FoldedEnding {
    /// The index of its first move.
    first: usize,
    text: String,
}

/// What the page keeps of a review, for the player's progress and puzzles.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Digest {
    #[cfg_attr(feature = "types", ts(type = "unknown"))]
    habits: Habits,
    /// The positions before the player's worst moves.
    mistakes: Vec<Position>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ReviewedMove {
    heading: String,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    verdict: Verdict,
    bad: bool,
    criticism: Vec<String>,
    /// The squares that it points at.
    pointed: Squares,
    better: Option<Move>,
    refutation: Vec<Move>,
    /// White's, after the move.
    chance: f32,
    proven: bool,
    /// White's, in moves.
    lead: Option<f32>,
    /// What it has cost in chance and in moves.
    cost: Option<String>,
    /// It threw later moves away in a walled-off area.
    wasteful: bool,
}

impl ReviewReport {
    pub(crate) fn new(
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
        let own = session.own_sides();
        let moment = |index: usize| Moment { index, text: language.turning_point(index + 1, &review.moves[index]) };
        let ending = review.ending(&line);
        ReviewReport {
            moves: (0..review.moves.len()).map(|index| ReviewedMove::new(&review, index, language)).collect(),
            done,
            summary: if done { language.decision(&review) } else { Vec::new() },
            worst: if done { review.move_to_retry(own) } else { None },
            moments: if done { review.moments(own).into_iter().map(moment).collect() } else { Vec::new() },
            ending: ending
                .map(|ending| FoldedEnding { first: ending.first, text: language.ending(ending, review.moves.len()) }),
            digest: done.then(|| Digest::new(&line, &review, session)),
            judged: Judged { start: *line.start(), moves: review.moves },
        }
    }
}

impl Digest {
    fn new(line: &Line, review: &Review, session: &Session) -> Digest {
        let own = session.own_sides();
        let positions: Vec<Position> = line.turns().map(|(position, _)| position).collect();
        let mistakes = review.mistakes(own).into_iter().take(MAX_MISTAKES).map(|index| positions[index]).collect();
        Digest { habits: Habits::of(line, review, own), mistakes }
    }
}

/// The board has the move without its reply, so no count is shaded on it.
fn pointed_at(point: Point) -> Squares {
    if point.idea() == Idea::Race { point.squares } else { point.framed() }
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
            pointed: judged.idea.filter(|point| point.follow_up.is_none()).map(pointed_at).unwrap_or_default(),
            better: judged.better,
            refutation: judged.refutation.clone(),
            chance,
            proven,
            lead: judged.cost.map(|cost| cost.white_lead),
            cost: language.cost(judged).map(|cost| say!(language, "cost", cost = cost)),
            wasteful: judged.wasted() > 0,
        }
    }
}
