//! Checks a pupil's word that a task is solved.

use amazons_app::{App, Context, Jottings, Request};
use amazons_coach::Lesson;
use amazons_engine::Stop;
use amazons_rules::{Line, Move, Position};
use serde::Deserialize;

use crate::links;

/// The moves of both sides, from the position that was set to where the task ended.
#[derive(Deserialize)]
pub struct Solution(Vec<Move>);

impl Solution {
    /// The problem of the course with this key is answered by one move, or by what was jotted down.
    pub fn answers(&self, key: usize, jottings: Jottings) -> bool {
        let Some(problem) = Lesson::with_key(key) else { return false };
        if problem.asks_for_a_move() {
            self.0.first().is_some_and(|mv| problem.solutions().contains(mv))
        } else {
            problem.is_answered_by(jottings.marked, jottings.choice)
        }
    }

    /// A puzzle is played through again, against the same defence as on the pupil's board. A position that is no puzzle
    /// was played out against the engine, whose moves do not repeat: any legal line that wins it passes.
    pub fn solves(&self, position: Position, app: &mut App, stop: Stop) -> bool {
        let Ok(line) = Line::replay(position, &self.0) else { return false };
        let context = Context { proves: false, ..Context::new(stop, None) };
        let (mut session, _) = links::to_solve(position, app.engine(), context);
        if session.cursor().task.is_none() {
            return line.position().winner() == Some(position.turn());
        }
        for own_move in self.0.iter().step_by(2) {
            app.handle(&mut session, Request::Type { text: own_move.to_string() }, context);
            app.handle(&mut session, Request::Reply, context);
            app.engine().forget();
            if session.cursor().mistake.is_some() || !self.0.starts_with(session.moves()) {
                return false;
            }
        }
        session.cursor().task_done
    }
}
