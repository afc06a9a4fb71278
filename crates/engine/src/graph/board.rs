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
/// The lines through a square: its row, a diagonal, its column and the other diagonal, as in the first half of [`RING`].
pub const AXES: usize = RING.len() / 2;

/// The number of a row, a column or a diagonal.
pub type Line = u8;
pub const LINES: usize = 1 << Line::BITS;
/// The most lines along one axis: the diagonals of the largest board.
const LINES_PER_AXIS: usize = 2 * Size::MAX_SIDE - 1;
/// A line through no square.
const NO_LINE: Line = (AXES * LINES_PER_AXIS) as Line;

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
pub enum Content {
    /// It is no vertex.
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
    /// All bits for an empty square, and none for an amazon.
    pub transparency: i16,
    /// The lines through it, by axis.
    pub lines: [Line; AXES],
    /// The same where the neighbour on the line that comes before it is a vertex, and otherwise [`NO_LINE`].
    pub lines_from_before: [Line; AXES],
    /// Likewise for the neighbour after it.
    pub lines_from_after: [Line; AXES],
}

impl Vertex {
    #[inline(always)]
    fn new(square: Square, contents: &[Content; CELLS]) -> Vertex {
        let cell = cell(square);
        let mut neighbours = 0;
        for (bit, step) in RING.into_iter().enumerate() {
            neighbours |= u8::from(contents[usize::from(beside(cell, step))] != Content::Dead) << bit;
        }
        let column = square.column();
        let row = square.row();
        let places = [row, column + Size::MAX_SIDE - 1 - row, column, column + row];
        let mut lines = [NO_LINE; AXES];
        let mut lines_from_before = lines;
        let mut lines_from_after = lines;
        for axis in 0..AXES {
            lines[axis] = (axis * LINES_PER_AXIS + places[axis]) as Line;
            lines_from_after[axis] = select_unpredictable(neighbours >> axis & 1 == 1, lines[axis], NO_LINE);
            lines_from_before[axis] = select_unpredictable(neighbours >> (AXES + axis) & 1 == 1, lines[axis], NO_LINE);
        }
        let transparency = -i16::from(contents[usize::from(cell)] == Content::Empty);
        Vertex { square, cell, neighbours, transparency, lines, lines_from_before, lines_from_after }
    }
}

pub struct Graph {
    pub amazons: ByRole<Squares>,
    /// The empty squares that are vertices.
    pub empty: Squares,
    pub contents: [Content; CELLS],
    /// In the order of their squares.
    pub vertices: Vec<Vertex>,
}

impl Default for Graph {
    fn default() -> Graph {
        Graph { amazons: ByRole::default(), empty: Squares::EMPTY, contents: [Content::Dead; _], vertices: Vec::new() }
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
        for square in live {
            self.vertices.push(Vertex::new(square, &self.contents));
        }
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
