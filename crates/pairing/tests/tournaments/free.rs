use amazons_pairing::{Round, System, next_round};

use crate::common::{Dice, all_rounds, assert_seats_everyone_once, byes, colour_difference, meetings, repeats};

fn staleness(round: &Round, earlier: &[Round]) -> (usize, usize) {
    (repeats(round, earlier), round.pairings.iter().map(|game| meetings(game.white, game.black, earlier)).sum())
}

#[test]
fn no_round_has_fewer_repeats() {
    for seed in 0..60 {
        let mut dice = Dice(seed);
        let class = 2 + dice.below(7);
        let mut rounds = Vec::new();
        for _ in 0..15 {
            let present = dice.attendance(class);
            let chosen = next_round(System::Free, &present, &rounds);
            assert_eq!(chosen.is_none(), present.len() < 2);
            let Some(round) = chosen else { continue };
            assert_seats_everyone_once(&round, &present);
            let least = all_rounds(&present).iter().map(|round| staleness(round, &rounds)).min();
            assert_eq!(Some(staleness(&round, &rounds)), least, "seed {seed}");
            rounds.push(dice.finish_untidily(round));
        }
    }
}

#[test]
fn a_fixed_field_takes_opponents_byes_and_colours_in_turn() {
    for size in 2..=20 {
        let class: Vec<_> = (0..size).collect();
        let mut rounds = Vec::new();
        for cycle in 1..=3 {
            for _ in 0..size - 1 + size % 2 {
                rounds.push(next_round(System::Free, &class, &rounds).unwrap());
                assert!(class.iter().all(|&player| colour_difference(player, &rounds) <= 2), "size {size}");
            }
            for player in 0..size {
                assert_eq!(byes(player, &rounds), cycle * (size as usize % 2));
                assert!((0..player).all(|other| meetings(player, other, &rounds) == cycle));
            }
        }
    }
}
