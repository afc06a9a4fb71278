use amazons_engine::Player;
use amazons_records::{NodeId, ReadOptions, read, write_sgf};
use amazons_rules::Move;
use amazons_words::{Language, say};
use serde::{Deserialize, Serialize};

use crate::{Half, Session, Task};

/// A session as the page holds and stores it. Fields may be added, with defaults, but never changed.
#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    sgf: String,
    /// The way from the start to the current place.
    moves: Vec<Move>,
    #[serde(default)]
    exploring: bool,
    half: Option<Half>,
    #[serde(default)]
    hints: u8,
    task: Option<Task>,
    #[serde(default)]
    task_done: bool,
}

impl State {
    pub fn new(session: &Session) -> State {
        let &Session { exploring, half, hints, task, task_done, .. } = session;
        let (sgf, moves) = (write_sgf(&session.to_record()), session.game().moves().to_vec());
        State { sgf, moves, exploring, half, hints, task, task_done }
    }

    /// The session, if the state is one that play could have led to.
    pub fn session(self, language: Language) -> Result<Session, String> {
        let State { sgf, moves, exploring, half, hints, task, task_done } = self;
        let restore = || {
            let record = read(sgf.as_bytes(), &ReadOptions::default()).ok()?.records.into_iter().next()?;
            let mut session =
                Session { exploring, half, hints, task, task_done, ..Session::open(record, [Player::Human; 2], 0) };
            session.node = moves.iter().try_fold(NodeId::ROOT, |node, &mv| session.record.play(node, mv)).ok()?;
            let position = session.position();
            match half {
                Some(Half { from, to: Some(to) }) => position.check_step(from, to).ok()?,
                Some(Half { from, to: None }) => position.check_amazon(from).ok()?,
                None => {}
            }
            Some(session)
        };
        restore().ok_or_else(|| say!(language, "bad-state"))
    }
}
