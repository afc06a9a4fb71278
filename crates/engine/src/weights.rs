//! The learned part of the engine, and its file.
//!
//! After the four bytes `AMZW`, a file is little-endian 16-bit integers:
//!
//! ```text
//! version | hidden units | layers | the static network | its head for the lead | the graph network
//! ```

use std::sync::{Arc, LazyLock};

use crate::{eval::Network, graph::GraphNetwork};

const MAGIC: &[u8] = b"AMZW";
const VERSION: u16 = 1;

/// The search works on scores: log-odds, and this much for each move of lead. So it plays for the margin, too.
pub const SCORE_PER_MOVE: f32 = 0.08;

/// Why bytes are not [`Weights`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The bytes do not begin as a weights file does.
    #[error("this is not a weights file")]
    NotWeights,
    /// The weights are of a version that this program does not know.
    #[error("these weights are of version {0}, and this program reads version {VERSION}")]
    Version(u16),
    /// There are more of them than [`Weights::MAX_BYTES`].
    #[error("a weights file takes at most {} bytes", Weights::MAX_BYTES)]
    TooLarge,
    /// Their number does not match the networks that they describe.
    #[error("the weights file is cut short or damaged")]
    Damaged,
}

/// The networks with which the engine plays, on every board.
///
/// ```
/// use amazons_engine::{Weights, WeightsError};
///
/// assert_eq!(Weights::from_bytes(b"(;GM[18])").err(), Some(WeightsError::NotWeights));
/// ```
#[derive(Clone)]
pub struct Weights(Arc<Networks>);

struct Networks {
    evaluation: Network,
    graph: GraphNetwork,
}

impl Default for Weights {
    /// The ones that ship with the program.
    fn default() -> Weights {
        Weights::shipped().clone()
    }
}

impl Weights {
    /// The size of the largest file.
    pub const MAX_BYTES: usize = 1_000_000;

    /// Reads a file that the trainer wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        let body = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotWeights)?;
        if bytes.len() > Weights::MAX_BYTES {
            return Err(WeightsError::TooLarge);
        }
        let (words, odd_byte) = body.as_chunks();
        let (header, words) = words.split_first_chunk().ok_or(WeightsError::Damaged)?;
        let [version, units, layers] = header.map(u16::from_le_bytes);
        if version != VERSION {
            return Err(WeightsError::Version(version));
        }
        let units = usize::from(units);
        let layers = usize::from(layers);
        let length = Network::length_with_two_heads(units).map(|length| length + GraphNetwork::length(layers));
        if length != Some(words.len()) || !odd_byte.is_empty() {
            return Err(WeightsError::Damaged);
        }

        let stored = &mut words.iter().copied().map(i16::from_le_bytes);
        let mut evaluation = Network::read(units, stored);
        evaluation.add_head(SCORE_PER_MOVE, stored);
        Ok(Weights(Arc::new(Networks { evaluation, graph: GraphNetwork::read(layers, stored) })))
    }

    pub(crate) fn shipped() -> &'static Weights {
        static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::from_bytes(include_bytes!("../data/weights.bin")).expect("the shipped weights are whole")
        });
        &SHIPPED
    }

    pub(crate) fn evaluation(&self) -> &Network {
        &self.0.evaluation
    }

    pub(crate) fn graph(&self) -> &GraphNetwork {
        &self.0.graph
    }
}
