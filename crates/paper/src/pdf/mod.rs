//! Canvases as the pages of a PDF, whose text can be searched and copied.

mod document;
mod fonts;
mod page;

use pdf_writer::{Finish, Rect, Ref, TextStr};

use crate::canvas::{Canvas, Point};
use document::Document;
use fonts::Fonts;

/// A document with one page for each canvas.
pub fn write(title: &str, language: &str, pages: &[Canvas], (width, height): Point) -> Vec<u8> {
    let mut document = Document::new();
    let mut fonts = Fonts::default();
    let contents: Vec<Ref> =
        pages.iter().map(|canvas| document.add_stream(&page::content(canvas, height, &mut fonts))).collect();
    let fonts = fonts.embed(&mut document);

    let tree = document.reserve();
    let mut kids = Vec::new();
    for content in contents {
        let id = document.reserve();
        let mut page = document.pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        page.resources().fonts().pairs(fonts.iter().copied());
        page.finish();
        kids.push(id);
    }
    document.pdf.pages(tree).count(kids.len() as i32).kids(kids);

    let catalog = document.reserve();
    document.pdf.catalog(catalog).pages(tree).lang(TextStr(language));
    let information = document.reserve();
    document.pdf.document_info(information).title(TextStr(title));
    document.pdf.finish()
}
