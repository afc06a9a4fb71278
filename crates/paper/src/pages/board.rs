//! Boards to play on: a large one with counters to cut out, or a page of small ones.

use amazons_records::Letters;
use amazons_rules::{Position, Side, Size};
use amazons_words::say;

use crate::{
    booklet::{BODY, Booklet, MARGIN, SMALL},
    canvas::{Canvas, FAINT, GREY, INK, Pen, Point, Type, WHITE},
    picture::Grid,
};

const SPACE_ABOVE_BOARD: f32 = 4.0;
/// The least height of the board with its labels, in whole points.
const SMALLEST_BOARD: usize = 60;
/// From the bottom of the board to the line to cut along.
const BOARD_TO_CUT: f32 = 14.0;
/// From that line to the baseline of the caption, and to the top of the counters.
const CUT_TO_CAPTION: f32 = 14.0;
const CUT_TO_COUNTERS: f32 = 20.0;
const BOARD_TO_COUNTERS: f32 = BOARD_TO_CUT + CUT_TO_COUNTERS;
const CUT_LINE: Pen = Pen::new(0.6, GREY).dashed();
const COUNTER_EDGE: Pen = Pen::new(0.5, GREY).dashed();

const SMALL_BOARD_COLUMNS: usize = 2;
const SMALL_BOARD_ROWS: usize = 3;
const SPACE_BELOW_SMALL_BOARD: f32 = 12.0;

// These are shares of the side of a square.
/// The letter that marks where an amazon starts: its size, and how far left of and below the middle it is.
const START_MARK_SIZE: f32 = 0.22;
const START_MARK_LEFT: f32 = 0.31;
const START_MARK_DOWN: f32 = 0.33;
const COUNTER_RADIUS: f32 = 0.42;

// These are shares of the radius of a counter.
const RING_OUTER_RADIUS: f32 = 0.88;
const WHITE_RING_WIDTH: f32 = 0.025;
/// A thick ring tells Black's counters apart, with less ink than a dark disc.
const BLACK_RING_WIDTH: f32 = 0.16;
const COUNTER_LETTER_SIZE: f32 = 0.95;

impl Booklet {
    /// A large board for a pen, and counters to cut out: one for each amazon, and a spare for each side.
    pub fn board(&mut self, start: &Position) {
        let language = self.language;
        let width = self.width();
        self.section(say!(language, "print-board", size = start.size()), String::new());
        self.paragraph(&say!(language, "print-board-how"), BODY);

        let counters = counters(start);
        let grid = self.largest_board(start.size(), counters.len()).centred(MARGIN, MARGIN + width);
        let columns = self.counters_per_row(grid, counters.len());
        let canvas = self.canvas();
        draw_start(canvas, grid, start, language.letters());

        let (_, board_bottom) = grid.bottom_right();
        let cut = board_bottom + BOARD_TO_CUT;
        canvas.lines([[(MARGIN, cut), (MARGIN + width, cut)]], CUT_LINE);
        canvas.text((MARGIN, cut + CUT_TO_CAPTION), &say!(language, "print-counters"), SMALL.colour(GREY));
        for (index, &side) in counters.iter().enumerate() {
            let cells_across = (index % columns) as f32 + 0.5;
            let cells_down = (index / columns) as f32 + 0.5;
            let centre = (MARGIN + cells_across * grid.cell, cut + CUT_TO_COUNTERS + cells_down * grid.cell);
            draw_counter(canvas, centre, COUNTER_RADIUS * grid.cell, side, language.letters());
        }
    }

    /// A page of boards, each for one game with a pen and two buttons.
    pub fn boards(&mut self, start: &Position) {
        let language = self.language;
        self.section(say!(language, "print-boards"), String::new());
        self.paragraph(&say!(language, "print-boards-how"), SMALL);
        let tile_height = self.room() / SMALL_BOARD_ROWS as f32;
        let count = SMALL_BOARD_COLUMNS * SMALL_BOARD_ROWS;
        self.tiles(count, SMALL_BOARD_COLUMNS, tile_height, |canvas, _, corner @ (left, _), (width, height)| {
            let grid = Grid::fit(start.size(), corner, (width, height - SPACE_BELOW_SMALL_BOARD));
            draw_start(canvas, grid.centred(left, left + width), start, language.letters());
        });
    }

    /// The board shrinks until the rows of counters, which shrink with it, fit below it on this page.
    fn largest_board(&self, size: Size, counter_count: usize) -> Grid {
        let top = self.y + SPACE_ABOVE_BOARD;
        let room = self.room() - SPACE_ABOVE_BOARD;
        for height in (SMALLEST_BOARD..room as usize).rev() {
            let grid = Grid::fit(size, (MARGIN, top), (self.width(), height as f32));
            let (_, board_bottom) = grid.bottom_right();
            let counter_rows = counter_count.div_ceil(self.counters_per_row(grid, counter_count));
            let needed = board_bottom - top + BOARD_TO_COUNTERS + counter_rows as f32 * grid.cell;
            if needed <= room {
                return grid;
            }
        }
        unreachable!("123 counters fit below the smallest board")
    }

    /// Each counter takes the room of one square.
    fn counters_per_row(&self, grid: Grid, counter_count: usize) -> usize {
        let fitting = (self.width() / grid.cell) as usize;
        fitting.clamp(1, counter_count)
    }
}

/// The side of each counter, White's first.
fn counters(start: &Position) -> Vec<Side> {
    let with_a_spare = |side| std::iter::repeat_n(side, start.amazons(side).len() + 1);
    Side::BOTH.into_iter().flat_map(with_a_spare).collect()
}

/// The board with its arrows. The amazons are marked small and in a corner, since their squares may get crosses later.
fn draw_start(canvas: &mut Canvas, grid: Grid, start: &Position, letters: Letters) {
    grid.draw(canvas);
    for square in start.arrows() {
        grid.cross(canvas, square);
    }
    let style = Type::bold(START_MARK_SIZE * grid.cell).colour(FAINT);
    for side in Side::BOTH {
        for square in start.amazons(side) {
            let (x, y) = grid.centre(square);
            let corner = (x - START_MARK_LEFT * grid.cell, y + START_MARK_DOWN * grid.cell);
            canvas.symbol(corner, &letters.amazon(side).to_string(), style);
        }
    }
}

fn draw_counter(canvas: &mut Canvas, centre: Point, radius: f32, side: Side, letters: Letters) {
    let ring_width = match side {
        Side::White => WHITE_RING_WIDTH * radius,
        Side::Black => BLACK_RING_WIDTH * radius,
    };
    // A pen draws half of its width on each side of a circle.
    let ring_radius = RING_OUTER_RADIUS * radius - ring_width / 2.0;
    canvas.circle(centre, radius, WHITE, COUNTER_EDGE);
    canvas.circle(centre, ring_radius, WHITE, Pen::new(ring_width, INK));
    canvas.symbol(centre, &letters.amazon(side).to_string(), Type::bold(COUNTER_LETTER_SIZE * radius));
}
