//! A session in the forms that leave the page as text.

use amazons_records::{DiagramStyle, Link, write_diagram, write_sgf};
use amazons_rules::Position;
use amazons_words::Language;
use serde::Serialize;

use crate::{line::Line, session::Session};

/// The game and the position on the board. The links are what follows the `#`.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Export {
    /// The game with its study.
    sgf: String,
    fen: Position,
    diagram: String,
    /// A link to the game as it was played, wherever the board stands.
    game: String,
    /// A link to the moves that lead to the board, if they are not the game's.
    side_line: Option<String>,
    /// A link to the position alone.
    position: String,
}

impl Export {
    pub(super) fn new(session: &Session, language: Language) -> Export {
        let position = *session.position();
        let link = |line: &Line| Link::to_game(line.clone()).write();
        Export {
            sgf: write_sgf(&session.to_record()),
            fen: position,
            diagram: write_diagram(&position, DiagramStyle::Boxed, language.letters()),
            game: link(session.game().line()),
            side_line: (!session.is_on_game()).then(|| link(&session.cursor.line)),
            position: link(&Line::new(position)),
        }
    }
}
