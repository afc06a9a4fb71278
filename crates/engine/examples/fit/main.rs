//! Fits the shipped networks by self-play, starting from a plain count of territory:
//! `cargo run --release -p amazons-engine --example fit -- small|large [GENERATIONS]`.
//!
//! Each generation plays games with the latest network and fits the next one to the newest positions.
//! All randomness is seeded, and the number of threads does not change the result.

mod games;
mod learner;

use amazons_engine::Random;
use rayon::prelude::*;

use games::Family;
use learner::Learner;

const DEFAULT_GENERATIONS: u64 = 16;
const GAMES_PER_GENERATION: u64 = 700;

/// A generation keeps this many tenths of the earlier positions, the newest, up to `MAX_KEPT_POSITIONS`.
const KEPT_TENTHS: usize = 9;
const MAX_KEPT_POSITIONS: usize = 700_000;

/// The nodes for each move in the first generation, and how many more they become over all generations.
const FIRST_NODES: u64 = 600;
const ADDED_NODES: f32 = 3400.0;

/// The learning rate is this, times a factor that falls by 1 over all generations from `FIRST_RATE_FACTOR`.
const LEARNING_RATE: f32 = 0.004;
const FIRST_RATE_FACTOR: f32 = 1.05;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().unwrap_or_default();
    let family = match name.as_str() {
        "small" => Family::Small,
        "large" => Family::Large,
        _ => return Err("say small or large".into()),
    };
    let generations = match arguments.next() {
        Some(count) => count.parse()?,
        None => DEFAULT_GENERATIONS,
    };
    let path = format!("{}/data/{name}.bin", env!("CARGO_MANIFEST_DIR"));

    let mut network = learner::territory_only();
    let mut learner = None;
    let mut samples = Vec::new();
    for generation in 0..generations {
        // Later generations search more and learn more gently.
        let progress = generation as f32 / generations as f32;
        let nodes = FIRST_NODES + (ADDED_NODES * progress) as u64;
        let learning_rate = LEARNING_RATE * (FIRST_RATE_FACTOR - progress);

        let play = |game| games::play(&network, family, nodes, Random::new(generation).branch(game));
        let fresh: Vec<_> = (0..GAMES_PER_GENERATION).into_par_iter().flat_map_iter(play).collect();
        let learner = learner.get_or_insert_with(|| Learner::new(&fresh));
        eprintln!("generation {generation}: error on its unseen positions {:.4}", learner.error(&fresh));

        let kept = (samples.len() * KEPT_TENTHS / 10).min(MAX_KEPT_POSITIONS);
        samples.drain(..samples.len() - kept);
        samples.extend(fresh);
        learner.fit(&samples, learning_rate);
        network = learner.network();
        std::fs::write(&path, network.clone().to_bytes())?;
    }
    Ok(())
}
