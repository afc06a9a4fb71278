//! The layers that pass messages between the vertices.
//!
//! Each vertex starts as the sum of its inputs' embeddings. A layer then makes it anew from itself, the sum of its
//! neighbours, the sum of all that a queen there would see, and a summary of the whole board.
//! The weights are applied before these sums are taken, since only a single row is sparse.

use amazons_rules::{Position, Size, Square};
use fearless_simd::prelude::*;

use super::{
    board::{AXES, CELLS, Graph, RING, RUNS, Run, beside, cell},
    dense::{Affine, CHANNELS, Row, Vector, activate},
    inputs::{INPUT_VALUES, INPUTS, Inputs},
    sparse::{Active, Sparse, coarse},
};
use crate::eval::Role;

/// The sums over the empty squares, the mover's amazons and the waiting side's.
pub type Summary = [Row; 3];

struct Layer {
    /// What the summary adds to every vertex.
    global: Affine<3>,
    /// What a vertex tells itself, its neighbours, and those that see it.
    local: Sparse<3>,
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
    cells: Box<[Row; CELLS]>,
    /// For each vertex.
    active: Vec<Active>,
    /// What each cell tells its neighbours: nothing, if it is no vertex.
    to_neighbours: Box<[Row; CELLS]>,
    /// What the vertices of each run tell those that see them.
    runs: Box<[Row; RUNS]>,
}

impl Default for Activations {
    fn default() -> Activations {
        Activations {
            graph: Graph::default(),
            summary: Summary::default(),
            cells: Box::new([Row::default(); _]),
            active: vec![Active::default(); Size::MAX_SIDE * Size::MAX_SIDE],
            to_neighbours: Box::new([Row::default(); _]),
            runs: Box::new([Row::default(); _]),
        }
    }
}

impl Trunk {
    /// The weights that it stores.
    pub fn length(layers: usize) -> usize {
        INPUTS * INPUT_VALUES * CHANNELS + layers * (Affine::<3>::LENGTH + Sparse::<3>::LENGTH)
    }

    pub fn read(layers: usize, stored: &mut dyn Iterator<Item = i16>) -> Trunk {
        let embeddings = (0..INPUTS).map(|_| std::array::from_fn(|_| Row::read(stored))).collect();
        let layers = (0..layers).map(|_| Layer { global: Affine::read(stored), local: Sparse::read(stored) }).collect();
        Trunk { embeddings, layers }
    }

    #[inline(always)]
    pub fn run<S: Simd>(&self, simd: S, position: &Position, activations: &mut Activations) {
        activations.start(position);
        let inputs = Inputs::new(simd, &activations.graph);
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
            activations.send(simd, &layer.local);
            activations.receive(simd, bias);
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
            self.to_neighbours[usize::from(vertex.cell)] = Row::default();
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

    /// Leaves in each vertex's cell what it tells itself, less what the runs will bring back to it.
    #[inline(always)]
    fn send<S: Simd>(&mut self, simd: S, weights: &Sparse<3>) {
        let Activations { graph, cells, to_neighbours, runs, active, .. } = self;
        for (vertex, active) in graph.vertices.iter().zip(active.iter_mut()) {
            *active = Active::new(simd, &cells[usize::from(vertex.cell)]);
        }
        runs[..usize::from(graph.run_count)].fill(Row::default());
        for (vertex, active) in graph.vertices.iter().zip(active.iter()) {
            let cell = usize::from(vertex.cell);
            let [mut own, near, far] = weights.apply(simd, active);
            to_neighbours[cell] = Row::of(near);
            own -= add_to_runs(runs, vertex.runs, far);
            if !graph.is_empty(vertex.cell) {
                own -= add_to_runs(runs, graph.onward_runs[cell], far);
            }
            cells[cell] = Row::of(own);
        }
    }

    #[inline(always)]
    fn receive<S: Simd>(&mut self, simd: S, bias: Vector<S>) {
        let Activations { graph, cells, to_neighbours, runs, .. } = self;
        for square in graph.amazons.mover | graph.amazons.waiting {
            let cell = usize::from(cell(square));
            cells[cell] = Row::of(plus_runs(cells[cell].load(simd), runs, graph.onward_runs[cell]));
        }
        for vertex in &graph.vertices {
            let own = &mut cells[usize::from(vertex.cell)];
            let mut sum = plus_runs(own.load(simd), runs, vertex.runs);
            for step in RING {
                sum = sum.saturating_add(to_neighbours[usize::from(beside(vertex.cell, step))].load(simd));
            }
            *own = activate(coarse(sum, bias));
        }
    }
}

/// Returns all that it has added.
#[inline(always)]
fn add_to_runs<S: Simd>(runs: &mut [Row; RUNS], which: [Run; AXES], message: Vector<S>) -> Vector<S> {
    for run in which {
        let sum = &mut runs[usize::from(run) % RUNS];
        *sum = Row::of(sum.load(message.token()).saturating_add(message));
    }
    message << AXES.ilog2()
}

#[inline(always)]
fn plus_runs<S: Simd>(mut sum: Vector<S>, runs: &[Row; RUNS], which: [Run; AXES]) -> Vector<S> {
    for run in which {
        sum = sum.saturating_add(runs[usize::from(run) % RUNS].load(sum.token()));
    }
    sum
}
