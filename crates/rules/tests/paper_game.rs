//! The notebook game's five rules and three disputes, one test each, and the other refusals.

use amazons_rules::{IllegalMove::*, Part::*, *};

fn at(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn sq(name: &str) -> Square {
    name.parse().unwrap()
}

fn set(names: &str) -> Squares {
    names.split(' ').map(sq).collect()
}

fn play(position: Position, mv: &str) -> Result<Position, IllegalMove> {
    position.play(mv.parse().unwrap())
}

#[test]
fn the_presets_are_the_published_starts() {
    assert_eq!(Position::paper(), at("4q/5/5/5/Q4 w"));
    assert_eq!(Position::standard(), at("3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w"));
    assert_eq!(Position::botzone(), at("2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2 b"));
    assert_eq!(Position::four_each(Size::new(4, 5).unwrap(), 1), Ok(at("1qq1/q2q/4/Q2Q/1QQ1 w")));
    assert!(Position::four_each(Size::new(3, 5).unwrap(), 1).is_err());
    assert!(Position::corners(Size::new(1, 1).unwrap()).is_err());
}

#[test]
fn rule_1_an_amazon_moves_like_a_queen() {
    let start = Position::paper();
    assert_eq!(start.steps(sq("a1")), set("a2 a3 a4 a5 b1 c1 d1 e1 b2 c3 d4"));
    assert_eq!(play(start, "a1-b3/b4"), Err(NotStraight { part: Step, from: sq("a1"), to: sq("b3") }));
    assert_eq!(play(start, "a1-a1/a2"), Err(NoStep(sq("a1"))));
}

#[test]
fn rule_2_an_amazon_neither_jumps_nor_lands_on_a_taken_square() {
    let position = at("5/5/2q2/*4/Q4 w");
    for mv in ["a1-c3/c4", "a1-d4/d5"] {
        assert_eq!(play(position, mv), Err(AmazonInTheWay { part: Step, square: sq("c3") }));
    }
    assert_eq!(play(position, "a1-a2/a1"), Err(ArrowInTheWay { part: Step, square: sq("a2") }));
}

#[test]
fn rule_3_the_arrow_flies_straight_from_the_new_square_and_captures_nothing() {
    let start = Position::paper();
    assert_eq!(play(start, "a1-b2/a4"), Err(NotStraight { part: Arrow, from: sq("b2"), to: sq("a4") }));
    assert_eq!(play(start, "a1-b2/e5"), Err(AmazonInTheWay { part: Arrow, square: sq("e5") }));
}

#[test]
fn rule_4_an_arrow_blocks_its_own_square_only_and_for_both_sides() {
    let position = play(Position::paper(), "a1-a3/c3").unwrap();
    assert_eq!(position.arrows(), set("c3"));
    assert_eq!(play(position, "e5-c3/c4"), Err(ArrowInTheWay { part: Step, square: sq("c3") }));
    let position = play(position, "e5-d5/e5").unwrap();
    assert_eq!(play(position, "a3-b3/c3"), Err(ArrowInTheWay { part: Arrow, square: sq("c3") }));
}

#[test]
fn rule_5_whoever_cannot_move_at_the_start_of_a_turn_loses() {
    let both_walled_in = play(at("Q1q w"), "a1-b1/a1").unwrap();
    assert_eq!(both_walled_in.winner(), Some(Side::White));
    assert_eq!(play(both_walled_in, "c1-b1/a1"), Err(GameOver));
    assert_eq!(Position::paper().winner(), None);
}

#[test]
fn dispute_1_the_arrow_may_land_on_or_fly_over_the_square_just_left() {
    assert_eq!(play(at("4q/5/5/1Q3/5 w"), "b2-c3/b2"), Ok(at("4q/5/2Q2/1*3/5 b")));
    assert_eq!(play(at("4q/5/5/1Q3/5 w"), "b2-c3/a1"), Ok(at("4q/5/2Q2/5/*4 b")));
}

#[test]
fn dispute_2_the_arrow_is_compulsory() {
    assert_eq!(play(Position::paper(), "a1-b2/b2"), Err(NoArrow(sq("b2"))));
}

#[test]
fn dispute_3_nothing_jumps_an_arrow() {
    let position = at("4q/5/2*2/5/Q4 w");
    assert_eq!(play(position, "a1-d4/d5"), Err(ArrowInTheWay { part: Step, square: sq("c3") }));
    assert_eq!(play(position, "a1-b2/d4"), Err(ArrowInTheWay { part: Arrow, square: sq("c3") }));
}

#[test]
fn steps_and_arrows_pass_between_two_crosses() {
    assert!(play(at("2q/*2/Q*1 w"), "a1-b2/a1").is_ok());
}

#[test]
fn other_refusals_name_their_square() {
    assert_eq!(play(Position::paper(), "e5-d4/e4"), Err(NotYourAmazon(sq("e5"))));
    assert_eq!(play(Position::paper(), "a1-a6/a1"), Err(OffBoard(sq("a6"))));
    assert_eq!(play(Position::paper(), "a1-a5/f5"), Err(OffBoard(sq("f5"))));
}

#[test]
fn reach_tells_one_move_from_two() {
    assert_eq!(at("q*1/**1/Q2 w").reach(Side::White), [set("b1 c1"), set("c2 c3")]);
}
