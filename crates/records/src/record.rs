use std::collections::{BTreeMap, HashMap, HashSet};

use amazons_rules::{IllegalMove, Line, Move, Position};

use crate::escape::{escape, unescape};

/// A place in a [`Record`]: the start, or the position after one of its moves.
/// Methods panic on an id from another record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    /// The start of every record.
    pub const ROOT: NodeId = NodeId(0);
}

/// An SGF property, with its values still escaped, so that unknown ones are written back as they came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Property {
    pub name: String,
    pub values: Vec<String>,
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// The node before, and the move from it.
    origin: Option<(NodeId, Move)>,
    children: Vec<NodeId>,
    properties: Vec<Property>,
}

/// A start and a tree of legal moves, with names, comments and any other SGF properties.
/// A node's first child continues its main line; the others are side lines.
#[derive(Clone, Debug)]
pub struct Record {
    start: Position,
    nodes: Vec<Node>,
}

const PARAGRAPH_BREAK: &str = "\n\n";

/// Two comments on one position as one: the first, and those paragraphs of the second that it lacks.
pub fn joined_comments(first: &str, second: &str) -> String {
    if first.is_empty() {
        return second.to_owned();
    }
    let present: HashSet<&str> = first.split(PARAGRAPH_BREAK).collect();
    let more = second.split(PARAGRAPH_BREAK).filter(|paragraph| !paragraph.is_empty() && !present.contains(paragraph));
    std::iter::once(first).chain(more).collect::<Vec<_>>().join(PARAGRAPH_BREAK)
}

impl Record {
    /// A record with no moves.
    pub fn new(start: Position) -> Record {
        Record { start, nodes: vec![Node::default()] }
    }

    /// The position at the root.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The node before this one, and the move that leads from there to here.
    pub fn origin(&self, node: NodeId) -> Option<(NodeId, Move)> {
        self.node(node).origin
    }

