//! A canvas as SVG.

use crate::{
    canvas::{Anchor, Canvas, Pen, Point, Shade, Shape, Type, WHITE},
    font::Font,
};

/// The drawing on a white sheet of this size.
pub fn write(canvas: &Canvas, (width, height): Point) -> String {
    let size = format!(r#"width="{width}" height="{height}""#);
    let root = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">"#);
    let sheet = format!(r#"<rect {size} fill="{}"/>"#, colour(WHITE));
    let elements: String = canvas.shapes.iter().map(|shape| element(shape) + "\n").collect();
    format!("{root}\n{sheet}\n{elements}</svg>\n")
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Lines { lines, pen } => {
            let path: String = lines.iter().map(|points| subpath(points)).collect();
            format!(r#"<path d="{path}" fill="none" {}/>"#, stroke(*pen))
        }
        Shape::Rectangles { corners, size: (width, height), fill } => {
            let square = |(x, y): &Point| format!("M{x:.3} {y:.3}h{width:.3}v{height:.3}h-{width:.3}z");
            format!(r#"<path d="{}" fill="{}"/>"#, corners.iter().map(square).collect::<String>(), colour(*fill))
        }
        Shape::Circle { centre: (x, y), radius, fill, pen } => {
            format!(r#"<circle cx="{x:.2}" cy="{y:.2}" r="{radius:.2}" fill="{}" {}/>"#, colour(*fill), stroke(*pen))
        }
        Shape::Text { point: (x, y), text, style } => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            format!(r#"<text x="{x:.2}" y="{y:.2}" {}>{text}</text>"#, setting(*style))
        }
    }
}

fn subpath(points: &[Point]) -> String {
    let coordinates: String = points.iter().map(|(x, y)| format!("{x:.2} {y:.2} ")).collect();
    format!("M{coordinates}")
}

/// With one hexadecimal digit to a channel, which is enough for every shade in use.
fn colour(Shade(level): Shade) -> String {
    format!("#{0:x}{0:x}{0:x}", level >> 4)
}

fn stroke(pen: Pen) -> String {
    let dashes =
        pen.dashes().map_or_else(String::new, |[dash, gap]| format!(r#" stroke-dasharray="{dash:.2} {gap:.2}""#));
    let ends = r#"stroke-linecap="round" stroke-linejoin="round""#;
    format!(r#"stroke="{}" stroke-width="{:.2}" {ends}{dashes}"#, colour(pen.colour), pen.width)
}

fn setting(style: Type) -> String {
    let family = match style.font {
        Font::Text => r#"font-family="DejaVu Sans, sans-serif""#,
        Font::Bold => r#"font-family="DejaVu Serif, serif" font-weight="bold""#,
    };
    let anchor = match style.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    format!(r#"{family} font-size="{:.2}" fill="{}" text-anchor="{anchor}""#, style.size, colour(style.colour))
}
