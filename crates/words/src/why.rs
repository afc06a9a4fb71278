//! Explanations in sentences.

use amazons_coach::{Gain, PlainEnd, Variation, Why, cut_off};
use amazons_rules::{BySide, Side};

use crate::{Language, say};

impl Language {
    /// Whether a move wins, with what it has gained or how it is answered.
    pub fn why_opening(self, why: &Why) -> String {
        let mut sentences = vec![say!(self, "why-verdict", played = why.played, wins = why.wins())];
        let lost = cut_off(&why.position, why.played);
        if !why.wins() && !lost.is_empty() {
            sentences.push(say!(self, "cut-off", squares = lost));
        }
        let first = &why.variations[0];
        let mut position = why.after();
        if let Some(&reply) = first.moves.first().filter(|_| !why.wins()) {
            sentences.push(say!(self, "why-reply", side = why.winner, reply = reply));
            position = position.play_unchecked(reply);
        }
        if PlainEnd::of(&position).is_none() {
            sentences.extend(Gain::of(&position).map(|gain| self.gain(gain, why.winner)));
        }
        sentences.join(" ")
    }

    /// One defence, its answer, and the end of it. It follows [`Language::why_opening`].
    pub fn variation(self, why: &Why, variation: &Variation) -> String {
        let side = !why.winner;
        let told_already = if why.wins() { 0 } else { 1 };
        let mut sentences = Vec::new();
        match variation.moves.get(told_already..).unwrap_or_default() {
            [] => {}
            [defence] => sentences.push(say!(self, "why-last-defence", side = side, defence = defence)),
            [defence, answer, rest @ ..] => {
                sentences.push(say!(self, "why-defence", side = side, defence = defence, answer = answer));
                sentences.extend((!rest.is_empty()).then(|| say!(self, "why-then", line = rest.to_vec())));
            }
        }
        sentences.push(match variation.end {
            Some(end) => self.plain_end(end),
            None => say!(self, "decided", side = why.winner),
        });
        sentences.join(" ")
    }

    /// What `side` has gained by its move.
    pub fn gain(self, gain: Gain, side: Side) -> String {
        match gain {
            Gain::TrapThreat(_) => say!(self, "gain-trap", side = side),
            Gain::WallThreat(_) => say!(self, "gain-wall", side = side),
            Gain::Room(room) => self.room(room),
        }
    }

    /// How many squares each side gets to first.
    pub fn room(self, room: BySide<usize>) -> String {
        say!(self, "room", white = room.white, black = room.black)
    }

    /// Who is trapped, or how many moves each side has behind the wall. It says so where the squares would mislead.
    pub fn plain_end(self, end: PlainEnd) -> String {
        match end {
            PlainEnd::Trap(side) => say!(self, "end-trap", side = side),
            PlainEnd::Wall { moves, squares, mover, .. } => {
                let defective = Side::BOTH.into_iter().filter(|&side| moves[side].at_most < squares[side]);
                let mut sentences = vec![self.moves_left(moves, mover)];
                sentences.extend(defective.map(|side| say!(self, "end-defect", side = side)));
                sentences.join(" ")
            }
        }
    }
}
