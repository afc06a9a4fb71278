//! Turns SGF game trees into records.
//!
//! A record has one node for each move. The properties of an SGF node without a whole move go to the move
//! before it, or, at the start of a side line, to the move after it.

use amazons_rules::{IllegalMove, Position, Side, Size, Square};

use super::{
    STRUCTURAL, read_point,
    start::{self, SETUP, bad_value},
    syntax::{Item, Node, Parser},
};
use crate::{
    MoveFault, NodeId, Note, Problem, ReadError, Reading, Record,
    error::excerpt,
    typed::{Token, Tokens, Word},
};

pub fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let mut parser = Parser::new(text);
    while let Some(items) = parser.game()? {
        let record = game(items, &mut reading.notes)?;
        reading.add(record)?;
    }
    Ok(())
}

/// Where one line of play has got to.
#[derive(Clone)]
struct Cursor {
    node: NodeId,
    position: Position,
    moves: usize,
    /// The squares of a move that is not whole yet, and the line that gave the last of them.
    squares: Vec<Square>,
    line: usize,
}

fn game(items: Vec<Item>, notes: &mut Vec<Note>) -> Result<Record, ReadError> {
    let nodes = || items.iter().filter_map(|item| if let Item::Node(node) = item { Some(node) } else { None });
    let root = nodes().next().expect("a game tree opens with a node");
    let first_move = nodes().find_map(|node| played(node).next());
    if let Some(number) = root.values("GM").next().filter(|&number| number != "18") {
        // The KataGo forks say that they play Go, but set up amazons and begin each move on one.
        let colour = |side| if side == Side::White { "AW" } else { "AB" };
        let on_amazon = first_move.is_some_and(|(side, value)| root.values(colour(side)).any(|point| point == value));
        if number != "1" || !on_amazon {
            return Err(Problem::OtherGame(excerpt(number)).at(root.line));
        }
    }
    let size = start::size(root)?;
    let trunk = items[1..].iter().map_while(|item| if let Item::Node(node) = item { Some(node) } else { None });
    let preamble: Vec<&Node> = trunk
        .enumerate()
        .take_while(|(index, node)| *index == 0 || played(node).next().is_none())
        .map(|(_, node)| node)
        .collect();
    let opening =
        first_move.map(|(side, value)| (side, squares(size, value).ok().and_then(|all| all.first().copied())));
    let start = start::position(&preamble, size, opening)?;

    let setup_nodes = preamble.len();
    let mut record = Record::new(start);
    let mut cursor = Cursor { node: NodeId::ROOT, position: start, moves: 0, squares: Vec::new(), line: 0 };
    let (mut forks, mut waiting, mut fresh_line, mut at_end) = (Vec::new(), Vec::new(), false, false);
    for (index, item) in items.into_iter().enumerate() {
        match item {
            Item::Open => {
                forks.push(cursor.clone());
                (fresh_line, at_end) = (index > 0, true);
            }
            Item::Close => {
                record.properties_mut(cursor.node).append(&mut waiting);
                if std::mem::take(&mut at_end) && !cursor.squares.is_empty() {
                    notes.push(Note::HalfMove { line: cursor.line });
                }
                cursor = forks.pop().expect("the parser pairs brackets");
            }
            Item::Node(node) => {
                if index > setup_nodes && SETUP.iter().any(|name| node.values(name).next().is_some()) {
                    return Err(Problem::LateSetup.at(node.line));
                }
                let before = cursor.node;
                for (side, value) in played(&node) {
                    cursor.advance(&mut record, &node, side, value)?;
                }
                fresh_line &= cursor.node == before;
                waiting.extend(node.properties.into_iter().filter(|p| !STRUCTURAL.contains(&p.name.as_str())));
                if !fresh_line && cursor.squares.is_empty() {
                    record.properties_mut(cursor.node).append(&mut waiting);
                }
            }
        }
    }
    record.merge_repeated_properties();
    Ok(record)
}

fn played(node: &Node) -> impl Iterator<Item = (Side, &str)> {
    node.values("W").map(|value| (Side::White, value)).chain(node.values("B").map(|value| (Side::Black, value)))
}

/// The squares of a `W` or `B` value: points, a typed move, or none for a resignation.
fn squares(size: Size, value: &str) -> Result<Vec<Square>, MoveFault> {
    if matches!(value.to_ascii_lowercase().as_str(), "tt" | "pass" | "resign") {
        return Ok(Vec::new());
    }
    if !value.contains(|c: char| c.is_ascii_digit()) {
        let point = |letters: &[u8]| match (read_point(size, letters), letters) {
            (Some(square), _) => Ok(square),
            (None, [a, b]) if a.is_ascii_alphabetic() && b.is_ascii_alphabetic() => {
                Err(MoveFault::OffBoard(String::from_utf8_lossy(letters).into_owned()))
            }
            _ => Err(MoveFault::Garbled),
        };
        return value.as_bytes().chunks(2).map(point).collect();
    }
    let words = Tokens::new(value).try_fold(Word::default(), |all, token| match token {
        Token::Word(word) => Ok(all.join(&word)),
        Token::Fault(_, fault) => Err(fault),
        _ => Err(MoveFault::Garbled),
    });
    Ok(words?.squares)
}

impl Cursor {
    fn advance(&mut self, record: &mut Record, node: &Node, side: Side, value: &str) -> Result<(), ReadError> {
        let (number, turn) = (self.moves + 1, self.position.turn());
        let fail = |fault| Problem::Move { number, side: turn, text: excerpt(value), fault }.at(node.line);
        let more = squares(self.position.size(), value).map_err(fail)?;
        if more.is_empty() {
            return Ok(());
        }
        match self.squares[..] {
            [_, to] if side != turn || more.len() > 1 => return Err(fail(IllegalMove::NoArrow(to).into())),
            [_] if more.len() > 1 => return Err(bad_value(node, if side == Side::White { "W" } else { "B" }, value)),
            _ if side != turn && self.position.winner().is_none() => return Err(fail(MoveFault::OutOfTurn)),
            _ => self.squares.extend(more),
        }
        self.line = node.line;
        match self.squares[..] {
            [from] => self.position.check_amazon(from).map_err(|illegal| fail(illegal.into())),
            [from, to] => self.position.check_step(from, to).map_err(|illegal| fail(illegal.into())),
            _ => {
                let word = Word { squares: std::mem::take(&mut self.squares), ..Word::default() };
                let mv = word.whole_move(&self.position).map_err(fail)?;
                self.position = self.position.play_unchecked(mv);
                self.node = record.push_unchecked(self.node, mv);
                self.moves += 1;
                Ok(())
            }
        }
    }
}
