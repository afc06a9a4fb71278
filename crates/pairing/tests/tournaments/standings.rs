use amazons_pairing::{Player, Round, Standing, System, next_round, standings};

use crate::common::{Dice, beaten, byes};

const CLASS: u32 = 7;

fn slow_line(system: System, player: Player, rounds: &[Round]) -> Standing {
    let bye_points = |player| if system == System::Swiss { byes(player, rounds) as u32 } else { 0 };
    let points = |player| beaten(player, rounds).len() as u32 + bye_points(player);
    let victims = beaten(player, rounds);
    let wins_over_player = |other| beaten(other, rounds).into_iter().filter(|&loser| loser == player).count();
    let victors: Vec<_> = (0..CLASS).flat_map(|other| vec![other; wins_over_player(other)]).collect();
    let sonneborn_berger = victims.iter().copied().map(points).sum::<u32>() + bye_points(player) * points(player);
    Standing {
        player,
        place: 0,
        points: points(player),
        games: (victims.len() + victors.len()) as u32,
        wins: victims.len() as u32,
        buchholz: sonneborn_berger + victors.into_iter().map(points).sum::<u32>(),
        sonneborn_berger,
    }
}

fn slow_merit(system: System, line: &Standing, lines: &[Standing], rounds: &[Round]) -> Vec<i64> {
    let before_encounter = |line: &Standing| match system {
        System::Swiss => vec![line.points, line.buchholz, line.sonneborn_berger],
        _ => vec![line.points],
    };
    let tied = lines.iter().filter(|other| before_encounter(other) == before_encounter(line));
    let direct_wins = tied.filter(|other| beaten(line.player, rounds).contains(&other.player)).count() as i64;
    let rest = match system {
        System::Swiss => vec![direct_wins],
        System::RoundRobin => vec![direct_wins, line.sonneborn_berger.into()],
        System::Free => vec![-i64::from(line.games)],
    };
    before_encounter(line).into_iter().map(i64::from).chain(rest).collect()
}

#[test]
fn standings_follow_their_definition() {
    for system in [System::Free, System::RoundRobin, System::Swiss] {
        for seed in 0..500 {
            let mut dice = Dice(seed);
            let mut rounds = Vec::new();
            for _ in 0..dice.below(9) {
                let round = next_round(system, &dice.attendance(CLASS), &rounds);
                rounds.extend(round.map(|round| dice.finish_untidily(round)));
            }
            let players = dice.attendance(CLASS);
            let lines: Vec<_> = players.iter().map(|&player| slow_line(system, player, &rounds)).collect();
            let merit = |line: &Standing| slow_merit(system, line, &lines, &rounds);
            let place = |line: &Standing| 1 + lines.iter().filter(|other| merit(other) > merit(line)).count();
            let mut expected: Vec<_> = lines.iter().map(|line| Standing { place: place(line), ..*line }).collect();
            expected.sort_by_key(|line| line.place);
            assert_eq!(standings(system, &players, &rounds), expected, "{system:?}, seed {seed}");
        }
    }
}
