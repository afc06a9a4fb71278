//! Joins a script with all that it imports, by esbuild. A first visit then loads a third as much of it, in one request.

use std::{fs, path::Path, process::Command};

use crate::{Files, Result};

/// The module of the page that imports all the others.
pub const MAIN: &str = "main.js";

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
/// The oldest browsers that the page runs in.
const TARGETS: &str = "--target=chrome109,firefox115,safari15";

/// The module `entry` of these files as one script. `root` has the `package.json` that names esbuild.
pub fn bundle(root: &Path, files: &Files, entry: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    for (path, content) in files.iter().filter(|(path, _)| path.ends_with(".js")) {
        let file = folder.path().join(path);
        fs::create_dir_all(file.parent().ok_or("no folder")?)?;
        fs::write(file, content)?;
    }
    let output = Command::new(NPM)
        .current_dir(root)
        .args(["exec", "--yes", "--", "esbuild", "--bundle", "--minify", "--format=esm", "--charset=utf8", TARGETS])
        .arg(folder.path().join(entry))
        .output()
        .map_err(|error| format!("the site needs Node.js with npm, for esbuild: {error}"))?;
    if !output.status.success() {
        return Err(format!("esbuild failed on {entry}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}
