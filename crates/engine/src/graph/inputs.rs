//! What the graph network is told of each vertex: a few small numbers, each of which picks a row of embeddings.
//!
//! None of them changes when the board is turned or mirrored.
//!
//! | Input | For an empty square | For an amazon |
//! |---|---|---|
//! | 0 | Both sides' queen distances | Whose it is |
//! | 1 | Both sides' king distances | Whose it is |
//! | 2 | Which neighbours are vertices, up to symmetry | The same |
//! | 3 | How many amazons of each side see it | Its mobility |
//! | 4 | The mover's shadow | The squares that no other amazon of its side sees |
//! | 5 | The waiting side's shadow | Those of them that an enemy sees |
//!
//! A side's shadow of a square is what an arrow there would hide from it: the squares behind that only one of its
//! amazons sees. It is given as their number, and the number of those that an enemy sees.

use amazons_rules::{Direction, Square, Squares};
use fearless_simd::{mask8x64, prelude::*, u8x64};

use super::board::{CELLS, Cell, Graph, RING, Vertex, beside, cell};
use crate::eval::{ByRole, Role};

/// The inputs of a vertex.
pub const INPUTS: usize = 6;
/// Each of them is less than this.
pub const INPUT_VALUES: usize = 64;

/// Greater distances count as these. The next number stands for never.
const MAX_QUEEN_DISTANCE: u8 = 3;
const MAX_KING_DISTANCE: u8 = 5;
const MAX_WATCHERS: u8 = 3;
const MAX_SHADOW: u8 = 7;
const MAX_CONTESTED_SHADOW: u8 = 3;

/// The values from which each input speaks of an amazon, and the most that it counts there.
const FIRST_AMAZON_DISTANCE: u8 = 62;
const FIRST_AMAZON_MOBILITY: u8 = 16;
const MAX_MOBILITY: u8 = 23;
const FIRST_AMAZON_SHADOW: u8 = 32;
const MAX_AMAZON_SHADOW: u8 = 15;

/// For each set of neighbours, the number of its class under turning and mirroring.
static SHAPES: [u8; 256] = {
    const QUARTER_TURN: u32 = 2;
    let mut shapes = [0; 256];
    let mut classes = 0;
    let mut neighbours = 0;
    while neighbours < shapes.len() {
        let mut image = neighbours as u8;
        let mut least = image;
        let mut turns = 0;
        while turns < u8::BITS / QUARTER_TURN {
            // Reversed, bit `n` is at `7 − n`. One place on, it is at `−n`, and the east is where it was.
            let mirrored = image.reverse_bits().rotate_left(1);
            least = if image < least { image } else { least };
            least = if mirrored < least { mirrored } else { least };
            image = image.rotate_left(QUARTER_TURN);
            turns += 1;
        }
        if least as usize == neighbours {
            shapes[neighbours] = classes;
            classes += 1;
        } else {
            shapes[neighbours] = shapes[least as usize];
        }
        neighbours += 1;
    }
    shapes
};

/// A small number for each cell.
#[derive(Clone, Copy)]
struct Map([u8; CELLS]);

impl Map {
    const ZERO: Map = Map([0; CELLS]);

    #[inline(always)]
    fn get(&self, cell: Cell) -> u8 {
        self.0[usize::from(cell)]
    }

    #[inline(always)]
    fn add(&mut self, cell: Cell, amount: u8) {
        self.0[usize::from(cell)] += amount;
    }
}

/// A distance less 1 for each square, by its index.
#[derive(Clone, Copy)]
struct Distances([[u8; u64::BITS as usize]; 2]);

impl Distances {
    #[inline(always)]
    fn get(&self, square: Square) -> u8 {
        self.0.as_flattened()[square.index() % u128::BITS as usize]
    }

    /// Puts these squares one move further off.
    #[inline(always)]
    fn lengthen<S: Simd>(&mut self, simd: S, squares: Squares) {
        let halves = [squares.bits() as u64, (squares.bits() >> u64::BITS) as u64];
        for (distances, bits) in self.0.iter_mut().zip(halves) {
            let before = u8x64::load_array_ref(simd, distances);
            *distances = mask8x64::from_bitmask(simd, bits).select(before + 1, before).to_array();
        }
    }
}

/// What is measured for one side.
#[derive(Clone, Copy)]
struct Maps {
    queen_distance: Distances,
    king_distance: Distances,
    /// Its amazons that see an empty square; under an amazon, the squares that it sees.
    watchers: Map,
    /// Under an amazon, these hold the shadow of all its lines.
    shadow: Map,
    contested_shadow: Map,
}

/// All that the inputs are made of.
pub struct Inputs(ByRole<Maps>);

