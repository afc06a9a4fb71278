//! Elo ratings of a whole field, fitted to all its games at once.
//!
//! The model is Bradley and Terry's: the log-odds of a win are the difference of two strengths. A wide normal prior
//! keeps the strengths finite after a clean sweep. Newton's method finds the likeliest ones, and the curvature there
//! gives their intervals.

use std::f64::consts::LN_10;

use crate::score::{ELO_SCALE, Z_95};

const ELO_PER_LOG_ODDS: f64 = ELO_SCALE / LN_10;
/// The prior's standard deviation, in Elo.
const PRIOR_SPREAD: f64 = 600.0;
const PRIOR_VARIANCE: f64 = (PRIOR_SPREAD / ELO_PER_LOG_ODDS) * (PRIOR_SPREAD / ELO_PER_LOG_ODDS);
/// In log-odds: a longer step of Newton's method may overshoot, and after a shorter one the fit is done.
const LONGEST_STEP: f64 = 1.0;
const LAST_STEP: f64 = 1e-9;
const MOST_STEPS: usize = 200;

/// All the games between two players.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    /// Their indices in the field.
    pub players: [usize; 2],
    /// The games that each won.
    pub wins: [usize; 2],
    /// The games that repeat another move for move. They count toward the score, but add no certainty.
    pub repeats: usize,
}

/// A player's strength, above the mean of the field.
#[derive(Clone, Copy, Debug)]
pub struct Rating {
    /// The likeliest.
    pub elo: f64,
    /// The ends of the 95% interval.
    pub interval: [f64; 2],
}

type Matrix = Vec<Vec<f64>>;

/// The ratings of a field of `size`.
pub fn fit_ratings(size: usize, encounters: &[Encounter]) -> Vec<Rating> {
    let mut strengths = vec![0.0; size];
    let mut covariance = Matrix::new();
    for _ in 0..MOST_STEPS {
        let (gradient, information) = derivatives(&strengths, encounters);
        covariance = inverse(information);
        let step: Vec<f64> = covariance.iter().map(|row| row.iter().zip(&gradient).map(|(a, b)| a * b).sum()).collect();
        let length = step.iter().fold(0.0, |longest, change| change.abs().max(longest));
        if length < LAST_STEP {
            break;
        }
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change * (LONGEST_STEP / length).min(1.0);
        }
    }
    // Games say nothing of the field's mean, so that keeps its prior variance. A rating is measured from it.
    let variance_of_mean = PRIOR_VARIANCE / size as f64;
    let rating = |(player, strength): (usize, f64)| {
        let margin = Z_95 * (covariance[player][player] - variance_of_mean).max(0.0).sqrt();
        let interval = [strength - margin, strength + margin].map(|end| ELO_PER_LOG_ODDS * end);
        Rating { elo: ELO_PER_LOG_ODDS * strength, interval }
    };
    strengths.into_iter().enumerate().map(rating).collect()
}

/// The gradient of the log-posterior, and its Hessian with the sign changed.
fn derivatives(strengths: &[f64], encounters: &[Encounter]) -> (Vec<f64>, Matrix) {
    let mut gradient: Vec<f64> = strengths.iter().map(|strength| -strength / PRIOR_VARIANCE).collect();
    let mut information = vec![vec![0.0; strengths.len()]; strengths.len()];
    for (player, row) in information.iter_mut().enumerate() {
        row[player] = 1.0 / PRIOR_VARIANCE;
    }
    for &Encounter { players: [a, b], wins: [won, lost], repeats } in encounters {
        let share = won as f64 / (won + lost).max(1) as f64;
        let distinct = (won + lost - repeats) as f64;
        let expected = 1.0 / (1.0 + (strengths[b] - strengths[a]).exp());
        gradient[a] += distinct * (share - expected);
        gradient[b] -= distinct * (share - expected);
        let variance = distinct * expected * (1.0 - expected);
        information[a][a] += variance;
        information[b][b] += variance;
        information[a][b] -= variance;
        information[b][a] -= variance;
    }
    (gradient, information)
}

/// Gauss–Jordan elimination in place. The matrix is positive definite, so no pivot is zero.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut pivot_row[pivot], 1.0);
        pivot_row.iter_mut().for_each(|entry| *entry /= divisor);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use amazons_engine::Random;

    use super::*;

    /// The share of intervals that hold the truth, in round robins of players who lie evenly within `range` Elo.
    fn coverage(size: usize, range: f64, games: usize) -> f64 {
        const TOURNAMENTS: usize = 200;
        let truth: Vec<f64> = (0..size).map(|player| range * (player as f64 / (size - 1) as f64 - 0.5)).collect();
        let mut random = Random::new(1);
        let mut covered = 0;
        for _ in 0..TOURNAMENTS {
            let pairs = (0..size).flat_map(|a| (0..a).map(move |b| [a, b]));
            let encounter = |[a, b]: [usize; 2]| {
                let chance = 1.0 / (1.0 + 10f64.powf((truth[b] - truth[a]) / 400.0));
                let won = (0..games).filter(|_| (random.below(1_000_000) as f64) < 1e6 * chance).count();
                Encounter { players: [a, b], wins: [won, games - won], repeats: 0 }
            };
            let ratings = fit_ratings(size, &pairs.map(encounter).collect::<Vec<_>>());
            let holds = |(rating, truth): &(&Rating, &f64)| (rating.interval[0]..rating.interval[1]).contains(truth);
            covered += ratings.iter().zip(&truth).filter(holds).count();
        }
        covered as f64 / (TOURNAMENTS * size) as f64
    }

    #[test]
    fn the_intervals_hold_known_ratings_about_nineteen_times_in_twenty() {
        for (size, range, games) in [(30, 400.0, 2), (30, 1600.0, 2), (8, 800.0, 2), (4, 300.0, 50)] {
            let share = coverage(size, range, games);
            println!("{size} players within {range} Elo, {games} games a pair: {share:.3}");
            assert!((0.93..0.985).contains(&share), "{share}");
        }
    }

    #[test]
    fn many_games_give_the_plain_elo_difference() {
        let ratings = fit_ratings(2, &[Encounter { players: [0, 1], wins: [30_000, 10_000], repeats: 0 }]);
        assert!((ratings[0].elo - ratings[1].elo - 400.0 * 3f64.log10()).abs() < 0.1);
    }

    #[test]
    fn a_clean_sweep_is_finite_and_repeating_it_adds_nothing() {
        let sweep = |games, repeats| fit_ratings(3, &[Encounter { players: [0, 1], wins: [games, 0], repeats }])[0];
        assert!(sweep(1_000_000, 0).interval[1] < 5000.0 && sweep(2, 0).elo > 100.0);
        assert_eq!(sweep(100, 98).interval, sweep(2, 0).interval);
    }
}
