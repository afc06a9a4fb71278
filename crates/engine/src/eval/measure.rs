//! Measures the features that [`super::features`] defines: who gets where first, and how free each amazon is.
//!
//! Distances are never stored. Both sides flood the board together, one move at a time, and each feature is counted
//! when the floods have gone as far as it asks. A feature of one board never depends on the other lanes.

use amazons_rules::Squares;
use fearless_simd::SimdBase;

use super::{
    features::{Feature, Features, Shared},
    fill::QueenFill,
    lanes::{Boards, Numbers},
    role::{ByRole, Role},
};

/// [`Feature::KingLead`] is counted over this many king moves, so any greater distance counts as one more than this.
const KING_LEAD_MOVES: usize = 6;
/// The queen moves after which [`Feature::SafeTerritoryWithin2`] is known: one more than it looks ahead.
const SAFE_TERRITORY_MOVES: usize = 3;
/// The most that [`Feature::LeastMobility`] can be, as it is when no amazon is exposed.
const MOBILITY_CAP: f32 = 20.0;

/// One side's amazons. On each board one of them may have stepped away from its home.
#[derive(Clone, Copy)]
pub struct Amazons<B> {
    pub homes: Squares,
    pub from: B,
    pub to: B,
}

impl<B: Boards> Amazons<B> {
    /// Where the amazons from `homes` stand on each board.
    #[inline(always)]
    fn standing(&self, homes: B) -> B {
        (homes & !self.from) | self.to.only_where(homes & self.from)
    }

    #[inline(always)]
    fn all(&self) -> B {
        self.standing(B::from_squares(self.from.simd(), self.homes))
    }
}

/// Sets every feature.
#[inline(always)]
pub fn measure<B: Boards>(empty: B, amazons: ByRole<Amazons<B>>, features: &mut Features<B::Simd>) {
    let homes = ByRole { mover: amazons.mover.all(), waiting: amazons.waiting.all() };
    let king_race = measure_king_distances(empty, homes, features);

    let fill = QueenFill::new(empty);
    let mut steps = ByRole::both(B::none(empty.simd()));
    for role in Role::BOTH {
        steps[role] = measure_amazons(role, &amazons[role], empty, &fill, &king_race, features);
    }
    let queen_race = measure_queen_distances(steps, king_race.reached_by_either(), &fill, features);

    let dead_ends = fill.dead_ends(empty | homes.mover | homes.waiting);
    for role in Role::BOTH {
        features.set(role, Feature::DeadEnds, (queen_race.territory[role] & dead_ends).count());
    }
}

/// A breadth-first flood from both sides, after the same number of moves by each.
#[derive(Clone, Copy)]
struct Race<B> {
    /// The empty squares within that many moves.
    reached: ByRole<B>,
    /// The squares that the side reached in fewer moves than its opponent.
    territory: ByRole<B>,
}

impl<B: Boards> Race<B> {
    #[inline(always)]
    fn new(simd: B::Simd) -> Race<B> {
        let nothing = ByRole::both(B::none(simd));
        Race { reached: nothing, territory: nothing }
    }

    /// Takes in what both sides reach with one move more.
    #[inline(always)]
    fn advance(&mut self, reached: ByRole<B>) {
        self.reached = reached;
        self.territory.mover = self.territory.mover | self.reached_only_by(Role::Mover);
        self.territory.waiting = self.territory.waiting | self.reached_only_by(Role::Waiting);
    }

    #[inline(always)]
    fn advance_by_king(&mut self, homes: ByRole<B>, empty: B) {
        let mover = (self.reached.mover | homes.mover).grown() & empty;
        let waiting = (self.reached.waiting | homes.waiting).grown() & empty;
        self.advance(ByRole { mover, waiting });
    }

    /// The first move must have been made, since the amazons' own squares are not among those reached.
    #[inline(always)]
    fn advance_by_queen(&mut self, fill: &QueenFill<B>) {
        let mut reached = self.reached;
        for role in Role::BOTH {
            reached[role] = reached[role] | fill.reach(reached[role]);
        }
        self.advance(reached);
    }

    #[inline(always)]
    fn reached_only_by(&self, role: Role) -> B {
        self.reached[role] & !self.reached[!role]
    }

    #[inline(always)]
    fn reached_by_either(&self) -> B {
        self.reached.mover | self.reached.waiting
    }

    /// The squares that both sides reached with the same move.
    #[inline(always)]
    fn ties(&self) -> B {
        self.reached_by_either() & !(self.territory.mover | self.territory.waiting)
    }
}

/// Sets a feature of both sides to the sizes of their sets.
#[inline(always)]
fn count_both<B: Boards>(features: &mut Features<B::Simd>, feature: Feature, sets: ByRole<B>) {
    features.set(Role::Mover, feature, sets.mover.count());
    features.set(Role::Waiting, feature, sets.waiting.count());
}

