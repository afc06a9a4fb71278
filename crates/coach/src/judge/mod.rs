//! How good one move is.
//!
//! The solver is asked first who wins before the move and who wins after it:
//!
//! | Before   | After    | Verdict                                            |
//! |----------|----------|----------------------------------------------------|
//! | opponent | any      | `Lost`                                             |
//! | any      | player   | `Good`                                             |
//! | player   | opponent | `Blunder`, if a winning move can be shown          |
//!
//! In every other case the engine estimates how much of the chance of winning the move gave away.

mod blunder;
mod case;
mod cost;
mod estimate;
mod judgement;

use amazons_engine::{Engine, Outlook};
use amazons_rules::{Move, Position};

use case::Case;
use estimate::ProvenWinners;
pub use judgement::{Cost, Judgement, Verdict};

/// Judges a legal move with about `nodes` of work, and several times that to explain a blunder.
/// The result depends only on the position, the move and `nodes`.
pub fn judge(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Judgement {
    let case = Case::new(position, played, nodes);
    let player = case.player();
    let opponent = !player;

    // The earlier position comes first, so that its table serves the later one.
    let lost = case.judgement(Verdict::Lost, Outlook::Proven(opponent), Outlook::Proven(opponent));
    let mut winner_before = engine.prove(&case.before, case.budget.quick_proof);
    if winner_before == Some(opponent) {
        return lost;
    }

    // An estimate set against a proof misjudges a move, so once one side of it is proven the other gets far more work.
    let work_after = if winner_before.is_some() { case.budget.decisive_proof } else { case.budget.quick_proof };
    let winner_after = engine.prove(&case.after, work_after);
    if winner_before.is_none() && winner_after == Some(opponent) {
        winner_before = engine.prove(&case.before, case.budget.decisive_proof);
        if winner_before == Some(opponent) {
            return lost;
        }
    }
    if winner_after == Some(player) {
        return case.judgement(Verdict::Good, Outlook::Proven(player), Outlook::Proven(player));
    }

    let gave_up_a_win = winner_before == Some(player) && winner_after == Some(opponent);
    if gave_up_a_win && let Some(judgement) = blunder::explain(engine, &case) {
        return judgement;
    }
    estimate::judge(engine, &case, ProvenWinners { before: winner_before, after: winner_after })
}
