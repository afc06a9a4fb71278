//! `cargo xtask site [FOLDER]` builds the static site, in `target/site` unless told otherwise.
//!
//! It is the page that `amazons serve` embeds, the files of `site/`, and the controller as WebAssembly.

use std::{
    env, fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    process::Command,
};

use resvg::{tiny_skia, usvg};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const TARGET: &str = "wasm32-unknown-unknown";

fn main() -> Result {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("no workspace")?;
    let out = match &env::args().skip(1).collect::<Vec<_>>()[..] {
        [task] if task == "site" => root.join("target/site"),
        [task, folder] if task == "site" => PathBuf::from(folder),
        _ => return Err("usage: cargo xtask site [FOLDER]".into()),
    };
    fs::create_dir_all(&out)?;
    let mut files = Vec::new();
    for path in amazons_web::paths() {
        let file = out.join(&*path);
        fs::create_dir_all(file.parent().ok_or("no folder")?)?;
        fs::write(file, amazons_web::file(&path).ok_or("no such file")?)?;
        files.push(path.into_owned());
    }
    for entry in fs::read_dir(root.join("site"))? {
        let entry = entry?;
        fs::copy(entry.path(), out.join(entry.file_name()))?;
        files.push(entry.file_name().to_string_lossy().into_owned());
    }
    for (name, features) in [("play", ""), ("print", "print")] {
        webassembly(root, &out, name, features)?;
        files.extend([format!("{name}-wasm.js"), format!("{name}-wasm_bg.wasm")]);
    }
    for side in [192, 512] {
        icon(&out, side)?;
        files.push(format!("icon-{side}.png"));
    }
    fill(&out.join("index.html"), "<!-- static site -->", include_str!("head.html").trim())?;

    // Any change to any file changes the service worker, which makes browsers fetch the new site.
    files.sort();
    let mut version = DefaultHasher::new();
    for name in &files {
        fs::read(out.join(name))?.hash(&mut version);
    }
    files.retain(|name| !name.starts_with("print-wasm") && name != "offline.js");
    let build = serde_json::json!({"version": format!("{:x}", version.finish()), "files": files});
    fill(&out.join("offline.js"), r#"{ version: "", files: [""] }"#, &build.to_string())?;
    println!("{}", out.display());
    Ok(())
}

/// `WASM_CARGO` names another toolchain's cargo, for machines whose own has no WebAssembly target.
fn webassembly(root: &Path, out: &Path, name: &str, features: &str) -> Result {
    let folder = root.join("target/wasm-build");
    let mut cargo = Command::new(env::var_os("WASM_CARGO").unwrap_or_else(|| "cargo".into()));
    if let Some(other) = env::var_os("WASM_CARGO") {
        cargo.env("RUSTC", Path::new(&other).with_file_name("rustc"));
    }
    cargo.current_dir(root).args(["build", "--package", "amazons-wasm", "--profile", "wasm", "--target", TARGET]);
    if !cargo.args(["--features", features, "--target-dir"]).arg(&folder).status()?.success() {
        return Err(format!("the WebAssembly build failed; is the target there? rustup target add {TARGET}").into());
    }
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(folder.join(TARGET).join("wasm/amazons_wasm.wasm"))
        .out_name(&format!("{name}-wasm"))
        .web(true)?
        .omit_default_module_path(false)
        .generate(out)?;
    Ok(())
}

fn icon(out: &Path, side: u32) -> Result {
    let tree = usvg::Tree::from_data(&fs::read(out.join("icon.svg"))?, &usvg::Options::default())?;
    let mut pixels = tiny_skia::Pixmap::new(side, side).ok_or("no size")?;
    let scale = side as f32 / tree.size().width();
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.save_png(out.join(format!("icon-{side}.png")))?)
}

fn fill(path: &Path, blank: &str, text: &str) -> Result {
    let before = fs::read_to_string(path)?;
    if !before.contains(blank) {
        return Err(format!("{} has no {blank}", path.display()).into());
    }
    Ok(fs::write(path, before.replace(blank, text))?)
}
