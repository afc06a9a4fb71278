//! How a table numbers its squares, and which arrow patterns are copies of each other.

use amazons_rules::{Direction, Size, Square, Squares};

use super::word::LOW;

/// The most squares of a table.
pub const MAX_SQUARES: usize = 30;

/// A set of a table's squares, by their numbers.
pub type Set = u32;

/// The members of a set, ascending.
#[inline(always)]
pub fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// How many members of a set come before `member`.
#[inline(always)]
pub fn rank(set: Set, member: usize) -> usize {
    (set & ((1 << member) - 1)).count_ones() as usize
}

/// A symmetry, in a table's numbers.
pub struct Mapping {
    /// Where each square goes.
    pub image: Vec<usize>,
    /// Exchanges of low squares that turn a word of the image block into one of the original.
    pub exchanges: Vec<(usize, usize)>,
}

impl Mapping {
    fn new(image: Vec<usize>) -> Mapping {
        // `holds[i]` is the square that bit `i` of a lane's number stands for.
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

    pub fn set(&self, set: Set) -> Set {
        members(set).fold(0, |image, square| image | 1 << self.image[square])
    }
}

/// Where the block for a set of open high squares is kept.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// Its place in its layer.
    pub block: u32,
    /// The mapping that leads to it.
    pub mapping: u8,
}

pub struct Layout {
    /// The squares by number: the low ones, which every symmetry keeps low, and then the high ones.
    pub squares: Vec<Square>,
    /// For each square, its non-empty rays, nearest square first.
    pub rays: Vec<Vec<Vec<usize>>>,
    /// The symmetries in use, the identity first.
    pub mappings: Vec<Mapping>,
    /// By the number of open high squares: each stored set of them, and how many sets it stands for.
    pub layers: Vec<Vec<(Set, u64)>>,
    slots: Vec<Slot>,
}

impl Layout {
    pub fn new(size: Size, area: Squares) -> Layout {
        let mut symmetries: Vec<_> = size.symmetries().filter(|way| way.squares(area) == area).collect();
        let orbit = |square| symmetries.iter().map(|way| way.square(square)).collect::<Squares>();
        let mut orbits: Vec<Squares> = area.iter().map(orbit).collect();
        // Low squares should matter little and not see each other: then a block settles in few passes.
        orbits.sort_by_key(|&orbit| {
            let square = orbit.first().expect("an orbit has its own square");
            let neighbours = Squares::from(square).grown();
            (orbit.len() < symmetries.len() / 2, (neighbours & orbit).len(), (neighbours & area).len(), orbit.len())
        });
        let low = orbits.into_iter().fold(
            Squares::EMPTY,
            |low, orbit| {
                if (low | orbit).len() <= LOW { low | orbit } else { low }
            },
        );
        if low.len() < LOW.min(area.len()) {
            symmetries.truncate(1);
        }
        let squares: Vec<Square> = low.iter().chain(area - low).collect();
        let number = |square| squares.iter().position(|&other| other == square);

        let ray = |from: Square, way| -> Vec<usize> {
            let next = |square: &Square| Squares::from(*square).step(way).first();
            std::iter::successors(next(&from), next).map_while(number).collect()
        };
        let rays_from =
            |&from| Direction::ALL.iter().map(|&way| ray(from, way)).filter(|ray| !ray.is_empty()).collect();
        let rays = squares.iter().map(rays_from).collect();
        let mappings = symmetries
            .iter()
            .map(|way| Mapping::new(squares.iter().filter_map(|&square| number(way.square(square))).collect()))
            .collect();
        let mut layout = Layout { squares, rays, mappings, layers: Vec::new(), slots: Vec::new() };
        layout.place_blocks();
        layout
    }

    /// Stores the least set of each family, and points the others at it.
    fn place_blocks(&mut self) {
        let high = self.squares.len().saturating_sub(LOW);
        self.layers = vec![Vec::new(); high + 1];
        self.slots = vec![Slot::default(); 1 << high];
        for index in 0..1 << high {
            let open: Set = index << LOW;
            let images = self.mappings.iter().zip(0..).map(|(mapping, number)| (mapping.set(open), number));
            let (least, mapping) = images.min().expect("the identity is always there");
            let layer = &mut self.layers[open.count_ones() as usize];
            let block = if least == open {
                layer.push((open, 0));
                layer.len() as u32 - 1
            } else {
                self.slots[(least >> LOW) as usize].block
            };
            layer[block as usize].1 += 1;
            self.slots[index as usize] = Slot { block, mapping };
        }
    }

    /// The low squares. A table of fewer than eight squares has no others.
    #[inline(always)]
    pub fn low(&self) -> Set {
        (1 << LOW.min(self.squares.len())) - 1
    }

    /// The side of a block's square of words, in the layer with `high` open high squares.
    pub fn block_side(&self, high: usize) -> usize {
        self.low().count_ones() as usize + high
    }

    #[inline(always)]
    pub fn slot(&self, open: Set) -> Slot {
        self.slots[(open >> LOW) as usize]
    }

    /// The numbers of those of `squares` that the table has.
    pub fn numbers(&self, squares: Squares) -> Set {
        self.squares.iter().rev().fold(0, |set, &square| set << 1 | Set::from(squares.contains(square)))
    }
}
