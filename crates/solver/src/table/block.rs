//! Solves one block: every placement of the two amazons, for one set of open high squares.
//!
//! An amazon may stand on any low square or open high square. A square's rank is its place among those, so a low
//! square's rank is its number. A block has a word for each pair of ranks, and a word has a lane for each pattern of
//! arrows on the low squares:
//!
//! ```text
//!                   the mover's rank
//!                     0   1   2   …
//!                   +---+---+---+--
//! the waiting    0  |   |   | w |
//! amazon's rank     +---+---+---+--
//!                1  |   |   |   |
//!
//! lane of w              255   …          5          4   …          0
//! open low squares  11111111       00000101   00000100       00000000
//!                   no arrows      only the   an arrow on    arrows on
//!                   on them        amazons'   square 0       all eight
//! ```
//!
//! A lane is 1 where the side to move loses. It is 0 where it wins, and where there is no such position: both amazons
//! on one square, or one of them on an arrow, as in lanes 4 and 0 of `w`.
//!
//! The square that an amazon leaves is open like any other, so what it can shoot does not depend on where it came
//! from. A move is therefore split in two, and all steps that land on a square share the work for its shots:
//!
//! ```text
//! shot_wins(shooter, enemy) = some target in sight has  loses(enemy, shooter)  with an arrow on the target
//! loses(mover, enemy)       = no landing in sight has   shot_wins(landing, enemy)
//! ```
//!
//! A shot at a high square leads to a finished block of the layer below. A shot at a low square leads to a lower
//! lane of this same block, so the two rules are applied in turn until nothing changes. A lane depends only on lanes
//! with fewer open squares, so that fixed point is reached, and is the one right answer.

use multiversion::multiversion;

use super::{
    layout::{Layout, MAX_SQUARES, Set, all_below, contains, layer_of, members, rank},
    word::{HALF_SQUARE, LOW, QUARTER_SQUARE, Word, exchange},
};

/// Ranks of the enemy amazon that are worked on together, in registers. Rank `r` is member `r % GROUP` of group
/// `r / GROUP`.
const GROUP: usize = 4;
const GROUPS: usize = MAX_SQUARES.div_ceil(GROUP);
/// The ranks that arrays have room for. With a power of two, a cheap `% RANKS` spares the bounds check.
const RANKS: usize = GROUPS * GROUP;

/// One word for each rank of the enemy in a group.
type Group = [Word; GROUP];

/// A word for each placement of an amazon and its enemy: `grid[enemy / GROUP][own][enemy % GROUP]`.
type Grid = [[Group; RANKS]; GROUPS];

/// For each subset of a group: no lanes for its members, and all lanes for the others.
static ALL_EXCEPT: [Group; 1 << GROUP] = {
    let mut masks = [[Word::ALL; GROUP]; 1 << GROUP];
    let mut subset = 0;
    while subset < masks.len() {
        let mut member = 0;
        while member < GROUP {
            if (subset >> member) & 1 == 1 {
                masks[subset][member] = Word::NONE;
            }
            member += 1;
        }
        subset += 1;
    }
    masks
};

/// For each enemy of a group: all lanes, unless it stands on one of `ranks`.
#[inline(always)]
fn enemies_not_on(ranks: Set, group: usize) -> &'static Group {
    let subset = (ranks >> (group * GROUP)) as usize % (1 << GROUP);
    &ALL_EXCEPT[subset]
}

/// A square in line with another, with no arrow on a high square between them.
#[derive(Clone, Copy)]
struct Sight {
    /// The lanes in which no arrow lies on the path there, the square itself included.
    clear: Word,
    /// The ranks of the squares on that path: the enemy blocks it there.
    path: Set,
    /// The square's rank.
    rank: usize,
}

/// Working memory, kept from one block to the next. All of it goes by ranks.
#[derive(Default)]
pub struct Scratch {
    /// For each square, all that it sees.
    sights: [Vec<Sight>; MAX_SQUARES],
    /// The low squares among them.
    low_sights: [Vec<Sight>; MAX_SQUARES],
    /// The ranks in `sights`, as a set.
    seen: [Set; MAX_SQUARES],
    /// Rows copied from a finished block.
    rows: Vec<Word>,
    /// The lanes in which a shot at a high square wins.
    high_shot_wins: Box<Grid>,
    /// The lanes in which the enemy loses if it is to move: the block so far, as one who has just shot sees it.
    enemy_loses: Box<Grid>,
    /// The lanes in which any shot wins.
    shot_wins: Box<Grid>,
    /// By the enemy's group, the shooters whose entry in `shot_wins` is out of date.
    stale: [Set; GROUPS],
}

