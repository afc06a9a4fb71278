//! What a child would count with a pencil, square by square. It shares nothing with the coach.
#![allow(dead_code)]

use std::collections::HashMap;

use amazons_rules::*;

const WAYS: [(isize, isize); 8] = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn next_to(from: Square, (right, up): (isize, isize)) -> Option<Square> {
    Square::new(from.column().checked_add_signed(right)?, from.row().checked_add_signed(up)?)
}

pub fn steps(from: Square, free: Squares) -> Vec<Square> {
    let mut steps = Vec::new();
    for way in WAYS {
        let mut at = from;
        while let Some(next) = next_to(at, way).filter(|&next| free.contains(next)) {
            steps.push(next);
            at = next;
        }
    }
    steps
}

/// How many steps the nearest of some amazons needs for each square.
fn distances(amazons: Squares, free: Squares) -> [usize; 128] {
    let mut distances = [usize::MAX; 128];
    let mut queue: Vec<(Square, usize)> = amazons.iter().map(|amazon| (amazon, 0)).collect();
    let mut next = 0;
    while let Some(&(from, distance)) = queue.get(next) {
        next += 1;
        for to in steps(from, free) {
            if distances[to.index()] == usize::MAX {
                distances[to.index()] = distance + 1;
                queue.push((to, distance + 1));
            }
        }
    }
    distances
}

pub fn walk(amazons: Squares, free: Squares) -> Squares {
    let distances = distances(amazons, free);
    free.iter().filter(|each| distances[each.index()] < usize::MAX).collect()
}

/// The squares that each side gets to first.
pub fn own(position: &Position) -> BySide<Squares> {
    let free = position.empty();
    let far = BySide::from_fn(|side| distances(position.amazons(side), free));
    BySide::from_fn(|side| free.iter().filter(|each| far[side][each.index()] < far[!side][each.index()]).collect())
}

pub fn squares(position: &Position) -> BySide<usize> {
    own(position).map(Squares::len)
}

pub fn lead(position: &Position, side: Side) -> isize {
    let squares = squares(position);
    squares[side] as isize - squares[!side] as isize
}

/// Whether the amazons could ever meet.
pub fn is_open(position: &Position) -> bool {
    let free = position.size().squares() - position.arrows();
    walk(position.amazons(Side::White), free).iter().any(|each| position.amazon_at(each) == Some(Side::Black))
}

pub fn is_walled(position: &Position) -> bool {
    !is_open(position)
}

/// The longest run of moves that each side can make alone.
pub fn runs(position: &Position) -> BySide<usize> {
    BySide::from_fn(|side| longest_run(position.with_turn(side), &mut HashMap::new()))
}

fn longest_run(position: Position, known: &mut HashMap<Position, usize>) -> usize {
    if let Some(&run) = known.get(&position) {
        return run;
    }
    let (side, amazons) = (position.turn(), position.amazons(position.turn()));
    let most = (walk(amazons, position.empty() | amazons) - amazons).len();
    let mut run = 0;
    for mv in position.moves() {
        if run < most {
            run = run.max(1 + longest_run(position.play_unchecked(mv).with_turn(side), known));
        }
    }
    known.insert(position, run);
    run
}

/// Whether the side that has just moved has trapped the other, or has a wall with no fewer moves behind it.
pub fn is_plain_win(after: &Position) -> bool {
    let outlasts = |runs: BySide<usize>| runs[!after.turn()] >= runs[after.turn()];
    after.move_count() == 0 || (is_walled(after) && outlasts(runs(after)))
}

pub fn plain_wins(position: &Position) -> impl Iterator<Item = Move> {
    position.moves().filter(|&mv| is_plain_win(&position.play_unchecked(mv)))
}

pub fn afters(position: &Position) -> impl Iterator<Item = Position> {
    position.moves().map(|mv| position.play_unchecked(mv))
}
