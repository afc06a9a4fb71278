//! What a move on a large board plainly changes, where no idea says why it is good.

use amazons_rules::{Move, Position, Square};
use serde::{Deserialize, Serialize};

use crate::opening::Principle;

/// An amazon with no more steps than this is short of them, and a change by so many is worth a word.
const FEW_STEPS: usize = 6;
const NOTABLE_STEPS: usize = 5;

/// One change, by the counts of the [opening's principles](Principle). A pair of numbers is before the move and after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// The opponent can no longer make this move.
    Prevents(Move),
    /// The amazon that has moved was short of steps.
    Frees([usize; 2]),
    /// The opponent's amazon on this square loses many.
    Hems(Square, [usize; 2]),
    /// Its player has an amazon in one more quarter.
    Spreads,
    /// Its player is nearer to more squares.
    Nears([usize; 2]),
    /// The opponent is nearer to fewer.
    Crowds([usize; 2]),
}

impl Effect {
    /// The plainest change for the better, if there is any. `feared` is a strong answer to another move.
    pub(crate) fn of(before: &Position, mv: Move, feared: Option<Move>) -> Option<Effect> {
        let (side, after) = (before.turn(), before.play_unchecked(mv));
        let counts = |principle: Principle, side| [before, &after].map(|position| principle.count(position, side));
        let rises = |&[had, has]: &[usize; 2]| has > had;
        let is_stopped = |&answer: &Move| before.with_turn(!side).play(answer).is_ok() && after.play(answer).is_err();
        let steps @ [had, has] = [before.steps(mv.from).len(), after.steps(mv.to).len()];
        let theirs =
            after.amazons(!side).iter().map(|amazon| (amazon, [before, &after].map(|at| at.steps(amazon).len())));
        let hemmed = theirs.filter(|&(_, [had, has])| had >= has + NOTABLE_STEPS).min_by_key(|&(_, [_, has])| has);
        let changes = [
            feared.filter(is_stopped).map(Effect::Prevents),
            (had <= FEW_STEPS && has >= had + NOTABLE_STEPS).then_some(Effect::Frees(steps)),
            hemmed.map(|(amazon, steps)| Effect::Hems(amazon, steps)),
            rises(&counts(Principle::Spread, side)).then_some(Effect::Spreads),
            Some(counts(Principle::Near, side)).filter(rises).map(Effect::Nears),
            Some(counts(Principle::Near, !side)).filter(|&[had, has]| has < had).map(Effect::Crowds),
        ];
        changes.into_iter().flatten().next()
    }
}
