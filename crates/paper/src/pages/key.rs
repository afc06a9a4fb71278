//! The answers to a worksheet, each with its reason.

use amazons_coach::{Exercise, Slide, Why, is_small};
use amazons_rules::Move;
use amazons_words::say;

use super::puzzles::Worksheet;
use crate::{
    booklet::{Booklet, MARGIN, SMALL},
    canvas::{GREY, Type},
    picture::{Grid, Picture},
};

// An entry:
//
//     7 ┌──────┐ ┌──────┐  The move and its idea
//       │ move │ │ slip │  Why it wins, and how the tempting move fails
//       └──────┘ └──────┘  The other solutions
const NUMBER: Type = Type::bold(12.0);
const NUMBER_WIDTH: f32 = 24.0;
const SMALL_DIAGRAM_SIDE: f32 = 96.0;
const LARGE_DIAGRAM_SIDE: f32 = 150.0;
const DIAGRAM_GAP: f32 = 6.0;
const DIAGRAMS_TO_TEXT: f32 = 6.0;
/// From the top of an entry to its text, which is level with the boards and not with their labels.
const TEXT_TOP: f32 = 7.0;
const REASON: Type = SMALL;
const ANSWER: Type = Type::bold(REASON.size);
const OTHERS: Type = REASON.colour(GREY);
const SPACE_BELOW_ENTRY: f32 = 6.0;

/// Why the answer to a puzzle is right.
#[derive(Clone, Debug)]
pub enum Reason {
    /// The solution is proven to win.
    Proof(Why),
    /// The solution seems best, and the natural move far worse.
    Estimate([Slide; 2]),
}

/// One answer of a key.
pub(super) struct Entry {
    /// One or two.
    pub pictures: Vec<Picture>,
    pub answer: String,
    pub reasons: Vec<String>,
    /// The other moves that are right.
    pub others: Vec<Move>,
}

impl Booklet {
    /// The key to a worksheet, on pages of its own. There is a reason for each of its puzzles.
    pub fn key(&mut self, heading: String, sheet: &Worksheet, reasons: &[Reason]) {
        self.section(heading, sheet.footnote(self.language));
        self.paragraph(&say!(self.language, "print-key-how"), SMALL);
        if sheet.has_estimates() {
            self.paragraph(&say!(self.language, "print-key-estimated"), SMALL);
        }
        for ((exercise, reason), number) in sheet.exercises.iter().zip(reasons).zip(1..) {
            let entry = match reason {
                Reason::Proof(why) => self.entry_of(exercise, why),
                Reason::Estimate(slides) => self.entry_of_estimate(exercise, slides),
            };
            self.key_entry(&format!("{number}."), &entry);
        }
    }

    pub(super) fn key_entry(&mut self, label: &str, entry: &Entry) {
        let pictures = &entry.pictures;
        let side = if is_small(pictures[0].position.size()) { SMALL_DIAGRAM_SIDE } else { LARGE_DIAGRAM_SIDE };
        let pitch = side + DIAGRAM_GAP;
        let mut paragraphs = vec![(entry.answer.clone(), ANSWER)];
        paragraphs.extend(entry.reasons.iter().map(|reason| (reason.clone(), REASON)));
        if !entry.others.is_empty() {
            paragraphs.push((say!(self.language, "print-key-also", moves = entry.others.clone()), OTHERS));
        }
        let text_left = NUMBER_WIDTH + pictures.len() as f32 * pitch + DIAGRAMS_TO_TEXT;
        let text_width = self.width() - text_left;
        let line_count: usize =
            paragraphs.iter().map(|(text, style)| style.font.wrap(text, style.size, text_width).len()).sum();
        let height = side.max(TEXT_TOP + line_count as f32 * REASON.leading());
        self.need(height);

        let top = self.y;
        let canvas = self.canvas();
        canvas.text((MARGIN, top + TEXT_TOP + NUMBER.size), label, NUMBER);
        for (index, picture) in pictures.iter().enumerate() {
            let corner = (MARGIN + NUMBER_WIDTH + index as f32 * pitch, top);
            picture.draw(canvas, Grid::fit(picture.position.size(), corner, (side, side)));
        }
        let mut y = top + TEXT_TOP;
        for (text, style) in paragraphs {
            y += canvas.wrapped((MARGIN + text_left, y), text_width, &text, style);
        }
        self.y += height + SPACE_BELOW_ENTRY;
    }

    fn entry_of_estimate(&self, exercise: &Exercise, slides @ [best, _]: &[Slide; 2]) -> Entry {
        let (language, side) = (self.language, exercise.position.turn());
        let played = say!(language, "played", side = side, played = best.played);
        let idea = exercise.theme.map(|theme| say!(language, "estimated", text = language.theme(theme)));
        Entry {
            pictures: slides
                .iter()
                .map(|slide| Picture::of_slide(&exercise.position, slide, language.letters()))
                .collect(),
            answer: [played].into_iter().chain(idea).collect::<Vec<_>>().join(" · "),
            reasons: slides.iter().map(|slide| language.slide(slide, side)).collect(),
            others: exercise.solutions.iter().copied().filter(|&mv| mv != best.played).collect(),
        }
    }

    fn entry_of(&self, exercise: &Exercise, why: &Why) -> Entry {
        let (language, side) = (self.language, why.position.turn());
        let played = say!(language, "played", side = side, played = why.played);
        let idea = why.point().map(|point| language.idea(point.idea()));
        let reason = match why.point() {
            Some(point) => language.point(&point),
            None => language.variation(why, &why.variations[0]),
        };
        Entry {
            pictures: slides_of(why).map(|slide| Picture::of_slide(&why.position, slide, language.letters())).collect(),
            answer: [played].into_iter().chain(idea).collect::<Vec<_>>().join(" · "),
            reasons: [reason]
                .into_iter()
                .chain(slides_of(why).skip(1).map(|slide| language.slide(slide, side)))
                .collect(),
            others: exercise.solutions.iter().copied().filter(|&mv| mv != why.played).collect(),
        }
    }
}

/// The move's own, and the tempting move's if both have something to show.
fn slides_of(why: &Why) -> impl Iterator<Item = &Slide> {
    let tempting = why.slides.get(1).filter(|slide| slide.point.and(why.point()).is_some());
    why.slides.first().into_iter().chain(tempting)
}
