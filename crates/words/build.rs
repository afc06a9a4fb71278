//! Joins the Fluent files of each folder in `locales/`, and lists the keys for `say!` to check at compile time.
//! The build fails unless every language has the same keys, each with the same variables.

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser::parse,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Each key, with the variables that its text uses.
type Keys = BTreeMap<String, BTreeSet<String>>;

/// The language that the others are compared with.
const REFERENCE: &str = "en";
/// What only the command line says. A browser does not download it.
const NOT_FOR_BROWSERS: [&str; 2] = ["arena.ftl", "help.ftl"];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let reference = keys(&joined_files(&Path::new("locales").join(REFERENCE))?)?;
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if !folder.file_type()?.is_dir() {
            continue;
        }
        let code = folder.file_name().to_string_lossy().into_owned();
        let source = joined_files(&folder.path())?;
        let own = keys(&source).map_err(|error| format!("locales/{code}: {error}"))?;
        if let Some(key) = reference.keys().chain(own.keys()).find(|&key| reference.get(key) != own.get(key)) {
            return Err(format!("{key} is missing or has other variables in locales/{code} or {REFERENCE}").into());
        }
        fs::write(out.join(format!("{code}.ftl")), source)?;
    }
    let rows: String =
        reference.iter().map(|(key, names)| format!("({key:?}, &{:?}),\n", Vec::from_iter(names))).collect();
    Ok(fs::write(out.join("keys.rs"), format!("&[{rows}]"))?)
}

fn joined_files(folder: &Path) -> Result<String> {
    let mut paths = BTreeSet::new();
    for file in fs::read_dir(folder)? {
        paths.insert(file?.path());
    }
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        paths.retain(|path| !NOT_FOR_BROWSERS.iter().any(|name| path.ends_with(name)));
    }
    let mut source = String::new();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == "ftl")) {
        source += &fs::read_to_string(path)?;
        source += "\n";
    }
    Ok(source)
}

fn keys(source: &str) -> Result<Keys> {
    let resource = parse(source).map_err(|(_, errors)| {
        let unreadable = errors[0].slice.clone().map_or("", |range| &source[range]);
        format!("{} in {unreadable:?}", errors[0])
    })?;
    let mut keys = Keys::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let mut variables = BTreeSet::new();
        if let Some(pattern) = &message.value {
            collect_variables(pattern, &mut variables);
        }
        if keys.insert(message.id.name.to_owned(), variables).is_some() {
            return Err(format!("{} is defined twice", message.id.name).into());
        }
    }
    Ok(keys)
}

fn collect_variables(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = inline {
            variables.insert(id.name.to_owned());
        }
        for variant in variants {
            collect_variables(&variant.value, variables);
        }
    }
}
