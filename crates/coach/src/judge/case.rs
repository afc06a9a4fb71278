//! The move that is being judged, and the work that may go into it.

use amazons_engine::Outlook;
use amazons_rules::{Move, Part, Position, Side};

use super::judgement::{Judgement, Verdict};

/// How many moves of a refutation are worth showing where the engine, and not a table, chooses them.
pub const ESTIMATED_REFUTATION_MOVES: usize = 4;

/// How many times the work a second look at a move gets.
const SECOND_LOOK: u64 = 4;

/// The nodes for each kind of search. No judgement needs every kind.
pub struct Budget {
    /// For each of the two proofs that are always tried: before the move and after it.
    pub quick_proof: u64,
    /// For a proof that a verdict or the blame hangs on.
    pub thorough_proof: u64,
    /// For the second proof of a blunder, and for finding a winning move once it is proven that there is one.
    pub decisive_proof: u64,
    /// For each move of the refutation of a proven blunder.
    pub refutation_move: u64,
    /// For finding the engine's own choice among all the moves.
    pub best_move: u64,
    /// For valuing one move, or the arrows of one step.
    pub candidate: u64,
}

impl Budget {
    pub fn new(nodes: u64) -> Budget {
        // An estimate has five shares: two to find the best move, and one each to value the played move,
        // the best move and the other arrows.
        let fifth = nodes / 5;
        Budget {
            quick_proof: nodes / 2,
            thorough_proof: nodes,
            decisive_proof: nodes.saturating_mul(4),
            refutation_move: nodes,
            best_move: 2 * fifth,
            candidate: fifth,
        }
    }

    /// The quick proofs have failed by then, so they are not tried again.
    pub fn for_second_look(nodes: u64) -> Budget {
        let Budget { decisive_proof, best_move, candidate, .. } = Budget::new(nodes.saturating_mul(SECOND_LOOK));
        Budget { quick_proof: 0, decisive_proof, best_move, candidate, ..Budget::new(nodes) }
    }
}

/// A legal move, with the positions on both sides of it.
pub struct Case {
    pub before: Position,
    pub played: Move,
    pub after: Position,
    pub budget: Budget,
}

impl Case {
    pub fn new(position: &Position, played: Move, budget: Budget) -> Case {
        Case { before: *position, played, after: position.play_unchecked(played), budget }
    }

    /// Who played the move.
    pub fn player(&self) -> Side {
        self.before.turn()
    }

    /// The played step with each of its arrows, the played one included.
    pub fn moves_with_same_step(&self) -> Vec<Move> {
        self.before.moves().filter(|&mv| self.has_same_step(mv)).collect()
    }

    /// The half of the played move that is to blame, given a better move.
    pub fn fault(&self, better: Move) -> Part {
        if self.has_same_step(better) { Part::Arrow } else { Part::Step }
    }

    /// A judgement that blames and explains nothing. It counts as proven if both outlooks are.
    pub fn judgement(&self, verdict: Verdict, before: Outlook, after: Outlook) -> Judgement {
        Judgement {
            played: self.played,
            side: self.player(),
            verdict,
            proven: before.winner().is_some() && after.winner().is_some(),
            before,
            after,
            fault: None,
            better: None,
            idea: None,
            refutation: Vec::new(),
            cost: None,
            favourite: None,
        }
    }

    fn has_same_step(&self, mv: Move) -> bool {
        mv.from == self.played.from && mv.to == self.played.to
    }
}
