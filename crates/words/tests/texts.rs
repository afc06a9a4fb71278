//! What the build cannot check of the texts.

use amazons_coach::{CHAPTERS, Handout, Idea, lessons, opening_advice, plans, strategy};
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
            assert!([texts.topic, texts.task, texts.done].iter().all(|text| !text.is_empty()), "{}", lesson.id);
        }
    }
}

#[test]
fn every_chapter_and_every_principle_of_the_opening_has_its_texts() {
    for language in Language::ALL {
        let of_principles = opening_advice().into_iter().flat_map(|evidence| language.principle(&evidence));
        let texts: Vec<String> =
            CHAPTERS.iter().map(|chapter| language.chapter(chapter)).chain(of_principles).collect();
        assert_eq!(texts.iter().collect::<std::collections::HashSet<_>>().len(), texts.len());
    }
}

#[test]
fn every_idea_and_every_rule_of_strategy_has_its_texts() {
    for language in Language::ALL {
        let of_ideas = Idea::ALL.into_iter().flat_map(|idea| [language.idea(idea), language.idea_hint(idea, true)]);
        for text in of_ideas.chain(language.strategy(&strategy()).rules.into_iter().flatten()) {
            assert!(!text.is_empty() && !text.contains("idea-") && !text.contains("strategy-"), "{text}");
        }
    }
}

/// The lessons' tests count these on the board. A number that is not here has not been checked.
const COUNTED: [(&str, &[usize]); 7] = [
    ("name-b2", &[2]),
    ("reach-one", &[6]),
    ("centre", &[11, 15]),
    ("fill", &[2, 3]),
    ("fill-again", &[5, 6]),
    ("cramped", &[2]),
    ("free", &[8]),
];

#[test]
fn a_lesson_names_the_same_squares_in_each_language_and_only_numbers_that_were_counted() {
    for lesson in lessons() {
        let said = [Language::English, Language::Russian].map(|language| {
            let texts = language.lesson(lesson);
            let all = format!("{} {}", texts.task, texts.done);
            let words = all.split(|letter: char| !letter.is_alphanumeric());
            words
                .filter(|word| word.ends_with(|last: char| last.is_ascii_digit()))
                .map(String::from)
                .collect::<Vec<_>>()
        });
        assert_eq!(said[0], said[1], "{}", lesson.id);
        let numbers: Vec<usize> = said[0].iter().filter_map(|word| word.parse().ok()).collect();
        let counted = COUNTED.iter().find(|(id, _)| *id == lesson.id).map_or(&[][..], |(_, numbers)| numbers);
        assert_eq!(numbers, counted, "{}", lesson.id);
    }
}

#[test]
fn every_plan_has_its_texts() {
    for language in Language::ALL {
        for texts in plans().iter().map(|plan| language.plan(plan)) {
            let lines = texts.stages.iter().flat_map(|stage| &stage.lines).map(|(_, text)| text);
            assert!(
                lines
                    .chain(&texts.needs)
                    .chain([&texts.home])
                    .all(|text| !text.is_empty() && !text.starts_with("plan-"))
            );
        }
        for problem in Handout::all().flat_map(Handout::problems) {
            let solved = problem.solved(None, None).unwrap();
            let texts =
                [language.lesson(&problem).task, language.short_answer(&problem, &solved), language.finding(&solved)];
            assert!(texts.iter().all(|text| !text.is_empty() && !text.starts_with("problem-")), "{}", problem.key);
        }
    }
}

#[test]
fn no_lesson_uses_notation_before_it_is_taught_or_a_word_that_none_explains() {
    for language in Language::ALL {
        for lesson in lessons() {
            let texts = language.lesson(lesson);
            assert!(!texts.task.contains('/') && texts.done.contains('/') == (lesson.id == "example-white"));
            let all = format!("{} {}", texts.task, texts.done).to_lowercase();
            for word in ["позици", "тихий", "сильный ответ", "упорн", "position", "quiet", "stubborn", "ферз", "queen"]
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
