//! What takes both players' consent: a take-back, an early finish, a rematch.

use amazons_rules::Side;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum OfferKind {
    /// Of the asker's last move, and of any answer to it.
    Takeback,
    /// Of a game in which the sides are walled off, and the counts settle who wins.
    Finish,
    Rematch,
}

/// An offer stands until it is answered, or a move or another offer is made.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Side,
    /// Who would win, if the game were finished.
    pub winner: Option<Side>,
}
