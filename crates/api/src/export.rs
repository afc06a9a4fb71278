//! A session in the forms that leave the page as text.

use amazons_app::Session;
use amazons_records::{DiagramStyle, write_diagram, write_sgf};
use amazons_rules::Position;
use amazons_words::Language;
use serde::Serialize;

use crate::{collection::marked, links::Links};

/// The game and the position on the board.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Export {
    /// The game with its study.
    sgf: String,
    fen: Position,
    diagram: String,
    links: Links,
}

impl Export {
    pub(crate) fn new(session: &Session, is_own: bool, language: Language) -> Export {
        let position = *session.position();
        Export {
            sgf: write_sgf(&marked(session, !is_own)),
            fen: position,
            diagram: write_diagram(&position, DiagramStyle::Boxed, language.letters()),
            links: Links::new(session),
        }
    }
}
