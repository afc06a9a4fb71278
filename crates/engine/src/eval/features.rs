//! What the evaluation sees: who gets where first, by queen and by king moves, and how free each amazon is.
//!
//! Distances are flooded as layers of bitboards. A feature of one board never depends on the other lanes.

use super::lanes::{Boards, Numbers};

const PER_SIDE: usize = 22;
const SHARED: usize = 6;

/// The features of the side to move, then those of the other side, then the shared ones.
///
/// | A side's | Counts |
/// |---|---|
/// | 0, 1, 2 | squares that it reaches first by queen moves: all, within one move, within two |
/// | 3 | squares within two queen moves |
/// | 4, 5 | squares that it reaches two moves sooner: within one move, within two |
/// | 6, 7, 8, 9 | squares that it reaches first by king moves: all, within one, two and three |
/// | 10 | its lead in king moves, summed over squares |
/// | 11, 12 | squares that it alone can ever reach; dead ends in its territory |
/// | 13 to 20 | sums over its amazons of their freedom |
/// | 21 | the moves of its most cramped amazon that an enemy can come near |
///
/// Shared: ties by king within two moves; by queen within one, two and any; squares that both can ever reach;
/// and whether any square is one move from both.
pub const FEATURES: usize = 2 * PER_SIDE + SHARED;

/// Where a side's features count the squares that it reaches first by queen moves.
pub const QUEEN_TERRITORY: [usize; 2] = [0, PER_SIDE];
/// The same by king moves.
pub const KING_TERRITORY: [usize; 2] = [6, PER_SIDE + 6];

macro_rules! each_way {
    (|$way:ident, $columns:ident, $rows:ident| $body:block) => {
        each_way!(@ $way, $columns, $rows, $body, 0 1 0, 1 -1 0, 2 0 1, 3 0 -1, 4 1 1, 5 -1 -1, 6 -1 1, 7 1 -1)
    };
    (@ $way:ident, $columns:ident, $rows:ident, $body:block, $($number:literal $x:literal $y:literal),*) => {
        $({ let ($way, $columns, $rows): (usize, i32, i32) = ($number, $x, $y); $body })*
    };
}

/// For each direction, the empty squares that end an open run of one, two and four steps.
struct Runs<B>([[B; 3]; 8]);

impl<B: Boards> Runs<B> {
    #[inline(always)]
    fn new(empty: B) -> Runs<B> {
        let mut runs = [[B::default(); 3]; 8];
        each_way!(|way, columns, rows| {
            let step = rows * B::STRIDE + columns;
            let one = empty & B::landings(columns);
            let two = one & one.shift(step);
            runs[way] = [one, two, two & two.shift(2 * step)];
        });
        Runs(runs)
    }

    /// The squares one queen move from `from`, by doubling the slide's length.
    #[inline(always)]
    fn reach(&self, from: B) -> B {
        let mut all = B::default();
        each_way!(|way, columns, rows| {
            let (step, [one, two, four]) = (rows * B::STRIDE + columns, self.0[way]);
            let mut slid = from.shift(step) & one;
            slid = slid | slid.shift(step) & one;
            slid = slid | slid.shift(2 * step) & two;
            slid = slid | slid.shift(4 * step) & four;
            if B::STRIDE > 9 {
                slid = slid | slid.shift(2 * step) & two;
            }
            all = all | slid;
        });
        all
    }
}

/// Both sides' floods so far, and who got to each square first.
#[derive(Clone, Copy, Default)]
struct Race<B> {
    reached: [B; 2],
    first: [B; 2],
}

impl<B: Boards> Race<B> {
    #[inline(always)]
    fn advance(&mut self, reached: [B; 2]) {
        self.first = [self.first[0] | reached[0] & !reached[1], self.first[1] | reached[1] & !reached[0]];
        self.reached = reached;
    }

    #[inline(always)]
    fn ties(&self) -> B {
        (self.reached[0] | self.reached[1]) & !(self.first[0] | self.first[1])
    }
}

