//! The position that an SGF game starts from.

use amazons_rules::{FenError, Position, Setup, Side, Size, SizeError, Square, Squares};

use super::{points::read_point, syntax::Node};
use crate::{
    error::{Problem, ReadError, excerpt},
    escape::unescape,
};

const SETUP: [&str; 4] = ["AE", "AA", "AW", "AB"];

pub fn bad_value(node: &Node, property: &str, value: &str) -> ReadError {
    Problem::Value { property: property.to_owned(), value: excerpt(value) }.at(node.line)
}

/// The start as `IP` gives it, if the root has that.
fn custom(root: &Node) -> Result<Option<Position>, ReadError> {
    let fen = root.values("IP").find(|fen| !fen.is_empty());
    fen.map(|fen| unescape(fen).parse()).transpose().map_err(|error| Problem::Fen(error).at(root.line))
}

pub fn size(root: &Node) -> Result<Size, ReadError> {
    if let Some(position) = custom(root)? {
        return Ok(position.size());
    }
    let value = root.values("SZ").next().unwrap_or("10");
    let (width, height) = value.split_once(':').unwrap_or((value, value));
    let size = || Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok();
    size().ok_or_else(|| Problem::Fen(FenError::Size(SizeError(excerpt(value)))).at(root.line))
}

/// `nodes` are those before the first move, the root first. `opening` is who makes that move, and from where.
pub fn position(nodes: &[&Node], size: Size, opening: Option<(Side, Option<Square>)>) -> Result<Position, ReadError> {
    let root = nodes[0];
    let at_root = |error| Problem::Setup(error).at(root.line);
    let mut setup = match custom(root)? {
        Some(position) => position.setup(),
        None if has_setup(root) => Setup::empty(size),
        None => {
            let offset = (size.width().min(size.height()) - 1) / 3;
            let mut setup = Position::four_each(size, offset).map_err(at_root)?.setup();
            let opponents = |side| if side == Side::White { setup.black } else { setup.white };
            if matches!(opening, Some((side, Some(from))) if opponents(side).contains(from)) {
                std::mem::swap(&mut setup.white, &mut setup.black);
            }
            setup
        }
    };
    if let Some((side, _)) = opening {
        setup.turn = side;
    }
    for node in nodes {
        let mut sets = [Squares::EMPTY; 4];
        for (set, name) in sets.iter_mut().zip(SETUP) {
            for value in node.values(name).filter(|value| !value.is_empty()) {
                *set |= points(size, value).ok_or_else(|| bad_value(node, name, value))?;
            }
        }
        let [cleared, arrows, white, black] = sets;
        let changed = cleared | arrows | white | black;
        setup.arrows = (setup.arrows - changed) | (arrows - cleared);
        setup.white = (setup.white - changed) | (white - cleared);
        setup.black = (setup.black - changed) | (black - cleared);
        setup.turn = match node.values("PL").next() {
            None => setup.turn,
            Some("W" | "w" | "2") => Side::White,
            Some("B" | "b" | "1") => Side::Black,
            Some(value) => return Err(bad_value(node, "PL", value)),
        };
    }
    Position::new(setup).map_err(at_root)
}

/// One point, or the rectangle between two.
fn points(size: Size, value: &str) -> Option<Squares> {
    let (a, b) = value.split_once(':').unwrap_or((value, value));
    let (a, b) = (read_point(size, a.as_bytes())?, read_point(size, b.as_bytes())?);
    let within =
        |line: fn(Square) -> usize, square| (line(a).min(line(b))..=line(a).max(line(b))).contains(&line(square));
    Some(
        size.squares().iter().filter(|&square| within(Square::column, square) && within(Square::row, square)).collect(),
    )
}

/// Whether a node puts anything on the board, or takes anything off.
pub fn has_setup(node: &Node) -> bool {
    SETUP.iter().any(|name| node.values(name).any(|value| !value.is_empty()))
}

/// Little Golem's other start: White on both sides, and Black at the top and the bottom.
pub fn cross() -> Position {
    "3q2q3/10/10/Q8Q/10/10/Q8Q/10/10/3q2q3 w".parse().expect("it is a FEN")
}
