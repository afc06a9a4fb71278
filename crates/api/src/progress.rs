//! A player's progress, worked out from the games that the page keeps. Nothing of it is stored here.

use std::collections::BTreeMap;

use amazons_app::is_usual_start;
use amazons_coach::{Habits, Rating, TOP_LEVEL};
use amazons_engine::Strength;
use amazons_rules::Size;
use amazons_words::{Language, say};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::state::Stored;

/// How a finished game went for the one person who played it here.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct OwnResult {
    size: Size,
    /// The opponent's, if that was the computer and the game had a usual start.
    level: Option<u8>,
    won: bool,
}

impl OwnResult {
    pub fn of(state: Stored) -> Option<OwnResult> {
        let session = state.session().ok()?;
        let game = session.game();
        let side = game.lone_side()?;
        let start = game.line().start();
        let level = game.engine_at(!side).filter(|_| is_usual_start(start)).map(|strength| match strength {
            Strength::Level(level) => level.number(),
            Strength::Best => TOP_LEVEL,
        });
        Some(OwnResult { size: start.size(), level, won: game.outcome()?.winner == side })
    }
}

/// A result with its day, and with what a review has found, if there was one.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PastGame {
    result: OwnResult,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    day: NaiveDate,
    #[cfg_attr(feature = "types", ts(type = "unknown"))]
    habits: Option<Habits>,
}

/// The progress on boards of one size.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct BoardProgress {
    size: Size,
    name: String,
    /// The level, in words.
    estimate: String,
    /// There are enough games to tell it.
    is_rated: bool,
    /// The games against the computer, the earliest first.
    history: Vec<RatedGame>,
    /// What the reviews add up to, if any has found a mistake.
    losses: Option<LossShares>,
    /// The same in words.
    findings: Vec<String>,
}

/// A game against the computer, and the player's level after it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct RatedGame {
    #[cfg_attr(feature = "types", ts(type = "string"))]
    day: NaiveDate,
    /// The opponent's place on the ladder, from 1.
    opponent: u8,
    won: bool,
    level: f64,
    low: f64,
    high: f64,
}

/// The percentages of all that was lost: by steps, and by arrows.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct LossShares {
    early: [u8; 2],
    late: [u8; 2],
}

/// The board that was played last comes first. `games` start with the earliest.
pub fn progress(games: &[PastGame], language: Language) -> Vec<BoardProgress> {
    let last_played: BTreeMap<Size, usize> = games.iter().map(|game| game.result.size).zip(0..).collect();
    let mut sizes: Vec<Size> = last_played.keys().copied().collect();
    sizes.sort_by_key(|size| std::cmp::Reverse(last_played[size]));
    let of_size = |size| games.iter().filter(|game| game.result.size == size).collect::<Vec<_>>();
    sizes.into_iter().map(|size| BoardProgress::new(size, &of_size(size), language)).collect()
}

impl BoardProgress {
    fn new(size: Size, games: &[&PastGame], language: Language) -> BoardProgress {
        let rated: Vec<(&PastGame, u8)> = games.iter().filter_map(|&game| Some((game, game.result.level?))).collect();
        let ratings = Rating::history(size, rated.iter().map(|&(game, opponent)| (opponent, game.result.won)));
        let rated_game = |(&(game, opponent), &Rating { level, low, high, .. }): (&(&PastGame, u8), &Rating)| {
            RatedGame { day: game.day, opponent, won: game.result.won, level, low, high }
        };

        let reviewed: Vec<Habits> = games.iter().filter_map(|game| game.habits).collect();
        let mut habits = Habits::default();
        reviewed.iter().for_each(|&each| habits.add(each));
        let share = |loss: f32| (100.0 * loss / habits.total()).round() as u8;
        let [early, late] = [habits.early, habits.late].map(|losses| [share(losses.steps), share(losses.arrows)]);
        BoardProgress {
            size,
            name: say!(language, "board-size", size = size),
            estimate: language.rating(ratings.last().copied(), ratings.len()),
            is_rated: ratings.last().is_some_and(|rating| rating.is_telling(ratings.len())),
            history: rated.iter().zip(&ratings).map(rated_game).collect(),
            losses: (habits.total() > 0.0).then_some(LossShares { early, late }),
            findings: language.habits(&habits, reviewed.len()),
        }
    }
}
