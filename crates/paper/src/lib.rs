//! One drawing of a board, for SVG, PNG and PDF, and the pages that are built from it.
//!
//! Everything is drawn in black and greys for a school printer, and the same input gives the same bytes.
//!
//! ```
//! use amazons_paper::{Booklet, PaperSize};
//! use amazons_rules::Position;
//! use amazons_words::Language;
//!
//! let mut booklet = Booklet::new(Language::Russian, PaperSize::A4);
//! booklet.rules(&Position::paper());
//! booklet.board(&Position::paper());
//! assert!(booklet.pdf().starts_with(b"%PDF"));
//! ```

mod booklet;
mod canvas;
mod font;
mod pages;
mod pdf;
mod picture;
mod png;
mod preview;
mod svg;

pub use booklet::{Booklet, PaperSize};
pub use font::can_print;
pub use pages::{Diploma, Reason, Table, Worksheet};
pub use picture::Picture;
