//! Explanations in sentences.

use amazons_coach::{Idea, PlainEnd, Variation, Why};
use amazons_rules::{BySide, Move, Side, Squares};
use serde::Serialize;

use crate::{Language, say};

/// An explanation for a program. Its fields are the keys of `amazons why --json`.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct WhySummary {
    #[serde(rename = "move")]
    pub played: Move,
    pub wins: bool,
    pub idea: Option<Idea>,
    pub squares: Squares,
    /// The moves after `played` that are on the board when the sentence is true.
    pub line: Vec<Move>,
    pub sentence: String,
    pub tempting: Option<Tempting>,
}

/// A losing move, and its winning answer.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tempting {
    #[serde(rename = "move")]
    pub played: Move,
    pub answer: Move,
}

impl Language {
    /// Where no idea fits, the sentence says only whether the move wins.
    pub fn why_summary(self, why: &Why) -> WhySummary {
        let point = why.point();
        WhySummary {
            played: why.played,
            wins: why.wins(),
            idea: point.map(|point| point.idea()),
            squares: point.map(|point| point.squares).unwrap_or_default(),
            line: why.slides[0].moves()[1..].to_vec(),
            sentence: point.map_or_else(|| self.slide(&why.slides[0], why.position.turn()), |point| self.point(&point)),
            tempting: why.tempting.map(|(played, answer)| Tempting { played, answer }),
        }
    }

    /// One defence, its answer, and the end of it.
    pub fn variation(self, why: &Why, variation: &Variation) -> String {
        let side = !why.winner;
        let (answer, rest) = variation.moves.split_at(variation.moves.len().min(usize::from(!why.wins())));
        let mut sentences: Vec<String> =
            answer.iter().map(|reply| say!(self, "why-reply", side = why.winner, reply = reply)).collect();
        match rest {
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
