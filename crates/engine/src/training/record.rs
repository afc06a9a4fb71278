//! A training game, and its one line of text.
//!
//! Tabs part the start and the turns. A turn is the move played, the search's log-odds for its player, and the search's
//! best moves, each with its visits:
//!
//! ```text
//! 3q/4/4/Q3 w ⇥ A1-C3/C4 0.52 A1-C3/C4:70 A1-B2/C3:12 ⇥ D4-D2/C2 -1.30 D4-D3/C2:51 …
//! ```

use std::{fmt, str::FromStr};

use amazons_rules::{Move, Position, Side};

use crate::filling::counted_lead;

/// A move of a training game, and what the search thought before it.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    /// Usually the first of the favourites.
    pub played: Move,
    /// That the player wins with the best move.
    pub log_odds: f32,
    /// The best moves and their visits, the best first. There is at least one.
    pub favourites: Vec<(Move, u32)>,
}

/// A game of self-play, up to where the sides are walled off. All its moves are legal.
#[derive(Clone, Debug, PartialEq)]
pub struct TrainingGame {
    /// The position before the first turn.
    pub start: Position,
    /// In the order of play.
    pub turns: Vec<Turn>,
}

impl TrainingGame {
    /// The position before each turn, and the one after the last.
    pub fn positions(&self) -> Vec<Position> {
        let mut positions = vec![self.start];
        let mut position = self.start;
        for turn in &self.turns {
            position = position.play_unchecked(turn.played);
            positions.push(position);
        }
        positions
    }

    /// Who wins by the count of moves at its end, if it has got that far.
    pub fn winner(&self) -> Option<Side> {
        let end = self.positions().pop()?;
        Some(if counted_lead(&end)? > 0.0 { end.turn() } else { !end.turn() })
    }
}

impl fmt::Display for TrainingGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.start)?;
        for turn in &self.turns {
            write!(f, "\t{} {:.2}", turn.played, turn.log_odds)?;
            for (mv, visits) in &turn.favourites {
                write!(f, " {mv}:{visits}")?;
            }
        }
        Ok(())
    }
}

impl FromStr for TrainingGame {
    type Err = String;

    fn from_str(line: &str) -> Result<TrainingGame, String> {
        let mut fields = line.trim().split('\t');
        let start: Position =
            fields.next().unwrap_or_default().parse().map_err(|error| format!("the start: {error}"))?;
        let mut position = start;
        let mut turns = Vec::new();
        for (number, field) in (1..).zip(fields) {
            let turn = read_turn(&position, field).ok_or_else(|| {
                format!("turn {number}: expected a legal move, log-odds, and legal moves with visits")
            })?;
            position = position.play_unchecked(turn.played);
            turns.push(turn);
        }
        Ok(TrainingGame { start, turns })
    }
}

fn read_turn(position: &Position, text: &str) -> Option<Turn> {
    let legal_move = |word: &str| word.parse().ok().filter(|&mv| position.play(mv).is_ok());
    let mut words = text.split_whitespace();
    let played = legal_move(words.next()?)?;
    let log_odds: f32 = words.next()?.parse().ok()?;
    let mut favourites = Vec::new();
    for word in words {
        let (mv, visits) = word.split_once(':')?;
        favourites.push((legal_move(mv)?, visits.parse().ok()?));
    }
    (log_odds.is_finite() && !favourites.is_empty()).then_some(Turn { played, log_odds, favourites })
}
