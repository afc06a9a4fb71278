//! The files that are attached to a release.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{Files, Result, archive, guide, one_file, site};

/// The teacher's guide, in a download and as one of its own. A release's own files must have Latin names.
const GUIDE_IN_DOWNLOAD: &str = "Руководство.html";
const GUIDE: &str = "amazons-guide.ru.html";
const TEXTS: [&str; 5] = ["README.md", "README.ru.md", "CHANGELOG.md", "LICENSE-MIT", "LICENSE-APACHE"];
const FOLDERS: [&str; 2] = ["docs", "bots"];

/// Big Sur is the first for Apple silicon.
const OLDEST_MACOS: (&str, &str) = ("MACOSX_DEPLOYMENT_TARGET", "11.0");
/// Zig links a wheel against this glibc, 2.17, whatever the builder has.
const OLDEST_LINUX: [&str; 3] = ["--zig", "--compatibility", "manylinux2014"];

/// On macOS a double click runs this script, as on Windows it runs the program.
const MAC_LAUNCHER: &str = "Start.command";
const MAC_SCRIPT: &str = "#!/bin/sh\nexec \"$(dirname \"$0\")/amazons\" serve --lan\n";

pub fn site(root: &Path) -> Result<PathBuf> {
    let out = downloads(root)?;
    let site = site::build(root, root.join("target/site"))?;
    fs::copy(site.join(one_file::NAME), out.join(one_file::NAME))?;
    archive::write_zip(&out.join("amazons-site.zip"), &archive::read_folder(&site, "")?)?;
    fs::write(out.join(GUIDE), guide::render(root)?)?;
    Ok(out)
}

pub fn program(root: &Path, target: &str) -> Result<PathBuf> {
    // With the C runtime inside, the program needs no library that a system may lack. macOS has no such choice.
    let static_runtime = format!(r#"target.{target}.rustflags=["-C","target-feature=+crt-static"]"#);
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--release", "--locked", "--package", "amazons", "--target", target]);
    cargo.args(["--config", &static_runtime]);
    run(cargo.env(OLDEST_MACOS.0, OLDEST_MACOS.1).current_dir(root))?;

    let is_for_windows = target.contains("windows");
    let program = if is_for_windows { "amazons.exe" } else { "amazons" };
    let mut files = companions(root)?;
    files.insert(program.to_owned(), fs::read(root.join("target").join(target).join("release").join(program))?);
    if target.contains("apple") {
        files.insert(MAC_LAUNCHER.to_owned(), MAC_SCRIPT.into());
    }
    let name = format!("amazons-{target}");
    let out = downloads(root)?.join(if is_for_windows { format!("{name}.zip") } else { format!("{name}.tar.gz") });
    if is_for_windows {
        // Explorer unpacks a zip into a folder of its name, so it needs none inside.
        archive::write_zip(&out, &files)?;
    } else {
        archive::write_tar_gz(&out, &name, &files, &[program, MAC_LAUNCHER])?;
    }
    Ok(out)
}

pub fn wheel(root: &Path, target: &str) -> Result<PathBuf> {
    let out = downloads(root)?;
    let mut maturin = Command::new("maturin");
    maturin.args(["build", "--release", "--target", target, "--out"]).arg(&out);
    if target.contains("linux") {
        maturin.args(OLDEST_LINUX);
    }
    run(maturin.env(OLDEST_MACOS.0, OLDEST_MACOS.1).current_dir(root))?;
    Ok(out)
}

/// What a download holds besides the program.
fn companions(root: &Path) -> Result<Files> {
    let mut files = Files::from([(GUIDE_IN_DOWNLOAD.to_owned(), guide::render(root)?)]);
    for name in TEXTS {
        files.insert(name.to_owned(), fs::read(root.join(name))?);
    }
    for name in FOLDERS {
        files.extend(archive::read_folder(&root.join(name), &format!("{name}/"))?);
    }
    Ok(files)
}

fn downloads(root: &Path) -> Result<PathBuf> {
    let folder = root.join("target/downloads");
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

fn run(command: &mut Command) -> Result {
    let program = command.get_program().to_string_lossy().into_owned();
    let status = command.status().map_err(|error| format!("{program} cannot be started: {error}"))?;
    if status.success() { Ok(()) } else { Err(format!("{program} failed").into()) }
}
