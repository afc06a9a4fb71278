//! The browser page, built into the program. It is plain ES modules and CSS in `page/`, with a folder for each screen.
//!
//! Each folder imports only from those below it:
//!
//! | Folder | Has |
//! |---|---|
//! | `main.js`, `frame/` | The start, the tabs, keys, history and links |
//! | `screens/` | For each screen, a controller that owns its state and a view that is a function of it |
//! | `ui/`, `rooms/` | Parts that several screens show; the client of the server's rooms |
//! | `board/` | The board |
//! | `session/` | A game or a lesson on a board: its requests in order, its clock and the engine's job |
//! | `library/` | All that is stored |
//! | `lib/` | Calls, words, and `h` and `patch`, which make the page match a view |
//!
//! Any change calls `redraw()`, and the whole page is patched once. A scene lists its legal moves, so choosing an amazon
//! and stepping need no call. A game on the server is an ordinary session, opened anew from each of the server's views.
//!
//! ```
//! assert!(amazons_web::paths().any(|path| path == amazons_web::INDEX));
//! assert!(amazons_web::file(amazons_web::INDEX).is_some());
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
