//! The page is type-checked against declarations that are generated from its calls and from the rooms.

use amazons_api::Declarations;
use amazons_rooms::{
    ClassSummary, Instruction, Key, LibraryChanges, LibraryNews, NewGame, Past, PlayedTable, RegisterView, RoomView,
    TaskDetail,
};

#[test]
fn the_committed_types_are_those_of_the_program() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/types/api.d.ts");
    let of_games = Declarations::of_calls().with::<RoomView>().with::<Key>().with::<NewGame>();
    let of_classes =
        of_games.with::<Instruction>().with::<TaskDetail>().with::<PlayedTable>().with::<Past>().with::<RegisterView>();
    let fresh = of_classes.with::<ClassSummary>().with::<LibraryChanges>().with::<LibraryNews>().text();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &fresh).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(fresh.lines()), "run `UPDATE_TYPES=1 cargo test --test types`");
}
