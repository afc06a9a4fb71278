//! Explains a move that is proven to turn a win into a loss.

use amazons_engine::{Engine, Limits, Outlook};
use amazons_rules::{Move, Part};

use super::{
    case::{Case, ESTIMATED_REFUTATION_MOVES},
    judgement::{Judgement, Verdict},
};
use crate::why::{Refuted, next_move, refute};

/// The judgement of a proven blunder: what would have won, why the move loses, and how it is punished.
/// `None` if no winning move can be shown.
pub fn explain(engine: &mut Engine, case: &Case) -> Option<Judgement> {
    let Wins { mut wins, is_blame_known } = closest_wins(engine, case)?;
    // If another arrow would have won, the step is not to blame.
    let part = case.fault(wins[0]);
    wins.retain(|&mv| case.fault(mv) == part);
    let Refuted { better, fault, answer } =
        refute(engine, &case.before, case.played, &wins, case.budget.refutation_move);
    let refutation = refutation(engine, case, answer);

    let win = Outlook::Proven(case.player());
    let loss = Outlook::Proven(!case.player());
    Some(Judgement {
        fault: is_blame_known.then(|| case.fault(better)),
        better: Some(better),
        idea: fault,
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

struct Wins {
    /// The most like the played move first. There is at least one.
    wins: Vec<Move>,
    /// The first has the played step, or else every arrow of that step is proven to lose.
    is_blame_known: bool,
}

fn closest_wins(engine: &mut Engine, case: &Case) -> Option<Wins> {
    let difference = |mv: &Move| Difference::between(*mv, case.played);

    // A table knows every winning move.
    if let Some(mut winning) = engine.oracle().winning_moves(&case.before) {
        winning.sort_by_key(difference);
        return (!winning.is_empty()).then_some(Wins { wins: winning, is_blame_known: true });
    }

    // Without one, the arrows of the played step are proven one by one, the nearest first.
    let mut same_step = case.moves_with_same_step();
    same_step.sort_by_key(difference);
    let mut all_lose = true;
    for mv in same_step.into_iter().filter(|&mv| mv != case.played) {
        match engine.prove(&case.before.play_unchecked(mv), case.budget.thorough_proof) {
            Some(winner) if winner == case.player() => return Some(Wins { wins: vec![mv], is_blame_known: true }),
            Some(_) => {}
            None => {
                all_lose = false;
                break;
            }
        }
    }

    // Any move that is proven to win will do.
    let analysis = engine.analyse(&case.before, &Limits::nodes(case.budget.decisive_proof).repeatable());
    let best = analysis.best().filter(|_| analysis.outlook() == Outlook::Proven(case.player()))?;
    Some(Wins { wins: vec![best], is_blame_known: all_lose || case.fault(best) == Part::Arrow })
}

/// How the blunder is punished. It stops short rather than give the opponent a move that is not proven to win.
fn refutation(engine: &mut Engine, case: &Case, answer: Option<Move>) -> Vec<Move> {
    // The tables play a small game out to its end. Elsewhere a few moves make the point.
    let most_moves = if engine.oracle().knows(&case.after) { usize::MAX } else { ESTIMATED_REFUTATION_MOVES };
    let Some(answer) = answer else { return Vec::new() };
    let mut line = vec![answer];
    let mut position = case.after.play_unchecked(answer);
    while line.len() < most_moves
        && let Some(mv) = next_move(engine, &position, !case.player(), case.budget.refutation_move)
    {
        line.push(mv);
        position = position.play_unchecked(mv);
    }
    line
}