impl Inputs {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, graph: &Graph) -> Inputs {
        let near = Distances([[0; _]; _]);
        let zero = Map::ZERO;
        let maps =
            Maps { queen_distance: near, king_distance: near, watchers: zero, shadow: zero, contested_shadow: zero };
        let mut inputs = Inputs(ByRole::both(maps));
        for role in Role::BOTH {
            inputs.measure_distances(simd, graph, role);
            inputs.count_watchers(graph, role);
        }
        for role in Role::BOTH {
            inputs.cast_shadows(graph, role);
        }
        inputs
    }

    #[inline(always)]
    fn measure_distances<S: Simd>(&mut self, simd: S, graph: &Graph, role: Role) {
        let maps = &mut self.0[role];
        let amazons = graph.amazons[role];
        let ever = amazons.flood(graph.empty);

        let mut reached = amazons | amazons.queen_reach(graph.empty);
        maps.queen_distance.lengthen(simd, graph.empty - reached);
        for _ in 1..MAX_QUEEN_DISTANCE {
            if !(ever - reached).is_empty() {
                reached |= slide_everywhere(reached, graph.empty);
            }
            maps.queen_distance.lengthen(simd, graph.empty - reached);
        }
        maps.queen_distance.lengthen(simd, graph.empty - ever);

        let mut reached = amazons;
        for _ in 0..MAX_KING_DISTANCE {
            reached = reached.grown() & ever;
            maps.king_distance.lengthen(simd, graph.empty - reached);
        }
        maps.king_distance.lengthen(simd, graph.empty - ever);
    }

    #[inline(always)]
    fn count_watchers(&mut self, graph: &Graph, role: Role) {
        let watchers = &mut self.0[role].watchers;
        for amazon in graph.amazons[role] {
            let seen = amazon.sees(graph.empty);
            for square in seen {
                watchers.add(cell(square), 1);
            }
            watchers.add(cell(amazon), seen.len() as u8);
        }
    }

    #[inline(always)]
    fn cast_shadows(&mut self, graph: &Graph, role: Role) {
        let enemy_watchers = self.0[!role].watchers;
        let maps = &mut self.0[role];
        for amazon in graph.amazons[role] {
            let home = cell(amazon);
            for step in RING {
                let mut at = home;
                while graph.is_empty(beside(at, step)) {
                    at = beside(at, step);
                }
                // Back from the end of the line, each square shades all that came before it.
                let mut shadow = 0;
                let mut contested = 0;
                while at != home {
                    let is_sole = maps.watchers.get(at) == 1;
                    shadow += u8::from(is_sole);
                    contested += u8::from(is_sole & (enemy_watchers.get(at) > 0));
                    at = beside(at, -step);
                    maps.shadow.add(at, shadow);
                    maps.contested_shadow.add(at, contested);
                }
            }
        }
    }

    #[inline(always)]
    pub fn of(&self, graph: &Graph, vertex: Vertex) -> [u8; INPUTS] {
        let Vertex { square, cell, neighbours, .. } = vertex;
        let shape = SHAPES[usize::from(neighbours)];
        if !graph.is_empty(cell)
            && let Some(role) = graph.role_at(square)
        {
            let maps = &self.0[role];
            let whose = FIRST_AMAZON_DISTANCE + role as u8;
            let mobility = FIRST_AMAZON_MOBILITY + pair(role as u8, maps.watchers.get(cell), MAX_MOBILITY);
            let shadow = FIRST_AMAZON_SHADOW + pair(role as u8, maps.shadow.get(cell), MAX_AMAZON_SHADOW);
            let contested = FIRST_AMAZON_SHADOW + pair(role as u8, maps.contested_shadow.get(cell), MAX_AMAZON_SHADOW);
            return [whose, whose, shape, mobility, shadow, contested];
        }
        let ByRole { mover, waiting } = &self.0;
        let queen = pair(mover.queen_distance.get(square), waiting.queen_distance.get(square), MAX_QUEEN_DISTANCE + 1);
        let king = pair(mover.king_distance.get(square), waiting.king_distance.get(square), MAX_KING_DISTANCE + 1);
        let watchers = pair(mover.watchers.get(cell).min(MAX_WATCHERS), waiting.watchers.get(cell), MAX_WATCHERS);
        [queen, king, shape, watchers, mover.shadow_input(cell), waiting.shadow_input(cell)]
    }
}

impl Maps {
    #[inline(always)]
    fn shadow_input(&self, cell: Cell) -> u8 {
        pair(self.shadow.get(cell).min(MAX_SHADOW), self.contested_shadow.get(cell), MAX_CONTESTED_SHADOW)
    }
}

/// Two numbers as one. The second counts up to `most`.
#[inline(always)]
fn pair(first: u8, second: u8, most: u8) -> u8 {
    first * (most + 1) + second.min(most)
}

/// As [`Squares::queen_reach`], but faster from many squares.
#[inline(always)]
fn slide_everywhere(from: Squares, empty: Squares) -> Squares {
    let mut reach = Squares::EMPTY;
    crate::eval::for_each_direction!(|direction| {
        // A slide that comes to a square of `from` goes on from there anyway.
        let mut front = from.step(direction) & (empty - from);
        while !front.is_empty() {
            reach |= front;
            front = front.step(direction) & (empty - from);
        }
    });
    reach
}
