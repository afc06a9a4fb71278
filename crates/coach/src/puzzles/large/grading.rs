//! Whether an ending on a large board is a puzzle, what it is about, and how hard it is.

use amazons_engine::Solver;
use amazons_rules::{Move, Position, Side, Square, Squares};

use crate::{
    areas::WalledArea,
    count::{moves_left, space_lead},
    puzzles::{grading::temptations, puzzle::Puzzle, theme::Theme},
};

/// The fewest legal moves of a puzzle: behind a wall, and in a fight.
const MIN_FILLING_MOVES: usize = 6;
const MIN_FIGHTING_MOVES: usize = 24;
/// At most one legal move in this many wins: behind a wall, and in a fight.
const FILLING_MOVES_PER_SOLUTION: usize = 3;
const FIGHTING_MOVES_PER_SOLUTION: usize = 12;
const MOST_SOLUTIONS: usize = 4;
/// A room or a fight with fewer free squares is not worth the name.
const MIN_ROOM: usize = 3;

/// Whether a position has the choice of moves that a puzzle needs. Behind a wall it also needs a defective area.
pub fn may_be_puzzle(position: &Position) -> bool {
    if moves_left(position).is_none() {
        return position.move_count() >= MIN_FIGHTING_MOVES;
    }
    let is_awkward =
        |area: &WalledArea| area.side == position.turn() && area.is_defective() && area.squares.len() > MIN_ROOM;
    position.move_count() >= MIN_FILLING_MOVES && WalledArea::all(position).iter().any(is_awkward)
}

/// The winning moves, if they are few and `nodes` of work prove every move.
pub fn few_solutions(position: &Position, nodes: u64) -> Option<Vec<Move>> {
    Solver::few_winning_moves(position, most_solutions(position), nodes).filter(|solutions| !solutions.is_empty())
}

fn most_solutions(position: &Position) -> usize {
    let is_filling = moves_left(position).is_some();
    let moves_per_solution = if is_filling { FILLING_MOVES_PER_SOLUTION } else { FIGHTING_MOVES_PER_SOLUTION };
    MOST_SOLUTIONS.min(position.move_count() / moves_per_solution)
}

/// The puzzle in a position with these winning moves, if they are few and share a theme.
pub fn puzzle_with(position: Position, solutions: Vec<Move>) -> Option<Puzzle> {
    if !may_be_puzzle(&position) || solutions.len() > most_solutions(&position) {
        return None;
    }
    let theme = theme(&position, &solutions)?;
    Some(Puzzle { position, grade: grade(&position, &solutions, theme), theme, solutions, tempting: None })
}

fn theme(position: &Position, solutions: &[Move]) -> Option<Theme> {
    let guarded = |mv: Move| room_behind(position, mv, mv.to);
    let closed = |mv: Move| room_behind(position, mv, mv.arrow);
    if moves_left(position).is_some() {
        Some(Theme::Filling)
    } else if is_choice_of_fights(position, solutions) {
        Some(Theme::Fight)
    } else if solutions.iter().all(|&mv| guarded(mv) >= MIN_ROOM && guarded(mv) > closed(mv)) {
        Some(Theme::Door)
    } else {
        solutions.iter().all(|&mv| closed(mv) >= MIN_ROOM).then_some(Theme::Wall)
    }
}

/// A puzzle is the harder, the more moves hide its solutions, and the more of them take as much space and lose.
fn grade(position: &Position, solutions: &[Move], theme: Theme) -> u8 {
    /// Passing each of these adds a grade.
    const MOVES_PER_SOLUTION: [usize; 2] = [FIGHTING_MOVES_PER_SOLUTION, 40];
    const TEMPTATIONS: [usize; 2] = [0, 5];
    let passed = |value: usize, steps: [usize; 2]| steps.iter().filter(|&&step| value > step).count() as u8;
    let hidden = passed(position.move_count() / solutions.len(), MOVES_PER_SOLUTION);
    let misleading = passed(temptations(position, solutions), TEMPTATIONS);
    let grades = theme.large_grades();
    (1 + hidden + misleading).clamp(*grades.start(), *grades.end())
}

/// The free squares that the amazons of `side` can walk to, if `open` are free.
fn reach(position: &Position, side: Side, open: Squares) -> Squares {
    position.amazons(side).flood(open) & position.empty()
}

/// How many squares a move leaves to its player alone, which the opponent could reach but for what stands on `gate`.
fn room_behind(position: &Position, mv: Move, gate: Square) -> usize {
    let mover = position.turn();
    let after = position.play_unchecked(mv);
    let own = reach(&after, mover, after.empty()) - reach(&after, !mover, after.empty());
    (own & reach(&after, !mover, after.empty() | gate)).len()
}

/// Whether the sides meet in several rooms, all solutions play in one, and the most tempting move in another.
fn is_choice_of_fights(position: &Position, solutions: &[Move]) -> bool {
    let [white, black] = Side::BOTH.map(|side| reach(position, side, position.empty()));
    let fight_of = |mv: Move| {
        let shared = white & black;
        let fight = ((Squares::from(mv.to) | mv.arrow) & shared).flood(shared);
        (fight.len() >= MIN_ROOM).then_some(fight)
    };
    let losing = position.moves().filter(|mv| !solutions.contains(mv));
    let tempting = losing.max_by_key(|&mv| space_lead(position, mv));
    let Some((right, wrong)) = fight_of(solutions[0]).zip(tempting.and_then(fight_of)) else { return false };
    (right & wrong).is_empty() && solutions.iter().all(|&mv| fight_of(mv) == Some(right))
}
