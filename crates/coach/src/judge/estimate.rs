//! Judges a move by the chance of winning that it gives away, where proofs do not settle the matter.
//!
//! The engine's value swings toward whoever moved last, and settles as a search deepens. Searches before and after
//! the move could therefore not be compared. Instead the played move and its rivals are each searched alone, from
//! the same position and with the same work.

use amazons_engine::{Engine, Limits, Line, Outlook, is_ending};
use amazons_rules::{Move, Side};

use super::{
    case::{Case, ESTIMATED_REFUTATION_MOVES},
    judgement::{Judgement, Verdict},
};
use crate::ideas::{fault, missed_cramping};

/// The chance of winning that a move must give away to be an inaccuracy. A move that gives away less is good.
pub const INACCURACY_LOSS: f32 = 0.1;
/// Likewise, to be a mistake and to be a blunder.
const MISTAKE_LOSS: f32 = 0.2;
pub const BLUNDER_LOSS: f32 = 0.3;
/// Near the end a move either gives up the win or does not, and its loss is the chance that it does. So there it is a
/// mistake only if that is likely.
const ENDING_MISTAKE_LOSS: f32 = 0.6;
const ENDING_BLUNDER_LOSS: f32 = 0.8;

/// Who wins before the move and after it, as far as the solver could tell. A proof overrides an estimate.
#[derive(Default)]
pub struct ProvenWinners {
    pub before: Option<Side>,
    pub after: Option<Side>,
}

/// Compares the played move with the engine's own choice.
pub fn judge(engine: &mut Engine, case: &Case, proven: ProvenWinners) -> Judgement {
    let analysis = engine.analyse(&case.before, &Limits::nodes(case.budget.best_move).repeatable());
    compare(engine, case, analysis.best().unwrap_or(case.played), proven)
}

/// Compares it with this one.
pub fn compare(engine: &mut Engine, case: &Case, best: Move, proven: ProvenWinners) -> Judgement {
    let player = case.player();
    let played_the_best = best == case.played;

    let played_line = search_among(engine, case, &[case.played]);
    let after = proven.after.map_or(played_line.outlook, Outlook::Proven);
    let after_best = if played_the_best { after } else { search_among(engine, case, &[best]).outlook };

    // The position was worth as much as the better of the two moves, which may turn out to be the played one.
    let estimated_before = if after_best.chance(player) > after.chance(player) { after_best } else { after };
    let before = proven.before.map_or(estimated_before, Outlook::Proven);

    let loss = before.chance(player) - after.chance(player);
    let verdict = if played_the_best { Verdict::Good } else { verdict_for(loss, case) };
    if verdict == Verdict::Good {
        return Judgement { favourite: Some(best), ..good_or_lost(engine, case, before, after) };
    }

    let better = good_arrow(engine, case, before).unwrap_or(best);
    // The line starts with the played move itself.
    let refutation: Vec<Move> = played_line.moves.into_iter().skip(1).take(ESTIMATED_REFUTATION_MOVES).collect();
    let answer = &refutation[..refutation.len().min(1)];
    let idea = fault(&case.before, case.played, &[better], answer).map(|(point, _)| point);
    let idea = idea.or_else(|| missed_cramping(&case.before, case.played, better));
    Judgement {
        proven: false,
        fault: Some(case.fault(better)),
        better: Some(better),
        idea,
        refutation,
        favourite: Some(best),
        ..case.judgement(verdict, before, after)
    }
}

fn verdict_for(loss: f32, case: &Case) -> Verdict {
    let (mistake, blunder) =
        if is_ending(&case.before) { (ENDING_MISTAKE_LOSS, ENDING_BLUNDER_LOSS) } else { (MISTAKE_LOSS, BLUNDER_LOSS) };
    if loss >= blunder {
        Verdict::Blunder
    } else if loss >= mistake {
        Verdict::Mistake
    } else if loss >= INACCURACY_LOSS {
        Verdict::Inaccuracy
    } else {
        Verdict::Good
    }
}

/// The judgement of a move that gives next to nothing away: it is good, unless there was nothing to give.
fn good_or_lost(engine: &mut Engine, case: &Case, before: Outlook, after: Outlook) -> Judgement {
    let player = case.player();
    let opponent = !player;
    // `before` may rest on two moves that both lose. It takes the solver to say that all the others do too.
    let looks_lost = before == Outlook::Proven(opponent);
    if looks_lost && engine.prove(&case.before, case.budget.thorough_proof) == Some(opponent) {
        return case.judgement(Verdict::Lost, before, after);
    }
    let mut judgement = case.judgement(Verdict::Good, before, after);
    // Only a move that wins is proven good.
    judgement.proven &= after == Outlook::Proven(player);
    judgement
}

/// The played step with another arrow, if that would have been a good move in a position worth `before`.
fn good_arrow(engine: &mut Engine, case: &Case, before: Outlook) -> Option<Move> {
    let line = search_among(engine, case, &case.moves_with_same_step());
    let best_of_step = line.moves[0];
    let loss = before.chance(case.player()) - line.outlook.chance(case.player());
    (best_of_step != case.played && loss < INACCURACY_LOSS).then_some(best_of_step)
}

/// The best line that starts with one of `moves`, which are legal before the played move.
pub fn search_among(engine: &mut Engine, case: &Case, moves: &[Move]) -> Line {
    let limits = Limits::nodes(case.budget.candidate).among(moves).repeatable();
    engine.analyse(&case.before, &limits).lines.swap_remove(0)
}
