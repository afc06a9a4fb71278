//! What a link asks of whoever opens it: to look, to solve, to play the computer, or to answer a move.
//!
//! `records` reads and writes the moves. The fields here go with them, and docs/formats.md lists them.

use amazons_app::{Arrival, Context, Event, Game, Occupant, Seat, Session, Task, handout_of};
use amazons_coach::Exercise;
use amazons_engine::{Engine, Level, Strength};
use amazons_records::{Link, LinkError};
use amazons_rules::{BySide, Ending, Line, Outcome, Position, Side};
use chrono::NaiveDate;
use serde::Serialize;
use serde_json::{Value, json};

use crate::{error::Error, terms::tidy_name};

const TASK: &str = "task";
const PLAY: &str = "play";
const SOLVE: &str = "solve";
const ANSWER: &str = "answer";
const AGAINST: &str = "against";
/// The side of whoever is to open the link.
const SIDE: &str = "side";
const FAIR: &str = "fair";
const NAME: BySide<&str> = BySide::new("white", "black");
const WINNER: &str = "winner";
const REASON: &str = "reason";

/// The level that plays a position whose sender has no computer opponent.
const USUAL_LEVEL: u8 = 4;

/// The links to a session: what follows the `#`.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Links {
    /// The position on the board, to play against the computer.
    play: Option<String>,
    /// The position on the board, as a puzzle.
    solve: Option<String>,
    /// The game as it was played, or the first line of a position that was set up, wherever the board stands.
    game: String,
    /// The moves that lead to the board, if they are not the game's.
    side_line: Option<String>,
    /// The game for its other player, to go on with.
    answer: Option<String>,
}

impl Links {
    pub fn new(session: &Session) -> Links {
        let game = session.game();
        let position = session.position();
        let is_open = position.winner().is_none();
        let against = Side::BOTH.into_iter().find_map(|side| game.engine_at(side));
        let mut play = with_task(Link::to_game(Line::new(*position)), PLAY);
        play.extras.extend(against.map(|strength| (AGAINST.to_owned(), Occupant::Engine(strength).code())));
        let main = session.main_line();
        // A line that was only tried is not the game, so it must not go under the game's identity.
        let whole = if main == *game.line() { to_game(game) } else { Link::to_game(main.clone()) };
        Links {
            play: is_open.then(|| play.write()),
            solve: is_open.then(|| to_be_solved(*position).write()),
            game: whole.write(),
            side_line: (!main.moves().starts_with(session.moves()))
                .then(|| Link::to_game(session.cursor().line.clone()).write()),
            answer: receiver(game).map(|side| to_answer(game, side).write()),
        }
    }
}

pub fn is_played_by_link(game: &Game) -> bool {
    !game.is_hosted && game.lone_side().is_some_and(|side| game.seats[!side].occupant == Occupant::Elsewhere)
}

/// The side that the game can be sent to. Two people at one device may part at any move, unless they have a clock.
pub fn receiver(game: &Game) -> Option<Side> {
    if is_played_by_link(game) {
        return game.lone_side().map(|side| !side);
    }
    let are_both_here = Side::BOTH.into_iter().all(|side| game.is_here(side));
    let is_under_way = !game.line().moves().is_empty() && game.outcome().is_none();
    (are_both_here && is_under_way && game.played.clocks().is_none()).then(|| game.line().position().turn())
}

/// Whether the last word in a game by link was the user's.
pub fn is_owed(game: &Game) -> bool {
    let next_to_act = match game.outcome() {
        Some(Outcome { winner, reason: Ending::Resignation }) => winner,
        _ => game.line().position().turn(),
    };
    is_played_by_link(game) && !game.is_here(next_to_act)
}

fn with_task(mut link: Link, task: &str) -> Link {
    link.extras.insert(TASK.to_owned(), task.to_owned());
    link
}

pub fn to_be_solved(position: Position) -> Link {
    with_task(Link::to_game(Line::new(position)), SOLVE)
}

pub fn asks_to_solve(link: &Link) -> bool {
    field(link, TASK) == Some(SOLVE)
}

/// The moves, with the identity, the names and any outcome that the moves do not show.
fn to_game(game: &Game) -> Link {
    let mut link = Link::to_game(game.line().clone());
    link.id = Some(game.played.id);
    for side in Side::BOTH {
        let name = game.seats[side].name.as_deref().and_then(tidy_name);
        link.extras.extend(name.map(|name| (NAME[side].to_owned(), name)));
    }
    if let Some(outcome) = game.outcome().filter(|outcome| outcome.reason != Ending::NoMove) {
        link.extras.insert(WINNER.to_owned(), outcome.winner.to_string());
        link.extras.extend(json!(outcome.reason).as_str().map(|reason| (REASON.to_owned(), reason.to_owned())));
    }
    link
}

