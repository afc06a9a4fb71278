//! Turns a training game into what the networks see and what they should answer. `training/samples.py` reads it.
//!
//! Numbers are little-endian. A set of vertices is 128 bits, by their order. All is for the side to move.
//!
//! ```text
//! sample      vertices u8 | favourites × 6 | features f32 × 50 | targets | answers | vertex …
//! targets     chance, lead, won, searched, territory f32
//! answers     static score, log-odds, lead, the log chance of the first favourite f32
//! favourite   from, to, arrow u8 | visits f32 | the arrows of its step, a set
//! vertex      inputs u8 × 6 | column, row u8 | content u8 | owner, nearer, answer i8 | neighbours, seen: sets
//! ```
//!
//! Answers are those of the rounded networks, for checking them. That of a vertex is its ownership, in percent.

use amazons_rules::{BySide, Position, Side, Square, Squares};
use fearless_simd::{Level, dispatch};

use super::{
    record::{TrainingGame, Turn},
    selfplay::FAVOURITES,
};
use crate::{
    eval::Evaluator,
    filling::counted_lead,
    forecast::seen_by,
    graph::{Assessor, Graph, Inputs},
    weights::Weights,
};

/// The λ of TD(λ): how much of a position's chance comes from later in the game, rather than from its own search.
const LAMBDA: f32 = 0.75;

/// What the rest of a game tells of one position, for White.
#[derive(Clone, Copy)]
struct Labels {
    /// The λ-return.
    chance: f32,
    /// The lead at the end, which is positive if White won.
    lead: f32,
    /// The squares that a side had to itself when they were shot, or at the end.
    owned: BySide<Squares>,
}

impl TrainingGame {
    /// Its positions as samples; none if it stops before the sides are walled off.
    pub fn samples(&self, weights: &Weights) -> Vec<u8> {
        let positions = self.positions();
        let end = positions.last().expect("there is a start");
        let mut bytes = Vec::new();
        let Some(mut labels) = Labels::at_end(end) else { return bytes };
        let mut writer =
            Writer { evaluator: Evaluator::new(weights.evaluation()), assessor: Assessor::new(weights.graph()) };
        for (position, turn) in positions.iter().zip(&self.turns).rev() {
            labels.take_back(position, turn);
            writer.write(position, turn, &labels, &mut bytes);
        }
        bytes
    }
}

/// The empty squares that only one side can reach.
fn exclusive(position: &Position) -> BySide<Squares> {
    let reach = BySide::from_fn(|side| position.amazons(side).flood(position.empty()));
    BySide::from_fn(|side| reach[side] - reach[!side])
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Turns White's chance into that of `side`, or back.
fn chance_for(side: Side, chance: f32) -> f32 {
    if side == Side::White { chance } else { 1.0 - chance }
}

impl Labels {
    fn at_end(end: &Position) -> Option<Labels> {
        let lead = seen_by(end.turn(), counted_lead(end)?);
        Some(Labels { chance: f32::from(lead > 0.0), lead, owned: exclusive(end) })
    }

    /// Goes one position back, to where `turn` was played.
    fn take_back(&mut self, position: &Position, turn: &Turn) {
        let searched = chance_for(position.turn(), sigmoid(turn.log_odds));
        // What followed another move than the best says nothing about this position.
        let lambda = if turn.played == turn.favourites[0].0 { LAMBDA } else { 0.0 };
        self.chance = searched + lambda * (self.chance - searched);
        let exclusive = exclusive(position);
        for side in Side::BOTH {
            self.owned[side] |= exclusive[side] & Squares::from(turn.played.arrow);
        }
    }
}

/// The moves among which the first favourite is looked for. If it is not there, its log chance is not a number.
const SUGGESTIONS: usize = 16;
const PERCENT: f32 = 100.0;

/// A square's number among the `vertices`.
fn index(vertices: Squares, square: Square) -> u8 {
    let before = Squares::from_bits((1 << square.index()) - 1);
    (vertices & before).len() as u8
}

/// The `squares` that are `vertices`, as bits by their numbers.
fn set(vertices: Squares, squares: Squares) -> [u8; size_of::<u128>()] {
    (squares & vertices).iter().map(|square| 1 << index(vertices, square)).sum::<u128>().to_le_bytes()
}

/// The vertices that a queen on `square` sees: empty squares, and the amazons that end its lines.
fn sight(graph: &Graph, square: Square) -> Squares {
    let amazons = graph.amazons.mover | graph.amazons.waiting;
    let seen_amazons = amazons.iter().filter(|&amazon| square.sees(graph.empty | amazon).contains(amazon));
    square.sees(graph.empty) | seen_amazons.collect::<Squares>()
}

struct Writer<'a> {
    evaluator: Evaluator<'a>,
    assessor: Assessor<'a>,
}

impl Writer<'_> {
    fn write(&mut self, position: &Position, turn: &Turn, labels: &Labels, bytes: &mut Vec<u8>) {
        let answers = self.answers(position, turn);
        let graph = self.assessor.graph();
        let vertices = graph.empty | graph.amazons.mover | graph.amazons.waiting;
        bytes.push(vertices.len() as u8);

        let padding = std::iter::repeat((turn.favourites[0].0, 0));
        for (mv, visits) in turn.favourites.iter().copied().chain(padding).take(FAVOURITES) {
            bytes.extend([mv.from, mv.to, mv.arrow].map(|square| index(vertices, square)));
            bytes.extend((visits as f32).to_le_bytes());
            bytes.extend(set(vertices, position.shots(mv.from, mv.to)));
        }

        let mover = position.turn();
        let nearer = BySide::from(position.first_to_reach());
        let territory = nearer[mover].len() as f32 - nearer[!mover].len() as f32;
        let lead = seen_by(mover, labels.lead);
        let targets = [chance_for(mover, labels.chance), lead, f32::from(lead > 0.0), turn.log_odds, territory];
        let features = self.evaluator.features(position);
        bytes.extend(features.into_iter().chain(targets).chain(answers).flat_map(f32::to_le_bytes));

        let inputs = dispatch!(Level::new(), simd => Inputs::new(simd, graph));
        for &vertex in &graph.vertices {
            let square = vertex.square;
            let sign = |sets: &BySide<Squares>| {
                i8::from(sets[mover].contains(square)) - i8::from(sets[!mover].contains(square))
            };
            let content = graph.role_at(square).map_or(0, |role| 1 + role as u8);
            let answer = (self.assessor.ownership(square) * PERCENT).round() as i8;
            bytes.extend(inputs.of(graph, vertex));
            bytes.extend([square.column() as u8, square.row() as u8, content]);
            bytes.extend([sign(&labels.owned), sign(&nearer), answer].map(i8::cast_unsigned));
            bytes.extend(set(vertices, Squares::from(square).grown() - square));
            bytes.extend(set(vertices, sight(graph, square)));
        }
    }

    fn answers(&mut self, position: &Position, turn: &Turn) -> [f32; 4] {
        let static_score = self.evaluator.evaluate(position);
        let assessment = self.assessor.assess(position, static_score, SUGGESTIONS);
        let favourite = self.assessor.suggestions().iter().find(|suggestion| suggestion.mv == turn.favourites[0].0);
        [static_score, assessment.log_odds, assessment.lead, favourite.map_or(f32::NAN, |found| found.log_chance)]
    }
}
