//! Fits the shipped networks by self-play, starting from a plain count of territory:
//! `cargo run --release -p amazons-engine --example fit -- small|large [GENERATIONS]`.
//!
//! Each generation plays games with the latest network and fits the next one to the newest positions.
//! All randomness is seeded, and the number of threads does not change the result.

mod games;
mod learner;

use amazons_engine::Random;
use rayon::prelude::*;

use learner::Learner;

const GAMES: u64 = 700;
const KEPT_POSITIONS: usize = 700_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let family = arguments.next().filter(|name| name == "small" || name == "large").ok_or("say small or large")?;
    let generations: u64 = arguments.next().map_or(Ok(16), |count| count.parse())?;
    let path = format!("{}/data/{family}.bin", env!("CARGO_MANIFEST_DIR"));

    let (mut network, mut learner, mut samples) = (learner::territory_only(), None, Vec::new());
    for generation in 0..generations {
        // Later generations search more and learn more gently.
        let progress = generation as f32 / generations as f32;
        let nodes = 600 + (3400.0 * progress) as u64;
        let play = |game| games::play(&network, family == "large", nodes, Random::new(generation).branch(game));
        let fresh: Vec<_> = (0..GAMES).into_par_iter().flat_map_iter(play).collect();
        let learner = learner.get_or_insert_with(|| Learner::new(&fresh));
        eprintln!("generation {generation}: error on its unseen positions {:.4}", learner.error(&fresh));

        let kept = (samples.len() * 9 / 10).min(KEPT_POSITIONS);
        samples.drain(..samples.len() - kept);
        samples.extend(fresh);
        learner.fit(&samples, 0.004 * (1.05 - progress));
        network = learner.network();
        std::fs::write(&path, network.clone().to_bytes())?;
    }
    Ok(())
}
