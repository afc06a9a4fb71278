//! Dense tables: every position with one amazon each on a given set of squares, solved backward.
//!
//! Eight "low" squares vary within a 256-bit word. Each set of open "high" squares has a block of words, stored
//! once for all its mirror images. Blocks with equally many open squares form a layer, which depends only on the
//! layer below, so its blocks are solved in parallel and older layers can be dropped.

mod block;
mod layout;
mod word;

use std::sync::atomic::{AtomicUsize, Ordering};

use amazons_rules::{Position, Size, Squares};
use rayon::prelude::*;

use block::Scratch;
pub(crate) use layout::MAX_SQUARES;
use layout::{Layout, Set, rank};
use word::{LOW, Word};

/// How the positions of a board with one amazon each come out, counted without symmetry for one side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The ways to place the two amazons and any arrows.
    pub placements: u64,
    /// Those that the side to move wins.
    pub wins: u64,
}

/// A board has too many squares for a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{squares} squares are more than a table's {limit}")]
#[allow(missing_docs)]
pub struct TooManySquares {
    pub squares: usize,
    pub limit: usize,
}

/// Solves every placement of one amazon each on a board of up to 25 squares, on rayon's current pool.
/// `progress` hears how many parts are done, and of how many.
///
/// ```
/// let totals = amazons_solver::count_wins("3x3".parse()?, |_, _| {})?;
/// assert_eq!((totals.placements, totals.wins), (9_216, 6_852));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn count_wins(size: Size, progress: impl Fn(usize, usize) + Sync) -> Result<Totals, TooManySquares> {
    const LIMIT: usize = 25;
    if size.area() > LIMIT {
        return Err(TooManySquares { squares: size.area(), limit: LIMIT });
    }
    let watch = |done, all| {
        progress(done, all);
        false
    };
    Ok(Table::build(size, size.squares(), 0, &watch).expect("nothing stops it").totals)
}

pub(crate) struct Table {
    area: Squares,
    layout: Layout,
    /// By the number of open high squares; a dropped layer is empty.
    layers: Vec<Vec<Word>>,
    totals: Totals,
}

/// Hears how many parts of a table are done, and of how many; `true` gives up.
pub type Watch<'a> = dyn Fn(usize, usize) -> bool + Sync + 'a;

type BlockSolver = fn(&Layout, Set, &[Word], &mut [Word], &mut Scratch) -> u64;

impl Table {
    /// Solves `area`, and keeps at least the positions with up to `depth` arrows in it.
    pub fn build(size: Size, area: Squares, depth: usize, watch: &Watch) -> Option<Table> {
        Table::build_with(block::solve, size, area, depth, watch)
    }

    /// About the most bytes that building takes, when few layers are kept.
    pub fn bytes(size: Size, area: Squares) -> f64 {
        let high = area.len().saturating_sub(LOW);
        let widest = (0..high / 2).fold(1.0, |sets, index| sets * (high - index) as f64 / (index + 1) as f64);
        let copies = size.symmetries().filter(|way| way.squares(area) == area).count();
        2.2 * widest * ((LOW + high / 2 + 1).pow(2) * size_of::<Word>()) as f64 / copies as f64
    }

    fn build_with(solve: BlockSolver, size: Size, area: Squares, depth: usize, watch: &Watch) -> Option<Table> {
        let layout = Layout::new(size, area);
        let (blocks, done) = (layout.layers.iter().map(Vec::len).sum(), AtomicUsize::new(0));
        let mut layers: Vec<Vec<Word>> = Vec::new();
        let (mut spare, mut losses) = (Vec::new(), 0);
        for (high, sets) in layout.layers.iter().enumerate() {
            let words = layout.block_side(high).pow(2);
            let mut layer: Vec<Word> = std::mem::take(&mut spare);
            layer.truncate(words * sets.len());
            layer.reserve_exact(words * sets.len() - layer.len());
            layer.par_extend(rayon::iter::repeat_n(Word::NONE, words * sets.len() - layer.len()));
            let below = layers.last().map_or(&[][..], Vec::as_slice);
            losses += (layer.par_chunks_mut(words).zip(sets).with_min_len(16))
                .map_init(Scratch::default, |scratch, (lost, &(set, copies))| {
                    let stopped = watch(done.fetch_add(1, Ordering::Relaxed) + 1, blocks);
                    (!stopped).then(|| copies * solve(&layout, set, below, lost, scratch))
                })
                .sum::<Option<u64>>()?;
            if let Some(below) = layers.last_mut().filter(|_| layout.layers.len() - high > depth) {
                spare = std::mem::take(below);
            }
            layers.push(layer);
        }
        let squares = area.len() as u64;
        let placements = (squares * (squares - 1)) << squares.saturating_sub(2);
        Some(Table { area, layout, layers, totals: Totals { placements, wins: placements - losses } })
    }

    /// Whether the side to move wins, if the table has this position.
    pub fn wins(&self, position: &Position) -> Option<bool> {
        let (mover, waiting) = (position.amazons(position.turn()), position.amazons(!position.turn()));
        if mover.len() != 1 || waiting.len() != 1 || !(position.live() - self.area).is_empty() {
            return None;
        }
        let layout = &self.layout;
        let open = layout.numbers(position.empty() | mover | waiting);
        let slot = layout.slot(open);
        let mapping = &layout.mappings[usize::from(slot.mapping)];
        let open = mapping.set(open);
        let high = (open >> LOW).count_ones() as usize;
        let side = layout.block_side(high);
        let place = |amazon| rank(open | layout.low(), mapping.image[layout.numbers(amazon).trailing_zeros() as usize]);
        let word = self.layers[high].get((slot.block as usize * side + place(waiting)) * side + place(mover))?;
        Some(!word.lane((open & layout.low()) as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_path_builds_the_portable_table() {
        let size = Size::new(4, 4).unwrap();
        let build = |solve| Table::build_with(solve, size, size.squares(), MAX_SQUARES, &|_, _| false).unwrap().layers;
        assert!(build(block::solve) == build(block::solve_portably));
    }
}
