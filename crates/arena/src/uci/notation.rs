//! Moves as Fairy-Stockfish writes them: the step and then the shot, as in `d1d7,d7g7`.

use amazons_rules::{Move, Square};

pub fn write_move(Move { from, to, arrow }: Move) -> String {
    format!("{from}{to},{to}{arrow}")
}

/// A keyword and the moves that follow it, each word after a space; nothing at all if there are no moves.
pub fn write_move_list(keyword: &str, moves: &[Move]) -> String {
    if moves.is_empty() {
        return String::new();
    }
    let words: Vec<String> = moves.iter().copied().map(write_move).collect();
    format!(" {keyword} {}", words.join(" "))
}

/// Some engines write `d1-d7/g7`, as people do.
pub fn read_move(text: &str) -> Option<Move> {
    let Some((step, shot)) = text.split_once(',') else { return text.parse().ok() };
    let (from, to) = read_two_squares(step)?;
    let (shooter, arrow) = read_two_squares(shot)?;
    (shooter == to).then_some(Move { from, to, arrow })
}

fn read_two_squares(text: &str) -> Option<(Square, Square)> {
    let second_letter = text.rfind(|c: char| c.is_ascii_alphabetic())?;
    let (first, second) = text.split_at(second_letter);
    Some((first.parse().ok()?, second.parse().ok()?))
}
