//! The languages, and how a text is looked up in one.

use std::{str::FromStr, sync::LazyLock};

use amazons_records::Letters;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{argument::Argument, keys::KEYS};

type Bundle = FluentBundle<FluentResource>;

macro_rules! languages {
    ($($name:ident: $code:literal, $letters:expr;)*) => {
        /// A language of the program. It reads as its code, such as `ru`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum Language {
            $($name),*
        }

        impl Language {
            /// Every language, the default first.
            pub const ALL: &[Language] = &[$(Language::$name),*];

            /// The name of its folder in `locales/`.
            pub fn code(self) -> &'static str {
                match self {
                    $(Language::$name => $code),*
                }
            }

            /// The letters for the amazons in diagrams.
            pub fn letters(self) -> Letters {
                match self {
                    $(Language::$name => $letters),*
                }
            }

            fn bundle(self) -> &'static Bundle {
                match self {
                    $(Language::$name => {
                        const SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl"));
                        static BUNDLE: LazyLock<Bundle> = LazyLock::new(|| bundle($code, SOURCE));
                        &BUNDLE
                    })*
                }
            }
        }
    };
}

// A language is a folder in `locales/` and a line here.
languages! {
    English: "en", Letters::English;
    Russian: "ru", Letters::Russian;
}

fn bundle(code: &str, source: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language code")]);
    // Otherwise invisible direction marks surround every value.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).expect("the build has parsed the texts");
    bundle.add_resource(resource).expect("the build allows no key twice");
    bundle
}

impl Language {
    /// The language of a locale such as `ru_RU.UTF-8` or `ru-UA`, or else the default.
    pub fn for_locale(locale: &str) -> Language {
        let code = locale.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        code.to_ascii_lowercase().parse().unwrap_or_default()
    }

    /// The browser page's own words, by their keys less the `ui-` in front.
    pub fn interface(self) -> impl Iterator<Item = (&'static str, String)> {
        KEYS.iter().filter_map(move |&(key, _)| Some((key.strip_prefix("ui-")?, self.format(key, &[]))))
    }

    /// A text of the command line's help, by its key less the `help-` in front. A name becomes a key in small letters,
    /// with dashes between its words.
    pub fn help(self, name: &str) -> Option<String> {
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let key = format!("help-{}", words.join("-").to_lowercase());
        self.bundle().has_message(&key).then(|| self.format(&key, &[]))
    }

    /// What [`say!`](crate::say) calls once it has checked the key. Any other caller needs a test of its keys.
    #[doc(hidden)]
    pub fn format(self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("no text has the key {key}"));
        let arguments: FluentArgs = arguments.iter().map(|&(name, value)| (name, value.value())).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text.into_owned()
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::ALL[0]
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(code: &str) -> Result<Language, String> {
        let known = Language::ALL.iter().copied().find(|language| language.code() == code);
        known.ok_or_else(|| {
            let codes: Vec<&str> = Language::ALL.iter().map(|language| language.code()).collect();
            format!("expected {}", codes.join(" or "))
        })
    }
}
