//! Diplomas, two to a page.

use amazons_rules::Position;
use amazons_words::{Language, say};

use crate::{
    booklet::{Booklet, MARGIN, SMALL},
    canvas::{Canvas, GREY, INK, Pen, Point, Type},
    picture::{Grid, Picture},
};

const ON_A_PAGE: usize = 2;
/// Between the two, for the scissors.
const GAP: f32 = 40.0;
const OUTER: Pen = Pen::new(2.5, INK);
const INNER: Pen = Pen::new(0.6, INK);
const RULED: Pen = Pen::new(0.5, GREY);
const BORDER_WIDTH: f32 = 6.0;
const INSET: f32 = 36.0;
const TITLE: Type = Type::bold(38.0).centred();
const NAME: Type = Type::bold(26.0).centred();
const TEXT: Type = Type::text(14.0).centred();
/// From the top of a diploma.
const TITLE_BASELINE: f32 = 72.0;
const AWARD_BASELINE: f32 = 106.0;
const NAME_BASELINE: f32 = 148.0;
const MERIT_BASELINE: f32 = 186.0;
const EVENT_BASELINE: f32 = 208.0;
const EMBLEM_SIDE: f32 = 92.0;
const SIGNATURE_LENGTH: f32 = 130.0;
/// The places that a diploma names.
const PRIZES: usize = 3;

/// Who gets a diploma.
pub struct Diploma {
    /// As it is to be printed.
    pub name: String,
    /// Without one, there is a line to write it on.
    pub place: Option<usize>,
}

impl Booklet {
    /// One for each child: for a prize, or for taking part.
    pub fn diplomas(&mut self, diplomas: &[Diploma]) {
        let (language, width) = (self.language, self.width());
        for on_this_page in diplomas.chunks(ON_A_PAGE) {
            let pitch = (self.blank_page() + GAP) / ON_A_PAGE as f32;
            for (diploma, index) in on_this_page.iter().zip(0u8..) {
                let corner = (MARGIN, MARGIN + f32::from(index) * pitch);
                draw(self.canvas(), language, diploma, corner, (width, pitch - GAP));
            }
        }
    }
}

fn draw(canvas: &mut Canvas, language: Language, diploma: &Diploma, (x, y): Point, (width, height): Point) {
    for (inset, pen) in [(0.0, OUTER), (BORDER_WIDTH, INNER)] {
        let (left, top, right, bottom) = (x + inset, y + inset, x + width - inset, y + height - inset);
        canvas.lines([[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]], pen);
    }
    let middle = x + width / 2.0;
    let merit = match diploma.place {
        Some(place) if place <= PRIZES => say!(language, "diploma-place", place = place),
        Some(_) => say!(language, "diploma-part"),
        None => say!(language, "diploma-blank"),
    };
    canvas.text((middle, y + TITLE_BASELINE), &say!(language, "diploma-title"), TITLE);
    canvas.text((middle, y + AWARD_BASELINE), &say!(language, "diploma-award"), TEXT.colour(GREY));
    canvas.text((middle, y + NAME_BASELINE), &diploma.name, NAME.fitted(&diploma.name, width - 2.0 * INSET));
    canvas.text((middle, y + MERIT_BASELINE), &merit, TEXT);
    canvas.text((middle, y + EVENT_BASELINE), &say!(language, "diploma-event"), TEXT);

    let bottom = y + height - INSET;
    let emblem = Picture::new(Position::paper(), language.letters());
    let corner = (middle - EMBLEM_SIDE / 2.0, bottom - EMBLEM_SIDE + SMALL.size);
    emblem.draw(canvas, Grid::fit(emblem.position.size(), corner, (EMBLEM_SIDE, EMBLEM_SIDE)));
    let blanks = [
        (x + INSET, say!(language, "diploma-date")),
        (x + width - INSET - SIGNATURE_LENGTH, say!(language, "diploma-teacher")),
    ];
    for (left, label) in blanks {
        canvas.lines([[(left, bottom), (left + SIGNATURE_LENGTH, bottom)]], RULED);
        canvas.text((left + SIGNATURE_LENGTH / 2.0, bottom + SMALL.leading()), &label, SMALL.colour(GREY).centred());
    }
}
