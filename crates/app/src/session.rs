//! A game as its players hold it: the tree of moves, the place in it, and who plays.

use amazons_engine::Player;
use amazons_records::{NodeId, Record};
use amazons_rules::{Game, Move, Position, Side};

use crate::{Half, Task};

/// SGF properties of our own, in the root: who plays White and Black, the seed, and the number of moves
/// up to the current place when later ones have been taken back.
const PLAYERS: [&str; 2] = ["XW", "XB"];
const SEED: &str = "XS";
const PLACE: &str = "XP";

/// One game, lesson or puzzle.
#[derive(Clone, Debug)]
pub struct Session {
    pub(crate) record: Record,
    pub(crate) node: NodeId,
    /// Who plays White and Black.
    pub players: [Player; 2],
    /// It fixes the levels' moves.
    pub seed: u64,
    /// New moves become side lines and the computer stays out, so that the game itself is left as it is.
    pub exploring: bool,
    pub(crate) half: Option<Half>,
    /// The hints given in this position.
    pub(crate) hints: u8,
    pub(crate) task: Option<Task>,
    pub(crate) task_done: bool,
}

impl Session {
    /// A new game.
    pub fn new(start: Position, players: [Player; 2], seed: u64) -> Session {
        Session::open(Record::new(start), players, seed)
    }

    /// A game from a record, at the place where it was left. `players` and `seed` serve if it has none of its own.
    pub fn open(record: Record, players: [Player; 2], seed: u64) -> Session {
        let stored = |name| record.property(NodeId::ROOT, name).unwrap_or_default();
        let players = [0, 1].map(|side| stored(PLAYERS[side]).parse().unwrap_or(players[side]));
        let seed = stored(SEED).parse().unwrap_or(seed);
        let line = record.path(record.end(NodeId::ROOT));
        let node =
            line.into_iter().take(stored(PLACE).parse().unwrap_or(usize::MAX)).next_back().unwrap_or(NodeId::ROOT);
        Session { record, node, players, seed, exploring: false, half: None, hints: 0, task: None, task_done: false }
    }

    /// The record to keep, from which [`Session::open`] continues.
    pub fn to_record(&self) -> Record {
        let mut record = self.record.clone();
        for (name, player) in PLAYERS.into_iter().zip(self.players) {
            record.set_property(NodeId::ROOT, name, Some(&player.to_string()));
        }
        record.set_property(NodeId::ROOT, SEED, Some(&self.seed.to_string()));
        let path = record.path(self.node);
        let taken_back = !self.exploring && self.node != record.end(NodeId::ROOT);
        record.set_property(NodeId::ROOT, PLACE, taken_back.then(|| path.len().to_string()).as_deref());
        record
    }

    /// The moves up to the current place.
    pub fn game(&self) -> Game {
        self.record.game(self.node)
    }

    /// The position at the current place.
    pub fn position(&self) -> Position {
        *self.game().position()
    }

    /// Who has won at the current place, by the rules or by a resignation.
    pub fn winner(&self) -> Option<Side> {
        self.position().winner().or_else(|| Some(!self.resigned()?))
    }

    /// Who resigned at the current place. Whoever explores may play on.
    pub(crate) fn resigned(&self) -> Option<Side> {
        let at_end = !self.exploring && self.node == self.record.end(NodeId::ROOT);
        let result = self.record.property(NodeId::ROOT, "RE").filter(|_| at_end)?;
        [("B+R", Side::White), ("W+R", Side::Black)]
            .into_iter()
            .find(|(mark, _)| result.starts_with(mark))
            .map(|(_, side)| side)
    }

    pub(crate) fn set_result(&mut self, winner: Option<Side>, how: &str) {
        let result = winner.map(|side| format!("{}+{how}", if side == Side::White { 'W' } else { 'B' }));
        self.record.set_property(NodeId::ROOT, "RE", result.as_deref());
    }

    /// Whether a person makes this side's moves. In a task, the person plays whichever side is to move.
    pub(crate) fn is_human(&self, side: Side) -> bool {
        self.exploring || self.task.is_some() || self.players[side as usize] == Player::Human
    }

    pub(crate) fn computer_to_move(&self) -> bool {
        self.winner().is_none() && !self.is_human(self.position().turn())
    }

    /// Every change of place drops the half-made move and the hints.
    pub(crate) fn go(&mut self, node: NodeId) {
        (self.node, self.half, self.hints) = (node, None, 0);
    }

    /// Makes a legal move.
    pub(crate) fn play(&mut self, mv: Move) {
        self.play_from(self.node, &[mv]);
    }

    /// Makes legal moves. Unless exploring, they become the game's main line.
    pub(crate) fn play_from(&mut self, from: NodeId, moves: &[Move]) {
        let end = self.record.end(NodeId::ROOT);
        let node = moves.iter().try_fold(from, |node, &mv| self.record.play(node, mv)).expect("the moves were checked");
        self.go(node);
        if !self.exploring {
            self.record.promote(node);
        }
        let result_stands = self.exploring && self.record.property(NodeId::ROOT, "RE").is_some();
        if self.record.end(NodeId::ROOT) != end && !result_stands {
            self.set_result(self.record.main_line().position().winner(), "");
        }
    }

    /// Goes one move at a time until it is a person's turn. Returns whether there was anywhere to go.
    pub(crate) fn travel(&mut self, next: impl Fn(&Record, NodeId) -> Option<NodeId>) -> bool {
        let from = self.node;
        while let Some(node) = next(&self.record, self.node) {
            self.go(node);
            if !self.computer_to_move() || !Side::BOTH.iter().any(|&side| self.is_human(side)) {
                break;
            }
        }
        self.node != from
    }
}
