//! The whole app in one file, which a browser opens from a disk.
//!
//! Such a page may load no other file, so each becomes a `data:` address. WebAssembly is gzipped.

use std::{collections::BTreeMap, path::Path};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::{
    Files, Result, archive,
    bundle::{MAIN, bundle},
    version::HEAD_PLACE,
};

pub const NAME: &str = "amazons.html";
/// The part of `site/` that only this file needs.
pub const OWN_FOLDER: &str = "file/";

/// What an e-mail can still carry.
const MAX_BYTES: usize = 15_000_000;
const WORKER: &str = "file/worker.js";
/// What stands before a relative path in a style sheet and in the page.
const STYLE_URL: &str = "url(\"";
const PAGE_LINKS: [&str; 2] = ["href=\"", "src=\""];

/// Its page's script and its worker's, from the sources of the page and of the site.
pub fn scripts(root: &Path, mut sources: Files) -> Result<Files> {
    sources.insert("assets.js".to_owned(), br#"export * from "./file/assets.js";"#.to_vec());
    [MAIN, WORKER].into_iter().map(|entry| Ok((entry.to_owned(), bundle(root, &sources, entry)?))).collect()
}

/// `site_url` is where the links that it makes lead, or empty.
pub fn write(page: &str, files: Files, site_url: &str) -> Result<String> {
    let mut embedded = BTreeMap::new();
    for (path, content) in &files {
        if path.ends_with(".wasm") {
            embedded.insert(path, data_url("module.gz", &archive::gzip(content)?));
        } else if path.starts_with("art/") || path.ends_with("-wasm.js") || path == WORKER {
            embedded.insert(path, data_url(path, content));
        }
    }
    let mut page = page.to_owned();
    for opening in PAGE_LINKS {
        page = replace_paths(&page, opening, "", &files, |path| match path.ends_with(".css") {
            true => inlined(&files, path),
            false => Ok(data_url(path, &files[path])),
        })?;
    }
    let embedded = format!(r#"<script type="application/json" id="embedded">{}</script>"#, serde_json::json!(embedded));
    let page = page.replace(HEAD_PLACE, &head(site_url)?).replace("</body>", &(embedded + "\n</body>"));
    if page.len() > MAX_BYTES {
        return Err(format!("{NAME} would have {} bytes, over the limit of {MAX_BYTES}", page.len()).into());
    }
    Ok(page)
}

/// The policy forbids every request to a network.
fn head(site_url: &str) -> Result<String> {
    let is_plain_address = site_url.starts_with("http") && !site_url.contains(['"', '&', '#', '<']);
    if !site_url.is_empty() && !is_plain_address {
        return Err(format!("{site_url} is not the address of a site").into());
    }
    Ok(format!(
        r#"<meta name="amazons-static" content="">
<meta name="amazons-file" content="{site_url}">
<meta http-equiv="Content-Security-Policy" content="default-src data: blob:; script-src data: 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'">"#
    ))
}

/// The address of a style sheet that holds all the pictures which it names.
fn inlined(files: &Files, path: &str) -> Result<String> {
    let text = str::from_utf8(&files[path])?;
    let text = replace_paths(text, STYLE_URL, path, files, |picture| Ok(data_url(picture, &files[picture])))?;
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
        let files = Files::from(["art/fox.svg", "styles/dot.svg"].map(|path| (path.to_owned(), Vec::new())));
        let styles = r#"url("../art/fox.svg") url("./dot.svg") url("../../other.svg")"#;
        let replaced = replace_paths(styles, STYLE_URL, "styles/board.css", &files, |path| Ok(path.to_owned()))?;
        assert_eq!(replaced, r#"url("art/fox.svg") url("styles/dot.svg") url("../../other.svg")"#);
        Ok(())
    }

    #[test]
    fn an_address_cannot_break_out_of_its_attribute() {
        assert!(head("https://example.org/amazons/").is_ok());
        assert!(head("https://example.org/\"><script>").is_err());
    }
}
