//! A position as a graph. Its vertices are the amazons and the empty squares that some amazon can ever reach.
//!
//! A square is kept at a cell of a grid with a dead rim, so that a step needs no test for the edge. One dead column
//! serves both sides:
//!
//! ```text
//! 24 | 25 26 … 35      row 2
//! 12 | 13 14 … 23      row 1
//!  0 |  1  2 … 11      the rim
//! ```

use std::hint::select_unpredictable;

use amazons_rules::{Position, Size, Square, Squares};

use crate::eval::{ByRole, Role};

pub type Cell = u8;
/// So many that any [`Cell`] is in bounds.
pub const CELLS: usize = 1 << Cell::BITS;

const STRIDE: i8 = Size::MAX_SIDE as i8 + 1;

/// The steps to the cells around one, anticlockwise from the east. The second half are the opposites of the first.
pub const RING: [i8; 8] = [1, STRIDE + 1, STRIDE, STRIDE - 1, -1, -STRIDE - 1, -STRIDE, -STRIDE + 1];
/// The lines through a square: its row, a diagonal, its column and the other diagonal, as in the first half of
/// [`RING`].
pub const AXES: usize = RING.len() / 2;

/// The number of a run: the empty squares in a line that see each other, with any amazons that end it.
pub type Run = u16;
/// So many that each vertex may have runs of its own on both its sides.
pub const RUNS: usize = (2 * AXES * Size::MAX_SIDE * Size::MAX_SIDE).next_power_of_two();

#[inline(always)]
pub fn cell(square: Square) -> Cell {
    (square.index() + square.row() + STRIDE as usize + 1) as Cell
}

/// The cell that is one `step` on.
#[inline(always)]
pub fn beside(cell: Cell, step: i8) -> Cell {
    cell.wrapping_add_signed(step)
}

/// What stands on a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Content {
    /// The square is no vertex.
    #[default]
    Dead,
    Empty,
    Amazon,
}

#[derive(Clone, Copy)]
pub struct Vertex {
    pub square: Square,
    pub cell: Cell,
    /// Bit `n` says that the neighbour at `RING[n]` is a vertex.
    pub neighbours: u8,
    /// By axis. An amazon ends these, and begins others.
    pub runs: [Run; AXES],
}

pub struct Graph {
    pub amazons: ByRole<Squares>,
    /// The empty squares that are vertices.
    pub empty: Squares,
    contents: [Content; CELLS],
    /// In the order of their squares.
    pub vertices: Vec<Vertex>,
    /// At each vertex, the runs that go on to later squares.
    pub onward_runs: [[Run; AXES]; CELLS],
    pub run_count: Run,
}

impl Default for Graph {
    fn default() -> Graph {
        Graph {
            amazons: ByRole::default(),
            empty: Squares::EMPTY,
            contents: [Content::Dead; _],
            vertices: Vec::new(),
            onward_runs: [[0; _]; _],
            run_count: 0,
        }
    }
}

impl Graph {
    /// Becomes the graph of a position.
    #[inline(always)]
    pub fn set(&mut self, position: &Position) {
        let turn = position.turn();
        self.amazons = ByRole { mover: position.amazons(turn), waiting: position.amazons(!turn) };
        let amazons = self.amazons.mover | self.amazons.waiting;
        let live = amazons.flood(position.empty());
        self.empty = live - amazons;

        self.contents.fill(Content::Dead);
        self.vertices.clear();
        for square in live {
            self.contents[usize::from(cell(square))] = Content::Empty;
        }
        for square in amazons {
            self.contents[usize::from(cell(square))] = Content::Amazon;
        }
        self.run_count = 0;
        for square in live {
            self.add_vertex(square);
        }
    }

    /// The vertices of all earlier squares must have been added.
    #[inline(always)]
    fn add_vertex(&mut self, square: Square) {
        let cell = cell(square);
        let mut neighbours = 0;
        for (bit, step) in RING.into_iter().enumerate() {
            neighbours |= u8::from(self.contents[usize::from(beside(cell, step))] != Content::Dead) << bit;
        }
        let mut runs = [0; AXES];
        let mut count = self.run_count;
        for axis in 0..AXES {
            let goes_on = neighbours >> (AXES + axis) & 1 == 1;
            let arriving = self.onward_runs[usize::from(beside(cell, RING[AXES + axis]))][axis];
            runs[axis] = select_unpredictable(goes_on, arriving, count);
            count += Run::from(!goes_on);
        }
        let is_empty = self.is_empty(cell);
        let new_runs = std::array::from_fn(|axis| count + axis as Run);
        self.onward_runs[usize::from(cell)] = select_unpredictable(is_empty, runs, new_runs);
        self.run_count = count + Run::from(!is_empty) * AXES as Run;
        self.vertices.push(Vertex { square, cell, neighbours, runs });
    }

    #[inline(always)]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.contents[usize::from(cell)] == Content::Empty
    }

    /// Whose amazon stands on a square.
    #[inline(always)]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        Role::BOTH.into_iter().find(|&role| self.amazons[role].contains(square))
    }
}
