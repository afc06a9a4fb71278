//! Live analysis. The page asks for one depth after another, and shows each answer while it waits for the next.

use std::time::Duration;

use amazons_app::App;
use amazons_coach::{Candidate, Deepening, WalledArea};
use amazons_engine::Stop;
use amazons_rules::{Position, Side, Square};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::{
    moves::NamedMove,
    overlay::{AreaCount, Marking},
};

/// The work in all at each depth. A controller that has done the depth before does only the rest.
const NODES: [u64; 6] = [15_000, 60_000, 300_000, 1_200_000, 5_000_000, 15_000_000];
/// The depth of a call that names none. Those beyond it take long enough to need workers of their own.
pub const USUAL_DEPTH: usize = 2;
/// A slow device stops deepening once a depth takes this long.
const LONGEST_SEARCH: Duration = Duration::from_secs(30);
pub const MAX_LINES: usize = 5;
/// The moves of a line that are shown.
const LINE_LENGTH: usize = 6;

/// Who wins a position, by how much, and how play may go on.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Assessment {
    /// Who wins.
    text: String,
    proven: bool,
    /// The moves of the best line.
    line: Vec<NamedMove>,
    /// White's.
    chance: f32,
    /// Who leads, and by how much.
    lead: String,
    /// The best first.
    lines: Vec<AssessedLine>,
    /// Who is likely to get each square.
    ownership: Marking,
    counts: Vec<AreaCount>,
    /// How much was searched.
    effort: String,
    /// The depth to ask for next, if it could add anything.
    deeper: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct AssessedLine {
    /// White's chance and lead, in short.
    score: String,
    proven: bool,
    /// The line is proven to lose for the side that begins it.
    loses: bool,
    moves: Vec<NamedMove>,
}

impl Assessment {
    pub(crate) fn new(
        app: &mut App,
        position: &Position,
        (lines, depth): (usize, usize),
        language: Language,
        stop: Stop,
    ) -> Assessment {
        let depth = depth.min(NODES.len() - 1);
        let stop = stop.no_later_than(LONGEST_SEARCH);
        let (analysis, engine) = app.analysis();
        let found = analysis.assess(engine, (*position, lines.clamp(1, MAX_LINES)), NODES[depth], stop);
        let best = found.best();
        let can_deepen = !found.is_final() && !stop.is_interrupted() && depth + 1 < NODES.len();
        if !can_deepen {
            *analysis = Deepening::default();
        }
        Assessment {
            text: language.outlook(best.outlook),
            proven: best.outlook.winner().is_some(),
            line: named_moves(best),
            chance: best.outlook.chance(Side::White),
            lead: language.lead(&found, position.size()),
            lines: found.lines.iter().map(|line| AssessedLine::new(line, position, language)).collect(),
            ownership: Marking::ownership(&found.ownership, language),
            counts: found.areas.iter().map(|area| AreaCount::new(area, language)).collect(),
            effort: language.effort(found.nodes),
            deeper: can_deepen.then_some(depth + 1),
        }
    }
}

fn named_moves(line: &Candidate) -> Vec<NamedMove> {
    line.moves.iter().copied().take(LINE_LENGTH).map(NamedMove::from).collect()
}

impl AssessedLine {
    fn new(line: &Candidate, position: &Position, language: Language) -> AssessedLine {
        let score = language.score(line, position.size());
        let winner = line.outlook.winner();
        AssessedLine {
            score,
            proven: winner.is_some(),
            loses: winner == Some(!position.turn()),
            moves: named_moves(line),
        }
    }
}

impl AreaCount {
    fn new(area: &WalledArea, language: Language) -> AreaCount {
        let remoteness = |&square: &Square| area.squares.iter().map(|other| square.distance(other)).sum::<usize>();
        let middle = area.squares.iter().min_by_key(remoteness).expect("an area has a square");
        let text = language.move_count(area.moves);
        let label = say!(language, "cell-count", side = area.side, moves = text);
        AreaCount { square: middle, side: area.side, text, label }
    }
}
