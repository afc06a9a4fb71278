//! The constants of the search. A change to one needs a match that shows its gain.

/// How much of a value is the minimax of the leaves, rather than the mean of the visits.
pub const MINIMAX_SHARE: f32 = 0.36;
/// The temperature of the softmax: the static score by which a move's prior falls by a factor of e.
pub const TEMPERATURE: f32 = 1.25;
/// The share by which that grows for each unit of log-odds that a side is ahead, where scores spread more.
pub const TEMPERATURE_RISE: f32 = 0.12;
/// The power to which the policy's chance of a move is raised in its prior.
pub const POLICY_WEIGHT: f32 = 0.5;
/// The constant of PUCT: the weight of the prior against the value.
pub const EXPLORATION: f32 = 0.8;
/// What a value loses, divided by the root of its visits, when the move to play is chosen.
pub const UNCERTAINTY_PENALTY: f32 = 1.1;
/// How much of a new node's value comes from its best reply, rather than from the graph network.
pub const REPLY_SHARE: f32 = 0.22;
/// What the graph network adds to a node's static score is added to those of its moves, times this.
pub const CORRECTION_WEIGHT: f32 = 1.4;

/// The pace of progressive widening: a new node has this many moves,
pub const FIRST_MOVES: usize = 8;
/// and may have this many for each unit of the root of its visits.
pub const WIDENING: f32 = 4.0;
/// What a move's static score loses until the move is tried: the best of several rough scores is too high.
pub const UNTRIED_PENALTY: f32 = 0.35;
/// An edge is given one more visit at a time for each so many that it has had.
pub const VISITS_PER_BATCHED_VISIT: u32 = 64;
