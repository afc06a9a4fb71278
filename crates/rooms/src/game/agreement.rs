//! Making offers, and answering them.

use amazons_coach::{first_to_run_out, moves_left};
use amazons_rules::{Ending, Outcome, Side};

use super::{
    hosted::Game,
    offer::{Offer, OfferKind},
};
use crate::refusal::Refusal;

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
                let position = self.played.line().position();
                let counts = moves_left(position).ok_or(Refusal::NotWalledOff)?;
                winner = Some(!first_to_run_out(counts, position.turn()).ok_or(Refusal::NotWalledOff)?);
            }
            OfferKind::Rematch if self.next.is_some() => return Ok(false),
            // In a class it is the teacher who pairs.
            OfferKind::Rematch if self.played.outcome().is_none() || self.class.is_some() => {
                return Err(Refusal::CannotOffer);
            }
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
            self.charge(now);
            self.takebacks += u32::from(self.played.take_back_to(ply).is_ok());
        }
        kind == OfferKind::Rematch
    }

    fn last_move_of(&self, side: Side) -> Option<usize> {
        self.played.line().last_move_of(side, usize::MAX)
    }
}
