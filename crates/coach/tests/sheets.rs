//! Sets of puzzles by theme, and their codes.

use amazons_coach::*;
use amazons_engine::Random;
use amazons_rules::Preset::{self, Paper};

#[test]
fn each_theme_has_puzzles_of_each_of_its_grades() {
    for theme in Selection::new(1, 1).themes() {
        let selection = Selection { theme: Some(theme), ..Selection::new(1, 2 * theme.grades(Paper).len()) };
        let found: Vec<_> = selection.puzzles().map(|puzzle| (puzzle.theme, puzzle.grade)).collect();
        assert_eq!(found, Vec::from_iter(theme.grades(Paper).flat_map(|grade| [(theme, grade); 2])));
    }
    assert!(!Selection { grade: Some(5), theme: Some(Theme::Trap), ..Selection::new(1, 1) }.exists());
}

#[test]
fn a_code_brings_back_its_selection_and_no_code_with_one_wrong_digit_brings_any() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let board = random.pick(Preset::ALL).unwrap();
        let theme = random.pick(&Selection { board, ..Selection::new(1, 1) }.themes()).filter(|_| random.below(2) == 0);
        let grade = random
            .pick(&Vec::from_iter(theme.map_or(2..=5, |theme| theme.grades(board))))
            .filter(|_| random.below(2) == 0);
        let selection = Selection {
            phase: amazons_coach::Phase::Ending,
            seed: random.bits() >> random.below(64),
            count: 1 + random.below(if board == Paper { 1000 } else { 120 }),
            grade,
            theme,
            board,
        };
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
    let selection = Selection { grade: Some(2), theme: Some(Theme::Wall), ..Selection::new(7, 6) };
    assert_eq!(Selection::from_code("7-6-223"), Some(selection));
    assert_eq!(Selection::new(417_305, 12).code(), "417305-12-005");
}