/// `amazons` has one entry for each amazon, those of the side to move first.
#[inline(always)]
pub fn measure<B: Boards>(empty: B, amazons: [&[B]; 2], out: &mut [Numbers; FEATURES]) {
    let (sides, shared) = out.split_at_mut(2 * PER_SIDE);
    let sides = sides.as_chunks_mut::<PER_SIDE>().0;
    let mut homes = [B::default(); 2];
    for side in 0..2 {
        for &amazon in amazons[side] {
            homes[side] = homes[side] | amazon;
        }
    }

    // King moves. Summing the lead over six layers weighs each square by how much sooner a side gets there.
    let mut king = Race::<B>::default();
    let mut lead = [Numbers::default(); 2];
    for layer in 0.. {
        let before = king.reached;
        king.advance([(before[0] | homes[0]).grown() & empty, (before[1] | homes[1]).grown() & empty]);
        for side in 0..2 {
            if layer < 3 {
                sides[side][7 + layer] = king.first[side].count();
            }
            if layer < 6 {
                lead[side] = lead[side] + (king.reached[side] & !king.reached[1 - side]).count();
            }
        }
        if layer == 1 {
            shared[0] = king.ties().count();
        }
        if layer >= 5 && !(king.reached[0] & !before[0] | king.reached[1] & !before[1]).any() {
            break;
        }
    }
    let (ever, live) = (king.reached, king.reached[0] | king.reached[1]);

    // Each amazon's freedom. One that no enemy can come near is in no danger, however little room it has.
    let runs = Runs::new(empty);
    let one = Numbers::all(1.0);
    let mut at_once = [B::default(); 2];
    for side in 0..2 {
        let mut sums = [Numbers::default(); 8];
        let mut least = Numbers::all(20.0);
        for &amazon in amazons[side] {
            let reach = runs.reach(amazon);
            at_once[side] = at_once[side] | reach;
            let near = amazon.grown() & empty;
            let (moves, room) = (reach.count(), (near.grown() & empty).count());
            let active = (near & ever[1 - side]).count().min(one);
            let (cramped, boxed) = (one / (moves + one + one), one / (room + one + one));
            let home = (reach & king.first[side]).count();
            let terms =
                [moves, near.count(), active, cramped, active * cramped, boxed, active * boxed, active / (home + one)];
            for term in 0..8 {
                sums[term] = sums[term] + terms[term];
            }
            least = least.min(moves + (one - active) * Numbers::all(20.0));
        }
        sides[side][13..21].copy_from_slice(&sums);
        sides[side][21] = least;
    }

    // Queen moves.
    let mut queen = Race::<B>::default();
    queen.advance(at_once);
    let mut far_ahead = [B::default(); 2];
    for layer in 0.. {
        if layer < 2 {
            shared[1 + layer] = queen.ties().count();
            sides[0][1 + layer] = queen.first[0].count();
            sides[1][1 + layer] = queen.first[1].count();
        } else if !(live & !(queen.reached[0] | queen.reached[1])).any() {
            break;
        }
        let before = queen.reached;
        let mut next = before;
        for reached in &mut next {
            *reached = *reached | runs.reach(*reached);
        }
        queen.advance(next);
        if layer < 2 {
            far_ahead = [far_ahead[0] | before[0] & !next[1], far_ahead[1] | before[1] & !next[0]];
        }
        if layer == 0 {
            (sides[0][3], sides[1][3]) = (next[0].count(), next[1].count());
            (sides[0][4], sides[1][4]) = (far_ahead[0].count(), far_ahead[1].count());
        }
    }

    // Dead ends are what makes a territory defective.
    let (open, mut once, mut twice) = (empty | homes[0] | homes[1], B::default(), B::default());
    each_way!(|way, columns, rows| {
        let touching = open.shift(rows * B::STRIDE + columns) & runs.0[way][0];
        (once, twice) = (once | touching, twice | once & touching);
    });

    for side in 0..2 {
        sides[side][0] = queen.first[side].count();
        sides[side][5] = far_ahead[side].count();
        sides[side][6] = king.first[side].count();
        sides[side][10] = lead[side];
        sides[side][11] = (ever[side] & !ever[1 - side]).count();
        sides[side][12] = (queen.first[side] & once & !twice).count();
    }
    shared[3] = queen.ties().count();
    shared[4] = (ever[0] & ever[1]).count();
    shared[5] = (at_once[0] & at_once[1]).count().min(one);
}
