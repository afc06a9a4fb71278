//! A move that is being looked at, and what several ideas ask of it.

use amazons_rules::{BySide, Move, Position, Side, Square, Squares};

use super::{Claim, PlainEnd, Point};
use crate::count::{moves_left, room, space_lead};

#[derive(Clone, Copy)]
pub struct Candidate {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
    pub side: Side,
}

impl Candidate {
    pub fn new(before: &Position, mv: Move) -> Candidate {
        Candidate { before: *before, mv, after: before.play_unchecked(mv), side: before.turn() }
    }

    pub fn answered_by(&self, reply: Move) -> Candidate {
        Candidate::new(&self.after, reply)
    }

    pub fn point(&self, claim: Claim, squares: Squares, counts: BySide<usize>) -> Point {
        Point { claim, side: self.side, reply: None, follow_up: None, squares, counts }
    }

    /// The counts of a point that has one number, which is of this side.
    pub fn count_of(side: Side, count: usize) -> BySide<usize> {
        BySide::from_fn(|each| if each == side { count } else { 0 })
    }

    pub fn traps(&self) -> bool {
        self.after.winner().is_some()
    }

    /// Whether it leaves a trap, or a wall that wins.
    pub fn wins_plainly(&self) -> bool {
        PlainEnd::of(&self.after).is_some_and(|end| end.loser() != self.side)
    }

    /// Each side's moves after it, if the sides are walled off and the counts are exact.
    pub fn moves_left(&self) -> Option<BySide<usize>> {
        let counts = moves_left(&self.after)?;
        Some(BySide::new(counts.white.exact()?, counts.black.exact()?))
    }

    pub fn is_behind_a_wall(&self) -> bool {
        moves_left(&self.before).is_some()
    }

    /// The same counts, if it is this move that finishes the wall.
    pub fn new_wall(&self) -> Option<BySide<usize>> {
        self.moves_left().filter(|_| !self.is_behind_a_wall())
    }

    pub fn room(&self) -> BySide<usize> {
        room(&self.after)
    }

    /// The squares that its player reaches first.
    pub fn own_squares(&self) -> Squares {
        BySide::from(self.after.first_to_reach())[self.side]
    }

    pub fn lead(&self) -> isize {
        space_lead(&self.before, self.mv)
    }

    /// The answer that takes the most space.
    pub fn greediest_answer(&self) -> Option<Candidate> {
        self.after.moves().map(|reply| self.answered_by(reply)).max_by_key(Candidate::lead)
    }

    /// The answer after which the player's greediest move has the worst count, and that move.
    pub fn hardest_answer(&self) -> Option<(Candidate, Candidate)> {
        let mut hardest: Option<(Candidate, Candidate)> = None;
        for answer in self.after.moves().map(|reply| self.answered_by(reply)) {
            let bound = hardest.map(|(_, follow_up)| follow_up.lead());
            let is_easier =
                bound.is_some_and(|bound| answer.after.moves().any(|mv| space_lead(&answer.after, mv) >= bound));
            if !is_easier {
                hardest = Some((answer, answer.greediest_answer()?));
            }
        }
        hardest
    }

    /// The point of a count that is made after an answer, and perhaps after a further move of the player's.
    pub fn count_after(&self, claim: Claim, answer: &Candidate, follow_up: Option<&Candidate>) -> Point {
        let last = follow_up.unwrap_or(answer);
        let own = BySide::from(last.after.first_to_reach())[self.side];
        Point {
            reply: Some(answer.mv),
            follow_up: follow_up.map(|each| each.mv),
            ..self.point(claim, own, last.room())
        }
    }

    /// The arrows of the moves that would win plainly if its player could move again.
    pub fn threats(&self) -> Squares {
        plain_wins(&self.after.with_turn(self.side)).map(|win| win.mv.arrow).collect()
    }

    /// Whether every answer leaves its player a plain win.
    pub fn cannot_be_stopped(&self) -> bool {
        self.after.moves().all(|reply| plain_wins(&self.after.play_unchecked(reply)).next().is_some())
    }

    /// The squares that the opponent could walk to, if only the amazon that has moved were not in the way.
    pub fn guarded(&self) -> Squares {
        let (theirs, empty) = (self.after.amazons(!self.side), self.after.empty());
        let open = empty | theirs;
        (theirs.flood(open | self.mv.to) - theirs.flood(open)) & empty
    }
}

/// The moves that trap, or build a wall that wins.
pub fn plain_wins(position: &Position) -> impl Iterator<Item = Candidate> + use<> {
    let position = *position;
    position.moves().map(move |mv| Candidate::new(&position, mv)).filter(Candidate::wins_plainly)
}

/// The one of some amazons that has the fewest steps, with their number.
pub fn most_cramped(position: &Position, amazons: Squares) -> Option<(Square, usize)> {
    amazons.iter().map(|amazon| (amazon, position.steps(amazon).len())).min_by_key(|&(_, steps)| steps)
}

/// The middle square, on a board that has one.
pub fn centre(position: &Position) -> Option<Square> {
    let size = position.size();
    let has_one = size.width() % 2 == 1 && size.height() % 2 == 1;
    size.square(size.width() / 2, size.height() / 2).filter(|_| has_one)
}
