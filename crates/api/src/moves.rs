//! The moves of the line on show, and the ways out of it.

use amazons_app::Session;
use amazons_coach::is_small;
use amazons_records::miniature;
use amazons_rules::Move;
use serde::Serialize;

/// A move, to send back and to show.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NamedMove {
    #[serde(rename = "move")]
    mv: Move,
    text: String,
}

/// A move of the line on show.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Entry {
    #[serde(flatten)]
    named: NamedMove,
    /// The move is a move of the main line, not of a side line.
    main: bool,
    /// There is a comment on it.
    commented: bool,
    /// The other moves that were tried in its place.
    others: Vec<NamedMove>,
    /// On a small board, a miniature of the position after it.
    board: Option<Vec<String>>,
}

impl From<Move> for NamedMove {
    fn from(mv: Move) -> NamedMove {
        NamedMove { mv, text: format!("{mv:#}") }
    }
}

/// The moves to the position on the board and onward. On the main line they end where that does.
pub fn shown_moves(session: &Session, main: &[Move]) -> Vec<Move> {
    let mut moves = session.moves().to_vec();
    while moves != main
        && let Some(next) = session.move_after(&moves)
    {
        moves.push(next);
    }
    moves
}

pub fn entries(session: &Session, shown: &[Move], main: &[Move]) -> Vec<Entry> {
    let mut position = *session.game().line().start();
    let mut entries = Vec::new();
    for (index, &mv) in shown.iter().enumerate() {
        position = position.play_unchecked(mv);
        let tried = session.study().replies(&shown[..index]);
        entries.push(Entry {
            named: mv.into(),
            main: main.starts_with(&shown[..=index]),
            commented: session.study().comment(&shown[..=index]).is_some(),
            others: tried.into_iter().filter(|&other| other != mv).map(NamedMove::from).collect(),
            board: is_small(position.size()).then(|| miniature(&position)),
        });
    }
    entries
}

/// For a player it is the game's end, where play goes on. For an explorer it is the move that the side line replaces.
pub fn way_back(session: &Session) -> Option<Vec<Move>> {
    if session.cursor().is_in_exercise() {
        return None;
    }
    if session.is_playing() {
        let is_astray = !session.is_on_game() || (session.is_unaided() && !session.is_at_end());
        return is_astray.then(|| session.game().line().moves().to_vec());
    }
    let main = session.main_line();
    let shared = main.shared_length(session.moves());
    (shared < session.moves().len()).then(|| main.moves().iter().copied().take(shared + 1).collect())
}
