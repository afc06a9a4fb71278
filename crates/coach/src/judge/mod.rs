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

use amazons_engine::{Engine, Outlook, is_ending};
use amazons_rules::{Move, Position};

use case::{Budget, Case};
use estimate::ProvenWinners;
pub(crate) use estimate::{BLUNDER_LOSS, INACCURACY_LOSS};
pub use judgement::{Cost, Judgement, Verdict};

/// Judges a legal move with about `nodes` of work, and several times that to explain a blunder.
/// The result depends only on the position, the move and `nodes`.
pub fn judge(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Judgement {
    decide(engine, &Case::new(position, played, Budget::new(nodes)), ProvenWinners::default())
}

/// Judges a legal move by estimate alone, beside the one that a far longer search has found to be `best`.
pub fn judge_beside(engine: &mut Engine, position: &Position, played: Move, best: Move, nodes: u64) -> Judgement {
    estimate::compare(engine, &Case::new(position, played, Budget::new(nodes)), best, ProvenWinners::default())
}

/// What is said of a move that its player did not choose: only how the game stands after it.
pub(crate) fn pass_over(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Judgement {
    let case = Case::new(position, played, Budget::new(nodes));
    let after = estimate::search_among(engine, &case, &[played]).outlook;
    case.judgement(Verdict::Opening, after, after)
}

/// A second judgement, with several times the work, unless the `first` is beyond doubt. `earlier` and `later` are those
/// of the moves on both sides of it, whose proofs hold for it too.
pub(crate) fn reconsider(
    engine: &mut Engine,
    position: &Position,
    first: &Judgement,
    [earlier, later]: [Option<&Judgement>; 2],
    nodes: u64,
) -> Option<Judgement> {
    let before = first.winner_before().or(earlier.and_then(|earlier| earlier.after.winner()));
    let after = first.after.winner().or(later.and_then(Judgement::winner_before));
    let is_suspect = before.or(after).is_some() || (is_ending(position) && first.is_in_doubt());
    if first.proven || first.verdict == Verdict::Opening || !is_suspect {
        return None;
    }
    let case = Case::new(position, first.played, Budget::for_second_look(nodes));
    // Any other position has had its turn, as the one before the next move.
    let of_last_position = || engine.prove(&case.after, case.budget.decisive_proof);
    let after = if later.is_none() && before.is_none() { after.or_else(of_last_position) } else { after };
    Some(decide(engine, &case, ProvenWinners { before, after }))
}

fn decide(engine: &mut Engine, case: &Case, known: ProvenWinners) -> Judgement {
    let player = case.player();
    let opponent = !player;

    // The earlier position comes first, so that its table serves the later one.
    let lost = case.judgement(Verdict::Lost, Outlook::Proven(opponent), Outlook::Proven(opponent));
    let mut winner_before = known.before.or_else(|| engine.prove(&case.before, case.budget.quick_proof));
    if winner_before == Some(opponent) {
        return lost;
    }

    // An estimate set against a proof misjudges a move, so once one side of it is proven the other gets far more work.
    let work_after = if winner_before.is_some() { case.budget.decisive_proof } else { case.budget.quick_proof };
    let winner_after = known.after.or_else(|| engine.prove(&case.after, work_after));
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
    if gave_up_a_win && let Some(judgement) = blunder::explain(engine, case) {
        return judgement;
    }
    estimate::judge(engine, case, ProvenWinners { before: winner_before, after: winner_after })
}
