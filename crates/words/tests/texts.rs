//! What the build cannot check of the texts.

use amazons_coach::{lessons, plans};
use amazons_words::{Language, say};

#[test]
fn every_folder_is_a_language() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
    for folder in folders.map(Result::unwrap).filter(|folder| folder.path().is_dir()) {
        assert!(folder.file_name().to_str().unwrap().parse::<Language>().is_ok(), "{folder:?}");
    }
}

#[test]
fn every_lesson_has_its_texts() {
    for language in Language::ALL {
        for lesson in lessons() {
            let texts = language.lesson(lesson);
            assert!([texts.chapter, texts.task, texts.done].iter().all(|text| !text.is_empty()), "{}", lesson.id);
        }
    }
}

#[test]
fn every_plan_has_its_texts() {
    for language in Language::ALL {
        assert!(plans().iter().all(|plan| !language.plan(plan).home.is_empty()));
    }
}

#[test]
fn no_lesson_uses_notation_before_it_is_taught_or_a_word_that_none_explains() {
    for language in Language::ALL {
        for lesson in lessons() {
            let texts = language.lesson(lesson);
            assert!(!texts.task.contains('/') && texts.done.contains('/') == (lesson.id == "example-white"));
            let all = format!("{} {}", texts.task, texts.done).to_lowercase();
            for word in ["позици", "тихий", "сильный ответ", "упорн", "position", "quiet", "stubborn"]
            {
                assert!(!all.contains(word), "{}: {word}", lesson.id);
            }
        }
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
