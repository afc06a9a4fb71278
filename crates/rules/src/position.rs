use crate::{BySide, Move, Side, Size, Square, Squares, Symmetry};

/// A board being set up. It may hold anything; [`Position::new`] validates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The board.
    pub size: Size,
    /// White's amazons.
    pub white: Squares,
    /// Black's amazons.
    pub black: Squares,
    /// The blocked squares.
    pub arrows: Squares,
    /// Who moves next.
    pub turn: Side,
}

impl Setup {
    /// An empty board with White to move.
    pub fn empty(size: Size) -> Setup {
        Setup { size, white: Squares::EMPTY, black: Squares::EMPTY, arrows: Squares::EMPTY, turn: Side::White }
    }
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// Something stands beyond the edge.
    #[error("{0} is off the board")]
    OffBoard(Square),
    /// Two things share a square.
    #[error("{0} is taken twice")]
    Overlap(Square),
    /// The board has no room for the amazons of a start.
    #[error("{0} is too small for this start")]
    TooSmall(Size),
}

/// A valid position: the board, what stands on it, and who moves. It reads and prints as FEN.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "string"))]
pub struct Position {
    amazons: [Squares; 2],
    empty: Squares,
    size: Size,
    turn: Side,
}

impl Position {
    /// Validates a setup.
    pub fn new(setup: Setup) -> Result<Position, SetupError> {
        let Setup { size, white, black, arrows, turn } = setup;
        let taken = white | black | arrows;
        if let Some(square) = (taken - size.squares()).first() {
            return Err(SetupError::OffBoard(square));
        }
        let taken_twice = (white & black) | (white & arrows) | (black & arrows);
        if let Some(square) = taken_twice.first() {
            return Err(SetupError::Overlap(square));
        }
        Ok(Position { amazons: [white, black], empty: size.squares() - taken, size, turn })
    }

    /// The position in a form that can be edited.
    pub fn setup(&self) -> Setup {
        let [white, black] = self.amazons;
        Setup { size: self.size, white, black, arrows: self.arrows(), turn: self.turn }
    }

    /// The board's size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Who moves next.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The same board with `turn` to move.
    #[inline]
    pub fn with_turn(&self, turn: Side) -> Position {
        Position { turn, ..*self }
    }

    /// Where a side's amazons stand.
    #[inline]
    pub fn amazons(&self, side: Side) -> Squares {
        self.amazons[side as usize]
    }

    /// Whose amazon stands on a square.
    pub fn amazon_at(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.amazons(side).contains(square))
    }

    /// The free squares.
    #[inline]
    pub fn empty(&self) -> Squares {
        self.empty
    }

    /// The squares that arrows have blocked.
    pub fn arrows(&self) -> Squares {
        self.size.squares() - self.empty - self.all_amazons()
    }

    #[inline]
    fn all_amazons(&self) -> Squares {
        self.amazons(Side::White) | self.amazons(Side::Black)
    }

    /// The squares that still matter: the amazons' own, and those that any of them can ever reach.
    #[inline]
    pub fn live(&self) -> Squares {
        self.all_amazons().flood(self.empty)
    }

    /// Where an amazon on `from` can land.
    #[inline]
    pub fn steps(&self, from: Square) -> Squares {
        from.sees(self.empty)
    }

    /// Where an amazon can shoot once it has gone from `from` to `to`.
    #[inline]
    pub fn shots(&self, from: Square, to: Square) -> Squares {
        to.sees(self.empty | from)
    }

    /// The free squares on which a side can stand after one move, and those that take it two, if no arrow falls.
    pub fn reach(&self, side: Side) -> [Squares; 2] {
        let mut in_one = Squares::EMPTY;
        let mut in_two = Squares::EMPTY;
        for from in self.amazons(side) {
            let steps = self.steps(from);
            in_one |= steps;
            // The second move may cross the square that the first has left.
            in_two |= steps.queen_reach(self.empty | from);
        }
        [in_one, (in_two & self.empty) - in_one]
    }

    /// The free squares that White, and that Black, gets to in fewer queen moves than the other, if no arrow falls.
    pub fn first_to_reach(&self) -> [Squares; 2] {
        // A breadth-first search for both sides at once. After n rounds, a front holds the squares n moves away.
        let mut front = BySide::from(self.amazons);
        let mut reached = front;
        let mut first = BySide::new(Squares::EMPTY, Squares::EMPTY);
        while !(front.white | front.black).is_empty() {
            front = BySide::from_fn(|side| front[side].queen_reach(self.empty) - reached[side]);
            reached.white |= front.white;
            reached.black |= front.black;
            // A square that both sides reach in the same round goes to neither.
            first.white |= front.white - reached.black;
            first.black |= front.black - reached.white;
        }
        [first.white, first.black]
    }

    /// Every legal move, ordered by origin, landing square and arrow.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        self.amazons(self.turn).iter().flat_map(move |from| position.moves_from(from))
    }

    #[inline]
    fn moves_from(self, from: Square) -> impl Iterator<Item = Move> {
        self.steps(from).iter().flat_map(move |to| self.moves_with_step(from, to))
    }

    #[inline]
    fn moves_with_step(&self, from: Square, to: Square) -> impl Iterator<Item = Move> + use<> {
        self.shots(from, to).iter().map(move |arrow| Move { from, to, arrow })
    }

    /// The winner, once the side to move has no move. Any step allows a shot back, so one free neighbour is enough.
    #[inline]
    pub fn winner(&self) -> Option<Side> {
        let free_neighbours = self.amazons(self.turn).grown() & self.empty;
        free_neighbours.is_empty().then_some(!self.turn)
    }

    /// The position after a move that is known to be legal. An illegal one gives a meaningless position.
    #[inline]
    pub fn play_unchecked(&self, Move { from, to, arrow }: Move) -> Position {
        let mut next = *self;
        next.amazons[self.turn as usize] = (self.amazons(self.turn) - from) | to;
        next.empty = (self.empty | from) - to - arrow;
        next.turn = !self.turn;
        next
    }

    /// The least of the position's turned and mirrored copies, which is the same for them all.
    pub fn canonical(&self) -> Position {
        let image = |symmetry: Symmetry| Position {
            amazons: self.amazons.map(|amazons| symmetry.squares(amazons)),
            empty: symmetry.squares(self.empty),
            ..*self
        };
        self.size.symmetries().map(image).fold(*self, Position::min)
    }
}
