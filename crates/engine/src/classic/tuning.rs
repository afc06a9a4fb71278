//! The constants of the classic search, set by self-play.

/// How much of an edge's value is the minimax of its subtree, rather than the mean of its visits.
pub const MINIMAX_SHARE: f32 = 0.3;
/// The temperature of the softmax: the log-odds by which a move's prior falls by a factor of e.
pub const TEMPERATURE: f32 = 0.4;
/// The share by which that grows for each unit of log-odds that a side is ahead, where scores spread more.
pub const TEMPERATURE_RISE: f32 = 0.15;
/// The constant of PUCT: the weight of the prior against the value.
pub const EXPLORATION: f32 = 0.5;
/// What a value loses, divided by the root of its visits, when the move to play is chosen.
pub const UNCERTAINTY_PENALTY: f32 = 0.5;
/// How much of a new leaf's value comes from its best reply, rather than from its own static value.
pub const REPLY_SHARE: f32 = 0.6;

/// The pace of progressive widening: a new node opens this many steps,
pub const FIRST_STEPS: f32 = 6.0;
/// adds this many for each unit of the root of its visits,
pub const WIDENING: f32 = 2.5;
/// and keeps this many arrows for each step.
pub const ARROWS: usize = 4;