fn to_answer(game: &Game, receiver: Side) -> Link {
    let mut link = with_task(to_game(game), ANSWER);
    link.extras.insert(SIDE.to_owned(), receiver.to_string());
    if game.is_fair {
        link.extras.insert(FAIR.to_owned(), "1".to_owned());
    }
    link
}

/// Whether opening it needs the solver.
pub fn is_search(link: &Link) -> bool {
    link.puzzle || asks_to_solve(link)
}

/// The session that a link opens, and what to say of it.
pub fn open(link: &Link, engine: &mut Engine, context: Context) -> Result<(Session, Vec<Event>), Error> {
    let position = *link.game.position();
    if let Some(session) = handout_of(link).and_then(|handout| Session::lesson(handout.problems()[0].key)) {
        return Ok((session, Vec::new()));
    }
    if link.puzzle
        && let Ok(exercise) = Exercise::of(position, engine)
    {
        return Ok((Session::puzzle(&exercise), Vec::new()));
    }
    Ok(match field(link, TASK) {
        Some(SOLVE) => to_solve(position, engine, context),
        Some(PLAY) => (against(position, opponent(link), context), Vec::new()),
        Some(ANSWER) => {
            let side = side(link).filter(|_| link.id.is_some()).ok_or(LinkError::Damaged)?;
            let occupant = |each| if each == side { Occupant::Here } else { Occupant::Elsewhere };
            let game = sent_game(link, BySide::from_fn(occupant), context.today);
            let session = Session::new(Game { is_fair: field(link, FAIR).is_some(), ..game });
            (session, vec![Event::Arrived(Arrival::Invitation(side))])
        }
        _ => {
            let game = sent_game(link, BySide::from_fn(|_| Occupant::Here), None);
            (Session::explore(Session::new(game).to_record()), Vec::new())
        }
    })
}

/// A position as a puzzle, or if it is not proven to be one, as a game against the strongest engine.
pub fn to_solve(position: Position, engine: &mut Engine, context: Context) -> (Session, Vec<Event>) {
    match Exercise::of(position, engine) {
        Ok(exercise) => (Session::exercise(position, Task::solving(&exercise, true)), Vec::new()),
        Err(_) => (against(position, Strength::Best, context), vec![Event::NoPuzzle]),
    }
}

/// Whether it is a puzzle of ours, or the side to move is proven to win and every move can be judged.
pub fn is_puzzle(position: &Position, engine: &mut Engine) -> bool {
    match engine.oracle().winner(position) {
        Some(winner) => winner == position.turn(),
        None => Exercise::of(*position, engine).is_ok(),
    }
}

/// Brings a saved game up to date with the same game as a link has opened it.
pub fn merge(saved: &mut Session, arrived: &Session) -> Result<Event, Error> {
    if saved.game().line().start() != arrived.game().line().start() {
        return Err(Error::DamagedState);
    }
    let own_side = saved.game().lone_side().unwrap_or(!saved.game().line().position().turn());
    let is_addressed_to_other = arrived.game().lone_side() != Some(own_side);
    let arrival = saved.receive(arrived.game()).map_err(|_| Error::DamagedState)?;
    Ok(Event::Arrived(if arrival == Arrival::Nothing && is_addressed_to_other { Arrival::Own } else { arrival }))
}

fn field<'a>(link: &'a Link, name: &str) -> Option<&'a str> {
    link.extras.get(name).map(String::as_str)
}

fn side(link: &Link) -> Option<Side> {
    serde_json::from_value(Value::from(field(link, SIDE)?)).ok()
}

fn opponent(link: &Link) -> Strength {
    match field(link, AGAINST).and_then(Occupant::from_code) {
        Some(Occupant::Engine(strength)) => strength,
        _ => Strength::Level(Level::new(USUAL_LEVEL).expect("it is a level")),
    }
}

/// A game for the side to move. It is fair, so that nothing gives the answer away.
fn against(position: Position, strength: Strength, context: Context) -> Session {
    let seat = |side| if side == position.turn() { Seat::HERE } else { Seat::from(Occupant::Engine(strength)) };
    let game = Game::new(position, BySide::from_fn(seat), 0, context.today).with_id(context.new_id);
    Session::new(Game { is_fair: true, ..game })
}

fn sent_game(link: &Link, occupants: BySide<Occupant>, date: Option<NaiveDate>) -> Game {
    let seat = |side: Side| Seat { occupant: occupants[side], name: field(link, NAME[side]).and_then(tidy_name) };
    let outcome = serde_json::from_value(json!({"winner": field(link, WINNER), "reason": field(link, REASON)})).ok();
    let mut game = Game::from_line(link.game.clone(), None, BySide::from_fn(seat), 0, date).with_id(link.id);
    game.played.overrule(outcome);
    game
}
