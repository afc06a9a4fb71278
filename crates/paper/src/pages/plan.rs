//! The teacher's plan of one meeting.

use amazons_coach::Plan;
use amazons_words::{PlanTexts, Voice, say};

use crate::{
    booklet::{Booklet, MARGIN},
    canvas::{Canvas, GREY, Point, Shade, Type},
    picture::{Grid, Picture},
};

const TOPIC: Type = Type::bold(13.0);
const TEXT: Type = Type::text(9.0);
const STAGE: Type = Type::bold(10.0);
const SPACE_ABOVE_STAGE: f32 = 1.0;
const DIAGRAM_SIDE: f32 = 100.0;
const TASK: Type = Type::text(8.0);
const CAPTION: Type = Type::text(7.0).colour(GREY);
/// A question and its answer are set in by this much, to leave room for the question's mark.
const INDENT: f32 = 10.0;
const ANSWER_SHADE: Shade = Shade(0xe8);
const PADDING: f32 = 2.0;
const SPACE_BELOW_LINE: f32 = 3.0;

impl Booklet {
    /// The aim of a meeting, and what to say, show and ask in each of its parts.
    pub fn plan(&mut self, plan: &Plan) {
        let language = self.language;
        let texts = language.plan(plan);
        self.section(say!(language, "plan-title", number = plan.number), say!(language, "plan-legend"));
        self.paragraph(&texts.topic, TOPIC);
        self.paragraph(&say!(language, "plan-aim", aim = texts.aim), TEXT);
        self.paragraph(&texts.needs.join(" "), TEXT.colour(GREY));
        for stage in &texts.stages {
            self.y += SPACE_ABOVE_STAGE;
            self.need(STAGE.leading() + 2.0 * TEXT.leading());
            self.paragraph(&stage.title, STAGE);
            for (voice, text) in &stage.lines {
                let width = self.width();
                self.need(height_of(text, width - INDENT, TEXT) + SPACE_BELOW_LINE);
                let corner = (MARGIN, self.y);
                self.y += draw_line(self.canvas(), corner, width, (*voice, text), TEXT);
            }
            if stage.shows_tasks {
                self.blackboard(plan, &texts);
            }
        }
    }

    /// Each board to copy, what to ask, and what to expect.
    fn blackboard(&mut self, plan: &Plan, texts: &PlanTexts) {
        let language = self.language;
        let columns = plan.shown.len();
        let text_width = self.tile_width(columns) - INDENT;
        let words =
            |task: &[String; 2]| task.iter().map(|text| height_of(text, text_width, TASK) + SPACE_BELOW_LINE).sum();
        let height = DIAGRAM_SIDE + PADDING + CAPTION.leading() + texts.tasks.iter().map(words).fold(0.0, f32::max);
        self.tiles(columns, columns, height, |canvas, index, (x, mut y), (width, _)| {
            let (lesson, [question, answer]) = (&plan.shown[index], &texts.tasks[index]);
            let grid = Grid::fit(lesson.position.size(), (x, y), (DIAGRAM_SIDE, DIAGRAM_SIDE));
            Picture::new(lesson.position, language.letters()).draw(canvas, grid);
            y += DIAGRAM_SIDE + PADDING;
            y += canvas.wrapped(
                (x + INDENT, y),
                width,
                &say!(language, "plan-lesson", number = lesson.number()),
                CAPTION,
            );
            y += draw_line(canvas, (x, y), width, (Voice::Ask, question), TASK);
            draw_line(canvas, (x, y), width, (Voice::Answer, answer), TASK);
        });
    }
}

fn height_of(text: &str, width: f32, style: Type) -> f32 {
    style.font.wrap(text, style.size, width).len() as f32 * style.leading()
}

/// A question has a mark in the margin, and an answer is on grey. Returns the height that it takes.
fn draw_line(canvas: &mut Canvas, (x, y): Point, width: f32, (voice, text): (Voice, &str), style: Type) -> f32 {
    let indent = if voice == Voice::Do { 0.0 } else { INDENT };
    let height = height_of(text, width - indent, style);
    match voice {
        Voice::Do => {}
        Voice::Ask => canvas.text((x, y + style.size), "?", Type::bold(style.size + PADDING)),
        Voice::Answer => {
            canvas.rectangle((x + indent - PADDING, y), (width - indent + 2.0 * PADDING, height), ANSWER_SHADE)
        }
    }
    canvas.wrapped((x + indent, y), width - indent, text, style) + SPACE_BELOW_LINE
}
