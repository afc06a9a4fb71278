//! The Swiss system, as one matching of least cost. [`System::Swiss`](crate::System::Swiss) lists the aims.

use std::cmp::Reverse;

use crate::colours::Faults;
use crate::field::Field;
use crate::matching::best_pairs;
use crate::points::Points;
use crate::{Player, Round};

pub(crate) fn next_round(present: &[Player], earlier: &[Round]) -> Option<Round> {
    let points = Points::new(earlier, earlier.iter());
    let mut ranking = present.to_vec();
    ranking.sort_by_key(|&player| Reverse(points.of(player)));
    let scores: Vec<_> = ranking.iter().map(|&player| points.of(player) as usize).collect();
    let field = Field::new(&ranking, earlier);

    let pairs = best_pairs(
        field.len(),
        |a, b| Cost::of_game(&field, &scores, a, b).by_importance(),
        |rank| Cost::of_bye(&field, rank).by_importance(),
    );
    if pairs.iter().any(|&(a, b)| field.have_met(a, b)) {
        return None;
    }

    // Where the past does not decide, the higher player has White on every other board.
    let with_colours = |(board, (higher, lower)): (usize, (usize, usize))| {
        let (white, black) = if board.is_multiple_of(2) { (higher, lower) } else { (lower, higher) };
        field.with_fair_colours(white, black)
    };
    Some(field.round(pairs.into_iter().enumerate().map(with_colours).collect()))
}

/// What speaks against a game or a bye.
#[derive(Default)]
struct Cost {
    repeat: bool,
    earlier_byes: usize,
    unbalanced_colours: usize,
    colour_streaks: usize,
    players_below_bye: usize,
    score_gap: usize,
    colours_not_due: usize,
    ranks_from_ideal: usize,
}

impl Cost {
    fn of_game(field: &Field, scores: &[usize], a: usize, b: usize) -> Cost {
        let faults = Faults::unavoidable(field.entrants[a].colours, field.entrants[b].colours);
        let score_gap = scores[a].abs_diff(scores[b]);
        let score_group = scores.iter().filter(|&&score| score == scores[a]);
        let ideal_distance = if score_gap == 0 { score_group.count() / 2 } else { 1 };
        Cost {
            repeat: field.have_met(a, b),
            unbalanced_colours: faults.unbalanced,
            colour_streaks: faults.streaks,
            score_gap,
            colours_not_due: faults.not_due,
            ranks_from_ideal: a.abs_diff(b).abs_diff(ideal_distance),
            ..Cost::default()
        }
    }

    fn of_bye(field: &Field, rank: usize) -> Cost {
        Cost { earlier_byes: field.entrants[rank].byes, players_below_bye: field.len() - 1 - rank, ..Cost::default() }
    }

    fn by_importance(self) -> [usize; 8] {
        [
            self.repeat.into(),
            self.earlier_byes,
            self.unbalanced_colours,
            self.colour_streaks,
            self.players_below_bye,
            self.score_gap.pow(2),
            self.colours_not_due,
            self.ranks_from_ideal.pow(2),
        ]
    }
}
