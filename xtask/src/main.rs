//! `cargo xtask site [FOLDER]` builds the static site, in `target/site` unless told otherwise.
//!
//! It is the page that `amazons serve` embeds, the files of `site/`, and the controller as WebAssembly.
//! `docs/site.md` describes the result.

mod icons;
mod output;
mod version;
mod webassembly;

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use version::Version;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Contents by path, with `/` between folders.
type Files = BTreeMap<String, Vec<u8>>;

/// The files of `site/` whose address must never change: a browser knows an installed app by them.
const UNVERSIONED: [&str; 2] = ["offline.js", "manifest.webmanifest"];

fn main() -> Result {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("no workspace")?;
    let out = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [task] if task == "site" => root.join("target/site"),
        [task, folder] if task == "site" => PathBuf::from(folder),
        _ => return Err("usage: cargo xtask site [FOLDER]".into()),
    };
    build_site(root, &out)?;
    println!("{}", out.display());
    Ok(())
}

fn build_site(root: &Path, out: &Path) -> Result {
    let mut common = page_files()?;
    let page = common.remove(amazons_web::INDEX).ok_or("the page has no index")?;
    let mut unversioned = icons::render(common.get("icon.svg").ok_or("the page has no icon")?)?;
    for entry in fs::read_dir(root.join("site"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let files = if UNVERSIONED.contains(&name.as_str()) { &mut unversioned } else { &mut common };
        files.insert(name, fs::read(entry.path())?);
    }
    let mut groups = BTreeMap::from([("common", common)]);
    for build in &webassembly::BUILDS {
        groups.insert(build.name, build.compile(root)?);
    }
    output::publish(out, &Version::new(&String::from_utf8(page)?, groups)?, &unversioned)
}

fn page_files() -> Result<Files> {
    let mut files = Files::new();
    for path in amazons_web::paths() {
        let content = amazons_web::file(&path).ok_or("no such file")?;
        files.insert(path.into_owned(), content.into_owned());
    }
    Ok(files)
}