    /// The nodes that follow, the main line first.
    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.node(node).children
    }

    /// The nodes from the first move to `node`.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let back = std::iter::successors(Some(node), |&node| Some(self.origin(node)?.0));
        let mut path: Vec<_> = back.filter(|&node| node != NodeId::ROOT).collect();
        path.reverse();
        path
    }

    /// Where the main line from `node` ends.
    pub fn end(&self, mut node: NodeId) -> NodeId {
        while let Some(&next) = self.children(node).first() {
            node = next;
        }
        node
    }

    /// The game from the start to `node`.
    pub fn game(&self, node: NodeId) -> Line {
        let moves: Vec<Move> = self.path(node).into_iter().filter_map(|node| Some(self.origin(node)?.1)).collect();
        Line::replay(self.start, &moves).expect("a record holds only legal moves")
    }

    /// The game without its side lines.
    pub fn main_line(&self) -> Line {
        self.game(self.end(NodeId::ROOT))
    }

    /// The node that a legal move leads to. A new move becomes the last line from `node`.
    pub fn play(&mut self, node: NodeId, mv: Move) -> Result<NodeId, IllegalMove> {
        self.game(node).play(mv)?;
        let known = self.children(node).iter().copied().find(|&child| self.origin(child) == Some((node, mv)));
        Ok(known.unwrap_or_else(|| self.push_unchecked(node, mv)))
    }

    /// Makes the line to `node` the main line.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some((parent, _)) = self.origin(node) {
            self.node_mut(parent).children.sort_by_key(|&child| child != node);
            node = parent;
        }
    }

    /// Makes the main line run to `node` and end there. Any moves after it become a side line that repeats its move.
    /// The root has no move to repeat, so there nothing changes.
    pub fn end_main_line_at(&mut self, node: NodeId) {
        self.promote(node);
        let Some((parent, mv)) = self.origin(node).filter(|_| !self.children(node).is_empty()) else { return };
        let repeat = self.push_unchecked(parent, mv);
        self.move_children(node, repeat);
    }

    /// Joins lines that leave a node by the same move, so that each sequence of moves has one node.
    pub fn join_repeated_moves(&mut self) {
        let mut waiting = vec![NodeId::ROOT];
        while let Some(parent) = waiting.pop() {
            let mut first_with_move = HashMap::new();
            for child in std::mem::take(&mut self.node_mut(parent).children) {
                let first = *first_with_move.entry(self.origin(child)).or_insert(child);
                if first == child {
                    self.node_mut(parent).children.push(child);
                    continue;
                }
                self.move_children(child, first);
                let properties = std::mem::take(self.properties_mut(child));
                self.properties_mut(first).extend(properties);
            }
            waiting.extend(self.children(parent));
        }
        self.merge_repeated_properties();
    }

    /// Takes in the lines and comments of a record with the same start, and any property that a node lacks here.
    /// Neither may repeat a move. Doing it again changes nothing.
    pub fn absorb(&mut self, other: &Record) {
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, theirs)) = waiting.pop() {
            self.absorb_properties(ours, other, theirs);
            let move_to = |record: &Record, child| record.origin(child).map(|(_, mv)| mv);
            let known: HashMap<_, _> = self.children(ours).iter().map(|&child| (move_to(self, child), child)).collect();
            for &child in other.children(theirs) {
                let Some(mv) = move_to(other, child) else { continue };
                let twin = known.get(&Some(mv)).copied().unwrap_or_else(|| self.push_unchecked(ours, mv));
                waiting.push((twin, child));
            }
        }
    }

    fn absorb_properties(&mut self, ours: NodeId, other: &Record, theirs: NodeId) {
        if let (Some(first), Some(second)) = (self.property(ours, "C"), other.property(theirs, "C")) {
            let joined = joined_comments(&first, &second);
            if joined != first {
                self.set_property(ours, "C", Some(&joined));
            }
        }
        let present: HashSet<String> = self.properties(ours).iter().map(|property| property.name.clone()).collect();
        let lacking = other.properties(theirs).iter().filter(|property| !present.contains(&property.name));
        self.properties_mut(ours).extend(lacking.cloned());
    }

    /// Removes all moves after `node`.
    pub fn cut(&mut self, node: NodeId) {
        self.node_mut(node).children.clear();
    }

    /// Removes the move that leads to `node`, and all moves after it. The root stays.
    pub fn remove(&mut self, node: NodeId) {
        if let Some((parent, _)) = self.origin(node) {
            self.node_mut(parent).children.retain(|&child| child != node);
        }
    }

    /// The first value of an SGF property, such as `C` for the comment, as plain text.
    pub fn property(&self, node: NodeId, name: &str) -> Option<String> {
        let property = self.properties(node).iter().find(|property| property.name == name)?;
        property.values.first().map(|value| unescape(value))
    }

    /// Sets or removes an SGF property. The writer ignores a name that is not all capitals, or that it fills itself.
    pub fn set_property(&mut self, node: NodeId, name: &str, text: Option<&str>) {
        let properties = self.properties_mut(node);
        properties.retain(|property| property.name != name);
        properties.extend(text.map(|text| Property { name: name.to_owned(), values: vec![escape(text)] }));
    }

    pub(crate) fn push_unchecked(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { origin: Some((parent, mv)), ..Node::default() });
        self.node_mut(parent).children.push(id);
        id
    }

    /// The record from another start, if its main line is legal there. It must have no side lines.
    pub(crate) fn with_start(&self, start: Position) -> Option<Record> {
        Line::replay(start, self.main_line().moves()).ok()?;
        Some(Record { start, nodes: self.nodes.clone() })
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        for node in &mut self.nodes {
            node.properties.shrink_to_fit();
        }
    }

    pub(crate) fn count_values(&self) -> usize {
        self.nodes.iter().flat_map(|node| &node.properties).map(|property| property.values.len()).sum()
    }

    pub(crate) fn properties(&self, node: NodeId) -> &[Property] {
        &self.node(node).properties
    }

    pub(crate) fn properties_mut(&mut self, node: NodeId) -> &mut Vec<Property> {
        &mut self.node_mut(node).properties
    }

    /// A node may hold a property once. Comments are joined; other repeats become one list of values.
    pub(crate) fn merge_repeated_properties(&mut self) {
        let mut stack = vec![NodeId::ROOT];
        while let Some(node) = stack.pop() {
            stack.extend(self.children(node));
            let mut places = BTreeMap::new();
            let mut merged: Vec<Property> = Vec::new();
            for property in std::mem::take(self.properties_mut(node)) {
                match *places.entry(property.name.clone()).or_insert(merged.len()) {
                    place if place == merged.len() => merged.push(property),
                    place => merged[place].values.extend(property.values),
                }
            }
            for comment in merged.iter_mut().filter(|property| property.name == "C") {
                comment.values = vec![comment.values.join(PARAGRAPH_BREAK)];
            }
            *self.properties_mut(node) = merged;
        }
    }

    fn move_children(&mut self, from: NodeId, to: NodeId) {
        for child in std::mem::take(&mut self.node_mut(from).children) {
            self.node_mut(child).origin = self.origin(child).map(|(_, mv)| (to, mv));
            self.node_mut(to).children.push(child);
        }
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

impl From<&Line> for Record {
    fn from(game: &Line) -> Record {
        let mut record = Record::new(*game.start());
        game.moves().iter().fold(NodeId::ROOT, |node, &mv| record.push_unchecked(node, mv));
        record
    }
}
