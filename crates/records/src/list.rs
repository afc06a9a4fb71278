//! Writes a game as a list of moves.

use std::fmt::Write;

use amazons_rules::{Line, Position, Preset};

/// Writes numbered pairs of moves, a pair to a line. A start that the reader would not infer comes first, as FEN.
pub fn write_moves(game: &Line) -> String {
    let fits = |start: &Position| Line::replay(*start, game.moves()).is_ok();
    let inferred = Preset::ALL.iter().map(|preset| preset.position()).find(fits);
    let mut text = String::new();
    if game.moves().is_empty() || inferred != Some(*game.start()) {
        text = format!("{}\n", game.start());
    }
    for (pair, number) in game.moves().chunks(2).zip(1..) {
        let moves: Vec<String> = pair.iter().map(ToString::to_string).collect();
        writeln!(text, "{number}. {}", moves.join(" ")).expect("a string takes any text");
    }
    text
}
