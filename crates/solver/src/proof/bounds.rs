//! What an area is worth in moves, at the least, whatever happens elsewhere and whoever starts.

use amazons_rules::Squares;

/// A number of moves by which `own` can outlast `enemies` in their area, even moving second; often negative.
///
/// The enemies are confined to the squares that they can reach while our amazons stand still, and each of
/// their moves uses one up. Our amazons plod through the rest. As each shoots at the square that it leaves,
/// no door that it blocks ever opens.
pub fn at_least(own: Squares, enemies: Squares, empty: Squares) -> i32 {
    let theirs = enemies.flood(empty) & empty;
    plod(own, empty - theirs) as i32 - theirs.len() as i32
}

/// How many moves `amazons` make by stepping to a neighbour and shooting back. No square serves twice.
pub fn plod(amazons: Squares, mut empty: Squares) -> usize {
    let before = empty.len();
    for amazon in amazons {
        let mut near = Squares::from(amazon).grown() & empty;
        while !near.is_empty() {
            // The neighbour with the fewest ways on is next, but a dead end is kept for last.
            let onward = near.iter().map(|square| (square, Squares::from(square).grown() & (empty - square)));
            let (next, ways) = onward.min_by_key(|(_, ways)| ways.len().wrapping_sub(1)).expect("there is a neighbour");
            (empty, near) = (empty - next, ways);
        }
    }
    before - empty.len()
}
