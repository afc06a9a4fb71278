//! Shapes and text, which `svg`, `png` and `pdf` each write in their own way.
//! Lengths are points, from the top left.

use crate::font::Font;

/// `(x, y)`, or a width and a height.
pub type Point = (f32, f32);

/// A grey, from 0 for black to 255 for white.
#[derive(Clone, Copy)]
pub struct Shade(pub u8);

pub const INK: Shade = Shade(0x00);
pub const GREY: Shade = Shade(0x66);
pub const FAINT: Shade = Shade(0xaa);
pub const WHITE: Shade = Shade(0xff);

/// From one baseline to the next, as a share of the type size.
const LINE_SPACING: f32 = 1.36;
/// Half the height of a capital letter, likewise.
const HALF_CAP_HEIGHT: f32 = 0.365;

/// A dashed line's dashes and gaps, in widths of the line.
const DASH: f32 = 1.5;
const DASH_GAP: f32 = 2.5;
/// Both are this much longer still, so that a thin line's pattern stays visible.
const DASH_EXTRA: f32 = 0.8;

/// The part of a text that is at its point.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Type {
    pub font: Font,
    pub size: f32,
    pub colour: Shade,
    pub anchor: Anchor,
}

impl Type {
    pub const fn text(size: f32) -> Type {
        Type { font: Font::Text, size, colour: INK, anchor: Anchor::Start }
    }

    pub const fn bold(size: f32) -> Type {
        Type { font: Font::Bold, ..Type::text(size) }
    }

    pub const fn colour(self, colour: Shade) -> Type {
        Type { colour, ..self }
    }

    /// A text that is too wide is set smaller, not cut.
    pub fn fitted(self, text: &str, width: f32) -> Type {
        Type { size: self.size * width / self.font.width(text, self.size).max(width), ..self }
    }

    pub const fn centred(self) -> Type {
        Type { anchor: Anchor::Middle, ..self }
    }

    pub const fn right(self) -> Type {
        Type { anchor: Anchor::End, ..self }
    }

    /// From one baseline to the next.
    pub fn leading(self) -> f32 {
        LINE_SPACING * self.size
    }

    /// Where a text begins that is anchored at `x`.
    pub fn left_edge(self, x: f32, text: &str) -> f32 {
        let width = || self.font.kerned_width(text, self.size);
        match self.anchor {
            Anchor::Start => x,
            Anchor::Middle => x - width() / 2.0,
            Anchor::End => x - width(),
        }
    }
}

/// How a line is drawn. Its ends and corners are round.
#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f32,
    pub colour: Shade,
    pub dashed: bool,
}

impl Pen {
    pub const fn new(width: f32, colour: Shade) -> Pen {
        Pen { width, colour, dashed: false }
    }

    pub const fn dashed(self) -> Pen {
        Pen { dashed: true, ..self }
    }

    /// The lengths of a dash and of a gap, if the line is dashed.
    pub fn dashes(self) -> Option<[f32; 2]> {
        self.dashed.then_some([DASH * self.width + DASH_EXTRA, DASH_GAP * self.width + DASH_EXTRA])
    }
}

pub enum Shape {
    /// Several lines, each through its points.
    Lines {
        lines: Vec<Vec<Point>>,
        pen: Pen,
    },
    /// Filled, with these top left corners and all of one size.
    Rectangles {
        corners: Vec<Point>,
        size: Point,
        fill: Shade,
    },
    Circle {
        centre: Point,
        radius: f32,
        fill: Shade,
        pen: Pen,
    },
    /// One line on a baseline. The font has every character of it.
    Text {
        point: Point,
        text: String,
        style: Type,
    },
}

/// A drawing in the making. What is drawn later covers what was drawn earlier.
#[derive(Default)]
pub struct Canvas {
    pub shapes: Vec<Shape>,
}

impl Canvas {
    /// Several lines, each through its points.
    pub fn lines<L: AsRef<[Point]>>(&mut self, lines: impl IntoIterator<Item = L>, pen: Pen) {
        let lines: Vec<_> = lines.into_iter().map(|points| points.as_ref().to_vec()).collect();
        if !lines.is_empty() {
            self.shapes.push(Shape::Lines { lines, pen });
        }
    }

    /// Filled squares with these top left corners.
    pub fn squares(&mut self, corners: impl Iterator<Item = Point>, side: f32, fill: Shade) {
        self.shapes.push(Shape::Rectangles { corners: corners.collect(), size: (side, side), fill });
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, fill: Shade) {
        self.shapes.push(Shape::Rectangles { corners: vec![corner], size, fill });
    }

    pub fn circle(&mut self, centre: Point, radius: f32, fill: Shade, pen: Pen) {
        self.shapes.push(Shape::Circle { centre, radius, fill, pen });
    }

    /// One line of text on a baseline.
    pub fn text(&mut self, point: Point, text: &str, style: Type) {
        self.shapes.push(Shape::Text { point, text: style.font.drawable(text), style });
    }

    /// Capitals or digits, centred on a point.
    pub fn symbol(&mut self, (x, y): Point, text: &str, style: Type) {
        self.text((x, y + HALF_CAP_HEIGHT * style.size), text, style.centred());
    }

    /// Wrapped text below a point. Returns its height.
    pub fn wrapped(&mut self, (x, y): Point, width: f32, text: &str, style: Type) -> f32 {
        let lines = style.font.wrap(text, style.size, width);
        for (index, line) in lines.iter().enumerate() {
            let baseline = y + style.size + index as f32 * style.leading();
            self.text((x, baseline), line, style);
        }
        lines.len() as f32 * style.leading()
    }
}
