use amazons_coach::{GENERATOR_VERSION, Puzzle, Theme};
use amazons_rules::Position;
use amazons_words::say;
use qrcode::{Color, EcLevel, QrCode};

use crate::{
    Booklet, Picture,
    booklet::BODY,
    canvas::{Canvas, FAINT, GREY, Pen, Point, Type},
    picture::Grid,
};

/// Puzzles to print, and how they were made.
#[derive(Clone, Copy)]
pub struct Worksheet<'a> {
    /// In the order of printing.
    pub puzzles: &'a [Puzzle],
    /// The seed that gave them.
    pub seed: u64,
    /// The one grade that was asked for.
    pub grade: Option<u8>,
    /// The address at which a puzzle opens, for a QR code beside it.
    pub link: Option<&'a dyn Fn(&Position) -> String>,
}

impl Booklet {
    /// Six puzzles to a page, and then the answer key on pages of its own.
    pub fn puzzles(&mut self, sheet: &Worksheet) {
        let (language, puzzles) = (self.language, sheet.puzzles);
        let grade = sheet.grade.map_or(String::new(), |grade| format!(" --grade {grade}"));
        let recipe = format!(
            "{}  ·  amazons print puzzles --seed {} --count {}{grade}",
            say!(language, "puzzle-seed", seed = sheet.seed, version = GENERATOR_VERSION),
            sheet.seed,
            puzzles.len()
        );
        self.section(say!(language, "print-puzzles"), recipe.clone());
        self.paragraph(&say!(language, "print-puzzles-how"), Type::text(9.0));
        self.tiles(puzzles.len(), 2, self.room() / 3.0, |canvas, index, (x, y), (width, height)| {
            let puzzle @ &Puzzle { position, grade, theme, .. } = &puzzles[index];
            let stars = format!("{:☆<5}", "★".repeat(grade.into()));
            canvas.text((x, y + 16.0), &(index + 1).to_string(), Type::bold(14.0));
            canvas.text((x + 16.0 + 10.0 * (index + 1).ilog10() as f32, y + 15.0), &stars, BODY.colour(GREY));
            let side = position.turn();
            let task = match theme {
                Theme::Trap => say!(language, "print-task-trap", side = side),
                _ => say!(language, "puzzle-task", side = side),
            };
            canvas.wrapped((x, y + 21.0), width, &task, Type::text(9.0));

            let grid = Grid::fit(position.size(), (x - 2.0, y + 36.0), (width - 78.0, height - 68.0));
            Picture::new(position, language.letters()).draw(canvas, grid);
            let ((left, _), (right, bottom)) = (grid.top_left(), grid.bottom_right());
            canvas.text((left, bottom + 20.0), &say!(language, "print-answer"), Type::text(9.0).colour(GREY));
            canvas.lines([[(left + 42.0, bottom + 21.0), (right, bottom + 21.0)]], Pen::new(0.5, FAINT));
            if let Some(link) = sheet.link {
                qr_code(canvas, (right + 10.0, bottom - 68.0), 68.0, &link(&puzzle.position));
            }
        });

        self.section(say!(language, "print-key"), recipe);
        self.paragraph(&say!(language, "print-key-how"), Type::text(9.0));
        self.y += 6.0;
        for (puzzle, number) in puzzles.iter().zip(1..) {
            self.need(44.0);
            self.item(
                &format!("{number}."),
                36.0,
                &say!(language, "print-solutions", moves = puzzle.solutions),
                Type::text(11.0),
            );
            self.y -= 3.0;
            let theme = say!(language, "puzzle-theme", theme = language.theme(puzzle.theme));
            self.item("", 36.0, &theme, Type::text(8.5).colour(GREY));
            self.y += 4.0;
        }
    }
}

/// Draws nothing for an address too long for any QR code.
fn qr_code(canvas: &mut Canvas, (x, y): Point, side: f32, address: &str) {
    let Ok(code) = QrCode::with_error_correction_level(address, EcLevel::L) else { return };
    let (width, module) = (code.width(), side / code.width() as f32);
    let dark = code.to_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark);
    canvas.squares(dark.map(|(at, _)| (x + (at % width) as f32 * module, y + (at / width) as f32 * module)), module);
}
