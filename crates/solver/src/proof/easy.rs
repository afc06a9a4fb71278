//! The search for easy wins. It tries only a few moves for the attacker, who should win, but every defence to them.
//!
//! Where a move fails, the full search has to prove that it loses, which may cost far more than the win itself. This one
//! gives up as soon as the lead seems gone. So its wins are proofs, and its failures prove nothing.

use amazons_rules::Move;

use super::{
    estimate::Estimate,
    node::Node,
    search::{Effort, Search, Stopped},
};

/// The estimated lead that a move must keep to be tried.
const LEAST_LEAD: f32 = 0.5;
/// Each move that fails shows the estimates to be too high, so the next must keep this much more.
const DOUBT: f32 = 0.5;
/// What an arrow may add to the lead after a step.
const ARROW_GAIN: f32 = 1.5;

const KILLERS_TRIED: usize = 2;
const MOVES_TRIED: usize = 6;
/// The moves are chosen among those of this many steps,
const STEPS_TRIED: usize = 3;
/// or this many where at least `OPEN_FROM` empty squares are contested.
const OPEN_STEPS_TRIED: usize = 8;
const OPEN_FROM: usize = 20;

type Attempt = (Move, Estimate);

impl Search<'_> {
    /// A move that wins easily, if one is found.
    pub fn easy_win(&mut self, node: &Node) -> Result<Option<Move>, Stopped> {
        let legal = self.attacks.at(node.depth()).iter().filter(|killer| killer.is_legal(node.contents()));
        let killers = easiest(node, legal.map(|killer| killer.mv), LEAST_LEAD, KILLERS_TRIED, &mut self.estimates);
        for (mv, _) in killers {
            if self.attack_wins(node, mv)? {
                return Ok(Some(mv));
            }
        }

        let mut least_lead = LEAST_LEAD;
        for (mv, estimate) in self.attempts(node) {
            if estimate.lead >= least_lead {
                if self.attack_wins(node, mv)? {
                    return Ok(Some(mv));
                }
                least_lead += DOUBT;
            }
        }
        Ok(None)
    }

    /// The likeliest easy wins. Steps are chosen before arrows, which saves most of the estimates.
    fn attempts(&mut self, node: &Node) -> Vec<Attempt> {
        let contents = node.contents();
        // An arrow on the landing stands for no arrow.
        let steps_of = |from| node.position.steps(from).iter().map(move |to| Move { from, to, arrow: to });
        let count = if contents.empty.len() >= OPEN_FROM { OPEN_STEPS_TRIED } else { STEPS_TRIED };
        let steps = contents.mover.iter().flat_map(steps_of);
        let steps = easiest(node, steps, LEAST_LEAD - ARROW_GAIN, count, &mut self.estimates);

        let moves_of = |(step, _): Attempt| {
            node.position.shots(step.from, step.to).iter().map(move |arrow| Move { arrow, ..step })
        };
        easiest(node, steps.into_iter().flat_map(moves_of), LEAST_LEAD, MOVES_TRIED, &mut self.estimates)
    }

    /// Whether every defence to `mv` can be answered with an easy win.
    fn attack_wins(&mut self, node: &Node, mv: Move) -> Result<bool, Stopped> {
        let mut defence = node.after(mv);
        let holds = match self.known_result(&mut defence)? {
            Some(defender_wins) => defender_wins,
            None => {
                let work_before = self.work;
                let holds = self.has_unanswered_move(&defence, Effort::Easy)?;
                if !holds {
                    self.record(&defence, false, work_before);
                }
                holds
            }
        };
        if !holds {
            self.attacks.promote(node.depth(), mv);
        }
        Ok(!holds)
    }
}

/// Of the `moves` that keep `least_lead`, the `count` whose proofs should be shortest. Counts its `estimates`.
fn easiest(
    node: &Node,
    moves: impl Iterator<Item = Move>,
    least_lead: f32,
    count: usize,
    estimates: &mut u64,
) -> Vec<Attempt> {
    let contents = node.contents();
    let mut best: Vec<Attempt> = Vec::with_capacity(count + 1);
    for mv in moves {
        *estimates += 1;
        let estimate = Estimate::new(contents.after(mv), -node.spare);
        if estimate.lead >= least_lead {
            let place = best.partition_point(|(_, held)| held.ease >= estimate.ease);
            best.insert(place, (mv, estimate));
            best.truncate(count);
        }
    }
    best
}
