//! Gradient descent (Adam, with weight decay) on the cross-entropy, over features scaled to unit variance.

use amazons_engine::{
    Random,
    fitting::{BIAS, FEATURES, HIDDEN, KING_TERRITORY, Network, QUEEN_TERRITORY, Unit},
};

use crate::games::{Sample, sigmoid};

const BATCH_SIZE: usize = 256;
const BATCHES: usize = 4000;

/// How fast Adam's running means of the gradient and of its square follow: `1 − β₁` and `1 − β₂`.
const FIRST_MOMENT_RATE: f32 = 0.1;
const SECOND_MOMENT_RATE: f32 = 0.01;
/// Adam's `ε`, which bounds the step where gradients vanish.
const EPSILON: f32 = 1e-7;
/// Keeps the second moment out of the subnormal numbers, which are slow.
const SECOND_MOMENT_FLOOR: f32 = 1e-20;
const WEIGHT_DECAY: f32 = 0.002;

/// A feature that hardly varies is scaled as if it had this standard deviation.
const MIN_DEVIATION: f32 = 0.3;
/// The largest weight of a hidden unit. The stored form ends just below 16.
const MAX_WEIGHT: f32 = 15.0;

fn zero() -> Network {
    Network::from_bytes(&[])
}

/// The evaluation that the first games are played with.
pub fn territory_only() -> Network {
    const LOG_ODDS_PER_QUEEN_SQUARE: f32 = 0.15;
    const LOG_ODDS_PER_KING_SQUARE: f32 = 0.1;
    let terms = [(QUEEN_TERRITORY, LOG_ODDS_PER_QUEEN_SQUARE), (KING_TERRITORY, LOG_ODDS_PER_KING_SQUARE)];
    let mut network = zero();
    for ([mover, waiting], weight) in terms {
        network.linear[mover] = weight;
        network.linear[waiting] = -weight;
    }
    network
}

/// A weight from −0.25 to 0.25.
fn random_weight(random: &mut Random) -> f32 {
    const STEPS_EACH_WAY: usize = 1000;
    const STEPS_PER_UNIT: f32 = 4000.0;
    let steps = random.below(2 * STEPS_EACH_WAY + 1) as f32 - STEPS_EACH_WAY as f32;
    steps / STEPS_PER_UNIT
}

fn dot(a: &Unit, b: &Unit) -> f32 {
    /// Separate sums, which the compiler can keep in one vector.
    const LANES: usize = 8;
    let mut sums = [0.0; LANES];
    for (a, b) in a.chunks(LANES).zip(b.chunks(LANES)) {
        for (sum, (a, b)) in sums.iter_mut().zip(a.iter().zip(b)) {
            *sum += a * b;
        }
    }
    sums.iter().sum()
}

fn add_scaled(sum: &mut Unit, factor: f32, input: &Unit) {
    for (sum, input) in sum.iter_mut().zip(input) {
        *sum += factor * input;
    }
}

fn average(samples: &[Sample], term: impl Fn(&Sample) -> f32) -> f32 {
    samples.iter().map(term).sum::<f32>() / samples.len() as f32
}

/// What the network computes for one sample.
struct ForwardPass {
    /// The scaled features, and a 1 for the bias.
    input: Unit,
    hidden: [f32; HIDDEN],
    chance: f32,
}

pub struct Learner {
    /// The mean and the standard deviation of each feature, by which it is scaled.
    mean: [f32; FEATURES],
    deviation: [f32; FEATURES],
    /// The weights for scaled features.
    scaled: Network,
    /// The running means of their gradients, and of their squared gradients.
    first_moment: Network,
    second_moment: Network,
    random: Random,
}

