//! Gradient descent (Adam) on the cross-entropy, over features scaled to unit variance.

use amazons_engine::{
    Random,
    fitting::{FEATURES, HIDDEN, KING_TERRITORY, Network, QUEEN_TERRITORY, Unit},
};

use crate::games::{Sample, chance};

const BATCH: usize = 256;
const BATCHES: usize = 4000;

fn zero() -> Network {
    Network::from_bytes(&[])
}

/// The evaluation that the first games are played with.
pub fn territory_only() -> Network {
    let mut network = zero();
    for ([own, other], weight) in [(QUEEN_TERRITORY, 0.15), (KING_TERRITORY, 0.1)] {
        (network.linear[own], network.linear[other]) = (weight, -weight);
    }
    network
}

pub struct Learner {
    mean: [f32; FEATURES],
    spread: [f32; FEATURES],
    /// The weights for scaled features, and the running means of their gradients and squared gradients.
    scaled: Network,
    momentum: Network,
    energy: Network,
    random: Random,
}

fn dot(a: &Unit, b: &Unit) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks(8).zip(b.chunks(8)) {
        sums.iter_mut().zip(a.iter().zip(b)).for_each(|(sum, (a, b))| *sum += a * b);
    }
    sums.iter().sum()
}

fn add(sum: &mut Unit, factor: f32, input: &Unit) {
    sum.iter_mut().zip(input).for_each(|(sum, input)| *sum += factor * input);
}

impl Learner {
    pub fn new(samples: &[Sample]) -> Learner {
        let average = |term: &dyn Fn(&Sample) -> f32| samples.iter().map(term).sum::<f32>() / samples.len() as f32;
        let mean: [f32; FEATURES] = std::array::from_fn(|at| average(&|sample| sample.features[at]));
        let spread =
            std::array::from_fn(|at| average(&|sample| (sample.features[at] - mean[at]).powi(2)).sqrt().max(0.3));
        let (mut scaled, mut random) = (zero(), Random::new(0));
        scaled.weights().for_each(|weight| *weight = (random.below(2001) as f32 - 1000.0) / 4000.0);
        Learner { mean, spread, scaled, momentum: zero(), energy: zero(), random }
    }

    /// The scaled input, the hidden layer, and the predicted chance.
    fn forward(&self, sample: &Sample) -> (Unit, [f32; HIDDEN], f32) {
        let scale =
            |at: usize| if at < FEATURES { (sample.features[at] - self.mean[at]) / self.spread[at] } else { 1.0 };
        let input: Unit = std::array::from_fn(scale);
        let hidden = self.scaled.hidden.each_ref().map(|unit| dot(unit, &input).max(0.0));
        let through: f32 = hidden.iter().zip(&self.scaled.output).map(|(a, b)| a * b).sum();
        (input, hidden, chance(through + dot(&self.scaled.linear, &input)))
    }

    /// The root of the mean squared error in the chance.
    pub fn error(&self, samples: &[Sample]) -> f32 {
        let squares: f32 = samples.iter().map(|sample| (self.forward(sample).2 - sample.chance).powi(2)).sum();
        (squares / samples.len() as f32).sqrt()
    }

    pub fn fit(&mut self, samples: &[Sample], rate: f32) {
        for batch in 0..BATCHES {
            let mut gradient = zero();
            for _ in 0..BATCH {
                let sample = &samples[self.random.below(samples.len())];
                let (input, hidden, predicted) = self.forward(sample);
                let miss = (predicted - sample.chance) / BATCH as f32;
                add(&mut gradient.linear, miss, &input);
                for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
                    gradient.output[unit] += miss * hidden[unit];
                    add(&mut gradient.hidden[unit], miss * self.scaled.output[unit], &input);
                }
            }
            let rate = rate * (1.0 - batch as f32 / BATCHES as f32);
            let state = self.momentum.weights().zip(self.energy.weights());
            for ((weight, &mut slope), (momentum, energy)) in self.scaled.weights().zip(gradient.weights()).zip(state) {
                *momentum += 0.1 * (slope - *momentum);
                *energy += 0.01 * (slope * slope + 1e-20 - *energy);
                *weight -= rate * (*momentum / (energy.sqrt() + 1e-7) + 0.002 * *weight);
            }
        }
    }

    /// The network for raw features, rounded as it will be stored.
    pub fn network(&self) -> Network {
        let mut network = self.scaled.clone();
        for unit in network.hidden.iter_mut().chain([&mut network.linear]) {
            for at in 0..FEATURES {
                unit[at] /= self.spread[at];
                unit[FEATURES] -= unit[at] * self.mean[at];
            }
        }
        // A unit whose weights outgrow the stored range hands some of their size to its output weight.
        for (unit, output) in network.hidden.iter_mut().zip(&mut network.output) {
            let excess = unit.iter().fold(1.0, |most: f32, weight| most.max(weight.abs() / 15.0));
            unit.iter_mut().for_each(|weight| *weight /= excess);
            *output *= excess;
        }
        Network::from_bytes(&network.to_bytes())
    }
}
