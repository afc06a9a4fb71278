//! UCI, as Fairy-Stockfish speaks it for this game.

mod client;
mod command;
mod server;

use amazons_rules::{Move, Square};

pub(crate) use client::Client;
pub use server::serve;

fn write_move(Move { from, to, arrow }: Move) -> String {
    format!("{from}{to},{to}{arrow}")
}

fn read_move(text: &str) -> Option<Move> {
    let pair = |text: &str| -> Option<(Square, Square)> {
        let (first, second) = text.split_at(text.rfind(|c: char| c.is_ascii_alphabetic())?);
        Some((first.parse().ok()?, second.parse().ok()?))
    };
    let (step, shot) = text.split_once(',')?;
    let ((from, to), (shooter, arrow)) = (pair(step)?, pair(shot)?);
    (shooter == to).then_some(Move { from, to, arrow })
}
