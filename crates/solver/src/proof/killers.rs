//! Killer moves: those that have lately won at the same depth of the search, and so are tried first.

use amazons_rules::{Direction, Move, Square, Squares};

use super::node::{Contents, Node};

/// A move that can be tried in other positions than its own.
#[derive(Clone, Copy)]
pub struct Killer {
    pub mv: Move,
    /// The squares that must be empty for it.
    pub path: Squares,
}

impl Killer {
    pub fn new(mv: Move) -> Killer {
        Killer { mv, path: (line(mv.from, mv.to) | line(mv.to, mv.arrow)) - mv.from }
    }

    #[inline]
    pub fn is_legal(&self, contents: Contents) -> bool {
        contents.mover.contains(self.mv.from) && (self.path - contents.empty).is_empty()
    }
}

/// The squares after `from`, up to and with `to`, which is a queen's move away.
fn line(from: Square, to: Square) -> Squares {
    let way = Direction::between(from, to).expect("a move runs along lines");
    let mut passed = Squares::EMPTY;
    let mut square = Squares::from(from);
    while !square.contains(to) {
        square = square.step(way);
        passed |= square;
    }
    passed
}

/// At most `N` killers for each depth, the latest first.
pub struct Killers<const N: usize>(Vec<Vec<Killer>>);

impl<const N: usize> Default for Killers<N> {
    fn default() -> Self {
        Killers(vec![Vec::new(); Node::DEPTHS])
    }
}

impl<const N: usize> Killers<N> {
    pub fn at(&self, depth: usize) -> &[Killer] {
        &self.0[depth]
    }

    /// Makes `mv` the first killer at its depth.
    pub fn promote(&mut self, depth: usize, mv: Move) -> Killer {
        let killers = &mut self.0[depth];
        if let Some(rank) = killers.iter().position(|killer| killer.mv == mv) {
            killers[..=rank].rotate_right(1);
        } else {
            killers.truncate(N - 1);
            killers.insert(0, Killer::new(mv));
        }
        killers[0]
    }
}
