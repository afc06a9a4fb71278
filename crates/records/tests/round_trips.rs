//! Whatever is written reads back, and damaged text never panics.

use amazons_records::*;
use amazons_rules::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

fn starts() -> impl Strategy<Value = Position> {
    let custom = (1..=11usize, 1..=11usize, prop::collection::vec(0..12u8, 121), 0..2usize).prop_map(
        |(width, height, cells, turn)| {
            let size = Size::new(width, height).unwrap();
            let set = |kind| size.squares().iter().filter(|square| cells[square.index()] == kind).collect();
            Position::new(Setup { size, white: set(0), black: set(1), arrows: set(2), turn: Side::BOTH[turn] }).unwrap()
        },
    );
    prop_oneof![3 => custom, 1 => prop::sample::select(vec![Position::paper(), Position::standard(), Position::botzone()])]
}

fn records() -> impl Strategy<Value = Record> {
    let steps = prop::collection::vec((any::<Index>(), 0..8, "[\\]\\[\\\\:;()a-zЖ \n\u{1b}]{0,6}"), 0..30);
    (starts(), steps).prop_map(|(start, steps)| {
        let (mut record, mut node) = (Record::new(start), NodeId::ROOT);
        for (index, back, comment) in steps {
            record.set_property(node, "C", Some(comment.as_str()).filter(|comment| !comment.is_empty()));
            node = record.origin(node).filter(|_| back == 0).map_or(node, |(parent, _)| parent);
            let moves: Vec<Move> = record.game(node).position().moves().collect();
            if !moves.is_empty() {
                node = record.play(node, *index.get(&moves)).unwrap();
            }
        }
        record
    })
}

fn outline(record: &Record, node: NodeId) -> String {
    let children: Vec<String> = record.children(node).iter().map(|&child| outline(record, child)).collect();
    format!("{} {:?} ({})", record.game(node).position(), record.property(node, "C"), children.join(" "))
}

fn read_one(text: &str, turn: Option<Side>) -> Record {
    let mut reading = read(text.as_bytes(), &ReadOptions { turn, ..ReadOptions::default() }).expect(text);
    assert_eq!(reading.records.len(), 1, "{text}");
    reading.records.remove(0)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn sgf(record in records()) {
        prop_assert_eq!(outline(&read_one(&write_sgf(&record), None), NodeId::ROOT), outline(&record, NodeId::ROOT));
    }

    #[test]
    fn move_lists(record in records()) {
        prop_assert_eq!(read_one(&write_moves(&record.main_line()), None).main_line(), record.main_line());
    }

    #[test]
    fn fen_and_diagrams(position in starts()) {
        prop_assert_eq!(*read_one(&position.to_string(), None).start(), position);
        for style in [DiagramStyle::Boxed, DiagramStyle::Plain] {
            for letters in [Letters::Russian, Letters::English] {
                let text = write_diagram(&position, style, letters);
                prop_assert_eq!(*read_one(&text, None).start(), position);
                let twice = read(format!("{text}\n{text}").as_bytes(), &ReadOptions::default()).unwrap();
                prop_assert_eq!(twice.records.iter().map(|record| *record.start()).collect::<Vec<_>>(), [position; 2]);
            }
        }
    }

    #[test]
    fn typed_moves_and_championship_records(picks in prop::collection::vec(any::<Index>(), 1..20)) {
        let (mut game, mut text) = (Line::new(Position::standard()), String::from("#[AM][a][b];"));
        for (number, pick) in (1..).zip(picks) {
            let mv @ Move { from, to, arrow } = *pick.get(&game.position().moves().collect::<Vec<_>>());
            for spelling in [format!("{mv:#}"), format!("{from}{to},{to}{arrow}"), format!("{from} → {to} x {arrow}")] {
                prop_assert_eq!(read_typed(game.position(), &spelling), Ok(Typed::Move(mv)));
            }
            text += &format!("\r\n{number} {from}{to}({arrow})");
            game.play(mv).unwrap();
        }
        prop_assert_eq!(read_one(&text, None).main_line(), game);
    }

    #[test]
    fn one_damaged_character_never_shortens_a_list(record in records(), place: Index, junk in "[?%z@=]") {
        let game = record.main_line();
        let mut text = write_moves(&game);
        let moves = text.find("1. ").unwrap_or(text.len() - 1);
        let at = moves + place.index(text.len() - moves);
        text.replace_range(at..=at, &junk);
        if let Ok(reading) = read(text.as_bytes(), &ReadOptions::default()) {
            prop_assert_eq!(reading.records[0].main_line().moves().len(), game.moves().len(), "{}", text);
        }
    }
}
