//! A position, a line of play or a puzzle as the part of an address after `#`.
//!
//! `v=1&fen=4q/5/5/5/Q4_w&n=2&moves=a1b2b1.e5d4e4`, with `&task=puzzle` before `n` for a puzzle. Arrows in the FEN
//! are `p`, since messengers take `*` for markup. `n` counts the moves, so that a link cut short is noticed.

use std::{borrow::Cow, collections::HashMap};

use amazons_records::{Typed, read_typed};
use amazons_rules::Move;

use crate::{error::Error, line::Line};

const VERSION: u32 = 1;

pub struct Link {
    pub line: Line,
    pub puzzle: bool,
}

type Fields<'a> = HashMap<Cow<'a, str>, Cow<'a, str>>;

fn spell(mv: &Move) -> String {
    format!("{}{}{}", mv.from, mv.to, mv.arrow)
}

impl Link {
    pub fn write(&self) -> String {
        let fen = self.line.start().to_string().replace('*', "p");
        let board_and_turn: Vec<&str> = fen.split(' ').take(2).collect();
        let moves: Vec<String> = self.line.moves().iter().map(spell).collect();
        let task = if self.puzzle { "&task=puzzle" } else { "" };
        let list = if moves.is_empty() { String::new() } else { format!("&moves={}", moves.join(".")) };
        format!("v={VERSION}&fen={}{task}&n={}{list}", board_and_turn.join("_"), moves.len())
    }

    pub fn read(text: &str) -> Result<Link, Error> {
        let fields: Fields = form_urlencoded::parse(text.trim_start_matches('#').as_bytes()).collect();
        match fields.get("v").and_then(|version| version.parse().ok()) {
            Some(VERSION) => Link::from_fields(&fields).ok_or(Error::DamagedLink),
            Some(version) if version > VERSION => Err(Error::NewerLink),
            _ => Err(Error::DamagedLink),
        }
    }

    fn from_fields(fields: &Fields) -> Option<Link> {
        let mut line = Line::new(fields.get("fen")?.replace('_', " ").parse().ok()?);
        for text in fields.get("moves").into_iter().flat_map(|moves| moves.split('.')) {
            let Ok(Typed::Move(mv)) = read_typed(line.position(), text) else { return None };
            // Two squares could be a whole move too, but here they are what is left of three.
            if text != spell(&mv) {
                return None;
            }
            line.play(mv).ok()?;
        }
        let is_whole = fields.get("n")?.parse() == Ok(line.moves().len());
        let puzzle = fields.get("task").is_some_and(|task| task == "puzzle");
        is_whole.then_some(Link { line, puzzle })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_back_and_no_shortened_one_reads_at_all() {
        let text = "v=1&fen=4q/5/2p2/5/Q4_w&n=2&moves=a1b2b1.e5d4e4";
        assert_eq!(Link::read(text).unwrap().write(), text);
        assert_eq!(Link::read(&text.replace('/', "%2f").replace('_', "%5F")).unwrap().write(), text);
        for end in 0..text.len() {
            assert_eq!(Link::read(&text[..end]).err(), Some(Error::DamagedLink), "{}", &text[..end]);
        }
        assert_eq!(Link::read("v=2&anything").err(), Some(Error::NewerLink));
    }
}
