//! Makes nodes and edges. This is where the time goes, and it needs no lock.

use amazons_rules::{Move, Position};

use super::{
    node::{Edge, Moves, Node},
    tuning::FIRST_MOVES,
    worth::Worth,
};
use crate::{
    analysis::Outlook,
    eval::{Evaluator, ScoredMove},
    filling,
    graph::{Assessment, Assessor, Suggestion},
    weights::{SCORE_PER_MOVE, Weights},
};

/// A run of the graph network counts as this many static evaluations, which take about as long.
const ASSESSMENT_WORK: u64 = 32;

pub struct Expander<'a> {
    evaluator: Evaluator<'a>,
    assessor: Assessor<'a>,
    /// Working memory, kept from one call to the next.
    scored: Vec<ScoredMove>,
    /// All but the static evaluations.
    work: u64,
}

impl<'a> Expander<'a> {
    pub fn new(weights: &'a Weights) -> Expander<'a> {
        let evaluator = Evaluator::new(weights.evaluation());
        Expander { evaluator, assessor: Assessor::new(weights.graph()), scored: Vec::new(), work: 0 }
    }

    /// The work that it has done since this was last asked.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.evaluator.evaluations) + std::mem::take(&mut self.work)
    }

    /// A node from which a move will be chosen, among all or `only` some; and what the network thinks of it.
    pub fn root(&mut self, position: Position, only: Option<&[Move]>) -> (Node, Assessment) {
        let static_score = self.evaluator.evaluate(&position);
        match only {
            Some(moves) => self.node_among(position, static_score, usize::MAX, |mv| moves.contains(&mv)),
            None => self.node_among(position, static_score, FIRST_MOVES, |_| true),
        }
    }

    /// A node for a leaf, whose static score for its side to move is known.
    pub fn node(&mut self, position: Position, static_score: f32) -> Node {
        if let Some(Outlook::Proven(winner)) = filling::outlook_if_walled_off(&position, &mut self.work) {
            let worth = if winner == position.turn() { Worth::WON } else { Worth::LOST };
            return Node::new(position, Moves::without_edges(worth));
        }
        let (node, _) = self.node_among(position, static_score, FIRST_MOVES, |_| true);
        node
    }

    /// A node with those of the policy's first `count` moves that are wanted.
    fn node_among(
        &mut self,
        position: Position,
        static_score: f32,
        count: usize,
        is_wanted: impl Fn(Move) -> bool,
    ) -> (Node, Assessment) {
        let assessment = self.assess(&position, static_score, count);
        let edges = self.edges(&position, |_, mv| is_wanted(mv));
        let complete = edges.len() < count;
        let correction = assessment.log_odds + SCORE_PER_MOVE * assessment.lead - static_score;
        (Node::new(position, Moves::new(static_score, correction, edges, complete)), assessment)
    }

    /// The edges that the policy ranks from `known` up to `wanted`.
    pub fn more_edges(&mut self, position: &Position, known: usize, wanted: usize) -> Vec<Edge> {
        // The policy does not depend on the static score.
        self.assess(position, 0.0, wanted);
        self.edges(position, |rank, _| rank >= known)
    }

    fn assess(&mut self, position: &Position, static_score: f32, count: usize) -> Assessment {
        self.work += ASSESSMENT_WORK;
        self.assessor.assess(position, static_score, count)
    }

    /// An edge for each of the latest suggestions that is wanted, by its rank and its move.
    fn edges(&mut self, position: &Position, is_wanted: impl Fn(usize, Move) -> bool) -> Vec<Edge> {
        let ranked = self.assessor.suggestions().iter().enumerate();
        let wanted =
            ranked.filter(|(rank, suggestion)| is_wanted(*rank, suggestion.mv)).map(|(_, suggestion)| suggestion);
        self.scored.clear();
        self.scored.extend(wanted.clone().map(|suggestion| ScoredMove::new(suggestion.mv)));
        self.evaluator.score(position, &mut self.scored);

        let mut edges = Vec::with_capacity(self.scored.len());
        edges.extend(wanted.zip(&self.scored).map(|(suggestion, scored)| leaf(suggestion, scored.log_odds)));
        edges
    }
}

/// Its node sets its prior and its worth.
fn leaf(&Suggestion { mv, log_chance }: &Suggestion, static_score: f32) -> Edge {
    let worth = Worth::estimate(0.0);
    Edge { mv, static_score, log_chance, prior: 0.0, visits: 0, virtual_visits: 0, worth, child: None }
}
