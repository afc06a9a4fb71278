//! Brings what other programs write in their own ways into the form of the specification.

use amazons_rules::{Ending, Outcome, Side};

use crate::{
    outcome::read_result,
    record::{NodeId, Record},
};

/// The results of FF[4] that name no winner.
const OPEN_RESULTS: [&str; 4] = ["0", "Draw", "Void", "?"];

/// On Little Golem `PB` names the first player, whose moves are `W`.
pub fn exchange_names(record: &mut Record) {
    let white = record.player(Side::Black);
    let black = record.player(Side::White);
    record.set_player(Side::White, white.as_deref());
    record.set_player(Side::Black, black.as_deref());
}

/// Makes `RE` valid: from `1-0`, say, or from the move `B[resign]`. What cannot be understood joins the comment.
pub fn mend_result(record: &mut Record, resigned: Option<Side>) {
    let written = record.property(NodeId::ROOT, "RE").unwrap_or_default();
    let stated = read_result(&written);
    let by_resignation = resigned.map(|loser| Outcome::new(!loser, Ending::Resignation));
    let outcome = match (stated, by_resignation) {
        (Some(stated), Some(resignation)) if stated == Outcome::new(resignation.winner, Ending::Unstated) => {
            resignation
        }
        (Some(_), _) if written.starts_with("W+") || written.starts_with("B+") => return,
        (Some(outcome), _) | (None, Some(outcome)) => outcome,
        (None, None) if written.is_empty() || OPEN_RESULTS.contains(&written.as_str()) => return,
        (None, None) => {
            let comment =
                record.property(NodeId::ROOT, "C").into_iter().chain([written]).collect::<Vec<_>>().join("\n");
            record.set_property(NodeId::ROOT, "C", Some(&comment));
            return record.set_property(NodeId::ROOT, "RE", Some("?"));
        }
    };
    record.set_outcome(Some(outcome));
}
