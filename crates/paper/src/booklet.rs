//! Pages that fill from the top, and break when they are full.

use amazons_rules::Position;
use amazons_words::{Language, say};

use crate::{
    canvas::{Canvas, GREY, INK, Pen, Point, Type},
    pdf,
    picture::Picture,
    preview,
};

/// 15 mm, which any printer can reach.
pub(crate) const MARGIN: f32 = 42.5;
pub(crate) const BODY: Type = Type::text(10.0);
/// For instructions and captions.
pub(crate) const SMALL: Type = Type::text(9.0);

const HEADING: Type = Type::bold(20.0);
const GAME_NAME: Type = Type::bold(11.0).colour(GREY).right();
const SUBHEADING: Type = Type::bold(12.5);
const FOOTNOTE: Type = Type::text(8.0).colour(GREY);
const HEADER_RULE: Pen = Pen::new(1.2, INK);
const NAME_LINE: Pen = Pen::new(0.5, GREY);
const NAME_LINE_LENGTH: f32 = 190.0;
/// What the heading must leave free: for that line and its word, or for the name of the game.
const NAME_ROOM: f32 = 235.0;
const GAME_NAME_ROOM: f32 = 80.0;
/// Between the word for "name" and its line.
const NAME_GAP: f32 = 6.0;

/// From the top of the page: the baseline of the heading, the rule below it, and the top of the content.
const HEADING_BASELINE: f32 = MARGIN + 17.0;
const HEADER_RULE_Y: f32 = MARGIN + 26.0;
const CONTENT_TOP: f32 = MARGIN + 36.0;
/// The height that is kept above the bottom margin for the footnote and the page number.
const FOOTER: f32 = 18.0;
/// By how much content may be too high and still fit, so that rounding cannot push a last row to a new page.
const ROUNDING_SLACK: f32 = 0.1;
/// The space after a paragraph, as a share of its type size.
const PARAGRAPH_SPACING: f32 = 0.4;
const SPACE_ABOVE_SUBHEADING: f32 = 7.0;
/// The height that a subheading needs, so that some of its text follows on the same page.
const SUBHEADING_ROOM: f32 = 60.0;
/// The space between two tiles of a row.
const GUTTER: f32 = 12.0;

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PaperSize {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8½ × 11 inches.
    Letter,
}

impl PaperSize {
    /// The width and the height in points.
    fn points(self) -> Point {
        match self {
            PaperSize::A4 => (595.28, 841.89),
            PaperSize::Letter => (612.0, 792.0),
        }
    }
}

/// What every page of one kind of content repeats.
#[derive(Default)]
struct Section {
    heading: String,
    footnote: String,
    /// Whether a child signs it.
    has_name_line: bool,
}

/// A PDF in the making. Each kind of content starts on a new page.
pub struct Booklet {
    pub(crate) language: Language,
    page_width: f32,
    page_height: f32,
    pages: Vec<Canvas>,
    /// The top of the free part of the last page.
    pub(crate) y: f32,
    section: Section,
}

impl Booklet {
    /// A booklet with no pages yet.
    pub fn new(language: Language, paper: PaperSize) -> Booklet {
        let (page_width, page_height) = paper.points();
        Booklet { language, page_width, page_height, pages: Vec::new(), y: 0.0, section: Section::default() }
    }

    /// The finished document.
    pub fn pdf(&self) -> Vec<u8> {
        let title = say!(self.language, "game-name");
        pdf::write(&title, self.language.code(), &self.pages, (self.page_width, self.page_height))
    }

    /// The first pages side by side, as PNG.
    pub fn preview(&self) -> Vec<u8> {
        let size = (self.page_width, self.page_height);
        preview::png(&self.pages, size)
    }

    /// The width between the margins.
    pub(crate) fn width(&self) -> f32 {
        self.page_width - 2.0 * MARGIN
    }

    /// The height that is still free on this page.
    pub(crate) fn room(&self) -> f32 {
        self.page_height - MARGIN - FOOTER - self.y
    }

    /// The height that is free on a new one.
    pub(crate) fn whole_room(&self) -> f32 {
        self.page_height - MARGIN - FOOTER - CONTENT_TOP
    }

    /// Starts a page with no header and no footer. Returns the height between its margins.
    pub(crate) fn blank_page(&mut self) -> f32 {
        self.pages.push(Canvas::default());
        self.page_height - 2.0 * MARGIN
    }

