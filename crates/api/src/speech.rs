//! What the page says beside the board. It differs from the terminal's where the board can show the thing itself.

use amazons_app::{Event, HintStage, Occupant, Session, Status, View};
use amazons_rules::{Move, Square};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::players::Player;

/// A move, or its step alone, to draw as arrows.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Stroke {
    from: Square,
    to: Square,
    arrow: Option<Square>,
}

impl From<Move> for Stroke {
    fn from(Move { from, to, arrow }: Move) -> Stroke {
        Stroke { from, to, arrow: Some(arrow) }
    }
}

/// What is awaited now. A person who plays alone is spoken to.
pub fn status(session: &Session, status: Status, language: Language) -> String {
    let game = session.game();
    let Status::Turn(mover) = status else { return status.text(language) };
    if !session.is_playing() {
        return status.text(language);
    }
    let seat = &game.seats[mover];
    let name = Player::new(game, mover, language).name;
    match seat.occupant {
        Occupant::Here if session.is_unaided() && !session.is_at_end() => Status::LookingBack.text(language),
        Occupant::Here if game.lone_side().is_some() => say!(language, "your-move", side = mover),
        Occupant::Here if seat.name.is_some() => say!(language, "named-move", name = name, side = mover),
        Occupant::Engine(_) => say!(language, "character-thinks", name = name),
        Occupant::Elsewhere if game.is_hosted => say!(language, "character-thinks", name = name),
        Occupant::Elsewhere if game.line().moves().is_empty() => say!(language, "send-invitation"),
        Occupant::Elsewhere => say!(language, "send-and-wait"),
        _ => status.text(language),
    }
}

/// As much of a move as a hint has just given away.
pub fn hint(view: &View) -> Option<Stroke> {
    view.events.iter().find_map(|event| match *event {
        Event::Hint { mv, stage: HintStage::Step } => Some(Stroke { from: mv.from, to: mv.to, arrow: None }),
        Event::Hint { mv, stage: HintStage::Arrow } => Some(Stroke::from(mv)),
        _ => None,
    })
}
