//! What the lessons on large boards count: distances, steps and quarters.

use amazons_rules::{BySide, Position, Side, Square, Squares};

/// Each quarter of a board: whether it is on the left, and whether at the bottom.
const QUARTERS: [(bool, bool); 4] = [(false, false), (false, true), (true, false), (true, true)];

/// How many moves each side's nearest amazon needs to a free square, if she can get there at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distances {
    /// Moving as she does.
    pub queen: BySide<Option<usize>>,
    /// Moving one square at a time.
    pub king: BySide<Option<usize>>,
}

impl Distances {
    /// The distances to a square.
    pub fn to(square: Square, position: &Position) -> Distances {
        let empty = position.empty();
        let distance = |side, spread: &dyn Fn(Squares) -> Squares| {
            let wider = |&reached: &Squares| Some(reached | spread(reached)).filter(|&next| next != reached);
            std::iter::successors(Some(position.amazons(side)), wider).position(|reached| reached.contains(square))
        };
        Distances {
            queen: BySide::from_fn(|side| distance(side, &|reached| reached.queen_reach(empty))),
            king: BySide::from_fn(|side| distance(side, &|reached| reached.grown() & empty)),
        }
    }
}

/// Whether `side` is the nearer of the two.
pub fn is_nearer(distances: BySide<Option<usize>>, side: Side) -> bool {
    distances[side].is_some_and(|own| distances[!side].is_none_or(|other| own < other))
}

/// The amazons of `side` that have fewer steps than this.
pub fn cramped(position: &Position, side: Side, steps: usize) -> Squares {
    position.amazons(side).iter().filter(|&amazon| position.steps(amazon).len() < steps).collect()
}

/// Whether an amazon of `side` has nothing but arrows around her, so that she can never move again.
pub fn has_shut_in_amazon(position: &Position, side: Side) -> bool {
    let unblocked = position.size().squares() - position.arrows();
    position.amazons(side).iter().any(|amazon| (Squares::from(amazon).grown() & unblocked) == amazon.into())
}

/// In how many quarters of the board `side` has an amazon.
pub fn quarters(position: &Position, side: Side) -> usize {
    let size = position.size();
    let quarter = |amazon: Square| (2 * amazon.column() < size.width(), 2 * amazon.row() < size.height());
    let held: Vec<_> = position.amazons(side).iter().map(quarter).collect();
    QUARTERS.iter().filter(|each| held.contains(each)).count()
}

/// Whether `side` has an amazon in each of them.
pub fn is_spread_out(position: &Position, side: Side) -> bool {
    quarters(position, side) == QUARTERS.len()
}
