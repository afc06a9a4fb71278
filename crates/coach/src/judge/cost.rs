//! What a move has cost in moves. A chance cannot tell that once a game is decided.

use amazons_engine::{Engine, Limits, Outlook};
use amazons_rules::{Move, Position, Side};

use super::judgement::{Cost, Judgement};
use crate::{areas::wasted, count::moves_left, lead::white_lead, size::is_small};

/// The search for the best move, and that for the line after one move, get these fractions of a judgement's work.
const BEST_MOVE_DIVISOR: u64 = 10;
const LINE_DIVISOR: u64 = 20;

impl Judgement {
    /// The same with its cost, given the position before its move.
    pub(crate) fn with_cost(self, engine: &mut Engine, position: &Position, nodes: u64) -> Judgement {
        Judgement { cost: Cost::of(engine, position, &self, nodes), ..self }
    }
}

impl Cost {
    /// The cost of a judged move. A small board is won by proofs and not by a lead, so there it is only ever counted.
    fn of(engine: &mut Engine, position: &Position, judged: &Judgement, nodes: u64) -> Option<Cost> {
        let Judgement { played, side, .. } = *judged;
        let wasted = wasted(position, played);
        if moves_left(position).is_some() {
            let white_lead = engine.forecast(&position.play_unchecked(played)).lead(Side::White);
            return Some(Cost { moves: wasted as f32, wasted, is_counted: true, white_lead });
        }
        if is_small(position.size()) {
            return None;
        }

        let search = || engine.analyse(position, &Limits::nodes(nodes / BEST_MOVE_DIVISOR).repeatable()).best();
        let best = judged.favourite.or(judged.better).or_else(search)?;
        let mut lead_after = |mv: Move, outlook: Outlook| {
            let moves = [mv];
            let limits = Limits::nodes(nodes / LINE_DIVISOR).among(&moves).repeatable();
            let mut line = engine.analyse(position, &limits).lines.swap_remove(0);
            line.outlook = outlook;
            white_lead(engine, position, &line)
        };
        let white_lead = lead_after(played, judged.after);
        let white_loss = if best == played { 0.0 } else { lead_after(best, judged.before) - white_lead };
        let own_loss = if side == Side::White { white_loss } else { -white_loss };
        Some(Cost { moves: own_loss.max(wasted as f32), wasted, is_counted: false, white_lead })
    }
}
