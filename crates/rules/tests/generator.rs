//! The move generator against counts computed elsewhere, a slow obvious generator, and published games.

use amazons_rules::*;
use proptest::{prelude::*, test_runner::RngSeed};

/// Counts from here up take too long for every run.
const DEEP: u64 = 200_000_000;

fn check_perft(wanted: impl Fn(u64) -> bool) {
    for line in include_str!("perft.tsv").lines().skip(1) {
        let (fen, counts) = line.split_once('\t').unwrap();
        let position: Position = fen.parse().unwrap();
        let counts = counts.split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, count) in (1..).zip(counts).filter(|&(_, count)| wanted(count)) {
            assert_eq!(position.perft(depth), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn perft_matches_the_known_counts() {
    check_perft(|count| count < DEEP);
}

#[test]
#[ignore = "slow: it counts billions of positions"]
fn at_length_perft_matches_the_deepest_known_counts() {
    check_perft(|count| count >= DEEP);
}

#[test]
#[ignore = "needs outside data: set AMAZONS_PUBLIC_DATA"]
fn outside_data_published_games_replay_to_their_results() {
    let folder = std::env::var_os("AMAZONS_PUBLIC_DATA").expect("AMAZONS_PUBLIC_DATA is set");
    let games = std::fs::read_to_string(std::path::Path::new(&folder).join("games.tsv")).unwrap();
    assert!(games.lines().count() > 50);
    for line in games.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let mut game = Line::new(fields[1].parse().unwrap());
        for mv in fields[3].split_whitespace() {
            game.play(mv.parse().unwrap()).unwrap();
        }
        match fields[2] {
            "1-0" => assert_eq!(game.position().winner(), Some(Side::White), "{line}"),
            "0-1" => assert_eq!(game.position().winner(), Some(Side::Black), "{line}"),
            result => assert_eq!(result, "*"),
        }
    }
}

#[test]
fn fen_variants_and_faults() {
    let read = |fen: &str| fen.parse::<Position>();
    assert_eq!(read("4q/5/5/1Q3/1P3[PPpp] b - - 1 1"), read("4q/5/5/1Q3/1*3 b"));
    assert_eq!(read("4q/5/5/1Q3/5[] w - - 0 1 ½a1b2"), Ok(Position::paper()));
    assert_eq!(read("4q/5/5/5/Q4 w - - 0 1 ½a1b2"), Ok(Position::paper()));
    assert_eq!(read("4q/5/5/5/Q4"), Ok(Position::paper()));
    assert_eq!(read("4q/4"), Err(FenError::Ragged { row: 2, found: 4, expected: 5 }));
    assert_eq!(read("4k/5"), Err(FenError::Symbol { row: 1, symbol: 'k' }));
    assert_eq!(read("11q/12"), Err(FenError::Size(SizeError("12x2".into()))));
    assert_eq!(read("Qq x"), Err(FenError::Field("x".into())));
    let after_black = Position::botzone().play("c8-c4/e4".parse().unwrap()).unwrap();
    assert!(after_black.to_string().ends_with(" w - - 1 2"));
}

fn positions() -> impl Strategy<Value = Position> {
    (1..=11usize, 1..=11usize, 3..30u8, prop::collection::vec(0..40u8, 121), any::<bool>()).prop_map(
        |(width, height, crowd, cells, black)| {
            let mut setup = Setup::empty(Size::new(width, height).unwrap());
            for square in setup.size.squares() {
                match cells[square.index()] {
                    0 | 1 => setup.white |= square,
                    2 => setup.black |= square,
                    n if n < crowd => setup.arrows |= square,
                    _ => {}
                }
            }
            setup.turn = if black { Side::Black } else { Side::White };
            Position::new(setup).unwrap()
        },
    )
}

/// Whether a queen gets from `a` to `b`, by walking the coordinates.
fn clear_line(a: Square, b: Square, free: impl Fn(Square) -> bool) -> bool {
    let (dx, dy) = (b.column() as i32 - a.column() as i32, b.row() as i32 - a.row() as i32);
    let on_the_way = |n: i32| {
        Square::new((a.column() as i32 + n * dx.signum()) as usize, (a.row() as i32 + n * dy.signum()) as usize)
    };
    a != b
        && (dx == 0 || dy == 0 || dx.abs() == dy.abs())
        && (1..=dx.abs().max(dy.abs())).all(|n| free(on_the_way(n).unwrap()))
}

fn obvious_moves(position: &Position) -> Vec<Move> {
    let board = position.size().squares();
    let mut moves = Vec::new();
    for from in position.amazons(position.turn()) {
        for to in board.iter().filter(|&to| clear_line(from, to, |s| position.empty().contains(s))) {
            let arrows = board.iter().filter(|&x| clear_line(to, x, |s| s == from || position.empty().contains(s)));
            moves.extend(arrows.map(|arrow| Move { from, to, arrow }));
        }
    }
    moves
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn moves_are_the_obvious_ones(position in positions()) {
        let expected = obvious_moves(&position);
        prop_assert_eq!(position.move_count(), expected.len());
        prop_assert_eq!(position.winner().is_some(), expected.is_empty());
        prop_assert_eq!(position.moves().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn play_accepts_exactly_the_legal_moves(position in positions()) {
        let legal = obvious_moves(&position);
        let everywhere = Size::new(11, 11).unwrap().squares();
        for from in position.amazons(Side::White).iter().take(2) {
            for (to, arrow) in everywhere.iter().flat_map(|to| everywhere.iter().map(move |arrow| (to, arrow))) {
                let mv = Move { from, to, arrow };
                prop_assert_eq!(position.play(mv).is_ok(), legal.binary_search(&mv).is_ok());
            }
        }
    }

    #[test]
    fn fen_reads_back(position in positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn symmetric_positions_share_a_canonical_form(position in positions()) {
        let Setup { white, black, arrows, .. } = position.setup();
        for way in position.size().symmetries() {
            let (white, black, arrows) = (way.squares(white), way.squares(black), way.squares(arrows));
            let image = Position::new(Setup { white, black, arrows, ..position.setup() }).unwrap();
            prop_assert_eq!(image.canonical(), position.canonical());
            prop_assert_eq!(image.move_count(), position.move_count());
        }
    }
}
