//! The inputs of the network, by name. Their order is that of the stored weights:
//!
//! ```text
//! input  0                 21 22                    43 44           49
//!       | the side to move's | the waiting side's     | shared        |
//!       | `Feature`s         | `Feature`s             | `Shared`      |
//! ```
//!
//! A side's queen distance to an empty square is the fewest queen moves in which one of its amazons gets there, with
//! no arrows shot and all others standing still. Its king distance is the same in king moves. Its territory, by either
//! distance, is the squares to which it is strictly nearer than its opponent.

use fearless_simd::{Simd, SimdBase};

use super::role::Role;

/// What is measured for each side. Unless it says otherwise, a feature counts empty squares.
#[derive(Clone, Copy)]
pub enum Feature {
    /// Its territory by queen distance.
    QueenTerritory,
    /// The part of that within one queen move.
    QueenTerritoryWithin1,
    /// The part within two.
    QueenTerritoryWithin2,
    /// All squares within two queen moves.
    QueenReachWithin2,
    /// The squares within one queen move to which the opponent needs at least two moves more.
    SafeTerritoryWithin1,
    /// The same within two queen moves.
    SafeTerritoryWithin2,
    /// Its territory by king distance.
    KingTerritory,
    /// The part of that within one king move.
    KingTerritoryWithin1,
    /// The part within two.
    KingTerritoryWithin2,
    /// The part within three.
    KingTerritoryWithin3,
    /// By how many king moves it is nearer than the opponent, summed over its territory. Long distances count as 7.
    KingLead,
    /// The squares that it alone can ever reach.
    Exclusive,
    /// The squares of its queen territory with one way in. They are what makes a territory defective.
    DeadEnds,

    // The rest are sums over its amazons. An amazon is exposed if an enemy can ever reach an empty square next to it.
    // One that is not exposed is in no danger, however little room it has.
    /// The amazon's mobility: the squares that it can step to.
    Mobility,
    /// The empty squares next to it.
    Liberties,
    /// 1 if it is exposed.
    Exposed,
    /// `1 / (mobility + 2)`.
    Immobility,
    /// The same, if it is exposed.
    ExposedImmobility,
    /// `1 / (room + 2)`, where its room is the squares within two king moves.
    Confinement,
    /// The same, if it is exposed.
    ExposedConfinement,
    /// `1 / (retreats + 1)` if it is exposed, where its retreats are its steps into its side's king territory.
    ExposedWithoutRetreat,

    /// Not a sum: the least mobility of an exposed amazon, up to a cap.
    LeastMobility,
}

/// What is measured once for both sides.
#[derive(Clone, Copy)]
pub enum Shared {
    /// The squares at the same king distance from both sides, of at most two.
    KingTiesWithin2,
    /// The squares one queen move from both sides.
    QueenTiesWithin1,
    /// The squares at the same queen distance from both sides, of at most two.
    QueenTiesWithin2,
    /// The same at any distance.
    QueenTies,
    /// The squares that both sides can ever reach.
    Contested,
    /// 1 if any square is one queen move from both sides.
    InContact,
}

const PER_SIDE: usize = Feature::LeastMobility as usize + 1;
const SHARED: usize = Shared::InContact as usize + 1;

/// The number of the network's inputs.
pub const FEATURES: usize = 2 * PER_SIDE + SHARED;

impl Feature {
    #[inline(always)]
    pub const fn input(self, role: Role) -> usize {
        role as usize * PER_SIDE + self as usize
    }
}

/// The inputs for several positions, one to a lane.
pub struct Features<S: Simd>(pub [S::f32s; FEATURES]);

impl<S: Simd> Features<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Features<S> {
        Features([S::f32s::splat(simd, 0.0); FEATURES])
    }

    #[inline(always)]
    pub fn set(&mut self, role: Role, feature: Feature, value: S::f32s) {
        self.0[feature.input(role)] = value;
    }

    #[inline(always)]
    pub fn set_shared(&mut self, feature: Shared, value: S::f32s) {
        self.0[2 * PER_SIDE + feature as usize] = value;
    }
}
