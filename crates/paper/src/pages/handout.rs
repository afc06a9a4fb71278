//! A sheet of the course's problems, and its key.

use amazons_coach::{Choice, Finding, Goal, Handout, Lesson, Solved};
use amazons_rules::Move;
use amazons_words::{Language, say};

use super::{
    key::Entry,
    puzzles::{QR_SIDE, draw_qr_code},
};
use crate::{
    booklet::{BODY, Booklet, MARGIN, SMALL},
    canvas::{Canvas, FAINT, GREY, INK, Pen, Point, Type, WHITE},
    picture::{Grid, Picture},
};

const COLUMNS: usize = 2;
const ROWS: usize = 3;

// A problem's tile:
//
//     7* The task
//     ┌─────────┐ ○ a move
//     │  board  │ ○ a move
//     └─────────┘ Answer ────
const NUMBER: Type = Type::bold(14.0);
const NUMBER_WIDTH: f32 = 28.0;
const TASK: Type = Type::text(9.5);
const BOARD_TOP: f32 = 42.0;
const BOARD_SIDE: f32 = 160.0;
const BOARD_TO_ANSWER: f32 = 10.0;
const CHOICE_PITCH: f32 = 24.0;
const CHOICE_RADIUS: f32 = 5.0;
const CHOICE_INDENT: f32 = 15.0;
const RULED: Pen = Pen::new(0.5, FAINT);

impl Booklet {
    /// With a line for the child's name. Homework may have one more task, and the address at which it opens.
    pub fn problems(&mut self, handout: Handout, remark: Option<&str>, address: Option<&str>) {
        let (language, problems) = (self.language, handout.problems());
        self.handout(language.handout(handout), String::new());
        self.paragraph(&say!(language, "problem-how"), SMALL.colour(GREY));
        let tile_height = self.room() / ROWS as f32;
        self.tiles(problems.len(), COLUMNS, tile_height, |canvas, index, corner, (width, _)| {
            draw_problem(canvas, language, &problems[index], corner, width);
        });
        if let Some(remark) = remark {
            self.subheading(&say!(language, "print-also"));
            self.paragraph(remark, BODY);
        }
        if let Some(address) = address {
            let top = self.y + CHOICE_PITCH;
            draw_qr_code(self.canvas(), (MARGIN, top), address);
            let beside = (MARGIN + QR_SIDE + BOARD_TO_ANSWER, top + QR_SIDE / 2.0);
            self.canvas().text(beside, &say!(language, "problem-qr"), SMALL.colour(GREY));
        }
    }

    /// The answers to a sheet, each with its shaded picture and its sentence.
    pub fn problems_key(&mut self, handout: Handout) {
        let language = self.language;
        self.section(say!(language, "plan-key", sheet = language.handout(handout)), String::new());
        self.paragraph(&say!(language, "problem-key-how"), SMALL);
        for problem in handout.problems() {
            let solved = problem.solved(None, None).expect("every problem has an answer");
            self.key_entry(&label(&problem), &entry(language, &problem, &solved));
        }
    }
}

fn label(problem: &Lesson) -> String {
    let number = problem.place().map_or(0, |(_, number)| number);
    format!("{number}{}", if problem.is_starred() { "*" } else { "." })
}

fn draw_problem(canvas: &mut Canvas, language: Language, problem: &Lesson, (x, y): Point, width: f32) {
    canvas.text((x, y + NUMBER.size), &label(problem), NUMBER);
    canvas.wrapped((x + NUMBER_WIDTH, y), width - NUMBER_WIDTH, &language.lesson(problem).task, TASK);
    let grid = Grid::fit(problem.position.size(), (x, y + BOARD_TOP), (BOARD_SIDE, BOARD_SIDE));
    Picture::new(problem.position, language.letters()).draw(canvas, grid);

    let (right, bottom) = grid.bottom_right();
    let left = right + BOARD_TO_ANSWER;
    if problem.asks_for_a_move() || problem.goal == Goal::Count {
        canvas.text((left, bottom - CHOICE_PITCH), &say!(language, "problem-answer"), SMALL.colour(GREY));
        canvas.lines([[(left, bottom), (x + width, bottom)]], RULED);
    }
    let moves = problem.choices().into_iter().filter(|choice| matches!(choice, Choice::Move(_)));
    for (choice, row) in moves.zip(1u8..) {
        let middle = grid.top_left().1 + f32::from(row) * CHOICE_PITCH;
        canvas.circle((left + CHOICE_RADIUS, middle), CHOICE_RADIUS, WHITE, Pen { colour: INK, ..RULED });
        canvas.text((left + CHOICE_INDENT, middle + BODY.size / 3.0), &language.choice(choice), BODY);
    }
}

fn entry(language: Language, problem: &Lesson, solved: &Solved) -> Entry {
    let played = if let Finding::Played(mv, _) = solved.finding { Some(mv) } else { None };
    let picture = Picture { last: played, shading: solved.shading, ..Picture::new(solved.shown, language.letters()) };
    let warning = problem.warning();
    let idea = problem.idea.map(|idea| language.idea(idea));
    let others: Vec<Move> = problem.solutions().into_iter().filter(|&mv| Some(mv) != played).collect();
    let reason = match warning {
        Some(wall) => [say!(language, "finding-patience"), language.slide(&wall, problem.position.turn())].join(" "),
        None => language.finding(solved),
    };
    Entry {
        pictures: [picture]
            .into_iter()
            .chain(warning.map(|wall| Picture::of_slide(&problem.position, &wall, language.letters())))
            .collect(),
        answer: [language.short_answer(problem, solved)].into_iter().chain(idea).collect::<Vec<_>>().join(" · "),
        reasons: [vec![reason], language.fillings(problem, solved)].concat(),
        others,
    }
}
