//! What the coach has to say of a move.

use amazons_engine::Outlook;
use amazons_rules::{Move, Part, Side};
use serde::{Deserialize, Serialize};

use crate::ideas::Point;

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
    /// The move belongs to the opening that a match gave both players, and is not judged.
    Opening,
}

/// What a move has done to the lead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cost {
    /// How much smaller its player's lead is than after the best move.
    pub moves: f32,
    /// How many of those are proven to be thrown away in a walled-off area.
    pub wasted: usize,
    /// The sides were walled off, so that nothing here is an estimate.
    pub is_counted: bool,
    /// White's lead after it.
    pub white_lead: f32,
}

/// All that the coach has to say of a move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Of a bad move: the arrow if another from the same step would have done, and otherwise the step. A proof may
    /// leave it open.
    pub fault: Option<Part>,
    /// Of a bad move: a good one, as close to it as may be.
    pub better: Option<Move>,
    /// Of a bad move: what is wrong with it, if any idea fits.
    pub idea: Option<Point>,
    /// Of a bad move: the play that punishes it, starting with the opponent's reply.
    pub refutation: Vec<Move>,
    /// In a review: what it has done to the lead.
    #[serde(default)]
    pub cost: Option<Cost>,
    /// The engine's own choice, if it was asked.
    #[serde(skip)]
    pub(super) favourite: Option<Move>,
}

impl Judgement {
    /// The chance of winning that the move gave away.
    pub fn loss(&self) -> f32 {
        self.before.chance(self.side) - self.after.chance(self.side)
    }

    /// The later moves that it threw away in a walled-off area, as far as a review has counted them.
    pub fn wasted(&self) -> usize {
        self.cost.map_or(0, |cost| cost.wasted)
    }

    /// Whether there was a better move.
    pub fn is_bad(&self) -> bool {
        self.verdict == Verdict::Inaccuracy || self.is_mistake()
    }

    /// Whether it is a mistake or a blunder.
    pub fn is_mistake(&self) -> bool {
        matches!(self.verdict, Verdict::Mistake | Verdict::Blunder)
    }

    /// Who is proven to win before the move. That a few moves lose does not prove it for the opponent.
    pub(super) fn winner_before(&self) -> Option<Side> {
        let winner = self.before.winner().filter(|_| self.verdict != Verdict::Opening)?;
        (winner == self.side || self.verdict == Verdict::Lost).then_some(winner)
    }

    /// Whether its player may well have had a win before it, and none after it.
    pub(super) fn is_in_doubt(&self) -> bool {
        const DOUBT: f32 = 0.05;
        self.before.chance(self.side) > DOUBT && self.after.chance(self.side) < 1.0 - DOUBT
    }
}