impl Learner {
    /// A learner with random weights, that scales features as `samples` need.
    pub fn new(samples: &[Sample]) -> Learner {
        let mut mean = [0.0; FEATURES];
        let mut deviation = [0.0; FEATURES];
        for feature in 0..FEATURES {
            mean[feature] = average(samples, |sample| sample.features[feature]);
            let variance = average(samples, |sample| (sample.features[feature] - mean[feature]).powi(2));
            deviation[feature] = variance.sqrt().max(MIN_DEVIATION);
        }
        let mut random = Random::new(0);
        let mut scaled = zero();
        for weight in scaled.weights() {
            *weight = random_weight(&mut random);
        }
        Learner { mean, deviation, scaled, first_moment: zero(), second_moment: zero(), random }
    }

    fn forward(&self, sample: &Sample) -> ForwardPass {
        let input: Unit = std::array::from_fn(|index| match index {
            BIAS => 1.0,
            feature => (sample.features[feature] - self.mean[feature]) / self.deviation[feature],
        });
        let hidden = self.scaled.hidden.each_ref().map(|unit| dot(unit, &input).max(0.0));
        let from_hidden: f32 = hidden.iter().zip(&self.scaled.output).map(|(unit, weight)| unit * weight).sum();
        let chance = sigmoid(from_hidden + dot(&self.scaled.linear, &input));
        ForwardPass { input, hidden, chance }
    }

    /// The root of the mean squared error in the chance.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        average(samples, |sample| (self.forward(sample).chance - sample.chance).powi(2)).sqrt()
    }

    /// Learns from random batches of `samples`, at a rate that falls from `first_rate` to nothing.
    pub fn fit(&mut self, samples: &[Sample], first_rate: f32) {
        for batch in 0..BATCHES {
            let gradient = self.gradient_of_batch(samples);
            let rate = first_rate * (1.0 - batch as f32 / BATCHES as f32);
            self.descend(gradient, rate);
        }
    }

    /// The gradient of the mean cross-entropy of one random batch, by backpropagation.
    fn gradient_of_batch(&mut self, samples: &[Sample]) -> Network {
        let mut gradient = zero();
        for _ in 0..BATCH_SIZE {
            let sample = &samples[self.random.below(samples.len())];
            let ForwardPass { input, hidden, chance } = self.forward(sample);
            // The derivative by the log-odds.
            let error = (chance - sample.chance) / BATCH_SIZE as f32;
            add_scaled(&mut gradient.linear, error, &input);
            for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
                gradient.output[unit] += error * hidden[unit];
                add_scaled(&mut gradient.hidden[unit], error * self.scaled.output[unit], &input);
            }
        }
        gradient
    }

    /// One step of Adam.
    fn descend(&mut self, mut gradient: Network, rate: f32) {
        let weights = self.scaled.weights().zip(gradient.weights());
        let moments = self.first_moment.weights().zip(self.second_moment.weights());
        for ((weight, &mut slope), (first, second)) in weights.zip(moments) {
            *first += FIRST_MOMENT_RATE * (slope - *first);
            *second += SECOND_MOMENT_RATE * (slope * slope + SECOND_MOMENT_FLOOR - *second);
            let step = *first / (second.sqrt() + EPSILON);
            *weight -= rate * (step + WEIGHT_DECAY * *weight);
        }
    }

    /// The network for raw features, rounded as it will be stored.
    pub fn network(&self) -> Network {
        let mut network = self.scaled.clone();
        for unit in network.hidden.iter_mut().chain([&mut network.linear]) {
            for feature in 0..FEATURES {
                unit[feature] /= self.deviation[feature];
                unit[BIAS] -= unit[feature] * self.mean[feature];
            }
        }
        // A unit whose weights outgrow the stored range hands some of their size to its output weight.
        for (unit, output) in network.hidden.iter_mut().zip(&mut network.output) {
            let excess = unit.iter().map(|weight| weight.abs() / MAX_WEIGHT).fold(1.0, f32::max);
            for weight in unit {
                *weight /= excess;
            }
            *output *= excess;
        }
        Network::from_bytes(&network.to_bytes())
    }
}
