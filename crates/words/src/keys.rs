//! The keys of the texts, and the check of them that [`say!`](crate::say) makes at compile time.

/// Each key with the names of its variables, as `build.rs` found them.
pub const KEYS: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/keys.rs"));

/// Panics, which in a constant stops the build, unless there is a text with this key and just these variables.
pub const fn check(key: &str, given: &[&str]) {
    let mut row = 0;
    while !equal(KEYS[row].0, key) {
        row += 1;
        assert!(row < KEYS.len(), "no text has this key");
    }
    let wanted = KEYS[row].1;
    assert!(wanted.len() == given.len(), "this text has another number of variables");
    let mut index = 0;
    while index < wanted.len() {
        assert!(contains(given, wanted[index]), "a variable of this text is not given");
        index += 1;
    }
}

// `==` and `contains` cannot be called in a constant.

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => equal(first, name) || contains(rest, name),
    }
}

const fn equal(a: &str, b: &str) -> bool {
    let mut same = a.len() == b.len();
    let mut index = 0;
    while same && index < a.len() {
        same = a.as_bytes()[index] == b.as_bytes()[index];
        index += 1;
    }
    same
}

/// The sentence with a key, and values for its variables: `say!(language, "turn", side = side)`.
///
/// A misspelt key does not compile:
///
/// ```compile_fail,E0080
/// amazons_words::say!(amazons_words::Language::English, "trun", side = amazons_rules::Side::White);
/// ```
///
/// Nor does a missing variable:
///
/// ```compile_fail,E0080
/// amazons_words::say!(amazons_words::Language::English, "turn", sdie = amazons_rules::Side::White);
/// ```
#[macro_export]
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = $crate::check_key($key, &[$(stringify!($name)),*]);
        $language.format($key, &[$((stringify!($name), &$value as &dyn $crate::Argument)),*])
    }};
}
