//! SVG to PNG and PDF, with the embedded fonts alone.

use std::sync::{Arc, LazyLock};

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Tree, fontdb},
};

use crate::font::Font;

static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
    let mut fonts = fontdb::Database::new();
    for font in Font::ALL {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(font.data())));
    }
    Arc::new(fonts)
});

fn parse(svg: &str) -> Tree {
    let options = Options { fontdb: FONTS.clone(), ..Options::default() };
    Tree::from_str(svg, &options).expect("the canvas writes valid SVG")
}

/// A picture with `scale` pixels to each unit of the SVG.
pub fn png(svg: &str, scale: f32) -> Vec<u8> {
    let tree = parse(svg);
    let width = tree.size().width() * scale;
    let height = tree.size().height() * scale;
    let mut pixels = Pixmap::new(width as u32, height as u32).expect("a board is not empty");
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().expect("memory takes any picture")
}

/// A document with one page for each SVG, of that SVG's size.
pub fn pdf(title: String, language: &str, pages: impl Iterator<Item = String>) -> Vec<u8> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title).language(language.to_owned()));
    for tree in pages.map(|svg| parse(&svg)) {
        let size = Size::from_wh(tree.size().width(), tree.size().height()).expect("a page is not empty");
        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.finish();
        page.finish();
    }
    document.finish().expect("the embedded fonts can be subset")
}
