//! What the earlier rounds say about the players who are to be paired.

use std::collections::BTreeMap;

use amazons_rules::Side;

use crate::colours::{Colours, takes_white};
use crate::{Pairing, Player, Round};

/// A new game between `a` and `b`, with the colours that are fairest after `earlier`.
///
/// If it can be avoided, neither ends with Whites and Blacks more than two apart, nor then with one colour three
/// times in a row. Otherwise White goes to the one who is shorter of Whites, then to the one who has waited longer
/// for it, then to `a`.
///
/// ```
/// use amazons_pairing::{Round, with_fair_colours};
///
/// let first = Round { pairings: vec![with_fair_colours(7, 8, &[])], byes: vec![] };
/// assert_eq!(with_fair_colours(7, 8, &[first]).white, 8);
/// ```
pub fn with_fair_colours(a: Player, b: Player, earlier: &[Round]) -> Pairing {
    Field::new(&[a, b], earlier).with_fair_colours(0, 1)
}

/// One player's past.
#[derive(Clone, Default)]
pub(crate) struct Entrant {
    pub player: Player,
    pub colours: Colours,
    pub byes: usize,
    /// The round of the latest bye, counted from one.
    pub last_bye: Option<usize>,
    /// The number of games with White against the entrant of each rank.
    pub whites_against: Vec<usize>,
}

/// The players to pair. A player's rank is their index in `entrants`.
pub(crate) struct Field {
    pub entrants: Vec<Entrant>,
    ranks: BTreeMap<Player, usize>,
}

impl Field {
    pub fn new(players: &[Player], earlier: &[Round]) -> Field {
        let newcomer = |&player| Entrant { player, whites_against: vec![0; players.len()], ..Entrant::default() };
        let entrants = players.iter().map(newcomer).collect();
        let ranks = players.iter().copied().zip(0..).collect();
        let mut field = Field { entrants, ranks };
        for (number, round) in (1..).zip(earlier) {
            round.pairings.iter().for_each(|&game| field.record_game(game));
            round.byes.iter().for_each(|&player| field.record_bye(player, number));
        }
        field
    }

    fn record_game(&mut self, game: Pairing) {
        let white = self.rank(game.white);
        let black = self.rank(game.black);
        for (rank, side) in [(white, Side::White), (black, Side::Black)] {
            if let Some(rank) = rank {
                self.entrants[rank].colours = self.entrants[rank].colours.after(side);
            }
        }
        if let Some((white, black)) = white.zip(black) {
            self.entrants[white].whites_against[black] += 1;
        }
    }

    fn record_bye(&mut self, player: Player, round: usize) {
        if let Some(rank) = self.rank(player) {
            self.entrants[rank].byes += 1;
            self.entrants[rank].last_bye = Some(round);
        }
    }

    pub fn len(&self) -> usize {
        self.entrants.len()
    }

    pub fn rank(&self, player: Player) -> Option<usize> {
        self.ranks.get(&player).copied()
    }

    pub fn meetings(&self, a: usize, b: usize) -> usize {
        self.entrants[a].whites_against[b] + self.entrants[b].whites_against[a]
    }

    pub fn have_met(&self, a: usize, b: usize) -> bool {
        self.meetings(a, b) > 0
    }

    pub fn game(&self, white: usize, black: usize) -> Pairing {
        Pairing::new(self.entrants[white].player, self.entrants[black].player)
    }

    /// A game between two ranks. `a` has White if nothing speaks for either.
    pub fn with_fair_colours(&self, a: usize, b: usize) -> Pairing {
        if takes_white(self.entrants[a].colours, self.entrants[b].colours) { self.game(a, b) } else { self.game(b, a) }
    }

    /// The round of these games, in which everyone else has a bye.
    pub fn round(&self, pairings: Vec<Pairing>) -> Round {
        let is_idle = |&player: &Player| pairings.iter().all(|game| game.white != player && game.black != player);
        let byes = self.entrants.iter().map(|entrant| entrant.player).filter(is_idle).collect();
        Round { pairings, byes }
    }
}
