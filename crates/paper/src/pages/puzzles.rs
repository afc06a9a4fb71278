//! A worksheet of puzzles.

use amazons_coach::{Exercise, GRADES, Theme};
use amazons_rules::Position;
use amazons_words::{Language, say};
use qrcode::{Color, EcLevel, QrCode};

use crate::{
    booklet::{BODY, Booklet, SMALL},
    canvas::{Canvas, FAINT, GREY, INK, Pen, Point, Type},
    picture::{Grid, Picture},
};

const COLUMNS: usize = 2;
const ROWS: usize = 3;

// A puzzle's tile:
//
//     7 ★★☆☆☆
//     The task
//     ┌─────────┐
//     │  board  │ ┌────┐
//     │         │ │ QR │
//     └─────────┘ └────┘
//     Answer ────
const NUMBER: Type = Type::bold(14.0);
/// From the top of the tile.
const NUMBER_BASELINE: f32 = 16.0;
const STARS_BASELINE: f32 = 15.0;
const TASK_TOP: f32 = 21.0;
const BOARD_TOP: f32 = 36.0;
/// From the left of the tile to the stars, after a number of one digit. Each further digit adds its width.
const STARS_LEFT: f32 = 16.0;
const DIGIT_WIDTH: f32 = 10.0;
/// How far the band of the board's labels sticks out to the left of the tile.
const BOARD_OUTDENT: f32 = 2.0;
/// From the bottom of the board.
const ANSWER_BASELINE: f32 = 20.0;
const ANSWER_LINE_Y: f32 = 21.0;
const SPACE_BELOW_BOARD: f32 = 32.0;
/// The room for the word before the line that the answer is written on.
const ANSWER_LABEL_WIDTH: f32 = 42.0;
const ANSWER_LINE: Pen = Pen::new(0.5, FAINT);
pub(super) const QR_SIDE: f32 = 68.0;
const BOARD_TO_QR: f32 = 10.0;

/// Puzzles to print.
#[derive(Clone)]
pub struct Worksheet<'a> {
    /// What its pages are called.
    pub heading: String,
    /// In the order of printing.
    pub exercises: Vec<Exercise>,
    /// The code that brings the same puzzles back. A teacher's own have none, and no stars.
    pub code: Option<String>,
    /// The address at which a puzzle opens, for a QR code beside it.
    pub link: Option<&'a dyn Fn(&Position) -> String>,
}

impl Worksheet<'_> {
    pub(super) fn has_estimates(&self) -> bool {
        self.exercises.iter().any(|exercise| !exercise.is_proven)
    }

    pub(super) fn footnote(&self, language: Language) -> String {
        self.code.as_ref().map(|code| say!(language, "print-code", code = code)).unwrap_or_default()
    }
}

impl Booklet {
    /// Six puzzles to a page, with a line for the child's name.
    pub fn worksheet(&mut self, sheet: &Worksheet) {
        let language = self.language;
        self.handout(sheet.heading.clone(), sheet.footnote(language));
        self.paragraph(&say!(language, "print-puzzles-how"), SMALL);
        let tile_height = self.room() / ROWS as f32;
        self.tiles(sheet.exercises.len(), COLUMNS, tile_height, |canvas, index, corner, size| {
            draw_tile(canvas, language, sheet, index, corner, size);
        });
    }
}

/// Draws the puzzle of this index in a tile with this top left corner and this size.
fn draw_tile(canvas: &mut Canvas, language: Language, sheet: &Worksheet, index: usize, corner: Point, size: Point) {
    let (x, y) = corner;
    let (width, height) = size;
    let puzzle = &sheet.exercises[index];
    let number = index + 1;

    canvas.text((x, y + NUMBER_BASELINE), &number.to_string(), NUMBER);
    let further_digits = number.ilog10();
    let stars_left = x + STARS_LEFT + DIGIT_WIDTH * further_digits as f32;
    if let Some(grade) = puzzle.grade.filter(|_| sheet.code.is_some()) {
        canvas.text((stars_left, y + STARS_BASELINE), &stars(grade), BODY.colour(GREY));
    }
    canvas.wrapped((x, y + TASK_TOP), width, &task(language, puzzle), SMALL);

    let board_corner = (x - BOARD_OUTDENT, y + BOARD_TOP);
    let board_room = (width - (BOARD_TO_QR + QR_SIDE), height - (BOARD_TOP + SPACE_BELOW_BOARD));
    let grid = Grid::fit(puzzle.position.size(), board_corner, board_room);
    Picture::new(puzzle.position, language.letters()).draw(canvas, grid);

    let (left, _) = grid.top_left();
    let (right, bottom) = grid.bottom_right();
    canvas.text((left, bottom + ANSWER_BASELINE), &say!(language, "print-answer"), SMALL.colour(GREY));
    let line_y = bottom + ANSWER_LINE_Y;
    canvas.lines([[(left + ANSWER_LABEL_WIDTH, line_y), (right, line_y)]], ANSWER_LINE);
    if let Some(link) = sheet.link {
        draw_qr_code(canvas, (right + BOARD_TO_QR, bottom - QR_SIDE), &link(&puzzle.position));
    }
}

/// A filled star for each grade up to this one, and an empty star for each above it.
fn stars(grade: u8) -> String {
    GRADES.map(|each| if each <= grade { '★' } else { '☆' }).collect()
}

fn task(language: Language, puzzle: &Exercise) -> String {
    let side = puzzle.position.turn();
    if puzzle.theme == Some(Theme::Trap) {
        say!(language, "print-task-trap", side = side)
    } else if !puzzle.is_proven {
        say!(language, "print-task-estimated", side = side)
    } else {
        say!(language, "puzzle-task", side = side)
    }
}

/// Draws nothing for an address too long for any QR code.
pub(super) fn draw_qr_code(canvas: &mut Canvas, (left, top): Point, address: &str) {
    let Ok(code) = QrCode::with_error_correction_level(address, EcLevel::L) else { return };
    // A code's small squares are called modules.
    let module_side = QR_SIDE / code.width() as f32;
    let mut dark_corners = Vec::new();
    for row in 0..code.width() {
        for column in 0..code.width() {
            if code[(column, row)] == Color::Dark {
                dark_corners.push((left + column as f32 * module_side, top + row as f32 * module_side));
            }
        }
    }
    canvas.squares(dark_corners.into_iter(), module_side, INK);
}
