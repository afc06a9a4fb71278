//! The types of the page's calls and answers, as TypeScript declarations for its JSDoc to import.

use std::collections::BTreeMap;

use amazons_words::Language;
use ts_rs::{Config, TS, TypeVisitor};

use super::{
    call::{Answers, Call},
    order::Order,
};

/// The declarations of every type that crosses between the page and the controller, and the keys of the page's words.
pub fn declarations() -> String {
    let mut found = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    found.visit::<Call>();
    found.visit::<Answers>();
    found.visit::<Order>();

    let mut text = String::from("// Generated from the crate amazons-app. Do not edit: see docs/developing.md.\n");
    for declaration in found.by_name.values() {
        text += &format!("\nexport {declaration}\n");
    }
    let keys: String = Language::default().interface().map(|(key, _)| format!("\n  | {key:?}")).collect();
    text += &format!("\nexport type WordKey ={keys};\n");
    text.replace(" \n", "\n")
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only a type with a name of its own has a path.
        if T::output_path().is_none() {
            return;
        }
        if self.by_name.insert(T::ident(&self.config), T::decl(&self.config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}
