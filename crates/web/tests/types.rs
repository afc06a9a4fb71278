//! The page is type-checked against declarations that are generated from the controller.

#[test]
fn the_committed_types_are_those_of_the_controller() {
    let committed = include_str!("../types/api.d.ts");
    let fresh = amazons_rooms::declarations();
    assert!(committed.lines().eq(fresh.lines()), "run `cargo run -p amazons-web --example types`");
}
