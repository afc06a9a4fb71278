//! A finished game between contestants, as JSON and as a record.

use std::hash::{DefaultHasher, Hash, Hasher};

use amazons_records::{NodeId, Record};
use amazons_rules::{BySide, Ending, GameId, Line, Move, Outcome, PlayedGame, Position, Side, from_seconds, seconds};
use amazons_words::{Language, one_line, say};
use serde::{Deserialize, Serialize};

use crate::{
    faults::{FaultKind, describe, with_stderr},
    referee::{End, Finished},
    schedule::{Meeting, Played},
};

/// Its fields are the keys that `--json` prints.
#[derive(Serialize, Deserialize)]
#[allow(missing_docs)]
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

/// Why a game was forfeited, and the end of the loser's standard error.
#[derive(Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Penalty {
    pub kind: FaultKind,
    pub reason: String,
    pub stderr: String,
}

impl GameReport {
    pub(crate) fn new(number: usize, names: BySide<&str>, finished: &Finished, language: Language) -> GameReport {
        let Finished { game, replies, winner, end, .. } = finished;
        let opening = std::iter::repeat_n(None, game.moves().len() - replies.len());
        let by_move = || opening.clone().chain(replies.iter().map(Some));
        let forfeit = match end {
            End::Forfeit(forfeit) => {
                let (kind, reason) = describe(&forfeit.fault, language);
                Some(Penalty { kind, reason, stderr: forfeit.stderr.clone() })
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

    /// What a schedule keeps of it.
    pub(crate) fn played(&self, meeting: Meeting) -> Played {
        let mut hasher = DefaultHasher::new();
        (self.start, &self.moves).hash(&mut hasher);
        Played { meeting, winner: self.winner, is_forfeit: self.forfeit.is_some(), digest: hasher.finish() }
    }

    /// The number of moves that its players were given.
    pub(crate) fn opening(&self) -> usize {
        self.times.iter().take_while(|time| time.is_none()).count()
    }

    /// Who played.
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

    /// The game with its times, scores and ending as comments. Nothing in it is a command to a terminal.
    pub fn record(&self, language: Language) -> Record {
        let game = self.played_game();
        let mut record = Record::from(game.line());
        let last = record.end(NodeId::ROOT);
        let opening = self.opening();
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
        let names = self.names().map(one_line);
        record.set_game(&game, BySide::from_fn(|side| Some(names[side].as_str())), None);
        record.set_property(NodeId::ROOT, "RO", Some(&self.game.to_string()));
        record
    }

    fn played_game(&self) -> PlayedGame {
        let reason = match &self.forfeit {
            Some(penalty) if penalty.kind == FaultKind::Timeout => Ending::Time,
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
    let lines: Vec<String> = text.lines().map(one_line).collect();
    record.set_property(node, "C", Some(&(earlier + &lines.join("\n"))));
}
