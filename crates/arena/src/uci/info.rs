//! The `info` lines that report on a search.

use std::time::Duration;

use amazons_engine::{Analysis, Outlook};
use amazons_rules::Side;

use super::notation::write_move_list;

/// Scores are hundredths of the log-odds of winning, where chess has hundredths of a pawn.
const SCORE_PER_LOG_ODDS: f32 = 100.0;
/// The score of a proven win.
const PROVEN: f32 = 10_000.0;
/// The highest score of an estimate, which is never mistaken for a proof.
const BEST_ESTIMATE: f32 = PROVEN / 2.0;
/// The speed of a shorter search is reckoned as if it had taken this many seconds.
const SHORTEST_SECONDS: f64 = 1e-3;

/// One line of text for each line of play, the best first.
pub fn info(analysis: &Analysis, mover: Side, elapsed: Duration) -> String {
    let nodes = analysis.nodes;
    let time = elapsed.as_millis();
    let speed = (nodes as f64 / elapsed.as_secs_f64().max(SHORTEST_SECONDS)) as u64;
    let lines = analysis.lines.iter().zip(1..).map(|(line, rank)| {
        let depth = line.moves.len();
        let score = score(line.outlook, mover);
        let pv = write_move_list("pv", &line.moves);
        format!("info depth {depth} multipv {rank} score cp {score} nodes {nodes} nps {speed} time {time}{pv}")
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn score(outlook: Outlook, mover: Side) -> i32 {
    let score = match outlook {
        Outlook::Proven(winner) if winner == mover => PROVEN,
        Outlook::Proven(_) => -PROVEN,
        Outlook::Estimate(chance) => (SCORE_PER_LOG_ODDS * chance.log_odds(mover)).clamp(-BEST_ESTIMATE, BEST_ESTIMATE),
    };
    score as i32
}
