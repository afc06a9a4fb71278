//! The browser page, built into the program. It is plain ES modules and CSS in `page/`, with a folder for each screen.
//!
//! ```
//! assert!(amazons_web::paths().any(|path| path == amazons_web::INDEX));
//! assert!(amazons_web::file("screens/play/view.js").is_some());
//! ```

use include_dir::{Dir, DirEntry, include_dir};

/// The path of the page itself.
pub const INDEX: &str = "index.html";

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// The content of the file with this path.
pub fn file(path: &str) -> Option<&'static [u8]> {
    PAGE.get_file(path).map(|file| file.contents())
}

/// The path of every file, with `/` between folders.
pub fn paths() -> impl Iterator<Item = &'static str> {
    paths_below(&PAGE).into_iter()
}

fn paths_below(folder: &Dir<'static>) -> Vec<&'static str> {
    let paths = |entry: &DirEntry<'static>| match entry {
        DirEntry::Dir(inner) => paths_below(inner),
        DirEntry::File(file) => Vec::from_iter(file.path().to_str()),
    };
    folder.entries().iter().flat_map(paths).collect()
}
