//! Shapes and text, written as SVG. Lengths are points, from the top left.

use crate::font::Font;

pub type Point = (f32, f32);

pub const INK: &str = "#000";
pub const GREY: &str = "#666";
pub const FAINT: &str = "#aaa";
pub const WHITE: &str = "#fff";

/// How a text is set.
#[derive(Clone, Copy)]
pub struct Type {
    pub font: Font,
    pub size: f32,
    pub colour: &'static str,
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
        1.36 * self.size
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
            format!(r#" stroke-dasharray="{:.2} {:.2}""#, 1.5 * width + 0.8, 2.5 * width + 0.8)
        } else {
            String::new()
        };
        format!(r#"stroke="{colour}" stroke-width="{width:.2}" stroke-linecap="round" stroke-linejoin="round"{dashes}"#)
    }
}

#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    /// Several lines, each through its points.
    pub fn lines<L: AsRef<[Point]>>(&mut self, lines: impl IntoIterator<Item = L>, pen: Pen) {
        let line = |points: L| {
            format!("M{}", points.as_ref().iter().map(|(x, y)| format!("{x:.2} {y:.2} ")).collect::<String>())
        };
        let path: String = lines.into_iter().map(line).collect();
        if !path.is_empty() {
            self.0 += &format!("<path d=\"{path}\" fill=\"none\" {}/>\n", pen.attributes());
        }
    }

    /// Filled squares with these top left corners.
    pub fn squares(&mut self, corners: impl Iterator<Item = Point>, side: f32) {
        let path: String = corners.map(|(x, y)| format!("M{x:.3} {y:.3}h{side:.3}v{side:.3}h-{side:.3}z")).collect();
        self.0 += &format!("<path d=\"{path}\"/>\n");
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, fill: &str, pen: Pen) {
        self.0 +=
            &format!("<circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\" fill=\"{fill}\" {}/>\n", pen.attributes());
    }

    /// One line of text on a baseline. Markup in it stays text.
    pub fn text(&mut self, (x, y): Point, text: &str, Type { font, size, colour, anchor }: Type) {
        let text = font.drawable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.0 += &format!(
            "<text x=\"{x:.2}\" y=\"{y:.2}\" {} font-size=\"{size:.2}\" fill=\"{colour}\" text-anchor=\"{anchor}\">{text}</text>\n",
            font.attributes()
        );
    }

    /// Capitals or digits, centred on a point.
    pub fn symbol(&mut self, (x, y): Point, text: &str, style: Type) {
        self.text((x, y + 0.365 * style.size), text, style.centred());
    }

    /// Wrapped text below a point. Returns its height.
    pub fn wrapped(&mut self, (x, y): Point, width: f32, text: &str, style: Type) -> f32 {
        let lines = style.font.wrap(text, style.size, width);
        for (index, line) in lines.iter().enumerate() {
            self.text((x, y + style.size + index as f32 * style.leading()), line, style);
        }
        lines.len() as f32 * style.leading()
    }

    pub fn svg(&self, (width, height): Point) -> String {
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{WHITE}\"/>\n{}</svg>\n",
            self.0
        )
    }
}
