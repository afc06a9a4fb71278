//! What a picture adds to a position.

use amazons_rules::{BySide, Position, Side, Square, Squares};

use super::squares::heart_of;

/// Each side's shaded squares with their number, and the squares to frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shading {
    /// The squares in each side's shade.
    pub rooms: BySide<Squares>,
    /// The number that belongs to them: of the squares, or of the moves that they give.
    pub counts: BySide<usize>,
    /// The squares that are pointed at.
    pub framed: Squares,
}

impl Shading {
    /// The squares that each side reaches first, counted.
    pub fn of_space(position: &Position) -> Shading {
        Shading::of_rooms(position.first_to_reach().into())
    }

    /// Just these squares, as one side's.
    pub fn of_room(owner: Side, room: Squares) -> Shading {
        Shading::of_rooms(BySide::from_fn(|side| if side == owner { room } else { Squares::EMPTY }))
    }

    fn of_rooms(rooms: BySide<Squares>) -> Shading {
        Shading { rooms, counts: rooms.map(Squares::len), framed: Squares::EMPTY }
    }

    /// Each number that has a room, with the square to write it on. With no counts there are none.
    pub fn labels(&self) -> Vec<(Side, Square, usize)> {
        let unframed = |side| heart_of(self.rooms[side] - self.framed);
        let label = |side| Some((side, unframed(side).or(heart_of(self.rooms[side]))?, self.counts[side]));
        Side::BOTH.into_iter().filter(|_| self.counts != BySide::default()).filter_map(label).collect()
    }
}
