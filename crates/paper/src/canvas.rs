//! Shapes and text, written as SVG. Lengths are points, from the top left.

use crate::font::Font;

/// `(x, y)`, or a width and a height.
pub type Point = (f32, f32);

pub const INK: &str = "#000";
pub const GREY: &str = "#666";
pub const FAINT: &str = "#aaa";
pub const WHITE: &str = "#fff";

/// From one baseline to the next, as a share of the type size.
const LINE_SPACING: f32 = 1.36;
/// Half the height of a capital letter, likewise.
const HALF_CAP_HEIGHT: f32 = 0.365;

/// A dashed line's dashes and gaps, in widths of the line.
const DASH: f32 = 1.5;
const DASH_GAP: f32 = 2.5;
/// Both are this much longer still, so that a thin line's pattern stays visible.
const DASH_EXTRA: f32 = 0.8;

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Type {
    pub font: Font,
    pub size: f32,
    pub colour: &'static str,
    /// SVG's `text-anchor`: the part of the text that is at its point.
    anchor: &'static str,
}

impl Type {
    pub const fn text(size: f32) -> Type {
        Type { font: Font::Text, size, colour: INK, anchor: "start" }
    }

    pub const fn bold(size: f32) -> Type {
        Type { font: Font::Bold, ..Type::text(size) }
    }

    pub const fn colour(self, colour: &'static str) -> Type {
        Type { colour, ..self }
    }

    pub const fn centred(self) -> Type {
        Type { anchor: "middle", ..self }
    }

    pub const fn right(self) -> Type {
        Type { anchor: "end", ..self }
    }

    /// From one baseline to the next.
    pub fn leading(self) -> f32 {
        LINE_SPACING * self.size
    }
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f32,
    pub colour: &'static str,
    pub dashed: bool,
}

impl Pen {
    pub const fn new(width: f32, colour: &'static str) -> Pen {
        Pen { width, colour, dashed: false }
    }

    pub const fn dashed(self) -> Pen {
        Pen { dashed: true, ..self }
    }

    fn attributes(self) -> String {
        let Pen { width, colour, dashed } = self;
        let dashes = if dashed {
            let dash = DASH * width + DASH_EXTRA;
            let gap = DASH_GAP * width + DASH_EXTRA;
            format!(r#" stroke-dasharray="{dash:.2} {gap:.2}""#)
        } else {
            String::new()
        };
        format!(r#"stroke="{colour}" stroke-width="{width:.2}" stroke-linecap="round" stroke-linejoin="round"{dashes}"#)
    }
}

/// A drawing in the making. What is drawn later covers what was drawn earlier.
#[derive(Default)]
pub struct Canvas {
    elements: String,
}

impl Canvas {
    /// Several lines, each through its points.
    pub fn lines<L: AsRef<[Point]>>(&mut self, lines: impl IntoIterator<Item = L>, pen: Pen) {
        let mut path = String::new();
        for points in lines {
            path.push('M');
            for (x, y) in points.as_ref() {
                path += &format!("{x:.2} {y:.2} ");
            }
        }
        if !path.is_empty() {
            self.elements += &format!("<path d=\"{path}\" fill=\"none\" {}/>\n", pen.attributes());
        }
    }

    /// Filled squares with these top left corners.
    pub fn squares(&mut self, corners: impl Iterator<Item = Point>, side: f32) {
        let path: String = corners.map(|(x, y)| format!("M{x:.3} {y:.3}h{side:.3}v{side:.3}h-{side:.3}z")).collect();
        self.elements += &format!("<path d=\"{path}\"/>\n");
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, fill: &str, pen: Pen) {
        let stroke = pen.attributes();
        self.elements += &format!("<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\" fill=\"{fill}\" {stroke}/>\n");
    }

    /// One line of text on a baseline. Markup in it stays text.
    pub fn text(&mut self, (x, y): Point, text: &str, Type { font, size, colour, anchor }: Type) {
        let text = font.drawable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let family = font.attributes();
        let style = format!(r#"{family} font-size="{size:.2}" fill="{colour}" text-anchor="{anchor}""#);
        self.elements += &format!("<text x=\"{x:.2}\" y=\"{y:.2}\" {style}>{text}</text>\n");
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

    /// The drawing on a white sheet of this size.
    pub fn svg(&self, (width, height): Point) -> String {
        let size = format!(r#"width="{width}" height="{height}""#);
        let root = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">"#);
        let sheet = format!(r#"<rect {size} fill="{WHITE}"/>"#);
        format!("{root}\n{sheet}\n{}</svg>\n", self.elements)
    }
}
