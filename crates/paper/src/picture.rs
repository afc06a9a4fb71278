//! The one drawing of a board.

use amazons_coach::{Shading, Slide};
use amazons_records::Letters;
use amazons_rules::{BySide, Move, Position, Side, Size, Square, Squares};

use crate::{
    canvas::{Canvas, FAINT, GREY, INK, Pen, Point, Shade, Type, WHITE},
    png::Png,
    svg,
};

/// The side of a square in a picture that stands alone.
const CELL: f32 = 48.0;
/// The space above and to the left of such a picture's labels.
const INSET: f32 = 4.0;
/// How much wider and higher such a picture is than its board and labels.
const PADDING: f32 = 20.0;
const PNG_SCALE: f32 = 2.0;

/// The band for the labels, to the left of the board and above it.
const LABEL_BAND: Scaled = Scaled { share: 0.55, least: 8.0, most: 24.0 };
const LABEL_SIZE: Scaled = Scaled { share: 0.33, least: 5.5, most: 15.0 };
/// From the board's edge to the middle of a label, as a share of the band.
const LABEL_OFFSET: f32 = 0.58;
/// With squares of this side or more, the lines between them are one point wide. Smaller ones get thinner lines.
const FULL_LINE_CELL: f32 = 45.0;
const THINNEST_LINE: f32 = 0.4;
const CROSS_STROKE: Scaled = Scaled { share: 0.06, least: 0.0, most: 3.0 };
const POINTER_STROKE: Scaled = Scaled { share: 0.035, least: 0.6, most: f32::INFINITY };

// These are shares of the side of a square.
const AMAZON_RADIUS: f32 = 0.38;
/// How far a cross reaches from its middle, across and up.
const CROSS_ARM: f32 = 0.23;
/// The ring on the square that an amazon has left.
const ORIGIN_RADIUS: f32 = 0.13;
/// How far from the middle of a square a pointer ends, if an amazon or a cross is there.
const AMAZON_CLEARANCE: f32 = 0.42;
const CROSS_CLEARANCE: f32 = 0.3;
/// How far the head of a pointer reaches back from its tip, and to each side.
const HEAD_LENGTH: f32 = 0.16;
const HEAD_SPREAD: f32 = 0.1;
/// The type sizes of the marks on squares that are one move and two moves away.
const ONE_MOVE_MARK: f32 = 0.42;
const TWO_MOVES_MARK: f32 = 0.36;
const FRAME_STROKE: f32 = 0.1;
const COUNT_PATCH: f32 = 0.72;
const COUNT_SIZE: f32 = 0.5;

/// Both must show on a school's copier, and differ.
const ROOM_SHADES: BySide<Shade> = BySide::new(Shade(0xe0), Shade(0xa0));

// These go by the radius of an amazon.
const AMAZON_OUTLINE: Scaled = Scaled { share: 0.08, least: 0.6, most: 1.5 };
const AMAZON_LETTER: f32 = 1.15;
/// The colour of Black's amazons.
const DARK: Shade = Shade(0x33);

/// A length that is a share of another, within limits in points.
struct Scaled {
    share: f32,
    least: f32,
    most: f32,
}

impl Scaled {
    fn of(&self, length: f32) -> f32 {
        (self.share * length).clamp(self.least, self.most)
    }
}

/// A position to draw.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// What stands on the board.
    pub position: Position,
    /// The letters on the amazons.
    pub letters: Letters,
    /// The move that led here: the step is a solid line, and the arrow's flight a dashed one.
    pub last: Option<Move>,
    /// Marks the squares on which this side can stand in one move and in two, with 1 and 2.
    pub reach: Option<Side>,
    /// The slide that has led here, whose moves are drawn.
    pub slide: Option<Slide>,
    /// The rooms to shade and count, and the squares to frame.
    pub shading: Shading,
}

/// Where a board's squares are on a canvas.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    size: Size,
    /// The top left corner of the squares. The labels lie outside it.
    left: f32,
    top: f32,
    /// The side of a square.
    pub cell: f32,
}

/// One end of a pointer: a square, and how far from its middle the pointer ends, as a share of its side.
#[derive(Clone, Copy)]
struct End {
    square: Square,
    clearance: f32,
}

impl Grid {
    /// The largest grid that fits a width and a height with its labels, whose top left corner is at `(x, y)`.
    pub fn fit(size: Size, (x, y): Point, (width, height): Point) -> Grid {
        let cell_beside = |band: f32| {
            let widest = (width - band) / size.width() as f32;
            let highest = (height - band) / size.height() as f32;
            widest.min(highest)
        };
        // The band and the squares each depend on the other's size. Two rounds come close enough.
        let rough_band = LABEL_BAND.of(cell_beside(0.0));
        let band = LABEL_BAND.of(cell_beside(rough_band));
        Grid { size, left: x + band, top: y + band, cell: cell_beside(band) }
    }

