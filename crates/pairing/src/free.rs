//! Free play: new opponents for as long as there are any.

use crate::berger::{self, game_between};
use crate::colours::Faults;
use crate::field::Field;
use crate::matching::best_pairs;
use crate::{Player, Round};

pub(crate) fn next_round(present: &[Player], earlier: &[Round]) -> Round {
    let field = Field::new(present, earlier);
    // Keeping to a schedule stops an early round from forcing a repeat on a later one.
    let table = berger::table(&present.iter().copied().collect(), &field);
    let scheduled = &table[earlier.len() % table.len()];

    let game_cost = |a: usize, b: usize| {
        let faults = Faults::unavoidable(field.entrants[a].colours, field.entrants[b].colours);
        Cost {
            repeat: field.have_met(a, b),
            meetings: field.meetings(a, b),
            last_bye: 0,
            unscheduled: game_between(scheduled, a, b).is_none(),
            colours_not_due: faults.not_due,
        }
        .by_importance()
    };
    let bye_cost = |rank: usize| {
        let last_bye = field.entrants[rank].last_bye.unwrap_or(0);
        Cost { last_bye, ..Cost::default() }.by_importance()
    };
    let with_colours = |(a, b)| {
        let (white, black) = game_between(scheduled, a, b).unwrap_or((a, b));
        field.with_fair_colours(white, black)
    };
    field.round(best_pairs(field.len(), game_cost, bye_cost).into_iter().map(with_colours).collect())
}

/// What speaks against a game or a bye.
#[derive(Default)]
struct Cost {
    repeat: bool,
    meetings: usize,
    last_bye: usize,
    unscheduled: bool,
    colours_not_due: usize,
}

impl Cost {
    fn by_importance(self) -> [usize; 5] {
        [self.repeat.into(), self.meetings, self.last_bye, self.unscheduled.into(), self.colours_not_due]
    }
}
