//! A position, a line of play or a puzzle as the part of an address after `#`.
//!
//! `v=1&fen=4q/5/5/5/Q4_w&n=2&moves=a1b2b1.e5d4e4`, with `&task=puzzle` before `n` for a puzzle. Arrows in the FEN
//! are `p`, since messengers take `*` for markup. `n` counts the moves, so that a link cut short is noticed.

use std::collections::BTreeMap;

use amazons_rules::{GameId, Line, Move, Position};

use crate::{error::LinkError, typed::read_typed, word::Typed};

const VERSION: u32 = 1;
/// Several times as many as any link of ours has. Any more are not read.
const MAX_FIELDS: usize = 100;

/// What a link to the browser app holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The start, and any moves from it.
    pub game: Line,
    /// The identity of the game, if the moves are those of one.
    pub id: Option<GameId>,
    /// The last position is to be solved.
    pub puzzle: bool,
    /// Any other fields, such as the players' names. They stand before `n`, so that none is lost unnoticed.
    pub extras: BTreeMap<String, String>,
}

fn spell(mv: &Move) -> String {
    format!("{}{}{}", mv.from, mv.to, mv.arrow)
}

impl Link {
    /// A link to these moves.
    pub fn to_game(game: Line) -> Link {
        Link { game, id: None, puzzle: false, extras: BTreeMap::new() }
    }

    /// A link to this position as a puzzle.
    pub fn to_puzzle(position: Position) -> Link {
        Link { puzzle: true, ..Link::to_game(Line::new(position)) }
    }

    /// The first link in a text, such as a sentence of a message.
    pub fn find(text: &str) -> Option<Result<Link, LinkError>> {
        let start = text.find("#v=")?;
        let link = text[start..].split(|c: char| !c.is_ascii_graphic() || "<>\"".contains(c)).next()?;
        Some(Link::read(link))
    }

    /// The part after `#`.
    pub fn write(&self) -> String {
        let fen = self.game.start().to_string().replace('*', "p");
        let board_and_turn: Vec<&str> = fen.split(' ').take(2).collect();
        let moves: Vec<String> = self.game.moves().iter().map(spell).collect();
        let task = if self.puzzle { "&task=puzzle" } else { "" };
        let list = if moves.is_empty() { String::new() } else { format!("&moves={}", moves.join(".")) };
        let id = self.id.map(|id| format!("&game={id}")).unwrap_or_default();
        let start = format!("v={VERSION}&fen={}{task}{id}", board_and_turn.join("_"));
        // A star is the one character that is left as it is and that messengers take for markup.
        let head = form_urlencoded::Serializer::new(start).extend_pairs(&self.extras).finish().replace('*', "%2A");
        format!("{head}&n={}{list}", moves.len())
    }

    /// Reads the part after `#`. A stop or a bracket that a sentence has left at its end does no harm.
    pub fn read(text: &str) -> Result<Link, LinkError> {
        let text = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).replace("&amp;", "&");
        let pairs = form_urlencoded::parse(text.trim_start_matches('#').as_bytes());
        let mut fields: BTreeMap<String, String> = pairs.into_owned().take(MAX_FIELDS).collect();
        match fields.remove("v").and_then(|version| version.parse().ok()) {
            Some(VERSION) => Link::from_fields(fields).ok_or(LinkError::Damaged),
            Some(version) if version > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }

    fn from_fields(mut fields: BTreeMap<String, String>) -> Option<Link> {
        let mut game = Line::new(fields.remove("fen")?.replace('_', " ").parse().ok()?);
        for text in fields.remove("moves").iter().flat_map(|moves| moves.split('.')) {
            let Ok(Typed::Move(mv)) = read_typed(game.position(), text) else { return None };
            // Two squares could be a whole move too, but here they are what is left of three.
            if text != spell(&mv) {
                return None;
            }
            game.play(mv).ok()?;
        }
        let is_whole = fields.remove("n")?.parse() == Ok(game.moves().len());
        let puzzle = fields.get("task").is_some_and(|task| task == "puzzle");
        if puzzle {
            fields.remove("task");
        }
        let id = fields.remove("game").map(|id| id.parse()).transpose().ok()?;
        is_whole.then_some(Link { game, id, puzzle, extras: fields })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_reads_back_and_no_shortened_one_reads_at_all() {
        let text = "v=1&fen=4q/5/2p2/5/Q4_w&game=7&white=%D0%AF+%26+%2A&n=2&moves=a1b2b1.e5d4e4";
        assert_eq!(Link::read(text).unwrap().extras["white"], "Я & *");
        assert_eq!(Link::read(text).unwrap().write(), text);
        assert_eq!(Link::read(&text.replace('/', "%2f").replace('_', "%5F")).unwrap().write(), text);
        for end in 0..text.len() {
            assert_eq!(Link::read(&text[..end]).err(), Some(LinkError::Damaged), "{}", &text[..end]);
        }
        assert_eq!(Link::read("v=2&anything").err(), Some(LinkError::Newer));
    }
}
