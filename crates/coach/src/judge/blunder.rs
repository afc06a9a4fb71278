//! Explains a move that is proven to turn a win into a loss.

use amazons_engine::{Engine, Limits, Outlook};
use amazons_rules::Move;

use super::{
    case::{Case, ESTIMATED_REFUTATION_MOVES},
    judgement::{Judgement, Verdict},
};
use crate::{reason::Reason, why::next_move};

/// The judgement of a proven blunder: what would have won, why the move loses, and how it is punished.
/// `None` if no winning move can be shown.
pub fn explain(engine: &mut Engine, case: &Case) -> Option<Judgement> {
    let better = closest_win(engine, case)?;
    let refutation = refutation(engine, case);
    let reason = Reason::find(&case.after, refutation.first().copied());

    let win = Outlook::Proven(case.player());
    let loss = Outlook::Proven(!case.player());
    Some(Judgement {
        fault: Some(case.fault(better)),
        better: Some(better),
        reason,
        refutation,
        ..case.judgement(Verdict::Blunder, win, loss)
    })
}

/// How unlike two moves are. The fields are compared in order, so the same amazon matters most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Difference {
    other_amazon: bool,
    landing_distance: usize,
    arrow_distance: usize,
}

impl Difference {
    fn between(a: Move, b: Move) -> Difference {
        Difference {
            other_amazon: a.from != b.from,
            landing_distance: a.to.distance(b.to),
            arrow_distance: a.arrow.distance(b.arrow),
        }
    }
}

/// A winning move, as like the played one as can be found.
///
/// It has another step only if every arrow of the played step is proven to lose. So an arrow that cannot be proven
/// gives `None`: it would be unknown which half of the move was at fault.
fn closest_win(engine: &mut Engine, case: &Case) -> Option<Move> {
    let difference = |mv: &Move| Difference::between(*mv, case.played);

    // A table knows every winning move.
    if let Some(winning) = engine.oracle().winning_moves(&case.before) {
        return winning.into_iter().min_by_key(difference);
    }

    // Without one, the arrows of the played step are proven one by one, the nearest first.
    let mut same_step = case.moves_with_same_step();
    same_step.sort_by_key(difference);
    for mv in same_step {
        let winner = engine.prove(&case.before.play_unchecked(mv), case.budget.thorough_proof)?;
        if winner == case.player() {
            return Some(mv);
        }
    }

    // The step is at fault, and any move that is proven to win will do.
    let analysis = engine.analyse(&case.before, &Limits::nodes(case.budget.decisive_proof).repeatable());
    let best = analysis.best()?;
    (analysis.outlook() == Outlook::Proven(case.player())).then_some(best)
}

/// How the blunder is punished. It stops short rather than give the opponent a move that is not proven to win.
fn refutation(engine: &mut Engine, case: &Case) -> Vec<Move> {
    // The tables play a small game out to its end. Elsewhere a few moves make the point.
    let most_moves = if engine.oracle().knows(&case.after) { usize::MAX } else { ESTIMATED_REFUTATION_MOVES };
    let mut line = Vec::new();
    let mut position = case.after;
    while line.len() < most_moves
        && let Some(mv) = next_move(engine, &position, !case.player(), case.budget.refutation_move)
    {
        line.push(mv);
        position = position.play_unchecked(mv);
    }
    line
}
