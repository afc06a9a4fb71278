//! What lasts from one game of a Botzone bot to the next.

use std::sync::{Mutex, MutexGuard};

use serde_json::Value;

/// How long a bot's process lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// The bot answers once, and may read its input to the end first.
    OneTurn,
    /// The bot asks to keep running, and needs its input left open.
    LongRunning,
}

/// Games that run at once share it, so the last `globaldata` to be written counts.
#[derive(Debug, Default)]
pub struct Memory(Mutex<Remembered>);

#[derive(Debug, Default)]
pub struct Remembered {
    /// Unknown until its first answer.
    pub lifetime: Option<Lifetime>,
    pub global_data: Option<Value>,
}

impl Memory {
    pub fn lock(&self) -> MutexGuard<'_, Remembered> {
        self.0.lock().expect("nothing panics under this lock")
    }

    pub fn is_long_running(&self) -> bool {
        self.lock().lifetime == Some(Lifetime::LongRunning)
    }

    /// A long-running bot stays one, though it may end with its game.
    pub fn note(&self, lifetime: Lifetime) {
        let mut remembered = self.lock();
        if remembered.lifetime != Some(Lifetime::LongRunning) {
            remembered.lifetime = Some(lifetime);
        }
    }

    /// A bot that writes nothing keeps what it had.
    pub fn keep_global_data(&self, value: Value) {
        if !value.is_null() && value != "" {
            self.lock().global_data = Some(value);
        }
    }
}
