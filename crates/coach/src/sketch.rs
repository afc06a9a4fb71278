//! A quick look at a finished game, for when there are thousands: its course, and the one move that lost it.

use amazons_engine::{Engine, Limits, Outlook};
use amazons_rules::{Line, Position, Side};
use serde::{Deserialize, Serialize};

use crate::judge::{Judgement, judge};

/// So many of the loser's sharpest falls are judged.
const SUSPECTS: usize = 3;
/// Judging a move gets this many times the work of a glance at a position.
const JUDGEMENT: u64 = 10;
/// A side with less of a chance has nothing left to lose.
const HOPELESS: f32 = 0.1;
const PERCENT: f32 = 100.0;

/// How a game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    /// White's chance in percent, at the start and after each move. It is 0 or 100 only by proof.
    pub white_chances: Vec<u8>,
    /// White's lead in moves at the end.
    pub white_lead: f32,
    /// The loser's move that gave most away, with its index.
    pub deciding: Option<(usize, Judgement)>,
}

impl Sketch {
    /// Looks at each position of `game` with `nodes` of work. Its first `opening` moves are nobody's fault.
    pub fn new(engine: &mut Engine, game: &Line, opening: usize, loser: Side, nodes: u64) -> Sketch {
        let turns: Vec<_> = game.turns().collect();
        let positions = turns.iter().map(|(position, _)| position).chain([game.position()]);
        let outlooks: Vec<Outlook> = positions.map(|position| glance(engine, position, nodes)).collect();
        let chance = |index: usize| outlooks[index].chance(loser);
        let is_own = |&index: &usize| turns[index].0.turn() == loser && chance(index) > HOPELESS;
        // The latest come first, and stay so among equal falls.
        let mut suspects: Vec<usize> = (opening..turns.len()).rev().filter(is_own).collect();
        let fall = |index: usize| chance(index) - chance(index + 1);
        suspects.sort_by(|&a, &b| fall(b).total_cmp(&fall(a)));
        let judged = suspects.into_iter().take(SUSPECTS).map(|index| {
            let (position, played) = &turns[index];
            (index, judge(engine, position, *played, JUDGEMENT * nodes))
        });
        let mut faults = judged.filter(|(_, judgement)| judgement.is_bad() && judgement.better.is_some());
        Sketch {
            deciding: faults.next(),
            white_chances: outlooks.into_iter().map(white_percent).collect(),
            white_lead: engine.forecast(game.position()).lead(Side::White),
        }
    }
}

fn glance(engine: &mut Engine, position: &Position, nodes: u64) -> Outlook {
    let known = engine.oracle().winner(position).map(Outlook::Proven);
    known.unwrap_or_else(|| engine.analyse(position, &Limits::nodes(nodes).repeatable()).outlook())
}

fn white_percent(outlook: Outlook) -> u8 {
    let percent = (PERCENT * outlook.chance(Side::White)).round();
    if outlook.winner().is_some() { percent as u8 } else { percent.clamp(1.0, PERCENT - 1.0) as u8 }
}

#[cfg(test)]
mod tests {
    use amazons_engine::Random;
    use amazons_solver::Oracle;

    use super::*;

    #[test]
    fn in_a_notebook_game_the_deciding_move_is_the_losers_last_to_give_up_a_win() {
        let mut oracle = Oracle::default();
        for seed in 0..20 {
            let mut random = Random::new(seed);
            let mut game = Line::new(Position::paper());
            while let Some(mv) = random.pick(&game.position().moves().collect::<Vec<_>>()) {
                game.play(mv).unwrap();
            }
            let loser = game.position().turn();
            let turns: Vec<_> = game.turns().collect();
            let last_win = turns.iter().rposition(|(position, _)| oracle.winner(position) == Some(loser));
            let sketch = Sketch::new(&mut Engine::default(), &game, 0, loser, 500);
            assert_eq!(sketch.deciding.as_ref().map(|&(index, _)| index), last_win);
            if let Some((index, judgement)) = sketch.deciding {
                assert_eq!(oracle.winner(&turns[index].0.play(judgement.better.unwrap()).unwrap()), Some(loser));
            }
        }
    }
}
