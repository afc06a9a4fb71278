//! Pages that fill from the top, and break when they are full.

use amazons_rules::Position;
use amazons_words::{Language, say};

use crate::{
    Picture,
    canvas::{Canvas, GREY, INK, Pen, Point, Type},
    render,
};

/// 15 mm, which any printer can reach.
pub(crate) const MARGIN: f32 = 42.5;
pub(crate) const BODY: Type = Type::text(10.0);
const FOOTER: f32 = 18.0;

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PaperSize {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

/// A PDF in the making. Each kind of content starts on a new page.
pub struct Booklet {
    pub(crate) language: Language,
    size: Point,
    pages: Vec<Canvas>,
    /// The top of the free part of the last page.
    pub(crate) y: f32,
    /// The heading and the footnote of the current section, which every page of it repeats.
    section: [String; 2],
}

impl Booklet {
    /// A booklet with no pages yet.
    pub fn new(language: Language, paper: PaperSize) -> Booklet {
        let size = if paper == PaperSize::A4 { (595.28, 841.89) } else { (612.0, 792.0) };
        Booklet { language, size, pages: Vec::new(), y: 0.0, section: Default::default() }
    }

    /// The finished document.
    pub fn pdf(&self) -> Vec<u8> {
        render::pdf(
            say!(self.language, "game-name"),
            self.language.code(),
            self.pages.iter().map(|page| page.svg(self.size)),
        )
    }

    pub(crate) fn width(&self) -> f32 {
        self.size.0 - 2.0 * MARGIN
    }

    /// The height that is still free on this page.
    pub(crate) fn room(&self) -> f32 {
        self.size.1 - MARGIN - FOOTER - self.y
    }

    pub(crate) fn canvas(&mut self) -> &mut Canvas {
        self.pages.last_mut().expect("a section has begun")
    }

    pub(crate) fn picture(&self, position: Position) -> Picture {
        Picture::new(position, self.language.letters())
    }

    pub(crate) fn section(&mut self, heading: String, footnote: String) {
        self.section = [heading, footnote];
        self.page();
    }

    pub(crate) fn page(&mut self) {
        let (mut canvas, [heading, footnote]) = (Canvas::default(), &self.section);
        let (right, bottom, small) = (self.size.0 - MARGIN, self.size.1 - MARGIN, Type::text(8.0).colour(GREY));
        canvas.text((MARGIN, MARGIN + 17.0), heading, Type::bold(20.0));
        canvas.text((right, MARGIN + 17.0), &say!(self.language, "game-name"), Type::bold(11.0).colour(GREY).right());
        canvas.lines([[(MARGIN, MARGIN + 26.0), (right, MARGIN + 26.0)]], Pen::new(1.2, INK));
        canvas.text((MARGIN, bottom), footnote, small);
        canvas.text((right, bottom), &(self.pages.len() + 1).to_string(), small.right());
        self.pages.push(canvas);
        self.y = MARGIN + 36.0;
    }

    /// Starts a new page unless `height` is free on this one.
    pub(crate) fn need(&mut self, height: f32) {
        if self.room() + 0.1 < height {
            self.page();
        }
    }

    pub(crate) fn paragraph(&mut self, text: &str, style: Type) {
        self.item("", 0.0, text, style);
    }

    /// A paragraph with a bold mark in its margin. It may run over any number of pages.
    pub(crate) fn item(&mut self, mark: &str, indent: f32, text: &str, style: Type) {
        for (index, line) in style.font.wrap(text, style.size, self.width() - indent).iter().enumerate() {
            self.need(style.leading());
            let baseline = self.y + style.size;
            if index == 0 && !mark.is_empty() {
                self.canvas().text((MARGIN, baseline), mark, Type::bold(style.size));
            }
            self.canvas().text((MARGIN + indent, baseline), line, style);
            self.y += style.leading();
        }
        self.y += 0.4 * style.size;
    }

    pub(crate) fn subheading(&mut self, text: &str) {
        self.need(60.0);
        self.y += 7.0;
        self.paragraph(text, Type::bold(12.5));
    }

    /// Lays `count` tiles out in rows. `draw` gets each one's number, top left corner and size.
    pub(crate) fn tiles(
        &mut self,
        count: usize,
        columns: usize,
        height: f32,
        mut draw: impl FnMut(&mut Canvas, usize, Point, Point),
    ) {
        const GUTTER: f32 = 12.0;
        let pitch = (self.width() + GUTTER) / columns as f32;
        for row in 0..count.div_ceil(columns) {
            self.need(height);
            for index in row * columns..count.min((row + 1) * columns) {
                let corner = (MARGIN + (index % columns) as f32 * pitch, self.y);
                draw(self.canvas(), index, corner, (pitch - GUTTER, height));
            }
            self.y += height;
        }
    }
}
