//! How much one name, clock, class or server may hold.

pub const MAX_NAME: usize = 24;
/// A day.
pub const MAX_INCREMENT_SECONDS: u64 = 24 * 60 * 60;
/// Thirty days.
pub const MAX_SECONDS: u64 = 30 * MAX_INCREMENT_SECONDS;

pub const MAX_PUPILS: usize = 60;
/// With those who were removed, whose games are kept.
pub const MAX_PUPILS_EVER: usize = 4 * MAX_PUPILS;
pub const MAX_TASKS: usize = 50;
pub const MAX_POSITIONS_IN_TASK: usize = 30;
pub const MAX_GAMES_IN_CLASS: usize = 2_000;

pub const MAX_GAMES: u32 = 100_000;
pub const MAX_CLASSES: u32 = 2_000;
