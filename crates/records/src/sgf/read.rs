//! Turns SGF game trees into records.
//!
//! A record has one node for each move. The properties of an SGF node without a whole move go to the move
//! before it, or, at the start of a side line, to the move after it.

use amazons_rules::{IllegalMove, Move, Position, Side, Size, Square};

use super::{
    dialect,
    points::{STRUCTURAL, read_point},
    problems,
    start::{self, bad_value, has_setup},
    syntax::{Item, Node, Parser},
};
use crate::{
    error::{MoveFault, Note, Problem, ReadError, excerpt},
    reading::Reading,
    record::{NodeId, Record},
    typed::one_word,
    word::Columns,
};

/// SGF's number for the Game of the Amazons, and for Go.
const AMAZONS: &str = "18";
const GO: &str = "1";

pub fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let mut parser = Parser::new(text, reading.extent.parts_of_game);
    let mut room = reading.extent.copied_bytes;
    loop {
        let items = match parser.game(&mut reading.notes) {
            Ok(Some(items)) => items,
            Ok(None) => return Ok(()),
            Err(ReadError { line: Some(line), problem: Problem::CutShort }) if !reading.records.is_empty() => {
                reading.notes.push(Note::CutShort { line });
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        problems::for_each_game(items, &mut room, &mut |items| {
            let record = game(items, &mut reading.notes)?;
            reading.add(record)
        })?;
    }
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

fn game(items: &[Item], notes: &mut Vec<Note>) -> Result<Record, ReadError> {
    let mut nodes = items.iter().filter_map(Item::node).peekable();
    let root = *nodes.peek().expect("a game tree opens with a node");
    let first_move = nodes.find_map(|node| played(node).next());
    check_game(root, first_move)?;
    let size = start::size(root)?;
    let later_nodes = items[1..].iter().map_while(Item::node).skip(1);
    let preamble: Vec<&Node> =
        [root].into_iter().chain(later_nodes.take_while(|node| played(node).next().is_none())).collect();
    let opening =
        first_move.map(|(side, value)| (side, squares(size, value).ok().and_then(|all| all.first().copied())));
    let start = start::position(&preamble, size, opening)?;

    // Little Golem names no game, gives no setup, and writes its moves as people do.
    let has_start = preamble.iter().any(|node| has_setup(node) || node.values("IP").next().is_some());
    let has_typed_moves = first_move.is_some_and(|(_, value)| value.contains('/'));
    let is_little_golem = root.values("GM").next().is_none() && !has_start && has_typed_moves;
    let mut record = match tree(items, start, preamble.len(), notes) {
        Err(error) if is_little_golem && size == start::cross().size() => {
            let record = tree(items, start::cross(), preamble.len(), notes).map_err(|other| further(error, other))?;
            notes.push(Note::CrossStart { line: root.line });
            record
        }
        Err(ReadError { problem: Problem::Move { side, .. }, .. }) if start.amazons(side).is_empty() => {
            return Err(Problem::NoAmazons(side).at(root.line));
        }
        result => result?,
    };
    if is_little_golem {
        dialect::exchange_names(&mut record);
    }
    let main_line_end = items.iter().position(|item| matches!(item, Item::Close)).unwrap_or(items.len());
    let last_move = items[..main_line_end].iter().rev().filter_map(Item::node).find_map(|node| played(node).last());
    let resigned = last_move.filter(|(_, value)| value.eq_ignore_ascii_case("resign")).map(|(side, _)| side);
    dialect::mend_result(&mut record, resigned);
    Ok(record)
}

/// Refuses another game. The KataGo forks say that they play Go, but set up amazons and begin each move on one.
fn check_game(root: &Node, first_move: Option<(Side, &str)>) -> Result<(), ReadError> {
    let Some(number) = root.values("GM").next().filter(|&number| number != AMAZONS) else { return Ok(()) };
    let setup_of = |side| if side == Side::White { "AW" } else { "AB" };
    let starts_on_amazon =
        first_move.is_some_and(|(side, value)| root.values(setup_of(side)).any(|point| point == value));
    if number == GO && starts_on_amazon { Ok(()) } else { Err(Problem::OtherGame(excerpt(number)).at(root.line)) }
}

/// Of the errors on two starts, the one after more legal moves.
fn further(usual: ReadError, other: ReadError) -> ReadError {
    let reached = |error: &ReadError| if let Problem::Move { number, .. } = error.problem { number } else { 0 };
    if reached(&other) > reached(&usual) { other } else { usual }
}

/// Plays every line of a tree from `start`, which its first `setup_nodes` have made.
fn tree(items: &[Item], start: Position, setup_nodes: usize, notes: &mut Vec<Note>) -> Result<Record, ReadError> {
    let mut record = Record::new(start);
    let mut cursor = Cursor { node: NodeId::ROOT, position: start, moves: 0, squares: Vec::new(), line: 0 };
    let mut forks = Vec::new();
    // The properties that have no move yet to belong to.
    let mut waiting = Vec::new();
    let mut side_line_has_no_move = false;
    let mut is_at_leaf = false;
    for (index, item) in items.iter().enumerate() {
        match item {
            Item::Open => {
                forks.push(cursor.clone());
                side_line_has_no_move = index > 0;
                is_at_leaf = true;
            }
            Item::Close => {
                record.properties_mut(cursor.node).append(&mut waiting);
                if std::mem::take(&mut is_at_leaf) && !cursor.squares.is_empty() {
                    notes.push(Note::HalfMove { line: cursor.line });
                }
                cursor = forks.pop().expect("the parser pairs brackets");
            }
            Item::Node(node) => {
                if index > setup_nodes && has_setup(node) {
                    return Err(Problem::LateSetup.at(node.line));
                }
                let before = cursor.node;
                for (side, value) in played(node) {
                    cursor.advance(&mut record, node, side, value)?;
                }
                side_line_has_no_move &= cursor.node == before;
                let others = node.properties.iter().filter(|property| !STRUCTURAL.contains(&property.name.as_str()));
                waiting.extend(others.cloned());
                if !side_line_has_no_move && cursor.squares.is_empty() {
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
    one_word(value)?.names().iter().map(|name| name.square(Columns::LookAlikes)).collect()
}

impl Cursor {
    fn advance(&mut self, record: &mut Record, node: &Node, side: Side, value: &str) -> Result<(), ReadError> {
        let number = self.moves + 1;
        let turn = self.position.turn();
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
                let whole = match self.squares[..] {
                    [from, to, arrow] => Move { from, to, arrow },
                    [from, to, again, arrow] if again == to => Move { from, to, arrow },
                    _ => return Err(fail(MoveFault::Garbled)),
                };
                self.squares.clear();
                self.position = self.position.play(whole).map_err(|illegal| fail(illegal.into()))?;
                self.node = record.push_unchecked(self.node, whole);
                self.moves += 1;
                Ok(())
            }
        }
    }
}
