//! The two embedded fonts, and the measuring and wrapping that SVG does not do by itself.

use std::sync::LazyLock;

use ttf_parser::Face;

#[derive(Clone, Copy, PartialEq)]
pub enum Font {
    Text,
    Bold,
}

static FACES: LazyLock<[Face<'static>; 2]> =
    LazyLock::new(|| Font::ALL.map(|font| Face::parse(font.data(), 0).expect("the embedded fonts are sound")));

impl Font {
    pub const ALL: [Font; 2] = [Font::Text, Font::Bold];

    pub fn data(self) -> &'static [u8] {
        if self == Font::Text { dejavu::sans::regular() } else { dejavu::serif::bold() }
    }

    pub fn attributes(self) -> &'static str {
        if self == Font::Text {
            r#"font-family="DejaVu Sans, sans-serif""#
        } else {
            r#"font-family="DejaVu Serif, serif" font-weight="bold""#
        }
    }

    /// A text with a question mark for each character that the font cannot draw.
    pub fn drawable(self, text: &str) -> String {
        let known = |c: char| !c.is_control() && FACES[self as usize].glyph_index(c).is_some_and(|glyph| glyph.0 != 0);
        text.chars()
            .map(|c| {
                if c.is_whitespace() {
                    ' '
                } else if known(c) && c < '\u{fffe}' {
                    c
                } else {
                    '?'
                }
            })
            .collect()
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        let face = &FACES[self as usize];
        let advance = |c| face.glyph_index(c).and_then(|glyph| face.glyph_hor_advance(glyph)).map_or(0.0, f32::from);
        text.chars().map(advance).sum::<f32>() * size / f32::from(face.units_per_em())
    }

    /// Lines of at most `width`. A word that is longer than that is broken.
    pub fn wrap(self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in self.drawable(paragraph).split(' ').filter(|word| !word.is_empty()) {
                let spaced = if line.is_empty() { word.to_owned() } else { format!(" {word}") };
                let fits = used + self.width(&spaced, size) <= width;
                if !fits && !line.is_empty() {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                for c in if fits { &spaced } else { word }.chars() {
                    let advance = self.width(c.encode_utf8(&mut [0; 4]), size);
                    if !fits && used + advance > width {
                        lines.push(std::mem::take(&mut line));
                        used = 0.0;
                    }
                    line.push(c);
                    used += advance;
                }
            }
            lines.push(line);
        }
        lines
    }
}
