use amazons_rules::{Position, Side};
use amazons_words::say;

use crate::{
    Booklet,
    booklet::{BODY, MARGIN},
    canvas::{FAINT, GREY, INK, Pen, Type, WHITE},
    picture::Grid,
};

/// The height of the line above the counters.
const CAPTION: f32 = 34.0;

impl Booklet {
    /// A large board for a pen, and counters to cut out: one for each amazon, and a spare for each side.
    pub fn board(&mut self, start: &Position) {
        let (language, size, width) = (self.language, start.size(), self.width());
        self.section(say!(language, "print-board", size = size), String::new());
        self.paragraph(&say!(language, "print-board-how"), BODY);
        let counters: Vec<Side> =
            Side::BOTH.into_iter().flat_map(|side| vec![side; start.amazons(side).len() + 1]).collect();

        // The board shrinks until the rows of counters, which shrink with it, fit below.
        let (top, room) = (self.y + 4.0, self.room() - 4.0);
        let columns = |grid: &Grid| ((width / grid.cell) as usize).clamp(1, counters.len());
        let heights = (60..room as usize).rev().map(|height| Grid::fit(size, (MARGIN, top), (width, height as f32)));
        let fits = |grid: &Grid| {
            grid.bottom_right().1 - top + CAPTION + counters.len().div_ceil(columns(grid)) as f32 * grid.cell <= room
        };
        let grid = heights.into_iter().find(fits).expect("123 counters fit below the smallest board");
        let (grid, letters) = (grid.centred(MARGIN, MARGIN + width), language.letters());

        let canvas = self.canvas();
        grid.draw(canvas);
        start.arrows().iter().for_each(|square| grid.cross(canvas, square));
        for (side, square) in
            Side::BOTH.into_iter().flat_map(|side| start.amazons(side).iter().map(move |square| (side, square)))
        {
            // The start is marked small and in a corner, since the square may get a cross later.
            let (x, y) = grid.centre(square);
            let style = Type::bold(0.22 * grid.cell).colour(FAINT);
            canvas.symbol((x - 0.31 * grid.cell, y + 0.33 * grid.cell), &letters.amazon(side).to_string(), style);
        }
        let cut = grid.bottom_right().1 + 14.0;
        canvas.lines([[(MARGIN, cut), (MARGIN + width, cut)]], Pen::new(0.6, GREY).dashed());
        canvas.text((MARGIN, cut + 14.0), &say!(language, "print-counters"), Type::text(9.0).colour(GREY));
        for (index, &side) in counters.iter().enumerate() {
            let (column, row) = ((index % columns(&grid)) as f32 + 0.5, (index / columns(&grid)) as f32 + 0.5);
            let (centre, radius) = ((MARGIN + column * grid.cell, cut + 20.0 + row * grid.cell), 0.42 * grid.cell);
            // A thick ring tells Black's counters apart, with less ink than a dark disc.
            let ring = if side == Side::White { 0.025 } else { 0.16 } * radius;
            canvas.circle(centre, radius, WHITE, Pen::new(0.5, GREY).dashed());
            canvas.circle(centre, 0.88 * radius - ring / 2.0, WHITE, Pen::new(ring, INK));
            canvas.symbol(centre, &letters.amazon(side).to_string(), Type::bold(0.95 * radius));
        }
    }
}
