use amazons_pairing::{Player, Round, System, next_round};

use crate::common::{Dice, assert_seats_everyone_once, byes, colour_difference, games, meetings, repeats};

/// How many rounds more than the lower bound a changed field may take.
const SPARE_ROUNDS: usize = 2;

fn play_out(present: &[Player], rounds: &mut Vec<Round>) {
    while let Some(round) = next_round(System::RoundRobin, present, rounds) {
        assert_seats_everyone_once(&round, present);
        assert_eq!(repeats(&round, rounds), 0);
        assert!(!round.pairings.is_empty());
        rounds.push(round);
    }
}

fn games_left(player: Player, present: &[Player], rounds: &[Round]) -> usize {
    present.iter().filter(|&&other| other != player && meetings(player, other, rounds) == 0).count()
}

#[test]
fn a_fixed_field_takes_the_fewest_rounds_with_even_colours() {
    for size in 2..=60 {
        let class: Vec<_> = (0..size as Player).rev().collect();
        let mut rounds = Vec::new();
        play_out(&class, &mut rounds);
        assert_eq!(rounds.len(), size - 1 + size % 2);
        assert_eq!(games(&rounds).count(), size * (size - 1) / 2);
        for player in class {
            assert_eq!(byes(player, &rounds), size % 2);
            assert!(colour_difference(player, &rounds) <= 1);
        }
    }
}

#[test]
fn a_changed_field_finishes_in_few_rounds() {
    for seed in 0..400 {
        let mut dice = Dice(seed);
        let class = 3 + dice.below(20);
        let mut present = dice.attendance(class);
        let mut rounds = Vec::new();
        for _ in 0..dice.below(class) {
            rounds.extend(next_round(System::RoundRobin, &present, &rounds).map(|round| dice.finish_untidily(round)));
            if dice.below(3) == 0 {
                present = dice.attendance(class);
            }
        }
        let left: Vec<_> = present.iter().map(|&player| games_left(player, &present, &rounds)).collect();
        let played = rounds.len();
        play_out(&present, &mut rounds);
        assert!(present.iter().all(|&player| games_left(player, &present, &rounds) == 0));
        let lower_bound = left.into_iter().max().unwrap_or(0);
        assert!(rounds.len() - played <= lower_bound + SPARE_ROUNDS, "seed {seed}");
    }
}
