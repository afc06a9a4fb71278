//! Seeded tournaments, and slow, obvious answers to questions about them.

use amazons_pairing::{Pairing, Player, Round};
use amazons_rules::Side;

/// Knuth's linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

    pub fn below(&mut self, limit: u32) -> u32 {
        self.0 = self.0.wrapping_mul(Dice::MULTIPLIER).wrapping_add(1);
        (self.0 >> u32::BITS) as u32 % limit
    }

    /// Most of a class, in any order.
    pub fn attendance(&mut self, class: u32) -> Vec<Player> {
        let mut present: Vec<_> = (0..class).filter(|_| self.below(6) > 0).collect();
        present.sort_by_cached_key(|_| self.below(100));
        present
    }

    pub fn finish(&mut self, mut round: Round) -> Round {
        for game in &mut round.pairings {
            game.winner = Some(Side::BOTH[self.below(2) as usize]);
        }
        round
    }

    /// Like `finish`, but a few games are removed or left open.
    pub fn finish_untidily(&mut self, round: Round) -> Round {
        let mut round = self.finish(round);
        round.pairings.retain(|_| self.below(12) > 0);
        round.pairings.iter_mut().filter(|_| self.below(12) == 0).for_each(|game| game.winner = None);
        round
    }
}

pub fn games(rounds: &[Round]) -> impl Iterator<Item = &Pairing> {
    rounds.iter().flat_map(|round| &round.pairings)
}

pub fn meetings(a: Player, b: Player, rounds: &[Round]) -> usize {
    games(rounds).filter(|game| [(a, b), (b, a)].contains(&(game.white, game.black))).count()
}

pub fn repeats(round: &Round, earlier: &[Round]) -> usize {
    round.pairings.iter().filter(|game| meetings(game.white, game.black, earlier) > 0).count()
}

pub fn byes(player: Player, rounds: &[Round]) -> usize {
    rounds.iter().filter(|round| round.byes.contains(&player)).count()
}

/// Whom `player` has beaten.
pub fn beaten(player: Player, rounds: &[Round]) -> Vec<Player> {
    let victim = |game: &Pairing| match game.winner? {
        Side::White => (game.white == player).then_some(game.black),
        Side::Black => (game.black == player).then_some(game.white),
    };
    games(rounds).filter_map(victim).collect()
}

/// One for each White and minus one for each Black, in order.
pub fn colours(player: Player, rounds: &[Round]) -> Vec<i32> {
    let colour = |game: &Pairing| i32::from(game.white == player) - i32::from(game.black == player);
    games(rounds).map(colour).filter(|&colour| colour != 0).collect()
}

pub fn colour_difference(player: Player, rounds: &[Round]) -> i32 {
    colours(player, rounds).iter().sum::<i32>().abs()
}

/// Every way to pair and colour `players` with at most one bye.
pub fn all_rounds(players: &[Player]) -> Vec<Round> {
    let without = |gone: &[Player]| Vec::from_iter(players.iter().copied().filter(|player| !gone.contains(player)));
    let Some(&first) = players.first() else { return vec![Round::default()] };
    let mut rounds = Vec::new();
    if players.len() % 2 == 1 {
        rounds.extend(all_rounds(&players[1..]).into_iter().map(|rest| Round { byes: vec![first], ..rest }));
    }
    for &other in &players[1..] {
        for rest in all_rounds(&without(&[first, other])) {
            for (white, black) in [(first, other), (other, first)] {
                let mut round = rest.clone();
                round.pairings.push(Pairing { white, black, winner: None });
                rounds.push(round);
            }
        }
    }
    rounds
}

pub fn assert_seats_everyone_once(round: &Round, present: &[Player]) {
    let mut seated: Vec<_> = round.pairings.iter().flat_map(|game| [game.white, game.black]).collect();
    seated.extend(&round.byes);
    assert_eq!(seated.len(), present.len());
    assert!(present.iter().all(|player| seated.contains(player)));
}
