//! What must hold for any bytes that the reader accepts.

use amazons_records::{DiagramStyle, Letters, ReadOptions, Record, read, write_diagram, write_moves, write_sgf};

/// Whatever reads can be written in each format, and then reads back the same.
pub fn round_trips(bytes: &[u8]) {
    let Ok(reading) = read(bytes, &ReadOptions::default()) else { return };
    for record in &reading.records {
        let (game, sgf) = (record.main_line(), write_sgf(record));
        let again =
            |text: &str| -> Record { read(text.as_bytes(), &ReadOptions::default()).expect(text).records.remove(0) };
        assert_eq!(write_sgf(&again(&sgf)), sgf);
        assert_eq!(again(&write_moves(&game)).main_line(), game);
        let diagram = write_diagram(game.position(), DiagramStyle::Plain, Letters::Russian);
        assert_eq!(again(&diagram).start(), game.position());
    }
}
