//! A position as the proof search sees it: a contested part plus a number.
//!
//! An area whose worth is known exactly is that many spare moves and nothing more, so it leaves the board.
//! A side with spare moves may use one in place of a move.

use amazons_rules::{Move, Position, Size, Squares};

use super::transposition::Key;

/// What stands on some part of the board, arrows aside.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Contents {
    /// The amazons of the side to move.
    pub mover: Squares,
    /// The amazons of the other side.
    pub waiting: Squares,
    pub empty: Squares,
}

impl Contents {
    #[inline]
    pub fn after(self, Move { from, to, arrow }: Move) -> Contents {
        Contents { mover: self.waiting, waiting: (self.mover - from) | to, empty: (self.empty | from) - to - arrow }
    }

    /// The same with the other side to move.
    #[inline]
    pub fn passed(self) -> Contents {
        Contents { mover: self.waiting, waiting: self.mover, empty: self.empty }
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    /// The whole board, for ordering moves. Spare moves that were used do not show on it.
    pub position: Position,
    /// The amazons and empty squares that are still played on. It is made of whole areas, so no move leaves it.
    pub contested: Squares,
    /// The mover's spare moves less the opponent's.
    pub spare: i32,
}

impl Node {
    /// More than any [`Node::depth`], and than that of any child.
    pub const DEPTHS: usize = Size::MAX_SIDE * Size::MAX_SIDE + 2;

    pub fn new(position: Position) -> Node {
        Node { position, contested: position.live(), spare: 0 }
    }

    pub fn contents_of(&self, area: Squares) -> Contents {
        let turn = self.position.turn();
        Contents {
            mover: self.position.amazons(turn) & area,
            waiting: self.position.amazons(!turn) & area,
            empty: self.position.empty() & area,
        }
    }

    /// What stands on the contested part.
    pub fn contents(&self) -> Contents {
        self.contents_of(self.contested)
    }

    /// All that decides who wins, except for the spare moves.
    pub fn key(&self) -> Key {
        let Contents { mover, waiting, empty } = self.contents();
        Key::new(mover, waiting, empty)
    }

    /// The arrows on the board, which grow by one with each level of the search.
    pub fn depth(&self) -> usize {
        self.position.arrows().len()
    }

    /// Appends the moves in the contested part.
    #[inline]
    pub fn list_moves(&self, moves: &mut Vec<Move>) {
        for from in self.contents().mover {
            for to in self.position.steps(from) {
                let arrows = self.position.shots(from, to);
                moves.extend(arrows.iter().map(|arrow| Move { from, to, arrow }));
            }
        }
    }

    pub fn after(&self, mv: Move) -> Node {
        Node { position: self.position.play_unchecked(mv), contested: self.contested - mv.arrow, spare: -self.spare }
    }

    pub fn after_spare_move(&self) -> Node {
        let position = self.position.with_turn(!self.position.turn());
        let left = self.spare - 1;
        Node { position, contested: self.contested, spare: -left }
    }
}
