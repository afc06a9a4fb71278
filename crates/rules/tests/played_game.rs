//! A game's clocks, its end and its identity.

use std::time::Duration;

use amazons_rules::*;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// A minute and two seconds a move. Each move is given with the seconds that it took.
fn game(moves: &[(u64, &str)]) -> PlayedGame {
    let control = TimeControl { initial: seconds(60), increment: seconds(2) };
    let mut game = PlayedGame::new(GameId(1), Line::new(Position::paper()), Some(control));
    for &(time, mv) in moves {
        game.spend(game.line().position().turn(), seconds(time));
        game.play(mv.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn each_move_remembers_both_clocks_and_the_first_is_free() {
    let game = game(&[(500, "a1-b2/b1"), (10, "e5-d4/e4"), (30, "b2-a1/b2")]);
    let shown = [0, 1, 2, 3].map(|ply| Side::BOTH.map(|side| game.time_at(ply, side).unwrap().as_secs()));
    assert_eq!(shown, [[60, 60], [62, 60], [62, 52], [34, 52]]);

    let without_times = PlayedGame::restore(game.id, game.line().clone(), game.clocks(), Vec::new(), None);
    assert_eq!(Side::BOTH.map(|side| without_times.time_at(1, side)), [None, Some(seconds(60))]);
}

#[test]
fn a_move_that_is_taken_back_returns_its_increment_and_loses_no_game() {
    let mut game = game(&[(0, "a1-b2/b1"), (10, "e5-d4/e4"), (61, "b2-a1/b2")]);
    game.take_back_to(0).unwrap();
    assert_eq!(game.clocks().unwrap().map(|clock| clock.left), BySide::new(seconds(1), seconds(50)));
    assert_eq!((game.times(), game.outcome(), game.side_on_the_clock()), (&[][..], None, None));
}

#[test]
fn only_a_referee_changes_a_finished_game_and_not_one_that_ended_on_the_board() {
    let resigned = Outcome::new(Side::White, Ending::Resignation);
    let mut on_time = game(&[(0, "a1-b2/b1")]);
    on_time.spend(Side::Black, seconds(60));
    let finished = on_time.clone();
    on_time.spend(Side::White, seconds(1));
    let attempts = [on_time.play("e5-d4/e4".parse().unwrap()), on_time.take_back_to(0), on_time.end(resigned)];
    assert_eq!((attempts, &on_time), ([Err(IllegalMove::GameOver); 3], &finished));
    on_time.overrule(Some(resigned));
    assert_eq!(on_time.outcome(), Some(resigned));

    let mut trapped = game(&[(0, "a1-b2/b1"), (0, "e5-d4/e4"), (0, "b2-a1/b2"), (0, "d4-a4/a2")]);
    trapped.overrule(Some(resigned));
    assert_eq!(trapped.outcome(), Some(Outcome::new(Side::Black, Ending::NoMove)));
}

#[test]
fn an_identity_from_facts_is_their_published_fnv_1a_hash() {
    assert_eq!(GameId::from_facts(&["foobar"]), GameId(0x8594_4171_f739_67e8));
    assert_ne!(GameId::from_facts(&["foo", "bar"]), GameId::from_facts(&["fo", "obar"]));
}
