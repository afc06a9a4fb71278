//! The legal moves of a scene, so that the page can choose an amazon and step without a call.

use std::collections::BTreeMap;

use amazons_rules::{Position, Square};
use serde::Serialize;

/// What can be tapped, and how the scene is with no move under way.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Choices {
    /// For each amazon that can move and each of its landing squares, the arrow's targets with spaces between.
    pub steps: BTreeMap<Square, BTreeMap<Square, String>>,
    pub prompt: String,
    pub undo: bool,
}

pub fn steps(position: &Position) -> BTreeMap<Square, BTreeMap<Square, String>> {
    let targets =
        |from, to| position.shots(from, to).iter().map(|arrow| arrow.to_string()).collect::<Vec<_>>().join(" ");
    let landings = |from| position.steps(from).iter().map(|to| (to, targets(from, to))).collect();
    let movable = position.amazons(position.turn()).iter().filter(|&from| !position.steps(from).is_empty());
    movable.map(|from| (from, landings(from))).collect()
}
