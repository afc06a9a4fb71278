//! How good one move is.

use amazons_engine::{Engine, Limits, Line, Outlook};
use amazons_rules::{Move, Part, Position, Side};
use serde::{Deserialize, Serialize};

use crate::Reason;

/// The chance of winning that a move must give away, by estimate, to earn each verdict.
const THRESHOLDS: [(f32, Verdict); 3] = [(0.3, Verdict::Blunder), (0.2, Verdict::Mistake), (0.1, Verdict::Inaccuracy)];
/// How many moves of an estimated refutation are worth showing.
const ESTIMATED_LINE: usize = 4;

/// A move's grade. With proof it is `Good`, `Blunder` or `Lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Verdict {
    Good,
    Inaccuracy,
    Mistake,
    /// With proof: it turns a win into a loss.
    Blunder,
    /// No move could win.
    Lost,
}

/// All that the coach has to say of a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// The move.
    pub played: Move,
    /// Who played it.
    pub side: Side,
    /// Its grade.
    pub verdict: Verdict,
    /// Whether the grade is proven, rather than estimated.
    pub proven: bool,
    /// Who would win after the best move.
    pub before: Outlook,
    /// Who wins after this one.
    pub after: Outlook,
    /// Of a bad move: the arrow if another from the same step would have done, and otherwise the step.
    pub fault: Option<Part>,
    /// Of a bad move: a good one, as close to it as may be.
    pub better: Option<Move>,
    /// Of a bad move: what is wrong with it.
    pub reason: Option<Reason>,
    /// Of a bad move: the play that punishes it, starting with the opponent's reply.
    pub refutation: Vec<Move>,
}

impl Judgement {
    /// The chance of winning that the move gave away.
    pub fn loss(&self) -> f32 {
        self.before.chance(self.side) - self.after.chance(self.side)
    }

    /// Whether there was a better move.
    pub fn is_bad(&self) -> bool {
        !matches!(self.verdict, Verdict::Good | Verdict::Lost)
    }

    fn new(position: &Position, played: Move, verdict: Verdict, before: Outlook, after: Outlook) -> Judgement {
        let (side, proven) = (position.turn(), before.winner().and(after.winner()).is_some());
        let (fault, better, reason, refutation) = (None, None, None, Vec::new());
        Judgement { played, side, verdict, proven, before, after, fault, better, reason, refutation }
    }

    fn blame(&mut self, better: Move) {
        self.fault = Some(if same_step(better, self.played) { Part::Arrow } else { Part::Step });
        self.better = Some(better);
    }
}

fn same_step(a: Move, b: Move) -> bool {
    (a.from, a.to) == (b.from, b.to)
}

