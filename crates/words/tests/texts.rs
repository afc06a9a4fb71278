//! The two languages say the same things.

use std::collections::{BTreeMap, BTreeSet};

use amazons_words::{Language, say};
use fluent_syntax::{ast::Entry, parser::parse};

/// Each key with the variables that its text uses.
fn keys(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut keys = BTreeMap::new();
    for file in std::fs::read_dir(format!("{}/locales/{code}", env!("CARGO_MANIFEST_DIR"))).unwrap() {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in parse(source.as_str()).unwrap().body {
            if let Entry::Message(message) = entry {
                let tree = format!("{:?}", message.value);
                let names =
                    tree.split("VariableReference").skip(1).map(|rest| rest.split('"').nth(1).unwrap().to_owned());
                keys.insert(message.id.name.to_owned(), names.collect());
            }
        }
    }
    keys
}

#[test]
fn both_languages_have_the_same_keys_and_variables() {
    let (english, russian) = (keys("en"), keys("ru"));
    assert_eq!(english.keys().collect::<Vec<_>>(), russian.keys().collect::<Vec<_>>());
    for (key, variables) in english {
        assert_eq!(variables, russian[&key], "{key}");
    }
}

#[test]
fn russian_counts_decline() {
    let moves = |count: usize| say!(Language::Russian, "legal-moves", count = count);
    assert!(moves(21).contains("21 ход ") && moves(3).contains("3 хода ") && moves(135).contains("135 ходов "));
}

#[test]
fn control_characters_do_not_pass() {
    assert_eq!(say!(Language::English, "saved", path = "a\u{1b}[2J\nb\u{9b}"), "Saved as a\u{fffd}[2J b\u{fffd}");
}

#[test]
fn the_locale_chooses_the_language() {
    assert_eq!(["ru_RU.UTF-8", "ru-UA", "C", "rue"].map(|name| Language::for_locale(name) as usize), [1, 1, 0, 0]);
}
