//! Canvases as PNG.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform};
use ttf_parser::OutlineBuilder;

use crate::canvas::{Canvas, Pen, Point, Shade, Shape, Type, WHITE};

/// A picture in the making, clear where nothing is drawn.
pub struct Png {
    pixels: Pixmap,
    /// Pixels to a point.
    scale: f32,
    /// From the points of the sheet that is being drawn to pixels.
    transform: Transform,
}

impl Png {
    pub fn new((width, height): Point, scale: f32) -> Png {
        let pixels = Pixmap::new((width * scale) as u32, (height * scale) as u32).expect("a sheet is not empty");
        Png { pixels, scale, transform: Transform::identity() }
    }

    /// Adds a drawing on a white sheet with this top left corner and size.
    pub fn sheet(&mut self, canvas: &Canvas, (left, top): Point, (width, height): Point) {
        self.transform = Transform::from_scale(self.scale, self.scale).pre_translate(left, top);
        self.fill(Rect::from_xywh(0.0, 0.0, width, height).map(PathBuilder::from_rect), WHITE);
        for shape in &canvas.shapes {
            self.draw(shape);
        }
    }

    pub fn finish(self) -> Vec<u8> {
        self.pixels.encode_png().expect("memory takes any picture")
    }

    fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Lines { ref lines, pen } => self.stroke(lines_path(lines), pen),
            Shape::Rectangles { ref corners, size, fill } => self.fill(rectangles_path(corners, size), fill),
            Shape::Circle { centre: (x, y), radius, fill, pen } => {
                let circle = PathBuilder::from_circle(x, y, radius);
                self.fill(circle.clone(), fill);
                self.stroke(circle, pen);
            }
            Shape::Text { point, ref text, style } => self.fill(text_path(point, text, style), style.colour),
        }
    }

    /// A shape with nothing to show, such as a space, has no path.
    fn fill(&mut self, path: Option<Path>, shade: Shade) {
        let Some(path) = path else { return };
        self.pixels.fill_path(&path, &paint(shade), FillRule::Winding, self.transform, None);
    }

    fn stroke(&mut self, path: Option<Path>, pen: Pen) {
        let Some(path) = path else { return };
        let stroke = Stroke {
            width: pen.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash: pen.dashes().and_then(|dashes| StrokeDash::new(dashes.to_vec(), 0.0)),
            ..Stroke::default()
        };
        self.pixels.stroke_path(&path, &paint(pen.colour), &stroke, self.transform, None);
    }
}

fn paint(Shade(level): Shade) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(level, level, level, u8::MAX);
    paint
}

fn lines_path(lines: &[Vec<Point>]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (&(x, y), rest) in lines.iter().filter_map(|points| points.split_first()) {
        path.move_to(x, y);
        rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    }
    path.finish()
}

fn rectangles_path(corners: &[Point], (width, height): Point) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &(x, y) in corners {
        path.push_rect(Rect::from_xywh(x, y, width, height)?);
    }
    path.finish()
}

fn text_path((x, y): Point, text: &str, style: Type) -> Option<Path> {
    let origin = (style.left_edge(x, text), y);
    let mut outlines = Outlines { path: PathBuilder::new(), origin, scale: style.font.unit(style.size) };
    for glyph in style.font.glyphs(text) {
        outlines.origin.0 += glyph.kerning * outlines.scale;
        style.font.face().outline_glyph(glyph.id, &mut outlines);
        outlines.origin.0 += glyph.advance * outlines.scale;
    }
    outlines.path.finish()
}

/// Gathers the outlines of glyphs into one path.
struct Outlines {
    path: PathBuilder,
    /// Where the present glyph stands on the baseline.
    origin: Point,
    /// Points to a unit of the font.
    scale: f32,
}

impl Outlines {
    /// A font measures upwards, and a canvas downwards.
    fn place(&self, x: f32, y: f32) -> Point {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlineBuilder for Outlines {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (x1, y1) = self.place(x1, y1);
        let (x, y) = self.place(x, y);
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (x1, y1) = self.place(x1, y1);
        let (x2, y2) = self.place(x2, y2);
        let (x, y) = self.place(x, y);
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
