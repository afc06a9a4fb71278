#![no_main]

use amazons_records::{Typed, read_typed};
use amazons_rules::Position;

libfuzzer_sys::fuzz_target!(|text: &str| {
    for position in [Position::paper(), Position::standard()] {
        if let Ok(Typed::Move(mv)) = read_typed(&position, text) {
            assert!(position.moves().any(|legal| legal == mv));
        }
    }
});