/// Fills `block` for a set of open high squares, from the layer with one fewer. Returns the number of losses.
#[multiversion(targets("x86_64+avx512vl+avx512vpopcntdq+avx2+bmi1+popcnt", "x86_64+avx2+bmi1+popcnt"))]
pub fn solve(layout: &Layout, open_high: Set, below: &[Word], block: &mut [Word], scratch: &mut Scratch) -> u64 {
    solve_portably(layout, open_high, below, block, scratch)
}

/// The body of [`solve`]. All that it calls must be inlined, or it is compiled without the vector instructions.
#[inline(always)]
pub fn solve_portably(
    layout: &Layout,
    open_high: Set,
    below: &[Word],
    block: &mut [Word],
    scratch: &mut Scratch,
) -> u64 {
    let open = open_high | layout.low();
    let width = open.count_ones() as usize;
    let groups = width.div_ceil(GROUP);
    let everyone = all_below(width);

    // Step 1. Find the lines of sight, and forget the last block.
    scratch.find_sights(layout, open);
    for group in 0..groups {
        scratch.high_shot_wins[group][..width].fill([Word::NONE; GROUP]);
        scratch.enemy_loses[group][..width].fill([Word::NONE; GROUP]);
        scratch.stale[group] = everyone;
    }

    // Step 2. Look up the shots at high squares, once and for all.
    for target in members(open_high) {
        scratch.add_high_shots(layout, open, target, below);
    }

    // Step 3. Apply both rules to every placement, and then only where something that they read has changed.
    // The order of the groups affects only how soon that settles, not on what.
    let can_stand = lanes_to_stand_in(layout, open);
    for group in (0..groups).rev() {
        scratch.update_shots(group);
        scratch.update_losses(group, everyone, &can_stand);
    }
    while scratch.stale != [0; GROUPS] {
        for group in (0..groups).rev() {
            let movers = scratch.update_shots(group);
            scratch.update_losses(group, movers, &can_stand);
        }
    }

    // Step 4. Copy the result into the table.
    let mut losses = 0;
    for (waiting, row) in block.chunks_exact_mut(width).enumerate() {
        for (mover, word) in row.iter_mut().enumerate() {
            *word = scratch.enemy_loses[mover / GROUP][waiting][mover % GROUP];
            losses += word.count();
        }
    }
    losses
}

/// By rank, the lanes in which an amazon can stand there. The ranks that pad the last group have none.
#[inline(always)]
fn lanes_to_stand_in(layout: &Layout, open: Set) -> [Word; RANKS] {
    // A table of fewer than eight squares has lanes for squares that do not exist.
    let mut real = Word::ALL;
    for missing in layout.squares.len()..LOW {
        real = real & !Word::open(missing);
    }
    let mut lanes = [Word::NONE; RANKS];
    for (word, square) in lanes.iter_mut().zip(members(open)) {
        *word = real & Word::open(square);
    }
    lanes
}

impl Scratch {
    /// Sets `sights`, `low_sights` and `seen` for the squares of a block.
    #[inline(always)]
    fn find_sights(&mut self, layout: &Layout, open: Set) {
        for (from_rank, from) in members(open).enumerate() {
            let sights = &mut self.sights[from_rank];
            let low_sights = &mut self.low_sights[from_rank];
            sights.clear();
            low_sights.clear();
            let mut seen = 0;
            for ray in &layout.rays[from] {
                let mut clear = Word::ALL;
                let mut path = 0;
                for &square in ray.iter().take_while(|&&square| contains(open, square)) {
                    let rank = rank(open, square);
                    clear = clear & Word::open(square);
                    path |= 1 << rank;
                    sights.push(Sight { clear, path, rank });
                    if square < LOW {
                        low_sights.push(Sight { clear, path, rank });
                    }
                }
                seen |= path;
            }
            self.seen[from_rank] = seen;
        }
    }

