use std::cmp::Reverse;

use amazons_pairing::{Player, Round, System, next_round};

use crate::common::{Dice, all_rounds, assert_seats_everyone_once, beaten, byes, colour_difference, colours, repeats};

/// How far `round` falls short of the first five aims of the Swiss system.
fn shortfall(round: &Round, present: &[Player], earlier: &[Round]) -> [usize; 5] {
    let score = |player| beaten(player, earlier).len() + byes(player, earlier);
    let mut ranking = present.to_vec();
    ranking.sort_by_key(|&player| Reverse(score(player)));
    let after = [earlier, std::slice::from_ref(round)].concat();
    let playing = || round.pairings.iter().flat_map(|game| [game.white, game.black]);
    let is_unbalanced =
        |&player: &Player| colour_difference(player, &after) > colour_difference(player, earlier).max(2);
    let has_streak = |&player: &Player| matches!(colours(player, &after)[..], [.., a, b, c] if a == b && b == c);
    [
        round.byes.iter().map(|&player| byes(player, earlier)).sum(),
        playing().filter(is_unbalanced).count(),
        playing().filter(has_streak).count(),
        ranking.iter().rev().position(|player| round.byes.contains(player)).unwrap_or(0),
        round.pairings.iter().map(|game| score(game.white).abs_diff(score(game.black)).pow(2)).sum(),
    ]
}

#[test]
fn no_round_is_better_than_the_one_chosen() {
    for seed in 0..140 {
        let mut dice = Dice(seed);
        let class = 2 + seed as u32 % 7;
        let mut rounds = Vec::new();
        for _ in 0..=class {
            let present = if seed % 2 == 0 { (0..class).collect() } else { dice.attendance(class) };
            let legal = all_rounds(&present).into_iter().filter(|round| repeats(round, &rounds) == 0);
            let playable = legal.filter(|round| !round.pairings.is_empty());
            let best = playable.map(|round| shortfall(&round, &present, &rounds)).min();
            let chosen = next_round(System::Swiss, &present, &rounds);
            assert_eq!(chosen.as_ref().map(|round| shortfall(round, &present, &rounds)), best, "seed {seed}");
            let Some(round) = chosen else { continue };
            assert_seats_everyone_once(&round, &present);
            assert_eq!(repeats(&round, &rounds), 0);
            rounds.push(if seed % 3 == 0 { dice.finish_untidily(round) } else { dice.finish(round) });
        }
    }
}

#[test]
fn the_top_half_starts_against_the_bottom_half() {
    let round = next_round(System::Swiss, &[7, 6, 5, 4, 3, 2, 1, 7], &[]).unwrap();
    let boards: Vec<_> = round.pairings.iter().map(|game| (game.white, game.black)).collect();
    assert_eq!(boards, [(7, 4), (3, 6), (5, 2)]);
    assert_eq!(round.byes, [1]);
}

#[test]
fn a_large_class_keeps_fair_colours_and_byes() {
    let class: Vec<_> = (0..59).collect();
    let mut dice = Dice(1);
    let mut rounds = Vec::new();
    for _ in 0..25 {
        let round = next_round(System::Swiss, &class, &rounds).unwrap();
        assert_seats_everyone_once(&round, &class);
        assert_eq!(repeats(&round, &rounds), 0);
        assert_eq!(shortfall(&round, &class, &rounds)[..3], [0; 3]);
        rounds.push(dice.finish(round));
    }
}
