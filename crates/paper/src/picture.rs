//! The one drawing of a board.

use amazons_records::Letters;
use amazons_rules::{Move, Position, Side, Size, Square};

use crate::{
    canvas::{Canvas, FAINT, GREY, INK, Pen, Point, Type, WHITE},
    render,
};

/// The side of a square in a picture that stands alone.
const CELL: f32 = 48.0;

/// A position to draw.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Picture {
    /// What stands on the board.
    pub position: Position,
    /// The letters on the amazons.
    pub letters: Letters,
    /// The move that led here: the step is a solid line, and the arrow's flight a dashed one.
    pub last: Option<Move>,
    /// Marks the squares on which this side can stand in one move and in two, with 1 and 2.
    pub reach: Option<Side>,
}

/// Where a board's squares are on a canvas.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    size: Size,
    corner: Point,
    pub cell: f32,
}

impl Grid {
    /// The room that the labels take, to the left and above.
    fn margin(cell: f32) -> f32 {
        (0.55 * cell).clamp(8.0, 24.0)
    }

    /// The largest grid that fits `room` with its labels, whose top left corner is `at`.
    pub fn fit(size: Size, at: Point, room: Point) -> Grid {
        let within =
            |margin: f32| ((room.0 - margin) / size.width() as f32).min((room.1 - margin) / size.height() as f32);
        let margin = Grid::margin(within(Grid::margin(within(0.0))));
        Grid { size, corner: (at.0 + margin, at.1 + margin), cell: within(margin) }
    }

    /// The same grid, with its squares in the middle between two edges.
    pub fn centred(self, left: f32, right: f32) -> Grid {
        let x = (left + right - self.cell * self.size.width() as f32) / 2.0;
        Grid { corner: (x.max(self.corner.0), self.corner.1), ..self }
    }

    pub fn top_left(self) -> Point {
        self.corner
    }

    pub fn bottom_right(self) -> Point {
        (self.corner.0 + self.cell * self.size.width() as f32, self.corner.1 + self.cell * self.size.height() as f32)
    }

    pub fn centre(self, square: Square) -> Point {
        let (column, row) = (square.column() as f32 + 0.5, (self.size.height() - square.row()) as f32 - 0.5);
        (self.corner.0 + self.cell * column, self.corner.1 + self.cell * row)
    }

    /// The lines and the labels.
    pub fn draw(self, canvas: &mut Canvas) {
        let ((left, top), (right, bottom), cell) = (self.corner, self.bottom_right(), self.cell);
        let weight = (cell / 45.0).clamp(0.4, 1.0);
        let columns = (1..self.size.width()).map(|n| left + n as f32 * cell).map(|x| [(x, top), (x, bottom)]);
        let rows = (1..self.size.height()).map(|n| top + n as f32 * cell).map(|y| [(left, y), (right, y)]);
        canvas.lines(columns.chain(rows), Pen::new(weight, GREY));
        canvas.lines(
            [[(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]],
            Pen::new(2.0 * weight, INK),
        );
        let (label, gap) = (Type::text((0.33 * cell).clamp(5.5, 15.0)).colour(GREY), 0.58 * Grid::margin(cell));
        for (column, letter) in ('A'..).take(self.size.width()).enumerate() {
            canvas.symbol((left + (column as f32 + 0.5) * cell, top - gap), &letter.to_string(), label);
        }
        for row in 0..self.size.height() {
            canvas.symbol((left - gap, bottom - (row as f32 + 0.5) * cell), &(row + 1).to_string(), label);
        }
    }

    pub fn cross(self, canvas: &mut Canvas, square: Square) {
        let ((x, y), arm) = (self.centre(square), 0.23 * self.cell);
        let strokes = [[(x - arm, y - arm), (x + arm, y + arm)], [(x - arm, y + arm), (x + arm, y - arm)]];
        canvas.lines(strokes, Pen::new((0.06 * self.cell).min(3.0), INK));
    }

    /// A line with a head, which stops short of what stands on both squares.
    fn pointer(self, canvas: &mut Canvas, from: Square, to: Square, clear: [f32; 2], pen: Pen) {
        let (a, b) = (self.centre(from), self.centre(to));
        let length = ((b.0 - a.0).powi(2) + (b.1 - a.1).powi(2)).sqrt();
        let (dx, dy) = ((b.0 - a.0) / length * self.cell, (b.1 - a.1) / length * self.cell);
        let tip = (b.0 - clear[1] * dx, b.1 - clear[1] * dy);
        canvas.lines([[(a.0 + clear[0] * dx, a.1 + clear[0] * dy), tip]], pen);
        let barb = |side: f32| (tip.0 - 0.16 * dx + side * dy, tip.1 - 0.16 * dy - side * dx);
        canvas.lines([[barb(0.1), tip, barb(-0.1)]], Pen { dashed: false, ..pen });
    }
}

/// An amazon: White's is an open disc and Black's a dark one, each with its letter.
pub(crate) fn amazon(canvas: &mut Canvas, centre: Point, radius: f32, side: Side, letters: Letters) {
    let (fill, letter) = if side == Side::White { (WHITE, INK) } else { ("#333", WHITE) };
    canvas.circle(centre, radius, fill, Pen::new((0.08 * radius).clamp(0.6, 1.5), INK));
    canvas.symbol(centre, &letters.amazon(side).to_string(), Type::bold(1.15 * radius).colour(letter));
}

impl Picture {
    /// A position with no marks.
    pub fn new(position: Position, letters: Letters) -> Picture {
        Picture { position, letters, last: None, reach: None }
    }

    /// The picture as SVG.
    pub fn svg(&self) -> String {
        let size = self.position.size();
        let room = (CELL * size.width() as f32 + 24.0, CELL * size.height() as f32 + 24.0);
        let mut canvas = Canvas::default();
        self.draw(&mut canvas, Grid::fit(size, (4.0, 4.0), room));
        canvas.svg((room.0 + 20.0, room.1 + 20.0))
    }

    /// The picture as PNG, at twice the size of the SVG.
    pub fn png(&self) -> Vec<u8> {
        render::png(&self.svg(), 2.0)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, grid: Grid) {
        grid.draw(canvas);
        if let Some(Move { from, to, arrow }) = self.last.filter(|mv| mv.from != mv.to && mv.to != mv.arrow) {
            let pen = Pen::new((0.035 * grid.cell).max(0.6), GREY);
            if from != arrow {
                canvas.circle(grid.centre(from), 0.13 * grid.cell, WHITE, Pen { colour: FAINT, ..pen });
                grid.pointer(canvas, from, to, [0.13, 0.42], pen);
            }
            grid.pointer(canvas, to, arrow, [0.42, 0.3], pen.dashed());
        }
        for (squares, moves) in self.reach.into_iter().flat_map(|side| self.position.reach(side)).zip(["1", "2"]) {
            let style =
                if moves == "1" { Type::bold(0.42 * grid.cell) } else { Type::text(0.36 * grid.cell).colour(GREY) };
            squares.iter().for_each(|square| canvas.symbol(grid.centre(square), moves, style));
        }
        self.position.arrows().iter().for_each(|square| grid.cross(canvas, square));
        for side in Side::BOTH {
            for square in self.position.amazons(side) {
                amazon(canvas, grid.centre(square), 0.38 * grid.cell, side, self.letters);
            }
        }
    }
}
