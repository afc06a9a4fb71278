//! A player's level, estimated from results against the computer's.
//!
//! The model is Elo's: the log-odds of a win grow evenly with the difference in levels. Every level starts as likely as
//! any other, each game reweighs them by Bayes' rule, and old games fade, since people improve.

use amazons_rules::Size;

use crate::size::is_small;

/// The strongest engine stands one above the last level.
pub const TOP_LEVEL: u8 = 10;

/// The share of games in which a level beats the one below, about as matches show it: on a small board, and on others.
const SMALL_BOARD_SCORE: f64 = 0.75;
const LARGE_BOARD_SCORE: f64 = 0.93;
/// The levels that are weighed lie this many to the whole level, from 0 up.
const STEPS_PER_LEVEL: usize = 10;
/// What is left of a game's weight after each later one.
const FADING: f64 = 0.97;
/// The interval leaves out this much probability at each end.
const TAIL: f64 = 0.1;
/// A level is told only after this many games, and with an interval of no more levels than this.
const FEWEST_GAMES: usize = 5;
const WIDEST_INTERVAL: f64 = 4.0;

/// How strong a player is, on the scale of the levels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The likeliest level: the median.
    pub level: f64,
    /// The true level is between this one and `high` four times in five.
    pub low: f64,
    /// See `low`.
    pub high: f64,
}

impl Rating {
    /// The rating after each game on one board. A game is the opponent's level, and whether the player won.
    pub fn history(size: Size, games: impl IntoIterator<Item = (u8, bool)>) -> Vec<Rating> {
        let score = if is_small(size) { SMALL_BOARD_SCORE } else { LARGE_BOARD_SCORE };
        let log_odds_per_level = (score / (1.0 - score)).ln();
        let mut log_likelihoods = vec![0.0; usize::from(TOP_LEVEL) * STEPS_PER_LEVEL + 1];
        let after = |(opponent, won): (u8, bool)| {
            for (step, log_likelihood) in log_likelihoods.iter_mut().enumerate() {
                let log_odds = log_odds_per_level * (level_at(step) - f64::from(opponent));
                let log_odds_against = if won { -log_odds } else { log_odds };
                *log_likelihood = FADING * *log_likelihood - log_odds_against.exp().ln_1p();
            }
            Rating::of(&log_likelihoods)
        };
        games.into_iter().map(after).collect()
    }

    /// Whether it says anything, after so many games. Wins over a far weaker opponent do not.
    pub fn is_telling(self, games: usize) -> bool {
        games >= FEWEST_GAMES && self.high - self.low <= WIDEST_INTERVAL
    }

    fn of(log_likelihoods: &[f64]) -> Rating {
        let likeliest = log_likelihoods.iter().copied().fold(f64::MIN, f64::max);
        let mut total = 0.0;
        let running_total = |log_likelihood: &f64| {
            total += (log_likelihood - likeliest).exp();
            total
        };
        let cumulative: Vec<f64> = log_likelihoods.iter().map(running_total).collect();
        let quantile = |share: f64| level_at(cumulative.partition_point(|&sum| sum < share * total));
        Rating { level: quantile(0.5), low: quantile(TAIL), high: quantile(1.0 - TAIL) }
    }
}

fn level_at(step: usize) -> f64 {
    step as f64 / STEPS_PER_LEVEL as f64
}
