//! What `amazons selfplay` and the trainer need of the engine. It is no part of the stable interface.

mod record;
mod samples;
mod selfplay;

pub use crate::filling::is_settled;
pub use record::{TrainingGame, Turn};
pub use selfplay::play_game;
