//! More than a chance: by how much a side leads, and who will get each square.

use amazons_rules::{BySide, Position, Side, Square};

use crate::{eval::Evaluator, filling, graph::Assessor, weights::Weights};

/// How a game is likely to end. It is an estimate from one look at the position, with no search.
///
/// ```
/// use amazons_engine::Engine;
/// use amazons_rules::Side;
///
/// // White has three moves to Black's one, and is the first to use one up.
/// let forecast = Engine::default().forecast(&"Q3*1q w".parse()?);
/// assert_eq!(forecast.lead(Side::White), 1.5);
/// assert_eq!(forecast.ownership("f1".parse()?), Some(-1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    white_lead: f32,
    ownership: Vec<(Square, f32)>,
}

impl Forecast {
    pub(crate) fn new(weights: &Weights, position: &Position) -> Forecast {
        let static_score = Evaluator::new(weights.evaluation()).evaluate(position);
        let mut assessor = Assessor::new(weights.graph());
        let assessment = assessor.assess(position, static_score, 0);
        let lead = filling::counted_lead(position).unwrap_or(assessment.lead);

        // An amazon can step aside, so only arrows keep a side out for good.
        let reach = BySide::from_fn(|side| position.amazons(side).flood(position.live()));
        let owner = |square| match (reach.white.contains(square), reach.black.contains(square)) {
            (true, false) => 1.0,
            (false, true) => -1.0,
            (false, false) => 0.0,
            (true, true) => seen_by(position.turn(), assessor.ownership(square)),
        };
        let ownership = position.empty().iter().map(|square| (square, owner(square))).collect();
        Forecast { white_lead: seen_by(position.turn(), lead), ownership }
    }

    /// How many more moves `side` will have than its opponent. Being to move costs half a move, so the side that ends
    /// with a positive lead is the winner.
    pub fn lead(&self, side: Side) -> f32 {
        seen_by(side, self.white_lead)
    }

    /// For an empty square, the chance that it ends in White's territory less the chance that it ends in Black's. It is
    /// near 0 where either may get it, and where an arrow is likely to block it first.
    pub fn ownership(&self, square: Square) -> Option<f32> {
        self.ownership.iter().find(|&&(empty, _)| empty == square).map(|&(_, owner)| owner)
    }
}

/// Turns a number that is good for White into one that is good for `side`, or back.
pub fn seen_by(side: Side, number: f32) -> f32 {
    if side == Side::White { number } else { -number }
}
