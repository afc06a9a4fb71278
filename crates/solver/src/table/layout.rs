//! How a table numbers its squares, and which arrow patterns are copies of each other.
//!
//! The first eight numbers go to the low squares, and the rest to the high ones. So the set of a position's open
//! squares, those without an arrow, says where the position is kept:
//!
//! ```text
//! bit  29                       8 7               0
//!     | high squares: which block | low: which lane |
//! ```

use amazons_rules::{Direction, Size, Square, Squares, Symmetry};

use super::word::LOW;

/// The most squares of a table.
pub const MAX_SQUARES: usize = 30;

/// A set of a table's squares, by their numbers.
pub type Set = u32;

/// The members of a set, ascending.
#[inline(always)]
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
pub fn contains(set: Set, member: usize) -> bool {
    (set >> member) & 1 == 1
}

/// The set of the numbers below `count`.
#[inline(always)]
pub fn all_below(count: usize) -> Set {
    (1 << count) - 1
}

/// How many members of a set come before `member`.
#[inline(always)]
pub fn rank(set: Set, member: usize) -> usize {
    (set & all_below(member)).count_ones() as usize
}

/// The layer that a set of open squares belongs to: how many of them are high.
#[inline(always)]
pub fn layer_of(open: Set) -> usize {
    (open >> LOW).count_ones() as usize
}

/// A symmetry, in a table's numbers.
pub struct Mapping {
    /// Where each square goes.
    pub image: Vec<usize>,
    /// Exchanges of low squares that turn a word of the image block into one of the original.
    pub exchanges: Vec<(usize, usize)>,
}

impl Mapping {
    fn new(symmetry: Symmetry, squares: &[Square]) -> Mapping {
        let image: Vec<usize> = squares.iter().filter_map(|&square| number(squares, symmetry.square(square))).collect();
        // A selection sort, in which `holds[i]` is the square that bit `i` of a lane's number stands for.
        let mut holds: Vec<usize> = (0..LOW.min(image.len())).collect();
        let mut exchanges = Vec::new();
        for (a, &wanted) in image.iter().enumerate().take(LOW) {
            if let Some(b) = (a + 1..holds.len()).find(|&b| holds[b] == wanted) {
                holds.swap(a, b);
                exchanges.push((a, b));
            }
        }
        Mapping { image, exchanges }
    }

    /// The image of a set.
    pub fn apply(&self, set: Set) -> Set {
        members(set).fold(0, |image, square| image | (1 << self.image[square]))
    }
}

/// A block that is stored.
#[derive(Clone, Copy)]
pub struct Block {
    /// Its open high squares: the least set among its mirror images.
    pub open_high: Set,
    /// How many sets it stands for, its own included.
    pub copies: u64,
}

/// Where the block for a set of open high squares is kept.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// Its place in its layer.
    pub block: u32,
    /// The mapping that leads to it.
    pub mapping: u8,
}

/// The squares that a queen passes in one direction, the nearest first.
type Ray = Vec<usize>;

pub struct Layout {
    /// The squares by number: the low ones, which every symmetry keeps low, and then the high ones.
    pub squares: Vec<Square>,
    /// For each square, its non-empty rays.
    pub rays: Vec<Vec<Ray>>,
    /// The symmetries in use, the identity first.
    pub mappings: Vec<Mapping>,
    /// The stored blocks, by their number of open high squares.
    pub layers: Vec<Vec<Block>>,
    /// By the set of open high squares, shifted down to bit 0.
    slots: Vec<Slot>,
}

impl Layout {
    pub fn new(size: Size, area: Squares) -> Layout {
        let mut symmetries: Vec<Symmetry> = symmetries_of(size, area).collect();
        let low = choose_low_squares(area, &symmetries);
        if low.len() < LOW.min(area.len()) {
            // Whole orbits do not fill a word, so some orbit is split between low and high. Only the identity is safe.
            symmetries.truncate(1);
        }
        let squares: Vec<Square> = low.iter().chain(area - low).collect();
        let rays = squares.iter().map(|&from| rays_from(from, &squares)).collect();
        let mappings = symmetries.iter().map(|&symmetry| Mapping::new(symmetry, &squares)).collect();
        let mut layout = Layout { squares, rays, mappings, layers: Vec::new(), slots: Vec::new() };
        layout.place_blocks();
        layout
    }

