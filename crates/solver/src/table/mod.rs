//! Dense tables: every position with one amazon each on a given set of squares, by retrograde analysis.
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

use crate::stop::Stop;
use block::Scratch;
pub(crate) use layout::MAX_SQUARES;
use layout::{Layout, Set, layer_of, rank, symmetries_of};
use word::{LOW, Word};

/// The fewest blocks that a thread takes at once, so that its working memory is worth setting up.
const BLOCKS_PER_TASK: usize = 16;

/// How the positions of a board with one amazon each come out, counted without symmetry for one side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The ways to place the two amazons and any arrows.
    pub placements: u64,
    /// The positions that the side to move wins.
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
    Ok(Table::build(size, size.squares(), 0, Stop::NEVER, &progress).expect("nothing stops it").totals)
}

pub(crate) struct Table {
    area: Squares,
    layout: Layout,
    /// By the number of open high squares, the words of each block in turn. A dropped layer is empty.
    layers: Vec<Vec<Word>>,
    totals: Totals,
}

/// Hears how many blocks of a table are done, and of how many.
type Progress<'a> = dyn Fn(usize, usize) + Sync + 'a;

type BlockSolver = fn(&Layout, Set, &[Word], &mut [Word], &mut Scratch) -> u64;

impl Table {
    /// Solves `area` unless `stop` interrupts, and keeps at least the positions with up to `depth` arrows in it.
    pub fn build(size: Size, area: Squares, depth: usize, stop: Stop, progress: &Progress) -> Option<Table> {
        Table::build_with(block::solve, size, area, depth, stop, progress)
    }

    /// About the most bytes that building takes, when few layers are kept.
    pub fn bytes(size: Size, area: Squares) -> f64 {
        /// A layer and the one below it, with a margin.
        const LAYERS_AT_ONCE: f64 = 2.2;
        // The largest layers are those in which about half of the high squares are open.
        let high_squares = area.len().saturating_sub(LOW);
        let half = high_squares / 2;
        let block_width = LOW + half + 1;
        let block_bytes = block_width.pow(2) * size_of::<Word>();
        let mirror_images = symmetries_of(size, area).count();
        LAYERS_AT_ONCE * binomial(high_squares, half) * block_bytes as f64 / mirror_images as f64
    }

    fn build_with(
        solve: BlockSolver,
        size: Size,
        area: Squares,
        depth: usize,
        stop: Stop,
        progress: &Progress,
    ) -> Option<Table> {
        let layout = Layout::new(size, area);
        let all_blocks = layout.layers.iter().map(Vec::len).sum();
        let begun_blocks = AtomicUsize::new(0);
        let mut layers: Vec<Vec<Word>> = Vec::new();
        // The memory of the layer that was dropped last.
        let mut recycled = Vec::new();
        let mut losses = 0;
        for (number, blocks) in layout.layers.iter().enumerate() {
            let block_words = layout.block_width(number).pow(2);
            let mut layer = std::mem::take(&mut recycled);
            resize_in_parallel(&mut layer, block_words * blocks.len());

            let below = layers.last().map(Vec::as_slice).unwrap_or_default();
            let tasks = layer.par_chunks_mut(block_words).zip(blocks).with_min_len(BLOCKS_PER_TASK);
            let block_losses = tasks.map_init(Scratch::default, |scratch, (words, block)| {
                progress(begun_blocks.fetch_add(1, Ordering::Relaxed) + 1, all_blocks);
                if stop.is_interrupted() {
                    return None;
                }
                Some(block.copies * solve(&layout, block.open_high, below, words, scratch))
            });
            losses += block_losses.sum::<Option<u64>>()?;

            let high_arrows_below = layout.layers.len() - number;
            if high_arrows_below > depth
                && let Some(below) = layers.last_mut()
            {
                recycled = std::mem::take(below);
            }
            layers.push(layer);
        }
        let placements = placements(area.len() as u64);
        let totals = Totals { placements, wins: placements - losses };
        Some(Table { area, layout, layers, totals })
    }

    /// Whether the side to move wins, if the table has this position.
    pub fn wins(&self, position: &Position) -> Option<bool> {
        let mover = position.amazons(position.turn());
        let waiting = position.amazons(!position.turn());
        if mover.len() != 1 || waiting.len() != 1 || !(position.live() - self.area).is_empty() {
            return None;
        }

        // Turn the position into the mirror image that is stored.
        let layout = &self.layout;
        let open = layout.numbers(position.empty() | mover | waiting);
        let slot = layout.slot(open);
        let mapping = &layout.mappings[usize::from(slot.mapping)];
        let stored_open = mapping.apply(open);
        let stored_rank = |amazon| {
            let square = layout.numbers(amazon).trailing_zeros() as usize;
            rank(stored_open | layout.low(), mapping.image[square])
        };

        let layer = layer_of(stored_open);
        let width = layout.block_width(layer);
        let row = slot.block as usize * width + stored_rank(waiting);
        let losses = self.layers[layer].get(row * width + stored_rank(mover))?;
        let lane = (stored_open & layout.low()) as usize;
        Some(!losses.lane(lane))
    }
}

/// Gives a layer this many words, and no spare capacity if it must grow. The words that it had keep their values.
fn resize_in_parallel(layer: &mut Vec<Word>, words: usize) {
    layer.truncate(words);
    let missing = words - layer.len();
    layer.reserve_exact(missing);
    layer.par_extend(rayon::iter::repeat_n(Word::NONE, missing));
}

/// The ways to place the two amazons on some squares, and arrows on any of the rest.
fn placements(squares: u64) -> u64 {
    let amazon_placements = squares * (squares - 1);
    let other_squares = squares.saturating_sub(2);
    amazon_placements << other_squares
}

/// The ways to choose `k` of `n`.
fn binomial(n: usize, k: usize) -> f64 {
    (0..k).fold(1.0, |ways, chosen| ways * (n - chosen) as f64 / (chosen + 1) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_path_builds_the_portable_table() {
        let size = Size::new(4, 4).unwrap();
        let build = |solve| Table::build_with(solve, size, size.squares(), MAX_SQUARES, Stop::NEVER, &|_, _| {});
        assert!(build(block::solve).unwrap().layers == build(block::solve_portably).unwrap().layers);
    }
}
