//! A finished game between contestants, as JSON and as a record.

use amazons_arena::{End, Finished};
use amazons_records::{NodeId, Record};
use amazons_rules::{BySide, Ending, GameId, Line, Move, Outcome, PlayedGame, Position, Side, from_seconds, seconds};
use amazons_words::{Language, say};
use serde::{Deserialize, Serialize};

use super::faults::{describe, with_stderr};

/// Its fields are the keys that `--json` prints.
#[derive(Serialize, Deserialize)]
pub struct GameReport {
    /// Its number, from 1.
    pub game: usize,
    pub white: String,
    pub black: String,
    pub winner: Side,
    pub start: Position,
    pub moves: Vec<Move>,
    /// The last one.
    pub position: Position,
    /// For each move, unless it is of the opening: the seconds that it took.
    pub times: Vec<Option<f64>>,
    /// Likewise, its player's score.
    pub scores: Vec<Option<i32>>,
    /// Likewise, the seconds that were then on its player's clock.
    pub clocks: Vec<Option<f64>>,
    pub adjudicated: bool,
    pub forfeit: Option<Penalty>,
}

#[derive(Serialize, Deserialize)]
pub struct Penalty {
    pub kind: String,
    pub reason: String,
    pub stderr: String,
}

impl GameReport {
    pub fn new(number: usize, names: BySide<&str>, finished: &Finished, language: Language) -> GameReport {
        let Finished { game, replies, winner, end, .. } = finished;
        let opening = std::iter::repeat_n(None, game.moves().len() - replies.len());
        let by_move = || opening.clone().chain(replies.iter().map(Some));
        let forfeit = match end {
            End::Forfeit(forfeit) => {
                let (kind, reason) = describe(&forfeit.fault, language);
                Some(Penalty { kind: kind.to_owned(), reason, stderr: forfeit.stderr.clone() })
            }
            End::NoMove | End::Proven => None,
        };
        GameReport {
            game: number,
            white: names.white.to_owned(),
            black: names.black.to_owned(),
            winner: *winner,
            start: *game.start(),
            moves: game.moves().to_vec(),
            position: *game.position(),
            times: by_move().map(|each| each.map(|(reply, _)| seconds(reply.time))).collect(),
            scores: by_move().map(|each| each?.0.score).collect(),
            clocks: by_move().map(|each| each?.1.map(seconds)).collect(),
            adjudicated: matches!(end, End::Proven),
            forfeit,
        }
    }

    pub fn names(&self) -> BySide<&str> {
        BySide::new(&self.white, &self.black)
    }

    /// The game, unless the file that this came from was damaged.
    pub fn replay(&self) -> Option<Line> {
        let game = Line::replay(self.start, &self.moves).ok()?;
        let lengths = [self.times.len(), self.scores.len(), self.clocks.len()];
        lengths.iter().all(|&length| length == self.moves.len()).then_some(game)
    }

    /// Who forfeited, where and why.
    pub fn forfeit_report(&self, language: Language) -> Option<String> {
        let Penalty { reason, stderr, .. } = self.forfeit.as_ref()?;
        let name = self.names()[!self.winner];
        let report =
            say!(language, "match-forfeit", game = self.game, name = name, position = self.position, reason = reason);
        Some(with_stderr(report, stderr, language))
    }

    pub fn record(&self, language: Language) -> Record {
        let game = self.played_game();
        let mut record = Record::from(game.line());
        let last = record.end(NodeId::ROOT);
        let opening = self.times.iter().take_while(|time| time.is_none()).count();
        record.set_given_opening(opening);
        for (index, node) in record.path(last).into_iter().enumerate() {
            let time = self.times[index].map(|time| say!(language, "move-time", seconds = format!("{time:.3}")));
            let score = self.scores[index].map(|score| say!(language, "move-score", score = format!("{score:+}")));
            add_comment(&mut record, node, ", ", (index < opening).then(|| say!(language, "verdict-opening")));
            add_comment(&mut record, node, ", ", time);
            add_comment(&mut record, node, ", ", score);
        }
        add_comment(&mut record, last, "\n", self.forfeit_report(language));
        add_comment(&mut record, last, "\n", self.adjudicated.then(|| say!(language, "adjudicated")));
        record.set_game(&game, self.names().map(Some), None);
        record.set_property(NodeId::ROOT, "RO", Some(&self.game.to_string()));
        record
    }

    fn played_game(&self) -> PlayedGame {
        let reason = match &self.forfeit {
            Some(penalty) if penalty.kind == "timeout" => Ending::Time,
            Some(_) => Ending::Forfeit,
            None if self.adjudicated => Ending::Unstated,
            None => Ending::NoMove,
        };
        let line = self.replay().expect("a damaged game is refused when it is read");
        // A tournament writes its games anew from its journal, so the identity comes from what the journal holds.
        let moves: String = self.moves.iter().map(Move::to_string).collect();
        let id =
            GameId::from_facts(&[&self.game.to_string(), &self.white, &self.black, &self.start.to_string(), &moves]);
        let times = self.clocks.iter().map(|left| left.and_then(from_seconds)).collect();
        PlayedGame::restore(id, line, None, times, Some(Outcome::new(self.winner, reason)))
    }
}

fn add_comment(record: &mut Record, node: NodeId, separator: &str, text: Option<String>) {
    let Some(text) = text else { return };
    let earlier = record.property(node, "C").map(|earlier| earlier + separator).unwrap_or_default();
    record.set_property(node, "C", Some(&(earlier + &text)));
}
