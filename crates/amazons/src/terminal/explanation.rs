//! Why a move wins or loses, and what follows a wrong answer, as text and diagrams.

use amazons_app::{Event, Explicable, Owed, View};
use amazons_coach::{REVIEW_NODES, Slide, Why, slides_of_estimate, why};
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
    if let Ok(Explicable { position, played }) = subject
        && let Some(slides) = slides_of_estimate(engine, &position, Some(played))
    {
        return show_pictures(screen, &position, &slides, language);
    }
    let explain = |Explicable { position, played }| {
        why(engine, &position, played, REVIEW_NODES).ok_or_else(|| say!(language, "why-unproven"))
    };
    let why = match subject.and_then(explain) {
        Ok(why) => why,
        Err(complaint) => return screen.say(&complaint),
    };
    show_slides(screen, &why, language)?;
    // Where no idea fits, the lines are all that there is to say.
    if why.point().is_none() { show_proof(screen, &why, language) } else { Ok(()) }
}

/// The move that a text names, or what is wrong with it.
pub fn named_move(position: &Position, text: &str, language: Language) -> std::result::Result<Explicable, String> {
    match read_typed(position, text) {
        Ok(Typed::Move(played)) => Ok(Explicable { position: *position, played }),
        Ok(_) => Err(say!(language, "why-needs-whole")),
        Err(fault) => Err(language.move_fault(&fault)),
    }
}

/// Each slide's board, and then its words.
pub fn show_slides(screen: &Screen, why: &Why, language: Language) -> Result {
    show_pictures(screen, &why.position, &why.slides, language)
}

fn show_pictures(screen: &Screen, position: &Position, slides: &[Slide], language: Language) -> Result {
    for slide in slides {
        screen.slide(position, slide)?;
        screen.say(&language.slide(slide, position.turn()))?;
    }
    let is_shaded =
        |slide: &Slide| slide.point.is_some_and(|point| !point.shading(&slide.shown(position)).labels().is_empty());
    if slides.iter().any(is_shaded) { screen.say(&format!("\n{}", say!(language, "why-legend"))) } else { Ok(()) }
}

/// Each defence, with the board at its end.
pub fn show_proof(screen: &Screen, why: &Why, language: Language) -> Result {
    screen.heading(&say!(language, "ui-defences"))?;
    for variation in &why.variations {
        screen.say(&language.variation(why, variation))?;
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