    /// Adds the wins of all shots at one high square, which lead to a finished block or a mirror image of one.
    #[inline(always)]
    fn add_high_shots(&mut self, layout: &Layout, open: Set, target: usize, below: &[Word]) {
        // Find that block, and translate our ranks into its own. The target has none there, and keeps a dummy.
        let open_after = open & !(1 << target);
        let slot = layout.slot(open_after);
        let mapping = &layout.mappings[usize::from(slot.mapping)];
        let stored_open = layout.layers[layer_of(open_after)][slot.block as usize].open_high | layout.low();
        let stored_width = open_after.count_ones() as usize;
        let mut stored_rank = [0; RANKS];
        for square in members(open_after) {
            stored_rank[rank(open, square)] = rank(stored_open, mapping.image[square]);
        }

        // Whoever is seen from the target sees it too, along the same path.
        let target = rank(open, target);
        let shooters = &self.sights[target];

        // After the shot the shooter waits, so its row holds the results. Undo the mirroring of their lanes.
        let stored = &below[slot.block as usize * stored_width * stored_width..];
        self.rows.clear();
        for shooter in shooters {
            let row_start = stored_rank[shooter.rank] * stored_width;
            self.rows.extend_from_slice(&stored[row_start..][..stored_width]);
        }
        for &(a, b) in &mapping.exchanges {
            exchange(&mut self.rows, a, b);
        }

        // Our block is one rank wider than the stored one.
        let last_group = stored_width / GROUP;
        let columns_by_group = &stored_rank.as_chunks::<GROUP>().0[..=last_group];
        for (shooter, row) in shooters.iter().zip(self.rows.chunks_exact(stored_width)) {
            let shot = Sight { path: shooter.path | (1 << target), ..*shooter };
            for (group, columns) in columns_by_group.iter().enumerate() {
                let enemy_loses = [row[columns[0]], row[columns[1]], row[columns[2]], row[columns[3]]];
                let wins = &mut self.high_shot_wins[group][shooter.rank];
                add_wins(wins, &enemy_loses, &shot, group, |word| word);
            }
        }
    }

    /// Brings `shot_wins` up to date against one group of enemies. Returns the movers who see a square that changed.
    #[inline(always)]
    fn update_shots(&mut self, group: usize) -> Set {
        let shooters = std::mem::take(&mut self.stale[group]);
        let mut movers = 0;
        for shooter in members(shooters) {
            let enemy_loses = &self.enemy_loses[group][shooter];
            let mut wins = self.high_shot_wins[group][shooter];
            for shot in &self.low_sights[shooter] {
                // Each lane in which the target is open reads the lane in which it is not. For low square 1:
                //
                //     squares 1 and 0    11 10 01 00
                //     enemy_loses         d  c  b  a
                //     shifted up by 2     b  a  ?  ?      `shot.clear` masks the lanes marked `?`
                match shot.rank {
                    QUARTER_SQUARE => add_wins(&mut wins, enemy_loses, shot, group, Word::swap_quarters),
                    HALF_SQUARE => add_wins(&mut wins, enemy_loses, shot, group, Word::swap_halves),
                    target => add_wins(&mut wins, enemy_loses, shot, group, |word| word.shift_up(1 << target)),
                }
            }
            let old = std::mem::replace(&mut self.shot_wins[group][shooter], wins);
            let changed = (old[0] ^ wins[0]) | (old[1] ^ wins[1]) | (old[2] ^ wins[2]) | (old[3] ^ wins[3]);
            // A product in place of a branch, which would be hard to predict.
            movers |= self.seen[shooter] * Set::from(changed.any());
        }
        movers
    }

    /// Works out where `movers` lose against one group of enemies, and marks the shots that this makes stale.
    #[inline(always)]
    fn update_losses(&mut self, group: usize, movers: Set, can_stand: &[Word; RANKS]) {
        let shot_wins = &self.shot_wins[group];
        for mover in members(movers) {
            let mut wins = [Word::NONE; GROUP];
            for step in &self.sights[mover] {
                add_wins(&mut wins, &shot_wins[step.rank % RANKS], step, group, |word| word);
            }

            // The result is stored as the enemy will look it up after a shot, with the two roles exchanged.
            let apart = enemies_not_on(1 << mover, group);
            let mut stale = 0;
            for member in 0..GROUP {
                let enemy = group * GROUP + member;
                let possible = can_stand[mover] & can_stand[enemy] & apart[member];
                let loses = possible & !wins[member];
                let old = std::mem::replace(&mut self.enemy_loses[mover / GROUP][enemy][mover % GROUP], loses);
                stale |= Set::from((loses ^ old).any()) << enemy;
            }
            self.stale[mover / GROUP] |= stale;
        }
    }
}

/// Adds the wins of one step or shot against a group of enemies: the lanes in which neither an arrow nor the enemy
/// is in its way, and what follows is a win. `align` moves each lane of `wins_after` to the lane that leads to it.
#[inline(always)]
fn add_wins(wins: &mut Group, wins_after: &Group, sight: &Sight, group: usize, align: impl Fn(Word) -> Word) {
    // Keeps the compiler from vectorising the caller's loop across sights, with gathers that are far slower.
    std::hint::black_box(());
    let unblocked = enemies_not_on(sight.path, group);
    for member in 0..GROUP {
        wins[member] = wins[member] | (align(wins_after[member]) & sight.clear & unblocked[member]);
    }
}
