//! The view of a session. It is made after every tap, so it takes little work.

use amazons_coach::{Goal, is_small, moves_left};
use amazons_engine::Engine;
use amazons_rules::Squares;

use crate::{
    cursor::Half,
    event::Event,
    mistake::Miss,
    session::Session,
    task::Task,
    view::{Assignment, Decided, Explicable, Owed, Status, View},
};

/// The work for a proof that nobody should have to wait for.
pub const QUICK_PROOF_NODES: u64 = 20_000;

pub fn view(engine: Option<&mut Engine>, session: &Session, events: Vec<Event>) -> View {
    let cursor = &session.cursor;
    let position = cursor.shown_position();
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
        missed: cursor.mistake.is_some(),
    });
    View {
        position,
        last: cursor.mistaken_moves().last().or(cursor.moves().last()).copied(),
        ply: cursor.moves().len() + cursor.mistaken_moves().len(),
        half: cursor.half,
        targets,
        status: status(session),
        events,
        owed: owed(session),
        decided: decided(engine, session),
        assignment,
        explicable: explicable(session),
    }
}

/// A losing answer, the first move of a solution, or in a game the last move of a side that the user plays.
fn explicable(session: &Session) -> Option<Explicable> {
    let cursor = &session.cursor;
    if let Some(mistake) = &cursor.mistake {
        return (mistake.miss == Miss::Loses || cursor.estimated_puzzle().is_some())
            .then(|| Explicable { position: *cursor.position(), played: mistake.line[0] });
    }
    let mut turns = cursor.line.turns();
    let is_about_winning = cursor.goal().is_none_or(|goal| matches!(goal, Goal::Win | Goal::WinGame | Goal::WinAlone));
    let (position, played) = match cursor.task {
        None if !session.is_unaided() => turns.filter(|(position, _)| session.is_a_halt(position.turn())).last(),
        Some(Task::Guess { .. }) => None,
        Some(Task::Puzzle { estimated: true, .. }) if cursor.estimated_puzzle().is_none() => None,
        Some(_) if cursor.task_done && is_about_winning => turns.next(),
        _ => None,
    }?;
    Some(Explicable { position, played })
}

fn status(session: &Session) -> Status {
    let (mover, goal) = (session.position().turn(), session.cursor.goal());
    match (session.cursor.half, session.outcome_here()) {
        (Some(Half { from, to: None }), _) => Status::ChooseLanding(from),
        (Some(Half { to: Some(to), .. }), _) => Status::ChooseArrow(to),
        (None, Some(outcome)) => Status::Over(outcome),
        _ if matches!(goal, Some(Goal::RunsOut | Goal::Winner)) => Status::ChooseAmazon,
        _ if matches!(goal, Some(Goal::Mark(_))) => Status::MarkSquares,
        _ if matches!(goal, Some(Goal::Count | Goal::Illegal(_) | Goal::Best(_))) => Status::ChooseAnswer,
        _ if session.cursor.pointing_lesson().is_some() => Status::ChooseSquare,
        _ if session.user_moves_for(mover) || session.is_at_end() => Status::Turn(mover),
        _ if session.cursor.is_in_explanation() || session.cursor.opponent.is_some() => Status::Turn(mover),
        _ if session.cursor.model_game().is_some() => Status::Turn(mover),
        _ if session.is_on_game() => Status::LookingBack,
        _ => Status::SideLine,
    }
}

/// In a game the engine moves only at its end, so looking back never sets it off.
pub fn owed(session: &Session) -> Option<Owed> {
    if session.cursor.attempt.is_some() {
        return Some(Owed::Verdict);
    }
    if let Some(mistake) = &session.cursor.mistake {
        return (!mistake.is_all_shown()).then_some(Owed::Punishment);
    }
    if session.cursor.opponent == Some(session.position().turn()) {
        return session.position().winner().is_none().then_some(Owed::Move);
    }
    let game = session.game();
    let engine_to_move = game.engine_at(session.position().turn()).is_some();
    let game_waits = session.is_playing() && session.is_at_end() && game.outcome().is_none();
    (engine_to_move && game_waits).then_some(Owed::Move)
}

/// Why the rest of the game is a formality, if it is. Without an engine only walls can show that.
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

/// Whether a search should try to prove the game decided.
///
/// A small board may be proven from its first move, which is no reason to stop playing it.
pub fn is_worth_proving(session: &Session) -> bool {
    is_open_to_decide(session) && !is_small(session.position().size())
}
