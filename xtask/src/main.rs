//! What is built besides the program: the static site, and the files of a release.
//! `docs/hosting.md` and `docs/developing.md` describe them.

mod archive;
mod bundle;
mod guide;
mod icons;
mod one_file;
mod output;
mod release;
mod site;
mod version;
mod webassembly;

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Contents by path, with `/` between folders.
type Files = BTreeMap<String, Vec<u8>>;

const USAGE: &str = "usage:
  cargo xtask site [FOLDER]             the static site and amazons.html, in target/site unless told otherwise
  cargo xtask release site              amazons.html, the site as a zip, and the teacher's guide
  cargo xtask release program TARGET    the program's download for a Rust target
  cargo xtask release wheel TARGET      the Python wheel for one; it needs maturin, and for Linux maturin[zig]
A release's files go to target/downloads.";

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(result) => {
            println!("{}", result.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns the file or the folder that was written.
fn run(arguments: &[&str]) -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("no workspace")?;
    match *arguments {
        ["site"] => site::build(root, root.join("target/site")),
        ["site", folder] => site::build(root, PathBuf::from(folder)),
        ["release", "site"] => release::site(root),
        ["release", "program", target] => release::program(root, target),
        ["release", "wheel", target] => release::wheel(root, target),
        _ => Err(USAGE.into()),
    }
}
