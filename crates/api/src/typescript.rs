//! The types of the page's calls and answers, as TypeScript declarations for its JSDoc to import.

use std::collections::BTreeMap;

use amazons_words::Language;
use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    call::{Answers, Call},
    order::Order,
};

/// The declarations of some types, and of all that they are made of.
pub struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// The declarations of every type that crosses between the page and the controller.
    pub fn of_calls() -> Declarations {
        let none = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
        none.with::<Call>().with::<Answers>().with::<Order>()
    }

    /// These and one more type's.
    #[must_use]
    pub fn with<T: TS + 'static>(mut self) -> Declarations {
        self.visit::<T>();
        self
    }

    /// The file, which also has the keys of the page's words.
    pub fn text(&self) -> String {
        let mut text = String::from("// Generated from the Rust types. Do not edit: see docs/developing.md.\n");
        for declaration in self.by_name.values() {
            text += &format!("\nexport {declaration}\n");
        }
        let keys: String = Language::default().interface().map(|(key, _)| format!("\n  | {key:?}")).collect();
        text += &format!("\nexport type WordKey ={keys};\n");
        text.replace(" \n", "\n")
    }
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
