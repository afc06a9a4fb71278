//! The constants of the search, set by self-play.

/// The log-odds that have a value of one half.
pub const HALF_VALUE: f32 = 2.5;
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

/// The pace of progressive widening: a node has the best `arrows` of each of `first_steps + widening × √visits` steps.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// The steps that a new node opens.
    pub first_steps: f32,
    /// The steps that it adds for each unit of the root of its visits.
    pub widening: f32,
    /// The arrows that it keeps for each step.
    pub arrows: usize,
}

pub const BREADTH: Breadth = Breadth { first_steps: 6.0, widening: 2.5, arrows: 4 };
