//! Sets of puzzles by theme, and their codes.

use amazons_coach::*;
use amazons_engine::Random;

#[test]
fn each_theme_has_puzzles_of_each_of_its_grades() {
    for theme in Theme::ALL {
        let selection = Selection { seed: 1, count: 2 * theme.grades().len(), grade: None, theme: Some(theme) };
        let found: Vec<_> = selection.puzzles().map(|puzzle| (puzzle.theme, puzzle.grade)).collect();
        assert_eq!(found, Vec::from_iter(theme.grades().flat_map(|grade| [(theme, grade); 2])));
    }
    assert!(!Selection { seed: 1, count: 1, grade: Some(5), theme: Some(Theme::Trap) }.exists());
}

#[test]
fn a_code_brings_back_its_selection_and_no_code_with_one_wrong_digit_brings_any() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let theme = random.pick(&Theme::ALL).filter(|_| random.below(2) == 0);
        let grade = random.pick(&Vec::from_iter(theme.map_or(GRADES, Theme::grades))).filter(|_| random.below(2) == 0);
        let selection =
            Selection { seed: random.bits() >> random.below(64), count: 1 + random.below(1000), grade, theme };
        let code = selection.code();
        for spelling in [code.clone(), format!(" Код: {}. ", code.replace('-', " – "))] {
            assert_eq!(Selection::from_code(&spelling), Some(selection));
        }
        for (place, right) in code.char_indices().filter(|(_, c)| c.is_ascii_digit()) {
            for wrong in ('0'..='9').filter(|&digit| digit != right) {
                assert_eq!(Selection::from_code(&format!("{}{wrong}{}", &code[..place], &code[place + 1..])), None);
            }
        }
    }
}

#[test]
fn a_printed_code_keeps_its_meaning() {
    let selection = Selection { seed: 7, count: 6, grade: Some(2), theme: Some(Theme::Wall) };
    assert_eq!(Selection::from_code("7-6-223"), Some(selection));
    assert_eq!(Selection { seed: 417_305, count: 12, grade: None, theme: None }.code(), "417305-12-005");
}