/// Judges a legal move with about `nodes` of work. The result depends only on the position, the move and `nodes`.
pub fn judge(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Judgement {
    let (side, next) = (position.turn(), position.play_unchecked(played));
    let (win, loss) = (Outlook::Proven(side), Outlook::Proven(!side));
    // The earlier position comes first, so that its table serves the later one.
    let before = engine.prove(position, nodes / 4);
    if before == Some(!side) {
        return Judgement::new(position, played, Verdict::Lost, loss, loss);
    }
    let after = engine.prove(&next, nodes / 4);
    if after == Some(side) {
        return Judgement::new(position, played, Verdict::Good, win, win);
    }
    let proven_blunder =
        (before == Some(side) && after.is_some()).then(|| closest_win(engine, position, played, nodes));
    let Some(better) = proven_blunder.flatten() else {
        return estimate(engine, position, played, nodes, [before, after]);
    };

    let mut judgement = Judgement::new(position, played, Verdict::Blunder, win, loss);
    judgement.blame(better);
    let best_reply = |engine: &mut Engine, position: &Position| {
        engine.analyse_afresh(position, &Limits::nodes(nodes / 4)).lines.into_iter().next()
    };
    let replies = engine
        .oracle()
        .winning_moves(&next)
        .or_else(|| Some(best_reply(engine, &next)?.moves.into_iter().take(1).collect()));
    judgement.reason = Reason::find(&next, &replies.unwrap_or_default());
    // The tables play a small game out to its end. Elsewhere a few moves make the point.
    let length = if engine.oracle().knows(&next) { usize::MAX } else { ESTIMATED_LINE };
    let (mut at, mut chosen) = (next, judgement.reason.and_then(Reason::reply));
    while judgement.refutation.len() < length {
        let Some(mv) = chosen.take().or_else(|| best_reply(engine, &at)?.moves.first().copied()) else { break };
        judgement.refutation.push(mv);
        at = at.play_unchecked(mv);
    }
    judgement
}

/// The winning move nearest to the one played, in a won position. `None` if the other arrows of the played step
/// cannot all be proven, since it would then be unknown which half was at fault.
fn closest_win(engine: &mut Engine, position: &Position, played: Move, nodes: u64) -> Option<Move> {
    let distance = |mv: &Move| (mv.from != played.from, mv.to.distance(played.to), mv.arrow.distance(played.arrow));
    if let Some(winning) = engine.oracle().winning_moves(position) {
        return winning.into_iter().min_by_key(distance);
    }
    let mut arrows: Vec<Move> = position.moves().filter(|&mv| same_step(mv, played)).collect();
    arrows.sort_by_key(distance);
    for mv in arrows {
        if engine.prove(&position.play_unchecked(mv), nodes)? == position.turn() {
            return Some(mv);
        }
    }
    let analysis = engine.analyse_afresh(position, &Limits::nodes(nodes.saturating_mul(4)));
    analysis.best().filter(|_| analysis.outlook() == Outlook::Proven(position.turn()))
}

/// The value swings toward whoever moved last and settles as a search deepens. So the played move and its
/// rivals are each searched alone, from the same position and with the same work.
fn estimate(
    engine: &mut Engine,
    position: &Position,
    played: Move,
    nodes: u64,
    proofs: [Option<Side>; 2],
) -> Judgement {
    let side = position.turn();
    let among =
        |moves: &[Move]| -> Line { Engine::analyse_among(position, moves, nodes / 5).expect("the moves are legal") };
    let best = engine.analyse_afresh(position, &Limits::nodes(nodes / 5 * 2)).best().unwrap_or(played);
    let own = among(&[played]);
    let after = proofs[1].map_or(own.outlook, Outlook::Proven);
    let rival = if best == played { after } else { among(&[best]).outlook };
    let before = proofs[0].map_or(if rival.chance(side) > after.chance(side) { rival } else { after }, Outlook::Proven);

    let mut judgement = Judgement::new(position, played, Verdict::Good, before, after);
    let bad = THRESHOLDS.iter().find(|&&(least, _)| best != played && judgement.loss() >= least);
    let Some(&(_, verdict)) = bad else {
        if before == Outlook::Proven(!side) && engine.prove(position, nodes) == Some(!side) {
            judgement.verdict = Verdict::Lost;
        }
        judgement.proven &= judgement.verdict == Verdict::Lost || after == Outlook::Proven(side);
        return judgement;
    };
    (judgement.verdict, judgement.proven) = (verdict, false);
    let other_arrow = among(&position.moves().filter(|&mv| same_step(mv, played)).collect::<Vec<_>>());
    let (mildest, _) = THRESHOLDS[THRESHOLDS.len() - 1];
    let arrow_would_do =
        other_arrow.moves[0] != played && before.chance(side) - other_arrow.outlook.chance(side) < mildest;
    judgement.blame(if arrow_would_do { other_arrow.moves[0] } else { best });
    judgement.refutation = own.moves.into_iter().skip(1).take(ESTIMATED_LINE).collect();
    judgement.reason =
        Reason::find(&position.play_unchecked(played), &judgement.refutation[..judgement.refutation.len().min(1)]);
    judgement
}
