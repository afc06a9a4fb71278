//! The overlay of proven wins and losses. It takes a search, so it is a call of its own that no tap waits for.

use std::{collections::BTreeMap, time::Duration};

use amazons_app::{QUICK_PROOF_NODES, Session};
use amazons_engine::{Engine, Question, Solution, Solver, Stop};
use amazons_rules::{Move, Part, Position, Squares};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::overlay::{Mark, Marking};

/// What the proofs of one position's moves may take.
const TIME: Duration = Duration::from_secs(2);
const NODES: u64 = 2_000_000;
/// Enough for a table of 22 squares, which answers for all moves of a position just beyond the engine's own tables.
const MEMORY: usize = 64 << 20;

/// The marks for every stage of a move, so that a tap needs no new search.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Truth {
    /// For the landing squares of all amazons.
    anywhere: Marking,
    /// For a move that has begun: under `a1` once that amazon is chosen, and under `a1-b2` once it has stepped there.
    begun: BTreeMap<String, Marking>,
}

impl Truth {
    pub fn new(engine: &mut Engine, session: &Session, language: Language, stop: Stop) -> Truth {
        let position = session.position();
        let nothing = |legend| Truth { anywhere: Marking::blank(legend), begun: BTreeMap::new() };
        if session.cursor().task.is_some() {
            return nothing(say!(language, "overlay-hidden"));
        }
        let Some(proofs) = Proofs::of(engine, position, stop.no_later_than(TIME).or_after_work(NODES)) else {
            return nothing(say!(language, "overlay-unproven"));
        };
        let moves: Vec<Move> = position.moves().collect();
        let mut begun = BTreeMap::new();
        for of_amazon in moves.chunk_by(|a, b| a.from == b.from) {
            let from = of_amazon[0].from;
            begun.insert(from.to_string(), proofs.marking(of_amazon, Part::Step, language));
            for of_step in of_amazon.chunk_by(|a, b| a.to == b.to) {
                begun.insert(format!("{from}-{}", of_step[0].to), proofs.marking(of_step, Part::Arrow, language));
            }
        }
        Truth { anywhere: proofs.marking(&moves, Part::Step, language), begun }
    }
}

/// The moves that are proven to win and to lose. Others may be neither.
struct Proofs {
    winning: Vec<Move>,
    losing: Vec<Move>,
}

impl Proofs {
    /// `None` if not even the position itself is quickly proven, so that its moves are not worth trying.
    fn of(engine: &mut Engine, position: &Position, stop: Stop) -> Option<Proofs> {
        if let Some(winning) = engine.oracle().winning_moves(position) {
            let losing = position.moves().filter(|mv| !winning.contains(mv)).collect();
            return Some(Proofs { winning, losing });
        }
        if engine.prove(position, QUICK_PROOF_NODES)? != position.turn() {
            return Some(Proofs { winning: Vec::new(), losing: position.moves().collect() });
        }
        let mut question = Question::default();
        question.every_move = true;
        let Solution { best, mut winning_moves, losing_moves, .. } =
            Solver::new(1, MEMORY).solve(position, &question, stop);
        // The work may have ended before it came to the move that proves the win.
        winning_moves.extend(best);
        Some(Proofs { winning: winning_moves, losing: losing_moves })
    }

    /// Marks the squares that are chosen in this part of these moves. One wins if any of its moves does, and loses if
    /// all of them do.
    fn marking(&self, moves: &[Move], part: Part, language: Language) -> Marking {
        let square = |mv: &Move| if part == Part::Step { mv.to } else { mv.arrow };
        let all: Squares = moves.iter().map(square).collect();
        let wins: Squares = moves.iter().filter(|mv| self.winning.contains(mv)).map(square).collect();
        let may_win: Squares = moves.iter().filter(|mv| !self.losing.contains(mv)).map(square).collect();
        let marks = vec![
            Mark { name: "wins".to_owned(), squares: wins, label: say!(language, "cell-truth", wins = true) },
            Mark {
                name: "loses".to_owned(),
                squares: all - may_win,
                label: say!(language, "cell-truth", wins = false),
            },
        ];
        let mut legend = say!(language, "overlay-truth", part = part);
        if may_win != wins {
            legend = format!("{legend} {}", say!(language, "overlay-partly"));
        }
        Marking { marks, counts: Vec::new(), legend }
    }
}
