//! Why a move wins or loses, and what follows a wrong answer, as text and diagrams.

use amazons_app::{Event, Explicable, Owed, View};
use amazons_coach::{REVIEW_NODES, why};
use amazons_engine::Engine;
use amazons_records::{Typed, read_typed};
use amazons_rules::Position;
use amazons_words::{Language, say};

use super::Screen;
use crate::failure::Result;

/// Answers the command `why`: of the move that it names, or else of the one that was made `last`.
pub fn answer(
    screen: &Screen,
    engine: &mut Engine,
    (position, named): (&Position, &str),
    last: Option<Explicable>,
    language: Language,
) -> Result {
    let subject = match named {
        "" => last.ok_or_else(|| say!(language, "why-nothing")),
        _ => named_move(position, named, language),
    };
    match subject {
        Ok(subject) => show(screen, engine, subject, language),
        Err(complaint) => screen.say(&complaint),
    }
}

/// The move that a text names, or what is wrong with it.
pub fn named_move(position: &Position, text: &str, language: Language) -> std::result::Result<Explicable, String> {
    match read_typed(position, text) {
        Ok(Typed::Move(played)) => Ok(Explicable { position: *position, played }),
        Ok(_) => Err(say!(language, "why-needs-whole")),
        Err(fault) => Err(language.move_fault(&fault)),
    }
}

/// The board after the move, and then each defence with the board at its end.
pub fn show(screen: &Screen, engine: &mut Engine, subject: Explicable, language: Language) -> Result {
    let Some(why) = why(engine, &subject.position, subject.played, REVIEW_NODES) else {
        return screen.say(&say!(language, "why-unproven"));
    };
    screen.heading(&language.why_opening(&why))?;
    screen.position(&why.after(), Some(why.played))?;
    for variation in &why.variations {
        screen.say(&language.variation(&why, variation))?;
        if let Some(&last) = variation.moves.last() {
            screen.position(&variation.position, Some(last))?;
        }
    }
    Ok(())
}

/// Gets the verdict on an answer and all of any punishment, as one view. `reply` lets the computer do what it owes.
pub fn with_verdict(mut view: View, mut reply: impl FnMut() -> View) -> View {
    while matches!(view.owed, Some(Owed::Verdict | Owed::Punishment)) {
        let played = view.events.into_iter().filter(|event| matches!(event, Event::Played { .. }));
        view = reply();
        view.events.splice(..0, played);
    }
    view
}
