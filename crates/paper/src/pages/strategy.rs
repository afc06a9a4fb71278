//! How to win the notebook game, and how to open the large one, each on one page.

use amazons_coach::{Evidence, Illustration, OPENING_MOVES, Shading, Strategy};
use amazons_words::say;

use crate::{
    booklet::{Booklet, SMALL},
    canvas::{Canvas, GREY, Point, Type},
    picture::{Grid, Picture},
};

const RULE_COLUMNS: usize = 2;
const RULE_HEIGHT: f32 = 110.0;
const RULE_DIAGRAM: f32 = 98.0;
const DIAGRAM_TO_TEXT: f32 = 7.0;
const HEADING: Type = Type::bold(10.0);
const TEXT: Type = Type::text(8.2);
const CAPTION: Type = Type::text(7.0).colour(GREY);
/// From the top of a tile to its text, which is level with the board and not with its labels.
const TEXT_TOP: f32 = 6.0;
const PARAGRAPH_GAP: f32 = 2.0;
const ADVICE_HEIGHT: f32 = 72.0;
const GAME_DIAGRAM: f32 = 76.0;
const GAME_HEIGHT: f32 = 156.0;
const NOTE: Type = Type::text(6.5);
const PRINCIPLE_DIAGRAM: f32 = 210.0;
const PRINCIPLE_HEIGHT: f32 = 310.0;

impl Booklet {
    /// The first move and the rules with their pictures, what to check, advice for Black, and a game.
    pub fn strategy(&mut self, strategy: &Strategy) {
        let language = self.language;
        let texts = language.strategy(strategy);
        let picture = |shown: &Illustration| Picture::of_slide(&shown.position, &shown.slide, language.letters());
        self.section(texts.title.clone(), say!(language, "print-legend-rooms"));
        self.paragraph(&texts.introduction, TEXT);

        self.tiles(strategy.rules.len(), RULE_COLUMNS, RULE_HEIGHT, |canvas, index, (x, y), (width, _)| {
            draw_picture(canvas, &picture(&strategy.rules[index].1), (x, y), RULE_DIAGRAM);
            let [heading, rule, caption] = &texts.rules[index];
            let indent = RULE_DIAGRAM + DIAGRAM_TO_TEXT;
            column(
                canvas,
                (x + indent, y + TEXT_TOP),
                width - indent,
                [(heading, HEADING), (rule, TEXT), (caption, CAPTION)],
            );
        });
        self.tiles(texts.advice.len(), texts.advice.len(), ADVICE_HEIGHT, |canvas, index, corner, (width, _)| {
            let (heading, paragraphs) = &texts.advice[index];
            column(
                canvas,
                corner,
                width,
                [(heading, HEADING)].into_iter().chain(paragraphs.iter().map(|text| (text, TEXT))),
            );
        });

        self.paragraph(&texts.game, HEADING);
        self.tiles(strategy.game.len(), strategy.game.len(), GAME_HEIGHT, |canvas, index, (x, y), (width, _)| {
            draw_picture(canvas, &picture(&strategy.game[index].1), (x, y), GAME_DIAGRAM);
            let [moves, note] = &texts.notes[index];
            column(canvas, (x, y + GAME_DIAGRAM + PARAGRAPH_GAP), width, [(moves, CAPTION), (note, NOTE)]);
        });
        self.paragraph(&texts.limits, TEXT);
    }

    /// The principles of the opening on 10×10, with what each counts shaded.
    pub fn opening(&mut self, advice: &[Evidence]) {
        let language = self.language;
        self.section(say!(language, "ui-opening-advice"), String::new());
        self.paragraph(&say!(language, "opening-introduction"), SMALL);
        self.tiles(advice.len(), RULE_COLUMNS, PRINCIPLE_HEIGHT, |canvas, index, (x, y), (width, _)| {
            let evidence = &advice[index];
            let shading = Shading { rooms: evidence.counted(), ..Shading::default() };
            let picture = Picture { shading, ..Picture::new(evidence.example, language.letters()) };
            draw_picture(canvas, &picture, (x, y), PRINCIPLE_DIAGRAM);
            let [heading, rule, caption] = &language.principle(evidence);
            let corner = (x, y + PRINCIPLE_DIAGRAM + PARAGRAPH_GAP);
            column(canvas, corner, width, [(heading, HEADING), (rule, SMALL), (caption, CAPTION)]);
        });
        self.paragraph(&say!(language, "opening-limits", moves = OPENING_MOVES), SMALL);
    }
}

fn draw_picture(canvas: &mut Canvas, picture: &Picture, corner: Point, side: f32) {
    picture.draw(canvas, Grid::fit(picture.position.size(), corner, (side, side)));
}

/// Paragraphs one below another.
fn column<'a>(
    canvas: &mut Canvas,
    (x, mut y): Point,
    width: f32,
    paragraphs: impl IntoIterator<Item = (&'a String, Type)>,
) {
    for (text, style) in paragraphs {
        y += canvas.wrapped((x, y), width, text, style) + PARAGRAPH_GAP;
    }
}
