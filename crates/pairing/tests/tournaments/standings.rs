use amazons_pairing::{Halves, Pairing, Player, Round, Standing, System, next_round, standings};
use amazons_rules::Side;

use crate::common::{Dice, beaten, byes};

const CLASS: u32 = 7;

fn slow_line(system: System, player: Player, rounds: &[Round]) -> Standing {
    let is_over = |round: &&Round| system == System::Swiss && round.pairings.iter().all(|game| game.winner.is_some());
    let swiss: Vec<Round> = rounds.iter().filter(is_over).cloned().collect();
    let plays = |player, round: &Round| round.pairings.iter().any(|game| [game.white, game.black].contains(&player));
    let points = |player| (beaten(player, rounds).len() + byes(player, &swiss)) as u32;
    let since_leaving =
        |player| swiss.iter().rev().take_while(|round| !plays(player, round) && !round.byes.contains(&player)).count();
    let worth = |player| 2 * points(player) + since_leaving(player) as u32;
    let dummy = (2 * points(player)).min(swiss.len() as u32);
    let sat_out = swiss.iter().filter(|round| !plays(player, round)).count() as u32;

    let victims = beaten(player, rounds);
    let wins_over_player = |other| beaten(other, rounds).into_iter().filter(|&loser| loser == player).count();
    let victors: Vec<_> = (0..CLASS).flat_map(|other| vec![other; wins_over_player(other)]).collect();
    let of_victims = victims.iter().copied().map(worth).sum::<u32>();
    Standing {
        player,
        place: 0,
        points: points(player),
        games: (victims.len() + victors.len()) as u32,
        wins: victims.len() as u32,
        buchholz: Halves(of_victims + victors.into_iter().map(worth).sum::<u32>() + sat_out * dummy),
        sonneborn_berger: Halves(of_victims + byes(player, &swiss) as u32 * dummy),
    }
}

fn slow_merit(system: System, line: &Standing, lines: &[Standing], rounds: &[Round]) -> Vec<i64> {
    let before_encounter = |line: &Standing| match system {
        System::Swiss => vec![line.games.min(1), line.points, line.buchholz.0, line.sonneborn_berger.0],
        _ => vec![line.points],
    };
    let tied = lines.iter().filter(|other| before_encounter(other) == before_encounter(line));
    let direct_wins = tied.filter(|other| beaten(line.player, rounds).contains(&other.player)).count() as i64;
    let rest = match system {
        System::Swiss => vec![direct_wins],
        System::RoundRobin => vec![direct_wins, line.sonneborn_berger.0.into()],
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

#[test]
fn a_bye_is_worth_a_whole_round_once_that_is_over_and_ranks_after_games() {
    let games = [(1, 2, Side::White), (2, 1, Side::Black)].map(|(white, black, side)| Pairing {
        white,
        black,
        winner: Some(side),
    });
    let mut round = Round { pairings: games.into(), byes: vec![3] };
    let table = standings(System::Swiss, &[3, 2, 1], &[round.clone()]);
    assert_eq!(table.iter().map(|line| (line.player, line.points)).collect::<Vec<_>>(), [(1, 2), (2, 0), (3, 2)]);
    round.pairings[1].winner = None;
    assert_eq!(standings(System::Swiss, &[3], &[round])[0].points, 0);
}