    /// The same grid, with its squares in the middle between two edges. It never moves left, where its labels are.
    pub fn centred(self, left: f32, right: f32) -> Grid {
        let centred_left = (left + right - self.width()) / 2.0;
        Grid { left: centred_left.max(self.left), ..self }
    }

    fn width(self) -> f32 {
        self.cell * self.size.width() as f32
    }

    fn height(self) -> f32 {
        self.cell * self.size.height() as f32
    }

    pub fn top_left(self) -> Point {
        (self.left, self.top)
    }

    pub fn bottom_right(self) -> Point {
        (self.left + self.width(), self.top + self.height())
    }

    pub fn centre(self, square: Square) -> Point {
        let cells_across = square.column() as f32 + 0.5;
        let cells_down = (self.size.height() - square.row()) as f32 - 0.5;
        (self.left + self.cell * cells_across, self.top + self.cell * cells_down)
    }

    /// The lines and the labels.
    pub fn draw(self, canvas: &mut Canvas) {
        self.draw_lines(canvas);
        self.draw_labels(canvas);
    }

    fn draw_lines(self, canvas: &mut Canvas) {
        let Grid { size, left, top, cell } = self;
        let (right, bottom) = self.bottom_right();
        let line_width = (cell / FULL_LINE_CELL).clamp(THINNEST_LINE, 1.0);
        let between_columns = (1..size.width()).map(|column| {
            let x = left + column as f32 * cell;
            [(x, top), (x, bottom)]
        });
        let between_rows = (1..size.height()).map(|row| {
            let y = top + row as f32 * cell;
            [(left, y), (right, y)]
        });
        canvas.lines(between_columns.chain(between_rows), Pen::new(line_width, GREY));
        let border = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        canvas.lines([border], Pen::new(2.0 * line_width, INK));
    }

    fn draw_labels(self, canvas: &mut Canvas) {
        let Grid { size, left, top, cell } = self;
        let (_, bottom) = self.bottom_right();
        let style = Type::text(LABEL_SIZE.of(cell)).colour(GREY);
        let offset = LABEL_OFFSET * LABEL_BAND.of(cell);
        for (column, letter) in ('A'..).take(size.width()).enumerate() {
            let x = left + (column as f32 + 0.5) * cell;
            canvas.symbol((x, top - offset), &letter.to_string(), style);
        }
        for row in 0..size.height() {
            let y = bottom - (row as f32 + 0.5) * cell;
            canvas.symbol((left - offset, y), &(row + 1).to_string(), style);
        }
    }

    fn corner(self, square: Square) -> Point {
        let (x, y) = self.centre(square);
        (x - self.cell / 2.0, y - self.cell / 2.0)
    }

    fn shade(self, canvas: &mut Canvas, rooms: BySide<Squares>) {
        for side in Side::BOTH.into_iter().filter(|&side| !rooms[side].is_empty()) {
            canvas.squares(rooms[side].iter().map(|square| self.corner(square)), self.cell, ROOM_SHADES[side]);
        }
    }

    fn frame(self, canvas: &mut Canvas, square: Square) {
        let (left, top) = self.corner(square);
        let (right, bottom) = (left + self.cell, top + self.cell);
        let outline = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)];
        canvas.lines([outline], Pen::new(FRAME_STROKE * self.cell, INK));
    }

    /// A count, on a patch that hides any line beneath it.
    fn number(self, canvas: &mut Canvas, square: Square, count: usize) {
        let centre = self.centre(square);
        let half = COUNT_PATCH * self.cell / 2.0;
        canvas.squares([(centre.0 - half, centre.1 - half)].into_iter(), 2.0 * half, WHITE);
        canvas.symbol(centre, &count.to_string(), Type::bold(COUNT_SIZE * self.cell));
    }

    /// The mark of an arrow.
    pub fn cross(self, canvas: &mut Canvas, square: Square) {
        let (x, y) = self.centre(square);
        let arm = CROSS_ARM * self.cell;
        let falling = [(x - arm, y - arm), (x + arm, y + arm)];
        let rising = [(x - arm, y + arm), (x + arm, y - arm)];
        canvas.lines([falling, rising], Pen::new(CROSS_STROKE.of(self.cell), INK));
    }

    /// A line with a head, between two distinct squares.
    fn pointer(self, canvas: &mut Canvas, from: End, to: End, pen: Pen) {
        let (from_x, from_y) = self.centre(from.square);
        let (to_x, to_y) = self.centre(to.square);
        let length = ((to_x - from_x).powi(2) + (to_y - from_y).powi(2)).sqrt();
        // A step along the line, as long as the side of a square. `(dy, -dx)` is the same step across it.
        let dx = (to_x - from_x) / length * self.cell;
        let dy = (to_y - from_y) / length * self.cell;

        let tail = (from_x + from.clearance * dx, from_y + from.clearance * dy);
        let tip_x = to_x - to.clearance * dx;
        let tip_y = to_y - to.clearance * dy;
        canvas.lines([[tail, (tip_x, tip_y)]], pen);

        let barb = |spread: f32| (tip_x - HEAD_LENGTH * dx + spread * dy, tip_y - HEAD_LENGTH * dy - spread * dx);
        let head = [barb(HEAD_SPREAD), (tip_x, tip_y), barb(-HEAD_SPREAD)];
        canvas.lines([head], Pen { dashed: false, ..pen });
    }
}

