//! What a match's results prove.
//!
//! The two games of a pair share an opening and are not independent, so the spread is measured over pairs.

use std::collections::HashMap;

/// The Elo difference at which the odds of winning are ten to one.
pub const ELO_SCALE: f64 = 400.0;
/// 95% of a normal distribution lies within this many standard deviations of its mean.
pub const Z_95: f64 = 1.96;

/// The results so far, from the first contestant's side.
#[derive(Clone, Debug, Default)]
pub struct Score {
    /// Games won.
    pub wins: usize,
    /// Games lost.
    pub losses: usize,
    /// Finished pairs with no win, one and two.
    pub pairs: [usize; 3],
    /// Games that repeat an earlier one move for move. They count toward the score, but add no certainty.
    pub repeats: usize,
    /// For each pair of which only one game has finished: whether that game was won.
    unpaired: HashMap<usize, bool>,
}

/// What a test concludes about the first contestant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The first contestant is the stronger; in a sequential test, by the upper bound rather than the lower.
    Stronger,
    /// The first contestant is the weaker; in a sequential test, the lower bound fits better than the upper.
    Weaker,
    /// The games do not tell.
    Inconclusive,
}

/// A sequential test between two Elo differences, with 5% errors of either kind.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    /// The null hypothesis.
    pub lower: f64,
    /// The alternative.
    pub upper: f64,
}

impl Score {
    /// Adds the game with this index.
    pub fn add(&mut self, index: usize, won: bool) {
        if won {
            self.wins += 1;
        } else {
            self.losses += 1;
        }
        let pair = index / 2;
        if let Some(won_other) = self.unpaired.remove(&pair) {
            let wins_in_pair = usize::from(won) + usize::from(won_other);
            self.pairs[wins_in_pair] += 1;
        } else {
            self.unpaired.insert(pair, won);
        }
    }

    /// The share of games won; one half before the first.
    pub fn share(&self) -> f64 {
        let games = self.wins + self.losses;
        if games == 0 { 0.5 } else { self.wins as f64 / games as f64 }
    }

    /// The Elo difference, and the ends of its 95% interval. Any of them may be infinite.
    pub fn elo(&self) -> [f64; 3] {
        let Moments { count, mean, variance } = self.moments();
        let margin = Z_95 * (variance / count).sqrt();
        // The mean is drawn toward one half, so the interval is widened where it would miss the plain share.
        let share = self.share();
        let low = (mean - margin).min(share);
        let high = (mean + margin).max(share);
        [share, low, high].map(elo_of_share)
    }

    /// Whether the interval excludes equal strength.
    pub fn verdict(&self) -> Verdict {
        match self.elo() {
            [_, low, _] if low > 0.0 => Verdict::Stronger,
            [_, _, high] if high < 0.0 => Verdict::Weaker,
            _ => Verdict::Inconclusive,
        }
    }

    /// One lost and one won pair are added, as in Agresti and Coull's interval, so that a few equal results do not
    /// look like certainty.
    fn moments(&self) -> Moments {
        let share_of_repeats = self.repeats as f64 / (self.wins + self.losses).max(1) as f64;
        let [lost, split, won] = self.pairs.map(|count| count as f64 * (1.0 - share_of_repeats));
        let count = lost + split + won + 2.0;
        let mean = (split / 2.0 + won + 1.0) / count;
        let mean_of_squares = (split / 4.0 + won + 1.0) / count;
        Moments { count, mean, variance: mean_of_squares - mean * mean }
    }
}

/// The spread of the pairs' shares. A lost pair has a share of 0, a split one of ½, and a won one of 1.
struct Moments {
    /// The number of pairs.
    count: f64,
    mean: f64,
    variance: f64,
}

/// The Elo difference at which this share of games is won. A share beyond 0 or 1 counts as that end.
fn elo_of_share(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    ELO_SCALE * (share / (1.0 - share)).log10()
}

/// The share of games that is won at this Elo difference.
fn share_of_elo(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / ELO_SCALE))
}

impl Sprt {
    /// The test ends when the ratio leaves ± this, which is ln 19.
    const BOUND: f64 = 2.944_438_979_166_44;

    /// The log-likelihood ratio, in the normal approximation.
    pub fn ratio(&self, score: &Score) -> f64 {
        let lower = share_of_elo(self.lower);
        let upper = share_of_elo(self.upper);
        let Moments { count, mean, variance } = score.moments();
        count * (upper - lower) * (2.0 * mean - lower - upper) / (2.0 * variance)
    }

    /// The conclusion so far.
    pub fn verdict(&self, score: &Score) -> Verdict {
        match self.ratio(score) {
            ratio if ratio >= Sprt::BOUND => Verdict::Stronger,
            ratio if ratio <= -Sprt::BOUND => Verdict::Weaker,
            _ => Verdict::Inconclusive,
        }
    }
}

#[cfg(test)]
mod tests {
    use amazons_engine::Random;

    use super::*;

    fn simulate(seed: u64, percent: usize, games: usize, done: impl Fn(&Score) -> bool) -> Score {
        let mut score = Score::default();
        let mut random = Random::new(seed);
        for index in 0..games {
            score.add(index, random.below(100) < percent);
            if done(&score) {
                break;
            }
        }
        score
    }

    #[test]
    fn the_interval_holds_the_truth_nineteen_times_in_twenty() {
        let truth = 400.0 * 3f64.log10();
        let holds = |&seed: &u64| {
            let [_, low, high] = simulate(seed, 75, 100, |_| false).elo();
            low < truth && truth < high
        };
        assert!((930..=975).contains(&(0..1000).filter(holds).count()));
    }

    #[test]
    fn two_wins_prove_nothing_and_twenty_do() {
        assert_eq!(simulate(0, 100, 2, |_| false).verdict(), Verdict::Inconclusive);
        assert_eq!(simulate(0, 100, 20, |_| false).verdict(), Verdict::Stronger);
        assert_eq!(simulate(0, 0, 20, |_| false).verdict(), Verdict::Weaker);
    }

    #[test]
    fn the_same_two_wins_prove_nothing_however_often_they_are_played() {
        let score = Score { repeats: 98, ..simulate(0, 100, 100, |_| false) };
        assert_eq!(score.verdict(), Verdict::Inconclusive);
    }

    #[test]
    fn the_sequential_test_errs_about_one_time_in_twenty() {
        // 57% is 49 Elo.
        let test = Sprt { lower: 0.0, upper: 49.0 };
        for (percent, right) in [(50, Verdict::Weaker), (57, Verdict::Stronger)] {
            let run = |seed| simulate(seed, percent, 20_000, |score| test.verdict(score) != Verdict::Inconclusive);
            let correct = (0..400).filter(|&seed| test.verdict(&run(seed)) == right).count();
            assert!((368..=394).contains(&correct), "{correct}");
        }
    }
}
