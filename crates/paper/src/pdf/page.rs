//! The drawing operators of one page.

use pdf_writer::{
    Content, Str,
    types::{LineCapStyle, LineJoinStyle},
};

use super::fonts::{self, Fonts, GLYPH_SPACE};
use crate::canvas::{Canvas, Pen, Point, Shade, Shape, Type};

/// How far the control points of a Bézier quarter circle are from its ends, as a share of the radius.
const KAPPA: f32 = 0.552_284_8;

pub fn content(canvas: &Canvas, page_height: f32, fonts: &mut Fonts) -> Vec<u8> {
    let mut content = Content::new();
    // A PDF measures upwards, and a canvas downwards.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, page_height]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    for shape in &canvas.shapes {
        draw(&mut content, shape, fonts);
    }
    content.finish().into_vec()
}

fn draw(content: &mut Content, shape: &Shape, fonts: &mut Fonts) {
    match *shape {
        Shape::Lines { ref lines, pen } => {
            take_pen(content, pen);
            for (&(x, y), rest) in lines.iter().filter_map(|points| points.split_first()) {
                content.move_to(x, y);
                for &(x, y) in rest {
                    content.line_to(x, y);
                }
            }
            content.stroke();
        }
        Shape::Rectangles { ref corners, size: (width, height), fill } => {
            content.set_fill_gray(lightness(fill));
            for &(x, y) in corners {
                content.rect(x, y, width, height);
            }
            content.fill_nonzero();
        }
        Shape::Circle { centre, radius, fill, pen } => {
            take_pen(content, pen);
            content.set_fill_gray(lightness(fill));
            trace_circle(content, centre, radius);
            content.close_fill_nonzero_and_stroke();
        }
        Shape::Text { point, ref text, style } => show(content, point, text, style, fonts),
    }
}

fn lightness(Shade(level): Shade) -> f32 {
    f32::from(level) / f32::from(u8::MAX)
}

fn take_pen(content: &mut Content, pen: Pen) {
    content.set_stroke_gray(lightness(pen.colour)).set_line_width(pen.width);
    content.set_dash_pattern(pen.dashes().into_iter().flatten(), 0.0);
}

fn trace_circle(content: &mut Content, (x, y): Point, radius: f32) {
    let handle = KAPPA * radius;
    content.move_to(x + radius, y);
    content.cubic_to(x + radius, y + handle, x + handle, y + radius, x, y + radius);
    content.cubic_to(x - handle, y + radius, x - radius, y + handle, x - radius, y);
    content.cubic_to(x - radius, y - handle, x - handle, y - radius, x, y - radius);
    content.cubic_to(x + handle, y - radius, x + radius, y - handle, x + radius, y);
}

fn show(content: &mut Content, (x, y): Point, text: &str, style: Type, fonts: &mut Fonts) {
    content.set_fill_gray(lightness(style.colour));
    content.begin_text().set_font(fonts::name(style.font), style.size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, style.left_edge(x, text), y]);
    let mut positioned = content.show_positioned();
    let mut items = positioned.items();
    // The codes since the last kerned pair.
    let mut run = Vec::new();
    for glyph in style.font.glyphs(text) {
        if glyph.kerning != 0.0 {
            items.show(Str(&run)).adjust(-glyph.kerning * style.font.unit(GLYPH_SPACE));
            run.clear();
        }
        run.extend(fonts.code(style.font, glyph).to_be_bytes());
    }
    items.show(Str(&run));
    drop(items);
    drop(positioned);
    content.end_text();
}
