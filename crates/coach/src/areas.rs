//! The parts of a board that one side has to itself for good, and the moves that it can make there.

use amazons_rules::{Move, Position, Side, Square, Squares};
use amazons_solver::{MoveCount, Territory};

/// The positions that counting one area may look at.
const COUNTING_WORK: u64 = 20_000;

/// Free squares that arrows have walled off with amazons of one side only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WalledArea {
    /// Whose it is.
    pub side: Side,
    /// Its free squares.
    pub squares: Squares,
    /// The moves that they give.
    pub moves: MoveCount,
}

impl WalledArea {
    /// Every such area of a position.
    pub fn all(position: &Position) -> Vec<WalledArea> {
        let mut areas = Vec::new();
        let mut amazons = position.amazons(Side::White) | position.amazons(Side::Black);
        while let Some(amazon) = amazons.first() {
            amazons -= surroundings(position, amazon);
            areas.extend(WalledArea::around(position, amazon).filter(|area| !area.squares.is_empty()));
        }
        areas
    }

    /// Whether it is proven to have fewer moves than squares.
    pub(crate) fn is_defective(&self) -> bool {
        self.moves.at_most < self.squares.len()
    }

    fn around(position: &Position, amazon: Square) -> Option<WalledArea> {
        let side = position.amazon_at(amazon)?;
        let area = surroundings(position, amazon);
        (area & position.amazons(!side)).is_empty().then(|| WalledArea {
            side,
            squares: area & position.empty(),
            moves: count(position, side, area),
        })
    }
}

/// How many of its player's later moves a legal move is proven to throw away in a walled-off area.
pub fn wasted(position: &Position, mv: Move) -> usize {
    let Some(before) = WalledArea::around(position, mv.from) else { return 0 };
    let after = count(&position.play_unchecked(mv), before.side, surroundings(position, mv.from));
    before.moves.at_least.saturating_sub(1 + after.at_most)
}

/// All that no arrows part from an amazon. Other amazons are no wall, since they can step aside.
fn surroundings(position: &Position, amazon: Square) -> Squares {
    Squares::from(amazon).flood(position.live())
}

fn count(position: &Position, side: Side, area: Squares) -> MoveCount {
    Territory::count(area & position.amazons(side), area & position.empty(), COUNTING_WORK).moves
}
