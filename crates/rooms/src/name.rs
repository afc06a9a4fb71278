//! A nickname, which is all that is held about anyone.

use std::ops::RangeInclusive;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_security::skeleton;

use crate::{limits::MAX_NAME, refusal::Refusal};

/// Unicode's default-ignorable characters, and the blank of Braille. None of them shows.
const INVISIBLE: [RangeInclusive<char>; 18] = [
    '\u{ad}'..='\u{ad}',
    '\u{34f}'..='\u{34f}',
    '\u{61c}'..='\u{61c}',
    '\u{115f}'..='\u{1160}',
    '\u{17b4}'..='\u{17b5}',
    '\u{180b}'..='\u{180f}',
    '\u{200b}'..='\u{200f}',
    '\u{202a}'..='\u{202e}',
    '\u{2060}'..='\u{206f}',
    '\u{2800}'..='\u{2800}',
    '\u{3164}'..='\u{3164}',
    '\u{fe00}'..='\u{fe0f}',
    '\u{feff}'..='\u{feff}',
    '\u{ffa0}'..='\u{ffa0}',
    '\u{fff0}'..='\u{fffc}',
    '\u{1bca0}'..='\u{1bca3}',
    '\u{1d173}'..='\u{1d17a}',
    '\u{e0000}'..='\u{e0fff}',
];
/// These are invisible too, but emoji and Persian names are spelled with them.
const JOINERS: [char; 3] = ['\u{200c}', '\u{200d}', '\u{fe0f}'];

fn is_invisible(symbol: char) -> bool {
    INVISIBLE.iter().any(|range| range.contains(&symbol))
}

fn with_single_spaces(symbols: impl Iterator<Item = char>) -> String {
    symbols.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The name with single spaces and nothing hidden in it, if it shows as one line of a sensible length.
pub fn nickname(typed: &str) -> Result<String, Refusal> {
    let kept = typed.chars().filter(|&symbol| !is_invisible(symbol) || JOINERS.contains(&symbol));
    let name = with_single_spaces(kept.nfc());
    let shows = name.contains(|symbol| symbol != ' ' && !is_invisible(symbol) && !is_combining_mark(symbol));
    let is_sound = shows && name.chars().count() <= MAX_NAME && !name.contains(char::is_control);
    if is_sound { Ok(name) } else { Err(Refusal::BadName) }
}

/// The words of a name, whatever their capitals and full stops. Russians write the same name with ё and with е.
pub fn words_of(name: &str) -> Vec<String> {
    let word = |word: &str| word.trim_end_matches('.').to_lowercase().replace('ё', "е");
    name.split(' ').map(word).collect()
}

/// What a name looks like, whatever its alphabet and its capitals.
pub struct Likeness([String; 2]);

impl Likeness {
    pub fn of(name: &str) -> Likeness {
        let shown = with_single_spaces(name.chars().filter(|&symbol| !is_invisible(symbol)).nfkc());
        // Russians write the same name with and without the dots.
        let shown = shown.replace('ё', "е").replace('Ё', "Е");
        // Some letters look alike only as capitals, such as B and В, and others only when small.
        Likeness([skeleton(&shown.to_lowercase()).collect(), skeleton(&shown).flat_map(char::to_lowercase).collect()])
    }

    pub fn matches(&self, other: &Likeness) -> bool {
        self.0.iter().zip(&other.0).any(|(ours, theirs)| ours == theirs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_are_one_name() {
        let alike = |a, b| Likeness::of(a).matches(&Likeness::of(b));
        let twins = [
            ("Anna", "Аnna"),
            ("Anna", "An\u{200d}na"),
            ("Bob", "Вob"),
            ("Артём", "АРТЕМ"),
            ("Ian", "lan"),
            ("Al", "Ａl"),
        ];
        for (a, b) in twins {
            assert!(alike(a, b), "{a} {b}");
        }
        for (a, b) in [("Аня", "Таня"), ("Саша", "Саша К"), ("Ида", "Ада"), ("Маша 1", "Маша 2"), ("Рая", "Роя")]
        {
            assert!(!alike(a, b), "{a} {b}");
        }
    }

    #[test]
    fn a_name_must_show() {
        for hidden in ["", " ", "\u{200b}", "\u{3164}", "\u{2800} \u{200d}", "\u{301}", "A\u{7}"] {
            assert_eq!(nickname(hidden), Err(Refusal::BadName), "{hidden:?}");
        }
        for (typed, name) in [(" An\u{200b}na \u{202e} K", "Anna K"), ("Андреи\u{306}", "Андрей"), ("👩‍🚀", "👩‍🚀")]
        {
            assert_eq!(nickname(typed).as_deref(), Ok(name));
        }
    }
}