/// Floods by king moves until neither side gains a square. So the returned race has all that each can ever reach.
#[inline(always)]
fn measure_king_distances<B: Boards>(empty: B, homes: ByRole<B>, features: &mut Features<B::Simd>) -> Race<B> {
    let mut race = Race::new(empty.simd());
    let mut lead = ByRole::both(Numbers::<B>::splat(empty.simd(), 0.0));
    for moves in 1.. {
        let before = race.reached;
        race.advance_by_king(homes, empty);
        match moves {
            1 => count_both(features, Feature::KingTerritoryWithin1, race.territory),
            2 => {
                count_both(features, Feature::KingTerritoryWithin2, race.territory);
                features.set_shared(Shared::KingTiesWithin2, race.ties().count());
            }
            3 => count_both(features, Feature::KingTerritoryWithin3, race.territory),
            _ => {}
        }
        if moves <= KING_LEAD_MOVES {
            // A square counts once for each move after which only this side has it, which adds up to its lead there.
            lead.mover += race.reached_only_by(Role::Mover).count();
            lead.waiting += race.reached_only_by(Role::Waiting).count();
        }
        if moves >= KING_LEAD_MOVES {
            let gained = (race.reached.mover & !before.mover) | (race.reached.waiting & !before.waiting);
            if !gained.any() {
                break;
            }
        }
    }
    count_both(features, Feature::KingTerritory, race.territory);
    for role in Role::BOTH {
        features.set(role, Feature::KingLead, lead[role]);
        features.set(role, Feature::Exclusive, race.reached_only_by(role).count());
    }
    features.set_shared(Shared::Contested, (race.reached.mover & race.reached.waiting).count());
    race
}

/// The features that are sums over one side's amazons.
struct AmazonSums<N> {
    mobility: N,
    liberties: N,
    exposed: N,
    immobility: N,
    exposed_immobility: N,
    confinement: N,
    exposed_confinement: N,
    exposed_without_retreat: N,
}

impl<N: Copy> AmazonSums<N> {
    #[inline(always)]
    fn new(zero: N) -> AmazonSums<N> {
        AmazonSums {
            mobility: zero,
            liberties: zero,
            exposed: zero,
            immobility: zero,
            exposed_immobility: zero,
            confinement: zero,
            exposed_confinement: zero,
            exposed_without_retreat: zero,
        }
    }
}

/// Measures how free the amazons of one side are. Returns the squares that any of them can step to.
#[inline(always)]
fn measure_amazons<B: Boards>(
    role: Role,
    amazons: &Amazons<B>,
    empty: B,
    fill: &QueenFill<B>,
    king_race: &Race<B>,
    features: &mut Features<B::Simd>,
) -> B {
    let simd = empty.simd();
    let one = Numbers::<B>::splat(simd, 1.0);
    let mut all_steps = B::none(simd);
    let mut sums = AmazonSums::new(Numbers::<B>::splat(simd, 0.0));
    let mut least_mobility = Numbers::<B>::splat(simd, MOBILITY_CAP);
    for home in amazons.homes {
        let amazon = amazons.standing(B::all(simd, 1 << B::bit(home)));
        let steps = fill.reach(amazon);
        all_steps = all_steps | steps;

        let liberties = amazon.grown() & empty;
        let mobility = steps.count();
        let room = (liberties.grown() & empty).count();
        let retreats = (steps & king_race.territory[role]).count();
        // It is 0 or 1, so a product with it stands for an `if` in each lane.
        let exposed = (liberties & king_race.reached[!role]).count().min(one);
        let immobility = one / (mobility + 2.0);
        let confinement = one / (room + 2.0);

        sums.mobility += mobility;
        sums.liberties += liberties.count();
        sums.exposed += exposed;
        sums.immobility += immobility;
        sums.exposed_immobility += exposed * immobility;
        sums.confinement += confinement;
        sums.exposed_confinement += exposed * confinement;
        sums.exposed_without_retreat += exposed / (retreats + one);
        least_mobility = least_mobility.min(mobility + (one - exposed) * MOBILITY_CAP);
    }
    features.set(role, Feature::Mobility, sums.mobility);
    features.set(role, Feature::Liberties, sums.liberties);
    features.set(role, Feature::Exposed, sums.exposed);
    features.set(role, Feature::Immobility, sums.immobility);
    features.set(role, Feature::ExposedImmobility, sums.exposed_immobility);
    features.set(role, Feature::Confinement, sums.confinement);
    features.set(role, Feature::ExposedConfinement, sums.exposed_confinement);
    features.set(role, Feature::ExposedWithoutRetreat, sums.exposed_without_retreat);
    features.set(role, Feature::LeastMobility, least_mobility);
    all_steps
}

/// Floods by queen moves, from the `steps` of the first, until some side has each `reachable` square. By then the
/// territories are final, though each flood could go on.
#[inline(always)]
fn measure_queen_distances<B: Boards>(
    steps: ByRole<B>,
    reachable: B,
    fill: &QueenFill<B>,
    features: &mut Features<B::Simd>,
) -> Race<B> {
    let mut race = Race::new(reachable.simd());
    race.advance(steps);
    count_both(features, Feature::QueenTerritoryWithin1, race.territory);
    features.set_shared(Shared::QueenTiesWithin1, race.ties().count());
    features.set_shared(Shared::InContact, race.ties().count().min(1.0));

    let mut safe = ByRole::both(B::none(reachable.simd()));
    for moves in 2.. {
        let before = race.reached;
        race.advance_by_queen(fill);
        if moves <= SAFE_TERRITORY_MOVES {
            // A side is two moves ahead where it was a move ago, and its opponent is not even now.
            safe.mover = safe.mover | (before.mover & !race.reached.waiting);
            safe.waiting = safe.waiting | (before.waiting & !race.reached.mover);
        }
        if moves == 2 {
            count_both(features, Feature::QueenTerritoryWithin2, race.territory);
            count_both(features, Feature::QueenReachWithin2, race.reached);
            count_both(features, Feature::SafeTerritoryWithin1, safe);
            features.set_shared(Shared::QueenTiesWithin2, race.ties().count());
        }
        let unreached = reachable & !race.reached_by_either();
        if moves >= SAFE_TERRITORY_MOVES && !unreached.any() {
            break;
        }
    }
    count_both(features, Feature::SafeTerritoryWithin2, safe);
    count_both(features, Feature::QueenTerritory, race.territory);
    features.set_shared(Shared::QueenTies, race.ties().count());
    race
}
