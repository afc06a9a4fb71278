//! A study: the tree of lines and comments that lies beside a game.

use amazons_records::{NodeId, Record};
use amazons_rules::{Line, Move, Position};

/// Every line that was played, taken back, tried or read from a file. Only its owner takes any away.
///
/// Each sequence of moves has one node, so a line is named by its moves. The tree does not know which is the game.
#[derive(Clone, Debug)]
pub struct Study {
    tree: Record,
}

impl Study {
    pub(crate) fn new(start: Position) -> Study {
        Study { tree: Record::new(start) }
    }

    /// The lines of a record, with its comments and all its other properties.
    pub fn from_record(mut tree: Record) -> Study {
        tree.join_repeated_moves();
        Study { tree }
    }

    /// The lines, with their comments.
    pub fn tree(&self) -> &Record {
        &self.tree
    }

    /// Adds a line from the same start, unless it is there already.
    pub(crate) fn add(&mut self, line: &Line) {
        let mut node = NodeId::ROOT;
        for &mv in line.moves() {
            node = match self.child(node, mv) {
                Some(child) => child,
                None => self.tree.play(node, mv).expect("a line's moves are legal"),
            };
        }
    }

    /// Takes in all that another study of the same start has.
    pub(crate) fn absorb(&mut self, other: &Study) {
        self.tree.absorb(&other.tree);
    }

    /// Its positions and the bytes of its comments, added up. It grows with any line or comment that is taken in.
    pub fn extent(&self) -> usize {
        let mut extent = 0;
        let mut waiting = vec![NodeId::ROOT];
        while let Some(node) = waiting.pop() {
            extent += 1 + self.tree.property(node, "C").map_or(0, |comment| comment.len());
            waiting.extend(self.tree.children(node));
        }
        extent
    }

    /// The moves that were tried after these: the earliest first, unless another was promoted.
    pub fn replies(&self, moves: &[Move]) -> Vec<Move> {
        let children = self.find(moves).map_or(&[][..], |node| self.tree.children(node));
        children.iter().filter_map(|&child| self.move_to(child)).collect()
    }

    /// The comment on the position after these moves.
    pub fn comment(&self, moves: &[Move]) -> Option<String> {
        self.tree.property(self.find(moves)?, "C")
    }

    /// Replaces the comment on a position that the study holds. An empty one is none.
    pub(crate) fn set_comment(&mut self, moves: &[Move], text: &str) {
        self.tree.set_property(self.node(moves), "C", Some(text).filter(|text| !text.is_empty()));
    }

    /// Makes a line that the study holds the first at each of its forks.
    pub(crate) fn promote(&mut self, moves: &[Move]) {
        self.tree.promote(self.node(moves));
    }

    /// Removes the last of these moves, with all that follows it.
    pub(crate) fn remove(&mut self, moves: &[Move]) {
        self.tree.remove(self.node(moves));
    }

    /// The tree as a record whose main line is `line`, which the study holds.
    pub(crate) fn with_main_line(&self, line: &Line) -> Record {
        let mut record = self.tree.clone();
        record.end_main_line_at(self.node(line.moves()));
        record
    }

    fn node(&self, moves: &[Move]) -> NodeId {
        self.find(moves).expect("the study holds the line")
    }

    fn find(&self, moves: &[Move]) -> Option<NodeId> {
        moves.iter().try_fold(NodeId::ROOT, |node, &mv| self.child(node, mv))
    }

    fn child(&self, node: NodeId, mv: Move) -> Option<NodeId> {
        self.tree.children(node).iter().copied().find(|&child| self.move_to(child) == Some(mv))
    }

    fn move_to(&self, node: NodeId) -> Option<Move> {
        self.tree.origin(node).map(|(_, mv)| mv)
    }
}
