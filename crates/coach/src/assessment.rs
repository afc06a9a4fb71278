//! All that the engine and the solver can say of one position.

use amazons_engine::{Engine, KeptTree, Limits, Line, Outlook, Stop};
use amazons_rules::{Move, Position, Side, Square};

use crate::{areas::WalledArea, count::moves_left, lead::white_lead};

/// The tables give one move at a time, so a line that reaches them is lengthened from them, to this many moves.
const LENGTHENED_TO: usize = 6;

/// Who wins a position, by how much, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// The best first. A game that is over has one, with no moves.
    pub lines: Vec<Candidate>,
    /// For each free square, who is likely to get it: from −1 for Black to 1 for White.
    pub ownership: Vec<(Square, f32)>,
    /// The areas that are walled off.
    pub areas: Vec<WalledArea>,
    /// The lead is counted, and is no estimate.
    pub is_counted: bool,
    /// The positions that were searched.
    pub nodes: u64,
}

/// A move, the play expected after it, and where that leads.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The moves of both sides.
    pub moves: Vec<Move>,
    /// Who wins after the first.
    pub outlook: Outlook,
    /// How many more moves White will have than Black. Being to move costs half a move.
    pub white_lead: f32,
}

/// One search that is asked again and again, and goes on from where it stopped.
#[derive(Default)]
pub struct Deepening {
    /// The position, and the number of its lines.
    subject: Option<(Position, usize)>,
    tree: KeptTree,
    nodes: u64,
}

impl Deepening {
    /// Searches until `nodes` are done in all, or until `stop`. Another position or number of lines starts anew.
    pub fn assess(&mut self, engine: &mut Engine, subject: (Position, usize), nodes: u64, stop: Stop) -> Assessment {
        if self.subject != Some(subject) || self.nodes >= nodes {
            *self = Deepening { subject: Some(subject), ..Deepening::default() };
        }
        let (position, lines) = subject;
        let more =
            Assessment::with_tree(engine, &mut self.tree, &position, lines, stop.or_after_work(nodes - self.nodes));
        self.nodes += more.nodes;
        Assessment { nodes: self.nodes, ..more }
    }
}

impl Assessment {
    /// Searches for up to `lines` lines, until `stop` or until all of them are proven.
    pub fn new(engine: &mut Engine, position: &Position, lines: usize, stop: Stop) -> Assessment {
        // What an earlier search has left would make the answer depend on it.
        engine.forget();
        Assessment::with_tree(engine, &mut KeptTree::default(), position, lines, stop)
    }

    fn with_tree(
        engine: &mut Engine,
        tree: &mut KeptTree,
        position: &Position,
        lines: usize,
        stop: Stop,
    ) -> Assessment {
        let mut limits = Limits::new(stop);
        limits.lines = lines;
        engine.swap_tree(tree);
        let analysis = engine.analyse(position, &limits);
        engine.swap_tree(tree);

        let mover = position.turn();
        let mut lines: Vec<Candidate> =
            analysis.lines.iter().map(|line| Candidate::new(engine, position, line, stop)).collect();
        lines.sort_by(|a, b| b.outlook.chance(mover).total_cmp(&a.outlook.chance(mover)));
        let forecast = engine.forecast(position);
        let owned = |square| Some((square, forecast.ownership(square)?));
        let counts = moves_left(position);
        Assessment {
            lines,
            ownership: position.empty().iter().filter_map(owned).collect(),
            areas: WalledArea::all(position),
            is_counted: counts.is_some_and(|counts| Side::BOTH.iter().all(|&side| counts[side].exact().is_some())),
            nodes: analysis.nodes,
        }
    }

    /// The line that says how the position stands.
    pub fn best(&self) -> &Candidate {
        &self.lines[0]
    }

    /// Whether every line is proven, so that a longer search has nothing to add.
    pub fn is_final(&self) -> bool {
        self.nodes == 0 || self.lines.iter().all(|line| line.outlook.winner().is_some())
    }
}

impl Candidate {
    fn new(engine: &mut Engine, position: &Position, line: &Line, stop: Stop) -> Candidate {
        let mut line = line.clone();
        let mut end = line.moves.iter().fold(*position, |position, &mv| position.play_unchecked(mv));
        while line.moves.len() < LENGTHENED_TO && !stop.is_interrupted() && engine.oracle().knows(position) {
            let perfect = engine.oracle().best_moves(&end).unwrap_or_default();
            let Some(&mv) = perfect.first() else { break };
            line.moves.push(mv);
            end = end.play_unchecked(mv);
        }
        Candidate { white_lead: white_lead(engine, position, &line), outlook: line.outlook, moves: line.moves }
    }
}