impl Picture {
    /// A position with no marks.
    pub fn new(position: Position, letters: Letters) -> Picture {
        Picture { position, letters, last: None, reach: None, slide: None, shading: Shading::default() }
    }

    /// A slide of the explanation of a move in this position.
    pub fn of_slide(position: &Position, slide: &Slide, letters: Letters) -> Picture {
        let shown = slide.shown(position);
        let shading = slide.point.map(|point| point.shading(&shown)).unwrap_or_default();
        Picture { slide: Some(*slide), shading, ..Picture::new(shown, letters) }
    }

    /// The picture as SVG.
    pub fn svg(&self) -> String {
        let (canvas, size) = self.alone();
        svg::write(&canvas, size)
    }

    /// The picture as PNG, at twice the size of the SVG.
    pub fn png(&self) -> Vec<u8> {
        let (canvas, size) = self.alone();
        let mut png = Png::new(size, PNG_SCALE);
        png.sheet(&canvas, (0.0, 0.0), size);
        png.finish()
    }

    /// The drawing on a sheet of its own, and the size of that.
    fn alone(&self) -> (Canvas, Point) {
        let size = self.position.size();
        let width = CELL * size.width() as f32 + LABEL_BAND.most;
        let height = CELL * size.height() as f32 + LABEL_BAND.most;
        let mut canvas = Canvas::default();
        self.draw(&mut canvas, Grid::fit(size, (INSET, INSET), (width, height)));
        (canvas, (width + PADDING, height + PADDING))
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, grid: Grid) {
        grid.shade(canvas, self.shading.rooms);
        grid.draw(canvas);
        for mv in self.last.into_iter().chain(self.slide.iter().flat_map(Slide::moves)) {
            draw_move(canvas, grid, mv);
        }
        self.shading.framed.iter().for_each(|square| grid.frame(canvas, square));
        for (_, square, count) in self.shading.labels() {
            grid.number(canvas, square, count);
        }
        if let Some(side) = self.reach {
            self.draw_reach(canvas, grid, side);
        }
        for square in self.position.arrows() {
            grid.cross(canvas, square);
        }
        for side in Side::BOTH {
            for square in self.position.amazons(side) {
                self.draw_amazon(canvas, grid, square, side);
            }
        }
    }

    fn draw_reach(&self, canvas: &mut Canvas, grid: Grid, side: Side) {
        let [one_move_away, two_moves_away] = self.position.reach(side);
        for square in one_move_away {
            canvas.symbol(grid.centre(square), "1", Type::bold(ONE_MOVE_MARK * grid.cell));
        }
        for square in two_moves_away {
            canvas.symbol(grid.centre(square), "2", Type::text(TWO_MOVES_MARK * grid.cell).colour(GREY));
        }
    }

    /// White's amazon is an open disc and Black's a dark one, each with its letter.
    fn draw_amazon(&self, canvas: &mut Canvas, grid: Grid, square: Square, side: Side) {
        let centre = grid.centre(square);
        let radius = AMAZON_RADIUS * grid.cell;
        let fill = if side == Side::White { WHITE } else { DARK };
        let letter_colour = if side == Side::White { INK } else { WHITE };
        canvas.circle(centre, radius, fill, Pen::new(AMAZON_OUTLINE.of(radius), INK));
        let style = Type::bold(AMAZON_LETTER * radius).colour(letter_colour);
        canvas.symbol(centre, &self.letters.amazon(side).to_string(), style);
    }
}

/// Draws nothing for a move whose step or shot has no length, and so no direction.
fn draw_move(canvas: &mut Canvas, grid: Grid, mv: Move) {
    if mv.from == mv.to || mv.to == mv.arrow {
        return;
    }
    let pen = Pen::new(POINTER_STROKE.of(grid.cell), GREY);
    let origin = End { square: mv.from, clearance: ORIGIN_RADIUS };
    let amazon = End { square: mv.to, clearance: AMAZON_CLEARANCE };
    let cross = End { square: mv.arrow, clearance: CROSS_CLEARANCE };
    // A shot straight back lies on the step, so it is drawn alone.
    if mv.arrow != mv.from {
        canvas.circle(grid.centre(mv.from), ORIGIN_RADIUS * grid.cell, WHITE, Pen { colour: FAINT, ..pen });
        grid.pointer(canvas, origin, amazon, pen);
    }
    grid.pointer(canvas, amazon, cross, pen.dashed());
}
