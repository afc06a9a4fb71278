//! One game, a third of a move at a time.

use amazons_rules::{Move, Position, Side, Square, Squares};

use crate::grid::Grid;

/// The planes of an observation: the viewer's amazons, the opponent's, the arrows, an amazon that has been chosen and
/// is yet to step, and one that has stepped and is yet to shoot.
pub const PLANES: usize = 5;

/// How much of a move has been chosen.
#[derive(Clone, Copy, Debug)]
enum Chosen {
    Nothing,
    Amazon(Square),
    Step(Square, Square),
}

/// A game in which a move is three actions: an amazon, its landing square, and its arrow's target.
#[derive(Clone, Copy, Debug)]
pub struct Episode {
    position: Position,
    chosen: Chosen,
    legal: Squares,
}

impl Episode {
    /// One that begins with a whole move.
    pub fn new(position: Position) -> Episode {
        let can_step = position.amazons(position.turn()) & position.empty().grown();
        Episode { position, chosen: Chosen::Nothing, legal: can_step }
    }

    /// The position before the move that is being chosen.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The squares of that move so far.
    pub fn chosen(&self) -> Vec<Square> {
        match self.chosen {
            Chosen::Nothing => Vec::new(),
            Chosen::Amazon(from) => vec![from],
            Chosen::Step(from, to) => vec![from, to],
        }
    }

    /// The squares that can be chosen now. There are none once the side to move has lost.
    pub fn legal(&self) -> Squares {
        self.legal
    }

    /// The episode after a square is chosen, if that is legal.
    #[inline]
    pub fn after(&self, square: Square) -> Option<Episode> {
        let position = self.position;
        self.legal.contains(square).then(|| match self.chosen {
            Chosen::Nothing => Episode { position, chosen: Chosen::Amazon(square), legal: position.steps(square) },
            Chosen::Amazon(from) => {
                Episode { position, chosen: Chosen::Step(from, square), legal: position.shots(from, square) }
            }
            Chosen::Step(from, to) => Episode::new(position.play_unchecked(Move { from, to, arrow: square })),
        })
    }

    /// The squares that continue any of these moves.
    pub fn toward(&self, moves: &[Move]) -> Squares {
        moves.iter().filter_map(|&mv| self.next_square(mv)).collect()
    }

    /// For each action, its share of the visits of the moves that go on from here. All are 0 if none does.
    pub fn policy(&self, visits: &[(Move, u32)], grid: &Grid) -> Vec<f32> {
        let mut shares = vec![0.0; grid.size().area()];
        for &(mv, count) in visits {
            if let Some(square) = self.next_square(mv).filter(|&square| self.legal.contains(square)) {
                shares[grid.number(square)] += count as f32;
            }
        }
        let total = shares.iter().sum::<f32>().max(1.0);
        shares.into_iter().map(|count| count / total).collect()
    }

    fn next_square(&self, mv: Move) -> Option<Square> {
        match self.chosen {
            Chosen::Nothing => Some(mv.from),
            Chosen::Amazon(from) => (mv.from == from).then_some(mv.to),
            Chosen::Step(from, to) => (mv.from == from && mv.to == to).then_some(mv.arrow),
        }
    }

    /// Writes what `viewer` sees into [`PLANES`] planes of zeros.
    #[inline]
    pub fn observe(&self, viewer: Side, grid: &Grid, planes: &mut [u8]) {
        let (stepping, shooting, moved) = match self.chosen {
            Chosen::Nothing => (Squares::EMPTY, Squares::EMPTY, Squares::EMPTY),
            Chosen::Amazon(from) => (from.into(), Squares::EMPTY, Squares::EMPTY),
            Chosen::Step(from, to) => (Squares::EMPTY, to.into(), Squares::from(from) | to),
        };
        let amazons =
            |side| self.position.amazons(side) ^ if side == self.position.turn() { moved } else { Squares::EMPTY };
        let contents: [Squares; PLANES] =
            [amazons(viewer), amazons(!viewer), self.position.arrows(), stepping, shooting];
        for (squares, plane) in contents.into_iter().zip(planes.chunks_exact_mut(grid.size().area())) {
            grid.mark(squares, plane);
        }
    }
}
