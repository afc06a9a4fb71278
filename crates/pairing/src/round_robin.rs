//! Round robin: by a Berger table while that is the quickest way to the end, and by matching otherwise.

use std::collections::BTreeSet;

use crate::berger::{self, Games, game_between};
use crate::field::Field;
use crate::matching::best_pairs;
use crate::{Player, Round};

pub(crate) fn next_round(present: &[Player], earlier: &[Round]) -> Option<Round> {
    let field = Field::new(present, earlier);
    let games_left: Vec<_> = (0..field.len()).map(|rank| games_left(&field, rank)).collect();
    let most_left = games_left.iter().copied().max().filter(|&most| most > 0)?;
    let total_left = games_left.iter().sum::<usize>() / 2;
    let fewest_rounds = most_left.max(total_left.div_ceil(field.len() / 2));

    let mut players: BTreeSet<_> = present.iter().copied().collect();
    let table = berger::table(&players, &field);
    if has_been_followed(&table, &field) {
        let next = open_rounds(table, &field).into_iter().next()?;
        return Some(field.round(next.into_iter().map(|(white, black)| field.game(white, black)).collect()));
    }

    // A table that still has seats for those who have left often remains the quickest way.
    if let Some(first) = earlier.first() {
        players.extend(&first.byes);
        players.extend(first.pairings.iter().flat_map(|game| [game.white, game.black]));
    }
    let open = open_rounds(berger::table(&players, &field), &field);
    let scheduled = if open.len() == fewest_rounds { open[0].as_slice() } else { &[] };

    // A pair that has met stands for two byes.
    let game_cost = |a: usize, b: usize| {
        let unscheduled = game_between(scheduled, a, b).is_none();
        let is_idle = field.have_met(a, b);
        let games_kept_waiting = if is_idle { games_left[a] + games_left[b] } else { 0 };
        [unscheduled.into(), is_idle.into(), games_kept_waiting]
    };
    let bye_cost = |rank: usize| [0, 0, games_left[rank]];
    let pairs = best_pairs(field.len(), game_cost, bye_cost);
    let new_pairs = pairs.into_iter().filter(|&(a, b)| !field.have_met(a, b));
    Some(field.round(new_pairs.map(|(a, b)| field.with_fair_colours(a, b)).collect()))
}

fn games_left(field: &Field, rank: usize) -> usize {
    (0..field.len()).filter(|&other| other != rank && !field.have_met(rank, other)).count()
}

/// Whether each round of `table` is either wholly unplayed, or wholly played with the table's colours.
fn has_been_followed(table: &[Games], field: &Field) -> bool {
    let is_played = |&(white, black): &(usize, usize)| field.entrants[white].whites_against[black] > 0;
    let is_open = |&(white, black): &(usize, usize)| !field.have_met(white, black);
    table.iter().all(|round| round.iter().all(is_played) || round.iter().all(is_open))
}

/// The games of `table` that are still to be played, without the rounds that have none.
fn open_rounds(mut table: Vec<Games>, field: &Field) -> Vec<Games> {
    for round in &mut table {
        round.retain(|&(white, black)| !field.have_met(white, black));
    }
    table.retain(|round| !round.is_empty());
    table
}
