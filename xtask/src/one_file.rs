//! The whole app in one file, which a browser opens from a disk.
//!
//! Such a page may load no other file, so each becomes a `data:` address. The page's modules find each other
//! through an import map. A worker has none, so its imports are written into it. WebAssembly is gzipped.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::{Files, Result, archive, version::HEAD_PLACE};

pub const NAME: &str = "amazons.html";
/// The part of `site/` that only this file needs.
pub const OWN_FOLDER: &str = "file/";

/// What an e-mail can still carry.
const MAX_BYTES: usize = 15_000_000;
const WORKER: &str = "file/worker.js";
/// What stands before a relative path in a module, in a style sheet and in the page.
const IMPORT: &str = "from \"";
const STYLE_URL: &str = "url(\"";
const PAGE_LINKS: [&str; 2] = ["href=\"", "src=\""];

/// `site_url` is where the links that it makes lead, or empty.
pub fn write(page: &str, mut files: Files, site_url: &str) -> Result<String> {
    let assets = files.remove("file/assets.js").ok_or("the site has no file/assets.js")?;
    files.insert("lib/assets.js".to_owned(), assets);

    let mut imports = BTreeMap::new();
    let mut embedded = BTreeMap::from([(WORKER, inlined(&files, WORKER, IMPORT)?)]);
    for (path, content) in &files {
        if path.ends_with(".wasm") {
            embedded.insert(path, data_url("module.gz", &archive::gzip(content)?));
        } else if path.starts_with("art/") || path.ends_with("-wasm.js") {
            embedded.insert(path, data_url(path, content));
        } else if path.ends_with(".js") {
            imports.insert(path, mapped_module(&files, path)?);
        }
    }
    let mut page = page.to_owned();
    for opening in PAGE_LINKS {
        page = replace_paths(&page, opening, "", &files, |path| match path.ends_with(".css") {
            true => inlined(&files, path, STYLE_URL),
            false => mapped_module(&files, path),
        })?;
    }
    let import_map = serde_json::json!({ "imports": imports }).to_string();
    let embedded = format!(r#"<script type="application/json" id="embedded">{}</script>"#, serde_json::json!(embedded));
    let page = page.replace(HEAD_PLACE, &head(&import_map, site_url)?).replace("</body>", &(embedded + "\n</body>"));
    if page.len() > MAX_BYTES {
        return Err(format!("{NAME} would have {} bytes, over the limit of {MAX_BYTES}", page.len()).into());
    }
    Ok(page)
}

/// The policy forbids every request to a network.
fn head(import_map: &str, site_url: &str) -> Result<String> {
    let is_plain_address = site_url.starts_with("http") && !site_url.contains(['"', '&', '#', '<']);
    if !site_url.is_empty() && !is_plain_address {
        return Err(format!("{site_url} is not the address of a site").into());
    }
    let hash = BASE64_STANDARD.encode(Sha256::digest(import_map));
    let scripts = format!("script-src data: 'wasm-unsafe-eval' 'sha256-{hash}'");
    Ok(format!(
        r#"<meta name="amazons-static" content="">
<meta name="amazons-file" content="{site_url}">
<meta http-equiv="Content-Security-Policy" content="default-src data: blob:; {scripts}; base-uri 'none'; form-action 'none'">
<script type="importmap">{import_map}</script>"#
    ))
}

/// The address of a file whose imports, if it has any, are keys of the import map.
fn mapped_module(files: &Files, path: &str) -> Result<String> {
    let text = replace_paths(str::from_utf8(&files[path])?, IMPORT, path, files, |target| Ok(target.to_owned()))?;
    Ok(data_url(path, text.as_bytes()))
}

/// The address of a file that holds all the files which it names after `opening`.
fn inlined(files: &Files, path: &str, opening: &str) -> Result<String> {
    let text = str::from_utf8(&files[path])?;
    let text = replace_paths(text, opening, path, files, |target| inlined(files, target, opening))?;
    Ok(data_url(path, text.as_bytes()))
}

/// Replaces each quoted path after `opening` that leads from the file `own_path` to one of `files`.
pub fn replace_paths(
    text: &str,
    opening: &str,
    own_path: &str,
    files: &Files,
    replacement: impl Fn(&str) -> Result<String>,
) -> Result<String> {
    let mut parts = text.split(opening);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (relative, rest) = part.split_at(part.find('"').unwrap_or_default());
        let target = resolve(own_path, relative);
        let replaced = if files.contains_key(&target) { replacement(&target)? } else { relative.to_owned() };
        result += &format!("{opening}{replaced}{rest}");
    }
    Ok(result)
}

fn resolve(own_path: &str, relative: &str) -> String {
    let mut steps: Vec<&str> = own_path.split('/').collect();
    steps.pop();
    for step in relative.split('/') {
        match step {
            "." => {}
            ".." => drop(steps.pop()),
            name => steps.push(name),
        }
    }
    steps.join("/")
}

pub fn data_url(path: &str, content: &[u8]) -> String {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    let charset = if kind.type_() == mime_guess::mime::TEXT { ";charset=utf-8" } else { "" };
    format!("data:{kind}{charset};base64,{}", BASE64_STANDARD.encode(content))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_paths_of_files_are_replaced() -> Result {
        let files = Files::from(["lib/dom.js", "play/form.js"].map(|path| (path.to_owned(), Vec::new())));
        let module = r#"from "../lib/dom.js"; from "./form.js"; from "../../types/api.js""#;
        let replaced = replace_paths(module, IMPORT, "play/screen.js", &files, |path| Ok(path.to_owned()))?;
        assert_eq!(replaced, r#"from "lib/dom.js"; from "play/form.js"; from "../../types/api.js""#);
        Ok(())
    }

    #[test]
    fn an_address_cannot_break_out_of_its_attribute() {
        assert!(head("{}", "https://example.org/amazons/").is_ok());
        assert!(head("{}", "https://example.org/\"><script>").is_err());
    }
}
