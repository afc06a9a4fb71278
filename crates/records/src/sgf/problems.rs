//! A book of problems: one root, and below it a branch with its own setup for each.

use super::{
    start::has_setup,
    syntax::{Item, Node},
};
use crate::{
    error::{Problem, ReadError},
    reading::MAX_BYTES,
};

/// Hands `each` the games of a tree: the tree itself, or one for each problem in it.
/// `copied` counts the bytes of the shared nodes, which each problem gets a copy of.
pub fn for_each_game(
    items: Vec<Item>,
    copied: &mut usize,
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
        for branch in branches.into_iter().rev() {
            *copied += bytes(&items);
            if *copied > MAX_BYTES {
                return Err(Problem::TooLarge.at(trunk[0].line));
            }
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

/// The size of a tree's trunk, with a byte for each node and property.
fn bytes(items: &[Item]) -> usize {
    let properties = items[1..].iter().map_while(Item::node).flat_map(|node| &node.properties);
    1 + properties.flat_map(|property| &property.values).map(|value| 1 + value.len()).sum::<usize>()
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
