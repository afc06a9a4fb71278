//! A game's outcome, as the SGF property `RE` holds it.

use amazons_rules::{Ending, Outcome, PlayedGame, Side};

use crate::record::{NodeId, Record};

const RESULT: &str = "RE";

impl Record {
    /// How the main line ends: by the rules if its last position has no move, and otherwise as the record says.
    pub fn outcome(&self) -> Option<Outcome> {
        let by_the_rules = self.main_line().position().outcome();
        by_the_rules.or_else(|| read_result(&self.property(NodeId::ROOT, RESULT)?))
    }

    /// States the outcome, or that there is none.
    pub fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.set_property(NodeId::ROOT, RESULT, outcome.map(write_result).as_deref());
    }

    /// Whether the record tells any program how `game` ended, or that it has not.
    pub(crate) fn states_outcome_of(&self, game: &PlayedGame) -> bool {
        let is_unwritten = game.outcome().is_some() && self.property(NodeId::ROOT, RESULT).is_none();
        // A main line that goes on beyond the game may have an end of its own.
        self.main_line() == *game.line() && self.outcome() == game.outcome() && !is_unwritten
    }
}

/// `W+R`, `B+Time`, `W+3`, or a score such as `1-0`. Anything else, such as `Void` or `?`, names no winner.
pub(crate) fn read_result(text: &str) -> Option<Outcome> {
    let text = text.trim().to_ascii_uppercase();
    let (winner, reason) = text.split_once('+').unwrap_or((&text, ""));
    let winner = match winner.trim() {
        "W" | "1-0" => Side::White,
        "B" | "0-1" => Side::Black,
        _ => return None,
    };
    let reason = match reason.trim().chars().next() {
        Some('R') => Ending::Resignation,
        Some('T') => Ending::Time,
        Some('F') => Ending::Forfeit,
        _ => Ending::Unstated,
    };
    Some(Outcome::new(winner, reason))
}

fn write_result(outcome: Outcome) -> String {
    let winner = if outcome.winner == Side::White { "W" } else { "B" };
    let reason = match outcome.reason {
        Ending::Resignation => "R",
        Ending::Time => "T",
        Ending::Forfeit => "F",
        Ending::NoMove | Ending::Unstated | Ending::Agreement => "",
    };
    format!("{winner}+{reason}")
}
