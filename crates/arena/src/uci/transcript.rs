//! The `position` command of a game that grows.

use amazons_rules::{Line, Move, Position};

use super::notation::write_move;

/// The moves that have been written. Writing all of them again at each turn would be much of the referee's work.
#[derive(Default)]
pub struct Transcript {
    moves: Vec<Move>,
    /// Each move after a space.
    text: String,
}

impl Transcript {
    pub fn position_command(&mut self, game: &Line) -> String {
        if !game.moves().starts_with(&self.moves) {
            *self = Transcript::default();
        }
        for &mv in &game.moves()[self.moves.len()..] {
            self.moves.push(mv);
            self.text.push(' ');
            self.text.push_str(&write_move(mv));
        }
        let keyword = if self.moves.is_empty() { "" } else { " moves" };
        if *game.start() == Position::standard() {
            format!("position startpos{keyword}{}", self.text)
        } else {
            format!("position fen {}{keyword}{}", game.start(), self.text)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(moves: &str) -> Line {
        let mut game = Line::new(Position::standard());
        moves.split_whitespace().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        game
    }

    #[test]
    fn it_follows_moves_that_are_added_changed_and_taken_back() {
        let mut transcript = Transcript::default();
        for (moves, command) in [
            ("d1-d7/g7", "position startpos moves d1d7,d7g7"),
            ("d1-d7/g7 g10-g8/c4", "position startpos moves d1d7,d7g7 g10g8,g8c4"),
            ("d1-d6/g6 g10-g8/c4", "position startpos moves d1d6,d6g6 g10g8,g8c4"),
            ("", "position startpos"),
        ] {
            assert_eq!(transcript.position_command(&game(moves)), command);
        }
    }
}
