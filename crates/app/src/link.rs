//! A position, a game or a puzzle as the part of an address after `#`.
//!
//! `v=1&fen=4q/5/5/5/Q4_w&n=2&moves=a1b2b1.e5d4e4`, with `&task=puzzle` before `n` for a puzzle. Arrows in the FEN
//! are `p`, since messengers take `*` for markup. `n` counts the moves, so that a link cut short is noticed.

use amazons_records::{Typed, read_typed};
use amazons_rules::{Game, Move};

const VERSION: u32 = 1;

pub struct Link {
    pub game: Game,
    pub puzzle: bool,
}

#[derive(Debug, PartialEq)]
pub enum LinkError {
    Damaged,
    Newer,
}

fn spell(mv: &Move) -> String {
    format!("{}{}{}", mv.from, mv.to, mv.arrow)
}

impl Link {
    pub fn write(&self) -> String {
        let fen = self.game.start().to_string().replace('*', "p");
        let fen: Vec<&str> = fen.split(' ').take(2).collect();
        let moves: Vec<String> = self.game.moves().iter().map(spell).collect();
        let task = if self.puzzle { "&task=puzzle" } else { "" };
        let list = if moves.is_empty() { String::new() } else { format!("&moves={}", moves.join(".")) };
        format!("v={VERSION}&fen={}{task}&n={}{list}", fen.join("_"), moves.len())
    }

    pub fn read(text: &str) -> Result<Link, LinkError> {
        let text = text.trim_start_matches('#').replace("%2F", "/").replace("%2f", "/");
        let field = |name: &str| text.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        let read = || {
            let mut game = Game::new(field("fen")?.replace('_', " ").parse().ok()?);
            for text in field("moves").into_iter().flat_map(|moves| moves.split('.')) {
                let Ok(Typed::Move(mv)) = read_typed(game.position(), text) else { return None };
                // Two squares could be a whole move too, but here they are what is left of three.
                (text == spell(&mv)).then(|| game.play(mv))?.ok()?;
            }
            (field("n")?.parse() == Ok(game.moves().len()))
                .then(|| Link { game, puzzle: field("task") == Some("puzzle") })
        };
        match field("v").and_then(|version| version.parse().ok()) {
            Some(VERSION) => read().ok_or(LinkError::Damaged),
            Some(version) if version > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_back_and_no_shortened_one_reads_at_all() {
        let text = "v=1&fen=4q/5/2p2/5/Q4_w&n=2&moves=a1b2b1.e5d4e4";
        assert_eq!(Link::read(text).unwrap().write(), text);
        for end in 0..text.len() {
            assert_eq!(Link::read(&text[..end]).err(), Some(LinkError::Damaged), "{}", &text[..end]);
        }
        assert_eq!(Link::read("v=2&anything").err(), Some(LinkError::Newer));
    }
}
