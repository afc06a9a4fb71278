//! The layers that pass messages between the vertices.
//!
//! Each vertex starts as the sum of its inputs' embeddings. A layer then makes it anew from itself, the sum of its
//! neighbours, the sum of all that a queen there would see, and a summary of the whole board.

use amazons_rules::{Position, Size, Square};
use fearless_simd::prelude::*;

use super::{
    board::{AXES, CELLS, Graph, LINES, Line, RING, Vertex, beside, cell},
    dense::{Affine, CHANNELS, Dense, Row, Vector, activate},
    inputs::{INPUT_VALUES, INPUTS, Inputs},
};
use crate::eval::Role;

/// The sums over the empty squares, the mover's amazons and the waiting side's.
pub type Summary = [Row; 3];
/// A vertex, the sum of its neighbours, and the sum of what it sees.
type Messages = [Row; 3];

struct Layer {
    /// What the summary adds to every vertex.
    global: Affine<3>,
    local: Dense<3>,
}

/// The weights.
pub struct Trunk {
    embeddings: Vec<[Row; INPUT_VALUES]>,
    layers: Vec<Layer>,
}

/// What the trunk makes of one position, and its working memory.
pub struct Activations {
    pub graph: Graph,
    pub summary: Summary,
    /// Zero at every cell that is no vertex.
    cells: Box<[Row; CELLS]>,
    messages: Vec<Messages>,
    /// What each line has gathered on its way to the next vertex.
    lines: Box<[Row; LINES]>,
}

impl Default for Activations {
    fn default() -> Activations {
        Activations {
            graph: Graph::default(),
            summary: Summary::default(),
            cells: Box::new([Row::default(); _]),
            messages: vec![Messages::default(); Size::MAX_SIDE * Size::MAX_SIDE],
            lines: Box::new([Row::default(); _]),
        }
    }
}

impl Trunk {
    /// The weights that it stores.
    pub fn length(layers: usize) -> usize {
        INPUTS * INPUT_VALUES * CHANNELS + layers * (Affine::<3>::LENGTH + Dense::<3>::LENGTH)
    }

    pub fn read(layers: usize, stored: &mut dyn Iterator<Item = i16>) -> Trunk {
        let embeddings = (0..INPUTS).map(|_| std::array::from_fn(|_| Row::read(stored))).collect();
        let layers = (0..layers).map(|_| Layer { global: Affine::read(stored), local: Dense::read(stored) }).collect();
        Trunk { embeddings, layers }
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, position: &Position, activations: &mut Activations) {
        activations.start(position);
        let inputs = Inputs::new(&activations.graph);
        for &vertex in &activations.graph.vertices {
            let mut sum = Vector::splat(simd, 0);
            for (rows, value) in self.embeddings.iter().zip(inputs.of(&activations.graph, vertex)) {
                sum += rows[usize::from(value) % INPUT_VALUES].load(simd);
            }
            activations.cells[usize::from(vertex.cell)] = activate(sum);
        }
        activations.summarise(simd);

        for layer in &self.layers {
            let bias = layer.global.apply(simd, &activations.summary);
            activations.gather_messages(simd);
            for (vertex, messages) in activations.graph.vertices.iter().zip(&activations.messages) {
                activations.cells[usize::from(vertex.cell)] = activate(layer.local.apply(messages, bias));
            }
            activations.summarise(simd);
        }
    }
}

impl Activations {
    /// The row of a vertex.
    #[inline(always)]
    pub fn at(&self, square: Square) -> &Row {
        &self.cells[usize::from(cell(square))]
    }

    #[inline(always)]
    fn start(&mut self, position: &Position) {
        for vertex in &self.graph.vertices {
            self.cells[usize::from(vertex.cell)] = Row::default();
        }
        self.graph.set(position);
    }

    #[inline(always)]
    fn summarise<S: Simd>(&mut self, simd: S) {
        let mut empty = Vector::splat(simd, 0);
        for vertex in &self.graph.vertices {
            empty += self.cells[usize::from(vertex.cell)].load(simd);
        }
        for role in Role::BOTH {
            let mut amazons = Vector::splat(simd, 0);
            for square in self.graph.amazons[role] {
                amazons += self.at(square).load(simd);
            }
            empty -= amazons;
            self.summary[1 + role as usize] = Row::of(amazons);
        }
        self.summary[0] = Row::of(empty);
    }

    /// What a vertex sees lies before it or after it in the order of the squares, so one sweep each way finds it all.
    #[inline(always)]
    fn gather_messages<S: Simd>(&mut self, simd: S) {
        let Activations { graph, cells, messages, lines, .. } = self;
        let cells: &[Row; CELLS] = cells;
        let lines: &mut [Row; LINES] = lines;
        for (vertex, messages) in graph.vertices.iter().zip(messages.iter_mut()) {
            let own = cells[usize::from(vertex.cell)];
            let mut neighbours = Vector::splat(simd, 0);
            for step in RING {
                neighbours += cells[usize::from(beside(vertex.cell, step))].load(simd);
            }
            let seen_before = pass_through(lines, vertex, &vertex.lines_from_before, own.load(simd));
            *messages = [own, Row::of(neighbours), Row::of(seen_before)];
        }
        for (vertex, messages) in graph.vertices.iter().zip(messages.iter_mut()).rev() {
            let [own, _, sight] = messages;
            let seen_after = pass_through(lines, vertex, &vertex.lines_from_after, own.load(simd));
            *sight = Row::of(sight.load(simd) + seen_after);
        }
    }
}

/// Moves the four lines of a sweep through a vertex whose row is `own`, and returns what the `arriving` ones brought.
#[inline(always)]
fn pass_through<S: Simd>(
    lines: &mut [Row; LINES],
    vertex: &Vertex,
    arriving: &[Line; AXES],
    own: Vector<S>,
) -> Vector<S> {
    let simd = own.token();
    // An amazon hides what is behind it.
    let transparency = Vector::splat(simd, vertex.transparency);
    let mut seen = Vector::splat(simd, 0);
    for axis in 0..AXES {
        let brought = lines[usize::from(arriving[axis])].load(simd);
        seen += brought;
        lines[usize::from(vertex.lines[axis])] = Row::of((brought & transparency) + own);
    }
    seen
}
