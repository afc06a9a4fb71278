//! Results that a refactoring must not move. A change that is meant to alter play updates them, and shows a match.

use crate::common::*;

#[test]
fn the_bench_signature() {
    let out = User::new().ok("bench", "");
    assert_eq!(out.lines().last(), Some("signature: 4809399 nodes"));
}

#[test]
fn four_amazons_each_on_4x5_is_a_win_for_the_second_player() {
    let solved = User::new().json("solve --board 4x5 --amazons 4 --threads 1 --json", "").remove(0);
    assert_eq!(solved["winner"], "black");
    assert_eq!(solved["nodes"], 8_129_172);
}
