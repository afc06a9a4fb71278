use amazons_rules::Side;

use super::points::{STRUCTURAL, write_point};
use crate::record::{NodeId, Record};

/// A record as SGF. It states its game, encoding, size, whole setup and first player, leaving nothing to a default.
pub fn write_sgf(record: &Record) -> String {
    let start = record.start().setup();
    let size = match (start.size.width(), start.size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let mut text = format!("(;FF[4]GM[18]CA[UTF-8]SZ[{size}]");
    // An empty board needs some setup too, or it would read as the default start.
    let cleared = (start.white | start.black | start.arrows).is_empty().then(|| start.size.squares().first());
    let cleared = cleared.flatten().into_iter().collect();
    for (name, squares) in [("AW", start.white), ("AB", start.black), ("AA", start.arrows), ("AE", cleared)] {
        if !squares.is_empty() {
            text += name;
            text.extend(squares.iter().map(|square| format!("[{}]", write_point(start.size, square))));
        }
    }
    text += &format!("PL[{}]", colour(start.turn));
    write_line(record, NodeId::ROOT, start.turn, &mut text);
    text + ")\n"
}

fn colour(side: Side) -> char {
    if side == Side::White { 'W' } else { 'B' }
}

/// Writes a node's properties and all that follows it. The recursion is no deeper than a game is long.
fn write_line(record: &Record, node: NodeId, turn: Side, text: &mut String) {
    for property in record.properties(node) {
        let name = property.name.as_str();
        if !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_uppercase()) && !STRUCTURAL.contains(&name) {
            *text += name;
            text.extend(property.values.iter().map(|value| format!("[{value}]")));
        }
    }
    let (open, close) = if record.children(node).len() > 1 { ("(", ")") } else { ("", "") };
    for &child in record.children(node) {
        let (_, mv) = record.origin(child).expect("a child has a move");
        let points = [mv.from, mv.to, mv.arrow].map(|square| write_point(record.start().size(), square));
        *text += &format!("\n{open};{}[{}]", colour(turn), points.concat());
        write_line(record, child, !turn, text);
        *text += close;
    }
}
