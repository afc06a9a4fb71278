//! Reading collections of standard games: time and allocated memory should grow in step with their number.

use amazons_records::{ReadOptions, Record, read, write_moves, write_sgf};
use amazons_rules::{Line, Position};

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
}

fn collection(games: usize, write: impl Fn(&Line) -> String) -> String {
    let game = |seed: usize| {
        let mut game = Line::new(Position::standard());
        while let Some(mv) = game.position().moves().nth(seed * 7919 % game.position().move_count().max(1)) {
            game.play(mv).expect("a listed move is legal");
        }
        write(&game)
    };
    (1..=100).map(game).collect::<String>().repeat(games / 100)
}

fn bench(bencher: divan::Bencher, text: &str) {
    bencher.bench(|| read(text.as_bytes(), &ReadOptions::default()).expect("the collection is sound"));
}

#[divan::bench(args = [1_000, 10_000], sample_count = 5)]
fn sgf(bencher: divan::Bencher, games: usize) {
    bench(bencher, &collection(games, |game| write_sgf(&Record::from(game))));
}

#[divan::bench(args = [1_000, 10_000], sample_count = 5)]
fn move_lists(bencher: divan::Bencher, games: usize) {
    bench(bencher, &collection(games, write_moves));
}
