//! A won ending is never dropped.

mod common;

use amazons_engine::*;
use amazons_rules::*;
use common::*;

fn solve(mut solver: Solver, position: &Position, stop: Stop) -> Solution {
    solver.solve(position, &Question::default(), stop)
}

fn solver() -> Solver {
    Solver::new(1, 16 << 20)
}

/// Two to four amazons each on any board, after random moves that leave from 6 to 29 live squares empty.
fn random_ending(random: &mut Random) -> Position {
    let mut length = || 3 + random.below(Size::MAX_SIDE - 2);
    let mut setup = Setup::empty(Size::new(length(), length()).unwrap());
    let each = 2 + random.below(3);
    let mut homes: Vec<Square> = setup.size.squares().iter().collect();
    random.sample(&mut homes, 2 * each);
    setup.white = homes[..each].iter().copied().collect();
    setup.black = homes[each..].iter().copied().collect();

    let mut position = Position::new(setup).unwrap();
    let left = 6 + random.below(24);
    while (position.live() & position.empty()).len() > left
        && let Some(mv) = random_move(&position, random)
    {
        position = position.play_unchecked(mv);
    }
    position
}

#[test]
fn close_wins_on_small_boards_are_kept() {
    const TENTH_OF_A_SECOND: u64 = 100_000;
    for position in ["1*1Q*/2q2/Q1q1*/1**2 b", "Qq2/3*/Q2q/4 w"].map(at) {
        let mv = Engine::default().analyse(&position, &Limits::nodes(TENTH_OF_A_SECOND)).best().unwrap();
        let by_plain_search = solve(solver().without_bounds(), &position.play(mv).unwrap(), Stop::NEVER);
        assert_eq!(by_plain_search.winner, Some(position.turn()), "{position}");
    }
}

#[test]
fn what_the_solver_proves_with_a_third_of_the_work_is_played_rightly() {
    std::thread::scope(|scope| {
        for seed in 7..11 {
            scope.spawn(move || play_won_endings(500, Random::new(seed)));
        }
    });
}

fn play_won_endings(count: usize, mut random: Random) {
    const WORK: u64 = 9000;
    let mut wins = 0;
    while wins < count {
        let position = random_ending(&mut random);
        let mover = Some(position.turn());
        let solution = solve(solver(), &position, Stop::after_work(WORK / 3));
        if solution.winner != mover || solution.nodes > WORK / 3 {
            continue;
        }
        wins += 1;
        let mv = Engine::default().analyse(&position, &Limits::nodes(WORK)).best().unwrap();
        assert_eq!(solve(solver(), &position.play(mv).unwrap(), Stop::NEVER).winner, mover, "{position}");
    }
}
