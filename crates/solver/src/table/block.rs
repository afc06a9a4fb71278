//! Solves one block: every placement of the two amazons, for one set of open high squares.
//!
//! A block is a square of words. Row `w`, column `m` holds the lanes in which the side to move loses on `m`
//! while the other waits on `w`; both are ranks among the block's squares. A move is split in two: first
//! "shooting from here wins", which all steps that land here share, and then the steps.

use multiversion::multiversion;

use super::{
    layout::{Layout, MAX_SQUARES, Set, members, rank},
    word::{LOW, Word, exchange},
};

/// Places of the enemy amazon that are worked on together, in registers.
const GROUP: usize = 4;
const GROUPS: usize = MAX_SQUARES.div_ceil(GROUP);

/// One word for each place of the enemy in a group.
type Group = [Word; GROUP];

/// Words by the enemy's group and then by one's own rank. 32 ranks spare the bounds checks.
type Grid = [[Group; 32]; GROUPS];

/// For each set of enemies that stand in the way, all lanes for the others.
static NOT_IN_THE_WAY: [Group; 1 << GROUP] = {
    let mut masks = [[Word::ALL; GROUP]; 1 << GROUP];
    let mut entry = 0;
    while entry < GROUP << GROUP {
        if (entry / GROUP) >> (entry % GROUP) & 1 == 1 {
            masks[entry / GROUP][entry % GROUP] = Word::NONE;
        }
        entry += 1;
    }
    masks
};

/// A square in line with another, with no closed high square between them.
#[derive(Clone, Copy)]
struct Sight {
    /// The lanes in which the way there is open, the square itself included.
    clear: Word,
    /// The ranks of the squares on the way, the square itself included: the enemy blocks it there.
    way: Set,
    /// The square's rank, which for a low square is its number.
    rank: usize,
}

/// Working memory, kept from one block to the next.
#[derive(Default)]
pub struct Scratch {
    /// By the rank of the square that looks: all that it sees, and the low squares among them.
    sights: [Vec<Sight>; MAX_SQUARES],
    low_sights: [Vec<Sight>; MAX_SQUARES],
    /// The ranks in `sights`.
    seen: [Set; MAX_SQUARES],
    /// Rows copied from a finished block.
    rows: Vec<Word>,
    /// The lanes in which a shot at a high square wins.
    high_shots: Box<Grid>,
    /// The block, with the mover as the enemy of the one who has just shot.
    lost: Box<Grid>,
    /// The lanes in which any shot wins.
    shots: Box<Grid>,
    /// By the enemy's group, the shooters whose entry in `shots` is out of date.
    stale: [Set; GROUPS],
}

/// Fills `block` for the open high squares `high`, from the layer with one fewer. Returns the number of losses.
#[multiversion(targets("x86_64+avx512vl+avx512vpopcntdq+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
pub fn solve(layout: &Layout, high: Set, below: &[Word], block: &mut [Word], scratch: &mut Scratch) -> u64 {
    solve_portably(layout, high, below, block, scratch)
}

#[inline(always)]
pub fn solve_portably(layout: &Layout, high: Set, below: &[Word], block: &mut [Word], scratch: &mut Scratch) -> u64 {
    let open = high | layout.low();
    let side = open.count_ones() as usize;
    scratch.look_around(layout, open);
    for group in 0..side.div_ceil(GROUP) {
        scratch.high_shots[group][..side].fill([Word::NONE; GROUP]);
        scratch.lost[group][..side].fill([Word::NONE; GROUP]);
        scratch.stale[group] = (1 << side) - 1;
    }
    for target in members(high) {
        scratch.shoot_high(layout, open, target, below);
    }

    // A table of fewer than eight squares has lanes for squares that do not exist.
    let real = (layout.squares.len()..LOW).fold(Word::ALL, |real, square| real & !Word::open(square));
    let mut standing = [Word::NONE; 32];
    for (word, square) in standing.iter_mut().zip(members(open)) {
        *word = real & Word::open(square);
    }

    // A lane depends only on lanes with fewer open squares, so this settles, and on the one right answer.
    let groups = side.div_ceil(GROUP);
    for group in (0..groups).rev() {
        let shooters = std::mem::take(&mut scratch.stale[group]);
        scratch.update_shots(group, shooters);
        scratch.update_losses(group, (1 << side) - 1, &standing);
    }
    while scratch.stale != [0; GROUPS] {
        for group in (0..groups).rev() {
            let shooters = std::mem::take(&mut scratch.stale[group]);
            let movers = scratch.update_shots(group, shooters);
            scratch.update_losses(group, movers, &standing);
        }
    }

    let mut losses = 0;
    for (waiting, row) in block.chunks_exact_mut(side).enumerate() {
        for (mover, word) in row.iter_mut().enumerate() {
            *word = scratch.lost[mover / GROUP][waiting][mover % GROUP];
            losses += word.count();
        }
    }
    losses
}

