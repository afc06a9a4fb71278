//! Every sentence that a player reads, in Russian and English.
//!
//! The texts are Fluent files under `locales/`. Typed facts from the other crates become sentences here.
//!
//! ```
//! use amazons_rules::Side;
//! use amazons_words::{Language, say};
//!
//! assert_eq!(say!(Language::Russian, "turn", side = Side::White), "Ход белых.");
//! ```

mod argument;
mod coach;
mod game;
mod records;

use std::{str::FromStr, sync::LazyLock};

use amazons_records::Letters;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

pub use argument::Argument;

/// A language of the program. It reads as `en` or `ru`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ru")]
    Russian,
}

/// The sentence with a key, and values for its variables: `say!(language, "turn", side = side)`.
#[macro_export]
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($key, &[$((stringify!($name), &$value as &dyn $crate::Argument)),*])
    };
}

macro_rules! bundle {
    ($code:literal) => {
        bundle!($code: "game", "coach", "records", "terminal", "paper", "web")
    };
    ($code:literal: $($file:literal),*) => {
        bundle($code, concat!($(include_str!(concat!("../locales/", $code, "/", $file, ".ftl")), "\n"),*))
    };
}

static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
    [LazyLock::new(|| bundle!("en")), LazyLock::new(|| bundle!("ru"))];

fn bundle(code: &str, source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
    // Otherwise invisible direction marks surround every value.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect("the texts are valid Fluent");
    bundle.add_resource(resource).expect("no key is defined twice");
    bundle
}

impl Language {
    /// Russian for a locale such as `ru_RU.UTF-8`, and otherwise English.
    pub fn for_locale(locale: &str) -> Language {
        let code = locale.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        code.to_ascii_lowercase().parse().unwrap_or_default()
    }

    /// `en` or `ru`.
    pub fn code(self) -> &'static str {
        if self == Language::Russian { "ru" } else { "en" }
    }

    /// The browser page's own words, by their keys less the `ui-` in front.
    pub fn interface(self) -> impl Iterator<Item = (&'static str, String)> {
        let keys = include_str!("../locales/en/web.ftl").lines().filter_map(|line| line.split(' ').next());
        keys.filter_map(move |key| Some((key.strip_prefix("ui-")?, say!(self, key))))
    }

    /// The letters for the amazons in diagrams.
    pub fn letters(self) -> Letters {
        if self == Language::Russian { Letters::Russian } else { Letters::English }
    }

    /// What [`say!`] calls. A missing key or variable is a bug, and fails tests.
    pub fn format(self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let bundle = &*BUNDLES[self as usize];
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no text for {key}");
        let arguments: FluentArgs = arguments.iter().map(|&(name, value)| (name, value.value())).collect();
        let mut errors = Vec::new();
        let text = pattern.map_or(key.into(), |pattern| bundle.format_pattern(pattern, Some(&arguments), &mut errors));
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Language, &'static str> {
        match code {
            "en" => Ok(Language::English),
            "ru" => Ok(Language::Russian),
            _ => Err("expected ru or en"),
        }
    }
}
