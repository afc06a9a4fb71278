//! Writes the site into a folder, which may hold earlier versions and other people's files.

use std::{
    fs, io,
    path::{Component, Path},
};

use crate::{
    Files, Result,
    version::{LISTING, Listing, PREFIX, Version},
};

/// Writes the page last and only then removes earlier versions, so that a folder that is being served stays whole.
pub fn publish(out: &Path, version: &Version, unversioned: &Files) -> Result {
    let flat_files = flat_site_files(out);
    let folder = out.join(&version.name);
    // With the listing first, even what an interrupted build leaves is known to be ours.
    write(&folder.join(LISTING), version.listing.as_bytes())?;
    for (path, content) in &version.files {
        write(&folder.join(path), content)?;
    }
    for (path, content) in unversioned {
        write(&out.join(path), content)?;
    }
    write(&out.join(amazons_web::INDEX), version.page.as_bytes())?;

    for path in flat_files.unwrap_or_default() {
        if path != amazons_web::INDEX && !unversioned.contains_key(&path) {
            remove(out, Path::new(&path))?;
        }
    }
    remove_other_versions(out, &version.name)
}

fn write(path: &Path, content: &[u8]) -> Result {
    fs::create_dir_all(path.parent().ok_or("no folder")?)?;
    Ok(fs::write(path, content)?)
}

fn remove_other_versions(out: &Path, current: &str) -> Result {
    for entry in fs::read_dir(out)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with(PREFIX) || name == current || !entry.file_type()?.is_dir() {
            continue;
        }
        let Some(paths) = listed_files(&entry.path()) else { continue };
        for path in paths.iter().map(String::as_str).chain([LISTING]) {
            remove(out, &Path::new(&name).join(path))?;
        }
    }
    Ok(())
}

/// The files of the version in this folder, or nothing if it is no version of ours.
fn listed_files(folder: &Path) -> Option<Vec<String>> {
    let listing: Listing = serde_json::from_slice(&fs::read(folder.join(LISTING)).ok()?).ok()?;
    Some(listing.into_values().flat_map(|group| group.into_keys()).collect())
}

/// The files of a site in the layout of release 0.1, which has no version folder and lists them in its service worker.
fn flat_site_files(out: &Path) -> Option<Vec<String>> {
    const UNLISTED: [&str; 2] = ["print-wasm.js", "print-wasm_bg.wasm"];
    let script = fs::read_to_string(out.join("offline.js")).ok()?;
    let build = script.lines().find_map(|line| line.strip_prefix("const BUILD = ")?.strip_suffix(';'))?;
    let mut build: serde_json::Value = serde_json::from_str(build).ok()?;
    let mut files: Vec<String> = serde_json::from_value(build.get_mut("files")?.take()).ok()?;
    files.extend(UNLISTED.map(String::from));
    Some(files)
}

/// Removes a file below `out`, and the folders that this leaves empty.
fn remove(out: &Path, path: &Path) -> Result {
    if !path.components().all(|part| matches!(part, Component::Normal(_))) {
        return Ok(());
    }
    match fs::remove_file(out.join(path)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
        _ => {}
    }
    for folder in path.ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty()) {
        // This fails for a folder with anything in it, as it should.
        fs::remove_dir(out.join(folder)).ok();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::version::tests::with_script;

    #[test]
    fn a_rebuild_removes_the_earlier_version() -> Result {
        let out = tempfile::tempdir()?;
        let earlier = with_script("one");
        let later = with_script("two");
        for version in [&earlier, &later, &later] {
            publish(out.path(), version, &Files::new())?;
        }
        assert!(!out.path().join(earlier.name).exists());
        assert!(out.path().join(later.name).join("play/main.js").exists());
        Ok(())
    }

    #[test]
    fn a_rebuild_keeps_what_is_not_ours() -> Result {
        let out = tempfile::tempdir()?;
        let earlier = with_script("one");
        publish(out.path(), &earlier, &Files::new())?;
        let among_ours = format!("{}/play/notes.txt", earlier.name);
        let foreign = ["CNAME", "v-0123456789abcdef/notes.txt", "v-2/files.json", &among_ours];
        for path in foreign {
            write(&out.path().join(path), b"[]")?;
        }
        publish(out.path(), &with_script("two"), &Files::new())?;
        for path in foreign {
            assert!(out.path().join(path).exists(), "{path}");
        }
        Ok(())
    }

    #[test]
    fn a_flat_site_is_replaced() -> Result {
        let parent = tempfile::tempdir()?;
        let out = parent.path().join("site");
        let script = r#"const BUILD = {"version":"1","files":["index.html","lib/dom.js","../outside"]};"#;
        write(&out.join("offline.js"), script.as_bytes())?;
        for path in ["lib/dom.js", "print-wasm.js", "../outside"] {
            write(&out.join(path), b"")?;
        }
        publish(&out, &with_script("one"), &Files::new())?;
        assert!(!out.join("shared").exists());
        assert!(!out.join("print-wasm.js").exists());
        assert!(out.join("index.html").exists());
        assert!(out.join("../outside").exists());
        Ok(())
    }
}
