use amazons_rules::{Game, IllegalMove, Move, Position, Side};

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
    pub fn game(&self, node: NodeId) -> Game {
        let mut game = Game::new(self.start);
        for (_, mv) in self.path(node).into_iter().filter_map(|node| self.origin(node)) {
            game.play(mv).expect("a record holds only legal moves");
        }
        game
    }

    /// The game without its side lines.
    pub fn main_line(&self) -> Game {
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

    /// Removes all moves after `node`.
    pub fn cut(&mut self, node: NodeId) {
        self.node_mut(node).children.clear();
    }

    /// The first value of an SGF property, such as `C` for the comment, as plain text.
    pub fn property(&self, node: NodeId, name: &str) -> Option<String> {
        let property = self.properties(node).iter().find(|property| property.name == name)?;
        property.values.first().map(|value| crate::sgf::unescape(value))
    }

    /// Sets or removes an SGF property. The writer ignores a name that is not all capitals, or that it fills itself.
    pub fn set_property(&mut self, node: NodeId, name: &str, text: Option<&str>) {
        let properties = self.properties_mut(node);
        properties.retain(|property| property.name != name);
        properties.extend(text.map(|text| Property { name: name.to_owned(), values: vec![crate::sgf::escape(text)] }));
    }

    /// A player's name.
    pub fn player(&self, side: Side) -> Option<String> {
        self.property(NodeId::ROOT, if side == Side::White { "PW" } else { "PB" }).filter(|name| !name.is_empty())
    }

    pub(crate) fn push_unchecked(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node { origin: Some((parent, mv)), ..Node::default() });
        self.node_mut(parent).children.push(id);
        id
    }

    pub(crate) fn properties(&self, node: NodeId) -> &[Property] {
        &self.node(node).properties
    }

    pub(crate) fn properties_mut(&mut self, node: NodeId) -> &mut Vec<Property> {
        &mut self.node_mut(node).properties
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Record {
        let mut record = Record::new(*game.start());
        game.moves().iter().fold(NodeId::ROOT, |node, &mv| record.push_unchecked(node, mv));
        record
    }
}
