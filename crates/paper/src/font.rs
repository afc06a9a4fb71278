//! The two embedded fonts, and the measuring, kerning and wrapping of text in them.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Font {
    Text,
    Bold,
}

/// One character of a line, in the font's own units. Lines run from left to right, and letters are not joined.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub character: char,
    pub id: GlyphId,
    /// What is added to the space after the glyph before.
    pub kerning: f32,
    pub advance: f32,
}

/// XML forbids this character and the next. Those after them are left out too.
const FIRST_UNWRITABLE: char = '\u{fffe}';
/// The glyph that a font shows for a character that it lacks.
const MISSING_GLYPH: GlyphId = GlyphId(0);

impl Font {
    pub fn data(self) -> &'static [u8] {
        match self {
            Font::Text => dejavu::sans::regular(),
            Font::Bold => dejavu::serif::bold(),
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        static TEXT: LazyLock<Face<'static>> = LazyLock::new(|| Font::Text.parse());
        static BOLD: LazyLock<Face<'static>> = LazyLock::new(|| Font::Bold.parse());
        match self {
            Font::Text => &TEXT,
            Font::Bold => &BOLD,
        }
    }

    fn parse(self) -> Face<'static> {
        Face::parse(self.data(), 0).expect("the embedded fonts are sound")
    }

    /// A text with a plain space for any white space, and a question mark for each character that cannot be drawn.
    pub fn drawable(self, text: &str) -> String {
        let substitute = |c: char| match c {
            c if c.is_whitespace() => ' ',
            c if self.can_draw(c) => c,
            _ => '?',
        };
        text.chars().map(substitute).collect()
    }

    fn can_draw(self, c: char) -> bool {
        let has_glyph = self.face().glyph_index(c).is_some_and(|glyph| glyph != MISSING_GLYPH);
        has_glyph && !c.is_control() && c < FIRST_UNWRITABLE
    }

    /// The width of a text on one line, without kerning.
    pub fn width(self, text: &str, size: f32) -> f32 {
        let font_units: f32 = text.chars().map(|c| self.advance(c)).sum();
        font_units * size / f32::from(self.face().units_per_em())
    }

    /// The width of a text as it is set.
    pub fn kerned_width(self, text: &str, size: f32) -> f32 {
        self.glyphs(text).map(|glyph| glyph.kerning + glyph.advance).sum::<f32>() * self.unit(size)
    }

    /// The length of one of the font's own units at this type size.
    pub fn unit(self, size: f32) -> f32 {
        size / f32::from(self.face().units_per_em())
    }

    /// The glyphs of a [drawable](Font::drawable) text.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = Glyph> {
        let mut previous = None;
        text.chars().filter_map(move |character| {
            let id = self.face().glyph_index(character)?;
            let kerning = previous.replace(id).and_then(|left| self.kerning(left, id)).map_or(0.0, f32::from);
            Some(Glyph { character, id, kerning, advance: self.advance(character) })
        })
    }

    fn kerning(self, left: GlyphId, right: GlyphId) -> Option<i16> {
        self.face().tables().kern?.subtables.into_iter().find_map(|pairs| pairs.glyphs_kerning(left, right))
    }

    /// The width of a character, in the font's own units.
    fn advance(self, c: char) -> f32 {
        let face = self.face();
        let Some(glyph) = face.glyph_index(c) else { return 0.0 };
        face.glyph_hor_advance(glyph).map_or(0.0, f32::from)
    }

    /// Lines of at most `width`. A word that is longer than that is broken.
    pub fn wrap(self, text: &str, size: f32, width: f32) -> Vec<String> {
        let mut wrapper = Wrapper { font: self, size, width, lines: Vec::new(), line: String::new(), used: 0.0 };
        for paragraph in text.lines() {
            for word in self.drawable(paragraph).split_whitespace() {
                wrapper.add_word(word);
            }
            wrapper.end_line();
        }
        wrapper.lines
    }
}

/// Fills lines with words, each line as full as it can be.
struct Wrapper {
    font: Font,
    size: f32,
    width: f32,
    /// The lines that are finished.
    lines: Vec<String>,
    /// The line that is being filled, and its width so far.
    line: String,
    used: f32,
}

impl Wrapper {
    fn add_word(&mut self, word: &str) {
        let spaced = if self.line.is_empty() { word.to_owned() } else { format!(" {word}") };
        if self.has_room_for(self.font.width(&spaced, self.size)) {
            spaced.chars().for_each(|c| self.push(c));
            return;
        }
        if !self.line.is_empty() {
            self.end_line();
        }
        // The word starts a line, and is broken wherever even a whole line is too short.
        for c in word.chars() {
            if !self.has_room_for(self.char_width(c)) {
                self.end_line();
            }
            self.push(c);
        }
    }

    fn has_room_for(&self, width: f32) -> bool {
        self.used + width <= self.width
    }

    fn char_width(&self, c: char) -> f32 {
        self.font.width(&c.to_string(), self.size)
    }

    fn push(&mut self, c: char) {
        self.line.push(c);
        self.used += self.char_width(c);
    }

    fn end_line(&mut self) {
        self.lines.push(std::mem::take(&mut self.line));
        self.used = 0.0;
    }
}

/// Whether a text can be printed with no question mark in place of a character.
pub fn can_print(text: &str) -> bool {
    [Font::Text, Font::Bold].into_iter().all(|font| text.chars().all(|c| c.is_whitespace() || font.can_draw(c)))
}