impl Scratch {
    #[inline(always)]
    fn look_around(&mut self, layout: &Layout, open: Set) {
        for (from, (all, low)) in members(open).zip(self.sights.iter_mut().zip(&mut self.low_sights)) {
            self.seen[rank(open, from)] = 0;
            all.clear();
            low.clear();
            for ray in &layout.rays[from] {
                let (mut clear, mut way) = (Word::ALL, 0);
                for &square in ray.iter().take_while(|&&square| open >> square & 1 == 1) {
                    let rank = rank(open, square);
                    (clear, way) = (clear & Word::open(square), way | 1 << rank);
                    all.push(Sight { clear, way, rank });
                    if square < LOW {
                        low.push(Sight { clear, way, rank });
                    }
                }
                self.seen[rank(open, from)] |= way;
            }
        }
    }

    /// Adds the wins of all shots at one high square, which lead to a finished block or a mirror image of one.
    #[inline(always)]
    fn shoot_high(&mut self, layout: &Layout, open: Set, target: usize, below: &[Word]) {
        let left = open & !(1 << target);
        let slot = layout.slot(left);
        let mapping = &layout.mappings[usize::from(slot.mapping)];
        let stored = layout.layers[(left >> LOW).count_ones() as usize][slot.block as usize].0 | layout.low();
        let side = left.count_ones() as usize;
        let mut place = [0; GROUPS * GROUP];
        for square in members(left) {
            place[rank(open, square)] = rank(stored, mapping.image[square]);
        }

        // Whoever is seen from the target sees it too, along the same way.
        let target = rank(open, target);
        let block = &below[slot.block as usize * side * side..];
        self.rows.clear();
        for shooter in &self.sights[target] {
            self.rows.extend_from_slice(&block[place[shooter.rank] * side..][..side]);
        }
        for &(a, b) in &mapping.exchanges {
            exchange(&mut self.rows, a, b);
        }
        for (shooter, row) in self.sights[target].iter().zip(self.rows.chunks_exact(side)) {
            let sight = Sight { way: shooter.way | 1 << target, ..*shooter };
            for (group, places) in place.as_chunks::<GROUP>().0[..=side / GROUP].iter().enumerate() {
                let source = [row[places[0]], row[places[1]], row[places[2]], row[places[3]]];
                gather(&mut self.high_shots[group][shooter.rank], &source, &sight, group, |word| word);
            }
        }
    }

    /// Works out which shots win against one group of enemies. Returns the movers for whom that is news.
    #[inline(always)]
    fn update_shots(&mut self, group: usize, shooters: Set) -> Set {
        let mut movers = 0;
        for shooter in members(shooters) {
            let (mut wins, after) = (self.high_shots[group][shooter], &self.lost[group][shooter]);
            for sight in &self.low_sights[shooter] {
                // The lane after the shot is the one without the target's bit.
                match sight.rank {
                    6 => gather(&mut wins, after, sight, group, Word::cross::<1>),
                    7 => gather(&mut wins, after, sight, group, Word::cross::<2>),
                    square => gather(&mut wins, after, sight, group, |word| word.up(1 << square)),
                }
            }
            let old = std::mem::replace(&mut self.shots[group][shooter], wins);
            let changed = (old[0] ^ wins[0]) | (old[1] ^ wins[1]) | (old[2] ^ wins[2]) | (old[3] ^ wins[3]);
            movers |= self.seen[shooter] * Set::from(changed.any());
        }
        movers
    }

    /// Works out where the side to move loses against one group of enemies, and marks the shots that this affects.
    #[inline(always)]
    fn update_losses(&mut self, group: usize, movers: Set, standing: &[Word; 32]) {
        let shots = &self.shots[group];
        for mover in members(movers) {
            let mut wins = [Word::NONE; GROUP];
            for sight in &self.sights[mover] {
                gather(&mut wins, &shots[sight.rank % 32], sight, group, |word| word);
            }
            let apart = &NOT_IN_THE_WAY[(1 << mover >> (group * GROUP)) % (1 << GROUP)];
            let mut stale = 0;
            for member in 0..GROUP {
                let enemy = group * GROUP + member;
                let lost = standing[mover] & standing[enemy] & apart[member] & !wins[member];
                let old = std::mem::replace(&mut self.lost[mover / GROUP][enemy][mover % GROUP], lost);
                stale |= Set::from((lost ^ old).any()) << enemy;
            }
            self.stale[mover / GROUP] |= stale;
        }
    }
}

/// Adds the wins of one step or shot, against each enemy of a group that is not in its way.
#[inline(always)]
fn gather(wins: &mut Group, source: &Group, sight: &Sight, group: usize, shift: impl Fn(Word) -> Word) {
    // Keeps the compiler from vectorising the caller's loop across sights, with gathers that are far slower.
    std::hint::black_box(());
    let free = &NOT_IN_THE_WAY[(sight.way >> (group * GROUP)) as usize % (1 << GROUP)];
    for member in 0..GROUP {
        wins[member] = wins[member] | shift(source[member]) & sight.clear & free[member];
    }
}