    /// Stores the least set of each family of mirror images, and points the others at it.
    fn place_blocks(&mut self) {
        let high_squares = self.squares.len().saturating_sub(LOW);
        self.layers = vec![Vec::new(); high_squares + 1];
        self.slots = vec![Slot::default(); 1 << high_squares];
        for index in 0..1 << high_squares {
            let open_high: Set = index << LOW;
            let images = self.mappings.iter().map(|mapping| mapping.apply(open_high));
            let (least, mapping) = images.zip(0..).min().expect("the identity is always there");
            let layer = &mut self.layers[layer_of(open_high)];
            let block = if least == open_high {
                layer.push(Block { open_high, copies: 0 });
                layer.len() as u32 - 1
            } else {
                // Sets come in ascending order, so the least image has its slot already.
                self.slots[(least >> LOW) as usize].block
            };
            layer[block as usize].copies += 1;
            self.slots[index as usize] = Slot { block, mapping };
        }
    }

    /// The low squares. A table of fewer than eight squares has no others.
    #[inline(always)]
    pub fn low(&self) -> Set {
        all_below(LOW.min(self.squares.len()))
    }

    /// The rows, and the words in a row, of each block of a layer: the squares on which an amazon may stand.
    pub fn block_width(&self, layer: usize) -> usize {
        self.low().count_ones() as usize + layer
    }

    #[inline(always)]
    pub fn slot(&self, open: Set) -> Slot {
        self.slots[(open >> LOW) as usize]
    }

    /// The numbers of those of `squares` that the table has.
    pub fn numbers(&self, squares: Squares) -> Set {
        self.squares.iter().rev().fold(0, |set, &square| (set << 1) | Set::from(squares.contains(square)))
    }
}

/// The symmetries of the board that map `area` onto itself, the identity first.
pub fn symmetries_of(size: Size, area: Squares) -> impl Iterator<Item = Symmetry> {
    size.symmetries().filter(move |symmetry| symmetry.squares(area) == area)
}

/// Up to eight squares, in whole orbits of the symmetries.
fn choose_low_squares(area: Squares, symmetries: &[Symmetry]) -> Squares {
    let orbit_of = |square| symmetries.iter().map(|symmetry| symmetry.square(square)).collect::<Squares>();
    let mut orbits: Vec<Squares> = area.iter().map(orbit_of).collect();
    // Low squares should matter little and not see each other: then a block settles in few passes.
    orbits.sort_by_key(|&orbit| {
        let square = orbit.first().expect("an orbit has its own square");
        let neighbours = Squares::from(square).grown();
        let is_short = orbit.len() < symmetries.len() / 2;
        let neighbours_in_orbit = (neighbours & orbit).len();
        let neighbours_in_area = (neighbours & area).len();
        (is_short, neighbours_in_orbit, neighbours_in_area, orbit.len())
    });
    let mut low = Squares::EMPTY;
    for orbit in orbits {
        if (low | orbit).len() <= LOW {
            low |= orbit;
        }
    }
    low
}

/// The number of a square, if it is one of the table's `squares`.
fn number(squares: &[Square], square: Square) -> Option<usize> {
    squares.iter().position(|&other| other == square)
}

/// The non-empty rays from a square. A ray ends before the first square that the table lacks.
fn rays_from(from: Square, squares: &[Square]) -> Vec<Ray> {
    let mut rays = Vec::new();
    for direction in Direction::ALL {
        let next = |square: &Square| Squares::from(*square).step(direction).first();
        let line = std::iter::successors(next(&from), next);
        let ray: Ray = line.map_while(|square| number(squares, square)).collect();
        if !ray.is_empty() {
            rays.push(ray);
        }
    }
    rays
}
