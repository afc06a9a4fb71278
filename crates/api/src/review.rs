//! The review of a game, as the page shows it. It is made a few moves to a call.

use std::time::Duration;

use amazons_app::Session;
use amazons_coach::{Habits, Idea, Judgement, Point, REVIEW_NODES, Review, Summary, Verdict};
use amazons_engine::{Engine, Stop};
use amazons_rules::{BySide, Line, Move, Position, Size, Squares};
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
    /// How many of them, from the last, have been gone through again.
    #[serde(default)]
    reconsidered: usize,
}

impl Judged {
    /// A judgement holds for any line that begins the same way, but the later moves of another may add to it.
    fn take_up(mut self, review: &mut Review, line: &Line) {
        let pairs = self.moves.iter().zip(line.moves());
        let shared = pairs.take_while(|&(judged, &mv)| judged.played == mv && self.start == *line.start()).count();
        if shared == self.moves.len() && shared == line.moves().len() {
            review.reconsidered = self.reconsidered;
        }
        self.moves.truncate(shared);
        review.moves = self.moves;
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
    /// Once it is done: how each side has played.
    sides: Option<BySide<SideSummary>>,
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

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct SideSummary {
    /// In percent, if any of its moves mattered.
    accuracy: Option<u8>,
    inaccuracies: usize,
    mistakes: usize,
    blunders: usize,
    ideas: Vec<String>,
}

/// What the page keeps of a review, for the player's progress and puzzles.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Digest {
    #[cfg_attr(feature = "types", ts(type = "unknown"))]
    habits: Habits,
    /// The positions before the player's worst moves.
    mistakes: Vec<Position>,
    /// A digest that release 0.1.0 has stored has none.
    #[cfg_attr(feature = "types", ts(optional))]
    errors: Option<Errors>,
}

/// The idea behind each of the player's errors that has one, on a board of this size.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Errors {
    size: Size,
    #[cfg_attr(feature = "types", ts(type = "string[]"))]
    ideas: Vec<Idea>,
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
    /// The move threw later moves away in a walled-off area.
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
        let mut review = session.review();
        if let Some(judged) = judged {
            judged.take_up(&mut review, &line);
        }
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
            sides: done.then(|| BySide::from_fn(|side| SideSummary::new(&Summary::of(&line, &review, side), language))),
            digest: done.then(|| Digest::new(&line, &review, session)),
            judged: Judged { start: *line.start(), reconsidered: review.reconsidered, moves: review.moves },
        }
    }
}

impl SideSummary {
    fn new(summary: &Summary, language: Language) -> SideSummary {
        let Summary { accuracy, inaccuracies, mistakes, blunders, .. } = *summary;
        SideSummary { accuracy, inaccuracies, mistakes, blunders, ideas: language.ideas_behind(summary) }
    }
}

impl Digest {
    fn new(line: &Line, review: &Review, session: &Session) -> Digest {
        let own = session.own_sides();
        let positions: Vec<Position> = line.turns().map(|(position, _)| position).collect();
        let mistakes = review.mistakes(own).into_iter().take(MAX_MISTAKES).map(|index| positions[index]).collect();
        let ideas =
            review.moves.iter().filter(|judged| own[judged.side]).filter_map(|judged| Some(judged.idea?.idea()));
        let errors = Some(Errors { size: line.start().size(), ideas: ideas.collect() });
        Digest { habits: Habits::of(line, review, own), mistakes, errors }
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
