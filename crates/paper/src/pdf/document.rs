//! A PDF in the making.

use pdf_writer::{Filter, Pdf, Ref};

/// zlib's usual balance of size and time.
const COMPRESSION: u8 = 6;

/// A file in the making, and the numbers of its objects.
pub struct Document {
    pub pdf: Pdf,
    next: Ref,
}

impl Document {
    pub fn new() -> Document {
        Document { pdf: Pdf::new(), next: Ref::new(1) }
    }

    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn add_stream(&mut self, data: &[u8]) -> Ref {
        let id = self.reserve();
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(data, COMPRESSION);
        self.pdf.stream(id, &compressed).filter(Filter::FlateDecode);
        id
    }
}
