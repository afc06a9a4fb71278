//! How much one name, clock, class, network or server may hold.

pub const MAX_NAME: usize = 24;
/// A day.
pub const MAX_INCREMENT_SECONDS: u64 = 24 * 60 * 60;
/// Thirty days.
pub const MAX_SECONDS: u64 = 30 * MAX_INCREMENT_SECONDS;

pub const MAX_PUPILS: usize = 60;
/// With those who were removed, whose games are kept.
pub const MAX_PUPILS_EVER: usize = 4 * MAX_PUPILS;
/// The devices that may wait to be let in.
pub const MAX_KNOCKS: usize = 80;
/// A class's earliest key stops working when it gets one more than this.
pub const MAX_TEACHER_KEYS: usize = 20;
pub const MAX_TASKS: usize = 50;
pub const MAX_POSITIONS_IN_TASK: usize = 30;
pub const MAX_GAMES_IN_CLASS: usize = 2_000;

/// How many rooms of one kind may be stored.
pub struct Capacity {
    pub for_network: u32,
    pub in_all: u32,
}

/// The games of friends. Games of classes are not among them.
pub const GAMES: Capacity = Capacity { for_network: 2_000, in_all: 100_000 };
pub const CLASSES: Capacity = Capacity { for_network: 40, in_all: 2_000 };
