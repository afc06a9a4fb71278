//! The browser page, built into the program. It is plain ES modules and CSS in `page/`, with a folder for each screen.
//!
//! ```
//! assert!(amazons_web::paths().any(|path| path == amazons_web::INDEX));
//! assert!(amazons_web::file("play/screen.js").is_some());
//! ```

use std::borrow::Cow;

/// The path of the page itself.
pub const INDEX: &str = "index.html";

#[derive(rust_embed::Embed)]
#[folder = "page/"]
struct Files;

/// The content of the file with this path.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    Files::get(path).map(|file| file.data)
}

/// The path of every file.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Files::iter()
}
