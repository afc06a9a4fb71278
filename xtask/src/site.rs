//! The static site: the page that `amazons serve` embeds, the files of `site/`, and the controller as WebAssembly.

use std::{
    collections::BTreeMap,
    env,
    path::{Path, PathBuf},
};

use crate::{
    Files, Result, archive,
    bundle::{MAIN, bundle},
    icons, one_file, output,
    version::Version,
    webassembly,
};

/// The files of `site/` whose address must never change: a browser knows an installed app by them.
const UNVERSIONED: [&str; 2] = ["offline.js", "manifest.webmanifest"];
/// The one script of the page that is not bundled: it must run in browsers that are too old for the rest.
const FLOOR: &str = "floor.js";
/// The variable with the address of the published site, if there is one. Links from the app in one file lead there.
const SITE_URL: &str = "AMAZONS_SITE_URL";

pub fn build(root: &Path, out: PathBuf) -> Result<PathBuf> {
    let mut common = page_files()?;
    let page = String::from_utf8(common.remove(amazons_web::INDEX).ok_or("the page has no index")?)?;
    let own = archive::read_folder(&root.join("site"), "")?;
    let sources: Files = common.clone().into_iter().chain(own.clone()).collect();
    common.retain(|path, _| !path.ends_with(".js") || path == FLOOR);
    common.insert(MAIN.to_owned(), bundle(root, &sources, MAIN)?);
    common.extend(own.into_iter().filter(|(path, _)| !path.starts_with(one_file::OWN_FOLDER)));
    let mut unversioned = icons::render(common.get("icon.svg").ok_or("the page has no icon")?)?;
    unversioned.extend(UNVERSIONED.iter().filter_map(|&name| common.remove_entry(name)));

    let mut groups = BTreeMap::from([("common", common)]);
    for build in &webassembly::BUILDS {
        groups.insert(build.name, build.compile(root)?);
    }
    let mut everything: Files = groups.values().flat_map(Files::clone).collect();
    everything.extend(one_file::scripts(root, sources)?);
    let one_file = one_file::write(&page, everything, &env::var(SITE_URL).unwrap_or_default())?;
    unversioned.insert(one_file::NAME.to_owned(), one_file.into_bytes());

    output::publish(&out, &Version::new(&page, groups)?, &unversioned)?;
    Ok(out)
}

fn page_files() -> Result<Files> {
    let mut files = Files::new();
    for path in amazons_web::paths() {
        let content = amazons_web::file(path).ok_or("no such file")?;
        files.insert(path.to_owned(), content.to_vec());
    }
    Ok(files)
}
