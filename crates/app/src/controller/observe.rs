//! The view of a session. It is made after every tap, so it takes little work.

use amazons_coach::{Goal, moves_left};
use amazons_engine::Engine;
use amazons_rules::Squares;

use crate::{
    board::is_small,
    cursor::Half,
    event::Event,
    session::Session,
    view::{Assignment, Decided, Owed, Status, View},
};

/// The work for a proof that nobody should have to wait for.
pub const QUICK_PROOF_NODES: u64 = 20_000;

/// Without an engine, a game counts as decided only once the sides are walled off.
pub fn view(engine: Option<&mut Engine>, session: &Session, events: Vec<Event>) -> View {
    let cursor = &session.cursor;
    let position = *cursor.position();
    let targets = match cursor.half {
        None => Squares::EMPTY,
        Some(Half { from, to: None }) => position.steps(from),
        Some(Half { from, to: Some(to) }) => position.shots(from, to),
    };
    let assignment = cursor.task.map(|task| Assignment {
        task,
        first_mover: cursor.line.start().turn(),
        move_number: cursor.moves().len() + 1,
        done: cursor.task_done,
    });
    View {
        position,
        last: cursor.moves().last().copied(),
        half: cursor.half,
        targets,
        status: status(session),
        events,
        owed: owed(session),
        decided: decided(engine, session),
        assignment,
    }
}

fn status(session: &Session) -> Status {
    let mover = session.position().turn();
    match (session.cursor.half, session.outcome_here()) {
        (Some(Half { from, to: None }), _) => Status::ChooseLanding(from),
        (Some(Half { to: Some(to), .. }), _) => Status::ChooseArrow(to),
        (None, Some(outcome)) => Status::Over(outcome),
        _ if matches!(session.cursor.goal(), Some(Goal::Point(_))) => Status::ChooseSquare,
        _ if session.user_moves_for(mover) || session.is_at_end() => Status::Turn(mover),
        _ if session.is_on_game() => Status::LookingBack,
        _ => Status::SideLine,
    }
}

/// The engine moves only at the end of a game that is being played, so looking back never sets it off.
pub fn owed(session: &Session) -> Option<Owed> {
    if session.cursor.attempt.is_some() {
        return Some(Owed::Verdict);
    }
    let game = session.game();
    let engine_to_move = game.engine_at(session.position().turn()).is_some();
    let game_waits = session.is_playing() && session.is_at_end() && game.outcome().is_none();
    (engine_to_move && game_waits).then_some(Owed::Move)
}

pub fn decided(engine: Option<&mut Engine>, session: &Session) -> Option<Decided> {
    if !is_open_to_decide(session) {
        return None;
    }
    let position = session.position();
    if let Some(counts) = moves_left(position) {
        return Some(Decided::WalledOff { counts, mover: position.turn() });
    }
    let engine = engine.filter(|_| is_worth_proving(session))?;
    // Where the tables reach, every position is proven. They would also take too long to build after each move.
    if engine.oracle().knows(position) {
        return None;
    }
    engine.prove(position, QUICK_PROOF_NODES).map(Decided::Proven)
}

fn is_open_to_decide(session: &Session) -> bool {
    session.cursor.task.is_none() && session.outcome_here().is_none() && !session.is_unaided()
}

/// A small board may be proven from its first move, which is no reason to stop playing it.
pub fn is_worth_proving(session: &Session) -> bool {
    is_open_to_decide(session) && !is_small(session.position().size())
}
