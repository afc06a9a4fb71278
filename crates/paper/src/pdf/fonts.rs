//! The fonts of a PDF, each cut down to the glyphs that its pages use.

use std::collections::BTreeMap;

use pdf_writer::{
    Finish, Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use subsetter::GlyphRemapper;

use super::document::Document;
use crate::font::{Font, Glyph};

/// A PDF measures glyphs at this type size.
pub const GLYPH_SPACE: f32 = 1000.0;
/// Says that a glyph's code is its number in the embedded font.
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The width of upright strokes. A PDF must state one, for a reader that substitutes the font.
const STEM_WIDTH: f32 = 90.0;

/// The font's name, in a page's resources too. Six capitals and a plus mark a subset.
pub fn name(font: Font) -> Name<'static> {
    match font {
        Font::Text => Name(b"AMAZON+DejaVuSans"),
        Font::Bold => Name(b"AMAZON+DejaVuSerif-Bold"),
    }
}

#[derive(Default)]
pub struct Fonts {
    subsets: BTreeMap<Font, Subset>,
}

struct Subset {
    codes: GlyphRemapper,
    /// By their codes, which run from 1.
    glyphs: BTreeMap<u16, Glyph>,
}

impl Fonts {
    /// The code that shows this glyph, which is embedded from now on.
    pub fn code(&mut self, font: Font, glyph: Glyph) -> u16 {
        let empty = || Subset { codes: GlyphRemapper::new(), glyphs: BTreeMap::new() };
        let subset = self.subsets.entry(font).or_insert_with(empty);
        let code = subset.codes.remap(glyph.id.0);
        subset.glyphs.entry(code).or_insert(glyph);
        code
    }

    /// Writes the fonts that were used, and returns each one's name and object.
    pub(super) fn embed(self, document: &mut Document) -> Vec<(Name<'static>, Ref)> {
        self.subsets.iter().map(|(&font, subset)| (name(font), subset.embed(font, document))).collect()
    }
}

impl Subset {
    fn embed(&self, font: Font, document: &mut Document) -> Ref {
        let descriptor = self.describe(font, document);
        let glyphs = document.reserve();
        let mut writer = document.pdf.cid_font(glyphs);
        writer.subtype(CidFontType::Type2).base_font(name(font)).system_info(IDENTITY);
        writer.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let unit = font.unit(GLYPH_SPACE);
        writer.widths().consecutive(1, self.glyphs.values().map(|glyph| glyph.advance * unit));
        writer.finish();

        let mut characters = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&code, glyph) in &self.glyphs {
            characters.pair(code, glyph.character);
        }
        let characters = document.add_stream(&characters.finish());

        let id = document.reserve();
        let mut writer = document.pdf.type0_font(id);
        writer.base_font(name(font)).encoding_predefined(Name(b"Identity-H"));
        writer.descendant_font(glyphs).to_unicode(characters);
        id
    }

    /// Writes the outlines, and the measures of the whole font.
    fn describe(&self, font: Font, document: &mut Document) -> Ref {
        let outlines = subsetter::subset(font.data(), 0, &self.codes).expect("the embedded fonts can be subset");
        let outlines = document.add_stream(&outlines);
        let face = font.face();
        let scaled = |length: i16| f32::from(length) * font.unit(GLYPH_SPACE);
        let bounds = face.global_bounding_box();

        let id = document.reserve();
        let mut writer = document.pdf.font_descriptor(id);
        writer.name(name(font)).flags(FontFlags::SYMBOLIC).font_file2(outlines);
        writer.bbox(Rect::new(scaled(bounds.x_min), scaled(bounds.y_min), scaled(bounds.x_max), scaled(bounds.y_max)));
        writer.ascent(scaled(face.ascender())).descent(scaled(face.descender()));
        writer.cap_height(scaled(face.ascender())).italic_angle(0.0).stem_v(STEM_WIDTH);
        id
    }
}
