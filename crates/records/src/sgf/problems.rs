//! A book of problems: one root, and below it a branch with its own setup for each.

use super::{
    start::has_setup,
    syntax::{Item, Node},
};
use crate::error::{Problem, ReadError};

/// A node or a value takes many times the memory of its text.
const BYTES_OF_A_PART: usize = 16;

/// Hands `each` the games of a tree: the tree itself, or one for each problem in it.
/// Each problem gets a copy of the shared nodes, which is taken from `room`, in bytes.
pub fn for_each_game(
    items: Vec<Item>,
    room: &mut usize,
    each: &mut impl FnMut(&[Item]) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut waiting = vec![items];
    while let Some(items) = waiting.pop() {
        let trunk: Vec<&Node> = items[1..].iter().map_while(Item::node).collect();
        let branches = branches(&items[1 + trunk.len()..items.len() - 1]);
        let has_moves = |node: &&Node| node.values("W").chain(node.values("B")).next().is_some();
        let is_set_up =
            |branch: &&[Item]| branch.iter().filter_map(Item::node).take_while(|node| !has_moves(node)).any(has_setup);
        if trunk.iter().any(has_moves) || !branches.iter().any(is_set_up) {
            each(&items)?;
            continue;
        }
        let shared_bytes = bytes(&trunk);
        for branch in branches.into_iter().rev() {
            *room = room.checked_sub(shared_bytes).ok_or(Problem::TooLarge.at(trunk[0].line))?;
            waiting.push(joined(&trunk, branch));
        }
    }
    Ok(())
}

/// What is inside each pair of outermost brackets.
fn branches(items: &[Item]) -> Vec<&[Item]> {
    let mut branches = Vec::new();
    let mut depth = 0;
    let mut start = 0;
    for (index, item) in items.iter().enumerate() {
        match item {
            Item::Open if depth == 0 => {
                depth = 1;
                start = index + 1;
            }
            Item::Open => depth += 1,
            Item::Close if depth == 1 => {
                depth = 0;
                branches.push(&items[start..index]);
            }
            Item::Close => depth -= 1,
            Item::Node(_) => {}
        }
    }
    branches
}

fn bytes(trunk: &[&Node]) -> usize {
    let values = trunk.iter().flat_map(|node| &node.properties).flat_map(|property| &property.values);
    trunk.len() * BYTES_OF_A_PART + values.map(|value| BYTES_OF_A_PART + value.len()).sum::<usize>()
}

/// The trunk and one branch as a tree of their own. Without a setup in the trunk, the branch's own is the whole start,
/// so it goes into the root.
fn joined(trunk: &[&Node], branch: &[Item]) -> Vec<Item> {
    let mut nodes: Vec<Node> = trunk.iter().copied().cloned().collect();
    let mut rest = branch;
    if !nodes.iter().any(has_setup) {
        while let [Item::Node(node), after @ ..] = rest
            && !has_setup(&nodes[0])
            && node.values("W").chain(node.values("B")).next().is_none()
        {
            // The first value of a property counts, and the problem's own is the one meant.
            let shared = std::mem::replace(&mut nodes[0].properties, node.properties.clone());
            nodes[0].properties.extend(shared);
            nodes[0].line = node.line;
            rest = after;
        }
    }
    let inner = nodes.into_iter().map(Item::Node).chain(rest.iter().cloned());
    [Item::Open].into_iter().chain(inner).chain([Item::Close]).collect()
}