    /// The last page.
    pub(crate) fn canvas(&mut self) -> &mut Canvas {
        self.pages.last_mut().expect("a section has begun")
    }

    pub(crate) fn picture(&self, position: Position) -> Picture {
        Picture::new(position, self.language.letters())
    }

    /// Starts a section on a new page.
    pub(crate) fn section(&mut self, heading: String, footnote: String) {
        self.section = Section { heading, footnote, has_name_line: false };
        self.page();
    }

    /// Starts a section whose every page has a line for a name.
    pub(crate) fn handout(&mut self, heading: String, footnote: String) {
        self.section = Section { heading, footnote, has_name_line: true };
        self.page();
    }

    /// Starts a new page, with its header and its footer.
    pub(crate) fn page(&mut self) {
        let right = self.page_width - MARGIN;
        let bottom = self.page_height - MARGIN;
        let page_number = self.pages.len() + 1;
        let heading_room = self.width() - if self.section.has_name_line { NAME_ROOM } else { GAME_NAME_ROOM };
        let mut canvas = Canvas::default();
        canvas.text(
            (MARGIN, HEADING_BASELINE),
            &self.section.heading,
            HEADING.fitted(&self.section.heading, heading_room),
        );
        let game_name = say!(self.language, "game-name");
        if self.section.has_name_line {
            let line_start = right - NAME_LINE_LENGTH;
            canvas.text((line_start - NAME_GAP, HEADING_BASELINE), &say!(self.language, "print-name"), BODY.right());
            canvas.lines([[(line_start, HEADING_BASELINE), (right, HEADING_BASELINE)]], NAME_LINE);
            canvas.text((self.page_width / 2.0, bottom), &game_name, FOOTNOTE.centred());
        } else {
            canvas.text((right, HEADING_BASELINE), &game_name, GAME_NAME);
        }
        canvas.lines([[(MARGIN, HEADER_RULE_Y), (right, HEADER_RULE_Y)]], HEADER_RULE);
        canvas.text((MARGIN, bottom), &self.section.footnote, FOOTNOTE);
        canvas.text((right, bottom), &page_number.to_string(), FOOTNOTE.right());
        self.pages.push(canvas);
        self.y = CONTENT_TOP;
    }

    /// Starts a new page unless `height` is free on this one.
    pub(crate) fn need(&mut self, height: f32) {
        if self.room() + ROUNDING_SLACK < height {
            self.page();
        }
    }

    pub(crate) fn paragraph(&mut self, text: &str, style: Type) {
        self.item("", 0.0, text, style);
    }

    /// A paragraph with a bold mark in its margin. It may run over any number of pages.
    pub(crate) fn item(&mut self, mark: &str, indent: f32, text: &str, style: Type) {
        let lines = style.font.wrap(text, style.size, self.width() - indent);
        for (index, line) in lines.iter().enumerate() {
            self.need(style.leading());
            let baseline = self.y + style.size;
            if index == 0 && !mark.is_empty() {
                self.canvas().text((MARGIN, baseline), mark, Type::bold(style.size));
            }
            self.canvas().text((MARGIN + indent, baseline), line, style);
            self.y += style.leading();
        }
        self.y += PARAGRAPH_SPACING * style.size;
    }

    pub(crate) fn subheading(&mut self, text: &str) {
        self.need(SUBHEADING_ROOM);
        self.y += SPACE_ABOVE_SUBHEADING;
        self.paragraph(text, SUBHEADING);
    }

    /// The width of each of so many tiles in a row.
    pub(crate) fn tile_width(&self, columns: usize) -> f32 {
        (self.width() + GUTTER) / columns as f32 - GUTTER
    }

    /// Lays `count` tiles out in rows. `draw` gets each one's number, top left corner and size.
    pub(crate) fn tiles(
        &mut self,
        count: usize,
        columns: usize,
        height: f32,
        mut draw: impl FnMut(&mut Canvas, usize, Point, Point),
    ) {
        let tile_size = (self.tile_width(columns), height);
        // From the left edge of one tile to that of the next.
        let pitch = tile_size.0 + GUTTER;
        for row_start in (0..count).step_by(columns) {
            self.need(height);
            let row_end = count.min(row_start + columns);
            for (column, index) in (row_start..row_end).enumerate() {
                let corner = (MARGIN + column as f32 * pitch, self.y);
                draw(self.canvas(), index, corner, tile_size);
            }
            self.y += height;
        }
    }
}
