//! What takes both players' consent: a take-back, an early finish, a rematch.

use amazons_coach::{first_to_run_out, moves_left};
use amazons_rules::{Ending, Outcome, Side};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::refusal::Refusal;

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

/// It stands until it is answered, or a move or another offer is made.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Offer {
    kind: OfferKind,
    by: Side,
    /// Who would win, if the game were finished.
    winner: Option<Side>,
}

impl Game {
    /// Makes an offer. To offer a finish or a rematch that is on offer already is to accept it.
    /// Returns whether a rematch is now agreed.
    pub fn offer(&mut self, by: Side, kind: OfferKind, now: u64) -> Result<bool, Refusal> {
        if kind != OfferKind::Takeback && self.offer.is_some_and(|offer| offer.kind == kind && offer.by != by) {
            return Ok(self.answer(by, kind, true, now));
        }
        let mut winner = None;
        match kind {
            OfferKind::Takeback => {
                self.check_under_way()?;
                self.last_move_of(by).ok_or(Refusal::CannotOffer)?;
            }
            OfferKind::Finish => {
                self.check_under_way()?;
                let counts = moves_left(&self.position()?).ok_or(Refusal::NotWalledOff)?;
                winner = Some(!first_to_run_out(counts, self.mover()).ok_or(Refusal::NotWalledOff)?);
            }
            OfferKind::Rematch if self.next.is_some() => return Ok(false),
            // In a class it is the teacher who pairs.
            OfferKind::Rematch if self.outcome.is_none() || self.class.is_some() => return Err(Refusal::CannotOffer),
            OfferKind::Rematch => {}
        }
        self.offer = Some(Offer { kind, by, winner });
        Ok(false)
    }

    /// Answers an offer, if it still stands. Returns whether a rematch is now agreed.
    pub fn answer(&mut self, side: Side, kind: OfferKind, accept: bool, now: u64) -> bool {
        let is_answered = |offer: &mut Offer| offer.kind == kind && !(accept && offer.by == side);
        let Some(offer) = self.offer.take_if(is_answered).filter(|_| accept) else { return false };
        if let Some(winner) = offer.winner {
            self.end(Outcome::new(winner, Ending::Agreement), now);
        }
        if let Some(ply) = self.last_move_of(offer.by).filter(|_| kind == OfferKind::Takeback) {
            self.punch_clock(now);
            for taken_back in ply..self.moves.len() {
                let side = self.mover_at(taken_back);
                if let Some(clock) = &mut self.clock {
                    clock.remove_increment(side);
                }
            }
            self.moves.truncate(ply);
            self.takebacks += 1;
        }
        kind == OfferKind::Rematch
    }

    fn last_move_of(&self, side: Side) -> Option<usize> {
        (0..self.moves.len()).rfind(|&ply| self.mover_at(ply) == side)
    }
}
