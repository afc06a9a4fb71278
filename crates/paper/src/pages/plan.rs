//! The teacher's plan of one meeting.

use amazons_coach::{Goal, Lesson, Plan};
use amazons_words::{Language, say};

use crate::{
    booklet::Booklet,
    canvas::{Canvas, GREY, Point, Type},
    picture::{Grid, Picture},
};

const TOPIC: Type = Type::bold(13.0);
const TEXT: Type = Type::text(9.5);
const STAGE: Type = Type::bold(10.5);
const SPACE_ABOVE_STAGE: f32 = 2.0;
const DIAGRAM_SIDE: f32 = 120.0;
const QUESTION: Type = Type::text(8.5);
const CAPTION: Type = Type::text(7.5).colour(GREY);
const SPACE_ABOVE_ANSWER: f32 = 3.0;
/// The height of a task at the blackboard: its diagram, its caption and nine lines.
const TASK_HEIGHT: f32 = DIAGRAM_SIDE + 124.0;

impl Booklet {
    /// The aim of a meeting, and what to say, show and ask in each of its parts.
    pub fn plan(&mut self, plan: &Plan) {
        let language = self.language;
        let texts = language.plan(plan);
        let minutes = plan.minutes;
        self.section(say!(language, "plan-title", number = plan.number), say!(language, "print-legend-letters"));
        self.paragraph(&texts.topic, TOPIC);
        self.paragraph(&say!(language, "plan-aim", aim = texts.aim), TEXT);
        self.paragraph(&say!(language, "plan-needs"), TEXT.colour(GREY));

        self.stage(say!(language, "plan-opening"), minutes.opening, &texts.opening);
        self.stage(say!(language, "plan-showing"), minutes.showing, &texts.idea);
        self.tiles(plan.shown.len(), plan.shown.len(), TASK_HEIGHT, |canvas, index, corner, (width, _)| {
            draw_task(canvas, language, &plan.shown[index], corner, width);
        });
        let worksheet = say!(language, "plan-worksheet-how", trouble = texts.trouble);
        self.stage(say!(language, "plan-worksheet"), minutes.worksheet, &worksheet);
        self.stage(say!(language, "plan-playing"), minutes.playing, &texts.game);
        let closing = say!(language, "plan-closing-how", question = texts.question, answer = texts.answer);
        self.stage(say!(language, "plan-closing"), minutes.closing, &closing);
    }

    fn stage(&mut self, name: String, minutes: usize, text: &str) {
        self.y += SPACE_ABOVE_STAGE;
        self.need(STAGE.leading() + 2.0 * TEXT.leading());
        self.paragraph(&say!(self.language, "plan-stage", name = name, minutes = minutes), STAGE);
        self.paragraph(text, TEXT);
    }
}

/// The board to copy, what to ask, and what to expect.
fn draw_task(canvas: &mut Canvas, language: Language, lesson: &Lesson, (x, y): Point, width: f32) {
    let grid = Grid::fit(lesson.position.size(), (x, y), (DIAGRAM_SIDE, DIAGRAM_SIDE));
    Picture::new(lesson.position, language.letters()).draw(canvas, grid);
    let texts = language.lesson(lesson);
    let caption = say!(language, "plan-lesson", number = lesson.number());
    let caption_top = y + DIAGRAM_SIDE;
    let question_top = caption_top + canvas.wrapped((x, caption_top), width, &caption, CAPTION);
    let answer_top =
        question_top + SPACE_ABOVE_ANSWER + canvas.wrapped((x, question_top), width, &texts.task, QUESTION);
    canvas.wrapped((x, answer_top), width, &format!("{} {}", answer(language, lesson), texts.done), QUESTION);
}

fn answer(language: Language, lesson: &Lesson) -> String {
    // Here the task or its closing words name the answer.
    if matches!(lesson.goal, Goal::Play(_) | Goal::RunsOut) {
        return String::new();
    }
    if let Some(squares) = lesson.answers() {
        return say!(language, "plan-answer", answer = squares);
    }
    match lesson.solutions()[..] {
        [] => String::new(),
        [only] => say!(language, "plan-answer", answer = only),
        [best, ..] => say!(language, "plan-any-answer", answer = best),
    }
}
