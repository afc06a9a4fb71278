//! All that the page draws of a session: each square, the moves, and what can be done next.

use amazons_engine::Strength;
use amazons_rules::{Move, Position, Side, Square, Squares};
use amazons_words::{Language, say};
use serde::Serialize;

use super::{
    overlay::{Marking, Overlay},
    state::State,
};
use crate::{
    cursor::Half,
    game::Occupant,
    session::Session,
    task::Task,
    view::{Owed, View},
    wording::Message,
};

/// A session as the page shows it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Scene {
    /// To store, and to hand back with the next call.
    state: State,
    view: WordedView,
    /// The squares, from the top row down.
    rows: Vec<Vec<Cell>>,
    turn: Side,
    last: Option<MoveSquares>,
    /// The overlay's marks.
    marking: Option<Marking>,
    /// The overlay's marks are to be had from the `truth` call.
    wants_truth: bool,
    title: String,
    /// How the game ended, if it has.
    result: Option<String>,
    /// A miniature of the start.
    start: Vec<String>,
    /// The moves to the position on the board, and on to the end of its line.
    line: Vec<Entry>,
    /// Moves that were tried after the end of `line`.
    beyond: Vec<NamedMove>,
    /// The moves that a review judges.
    main: Vec<Move>,
    /// On a side line: the place in the game to go back to.
    way_back: Option<Vec<Move>>,
    comment: Option<String>,
    can: Possible,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "View"))]
struct WordedView {
    position: Position,
    half: Option<Half>,
    targets: Squares,
    status: String,
    messages: Vec<Message>,
    /// Who has won at the position on the board.
    winner: Option<Side>,
    owed: Option<Owed>,
    decided: Option<String>,
    task: Option<WordedTask>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct WordedTask {
    title: Option<String>,
    text: String,
    done: bool,
}

/// The requests that would do something now.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Possible {
    undo: bool,
    redo: bool,
    hint: bool,
    resign: bool,
    /// The move that the computer owes would come sooner with less time.
    hurry: bool,
    /// There is a move to look for, so an assessment has something to say and gives no task away.
    assess: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Cell {
    square: Square,
    content: Content,
    /// What a screen reader says.
    label: String,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum Content {
    White,
    Black,
    Arrow,
    Empty,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct MoveSquares {
    from: Square,
    to: Square,
    arrow: Square,
}

/// A move, to send back and to show.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NamedMove {
    #[serde(rename = "move")]
    mv: Move,
    text: String,
}

/// A move of the line on show.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Entry {
    #[serde(flatten)]
    named: NamedMove,
    /// It is a move of the main line, not of a side line.
    main: bool,
    /// The other moves that were tried in its place.
    others: Vec<NamedMove>,
    /// A miniature of the position after it.
    board: Vec<String>,
}

impl Scene {
    pub(super) fn new(session: &Session, view: &View, overlay: Overlay, language: Language) -> Scene {
        let position = &view.position;
        let main = session.main_line().moves().to_vec();
        let shown = shown_moves(session, &main);
        let seats = session.game().seats();
        let title = say!(
            language,
            "game-title",
            size = position.size(),
            white = seats.white.text(language),
            black = seats.black.text(language),
            moves = session.game().line().moves().len(),
        );
        Scene {
            state: State::new(session),
            view: WordedView::new(session, view, language),
            rows: position.size().rows().map(|row| row.map(|square| cell(view, square, language)).collect()).collect(),
            turn: position.turn(),
            last: view.last.map(|Move { from, to, arrow }| MoveSquares { from, to, arrow }),
            marking: marking(session, overlay, language),
            wants_truth: overlay == Overlay::Truth && session.cursor.task.is_none() && position.winner().is_none(),
            title,
            result: session.game().outcome().map(|outcome| language.outcome(outcome)),
            start: miniature(session.game().line().start()),
            line: entries(session, &shown, &main),
            beyond: session.study().replies(&shown).into_iter().map(NamedMove::from).collect(),
            way_back: way_back(session),
            comment: session.study().comment(session.moves()),
            can: Possible::new(session, view),
            main,
        }
    }
}

impl WordedView {
    fn new(session: &Session, view: &View, language: Language) -> WordedView {
        let task = view.assignment.map(|assignment| WordedTask {
            title: assignment.title(language),
            text: assignment.text(language),
            done: assignment.done,
        });
        WordedView {
            position: view.position,
            half: view.half,
            targets: view.targets,
            status: view.status.text(language),
            messages: view.events.iter().map(|event| event.message(language)).collect(),
            winner: session.outcome_here().map(|outcome| outcome.winner),
            owed: view.owed,
            decided: view.decided.map(|decided| decided.text(language)),
            task,
        }
    }
}

impl Possible {
    fn new(session: &Session, view: &View) -> Possible {
        let game = session.game();
        let mover = view.position.turn();
        let thinks_by_the_clock = game.seats()[mover].occupant == Occupant::Engine(Strength::Best);
        Possible {
            undo: session.previous_halt().is_some() || session.cursor.task == Some(Task::Retry),
            redo: session.move_after(session.moves()).is_some(),
            hint: session.user_moves_for(mover) && !session.is_over_here() && view.owed.is_none(),
            resign: session.is_playing() && session.is_at_end() && game.outcome().is_none() && game.is_anyone_here(),
            hurry: view.owed == Some(Owed::Move) && thinks_by_the_clock,
            assess: session.cursor.task.is_none() && view.position.winner().is_none(),
        }
    }
}

impl From<Move> for NamedMove {
    fn from(mv: Move) -> NamedMove {
        NamedMove { mv, text: format!("{mv:#}") }
    }
}

impl Content {
    fn of(position: &Position, square: Square) -> Content {
        match position.amazon_at(square) {
            Some(Side::White) => Content::White,
            Some(Side::Black) => Content::Black,
            None if position.empty().contains(square) => Content::Empty,
            None => Content::Arrow,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Content::White => "white",
            Content::Black => "black",
            Content::Arrow => "arrow",
            Content::Empty => "empty",
        }
    }
}

/// A square as it looks with the half-made move on the board.
fn cell(view: &View, square: Square, language: Language) -> Cell {
    let content = match view.half {
        Some(Half { from, to: Some(to) }) if square == to => Content::of(&view.position, from),
        Some(Half { from, to: Some(_) }) if square == from => Content::Empty,
        _ => Content::of(&view.position, square),
    };
    let target = view.targets.contains(square);
    Cell { square, content, label: say!(language, "cell", square = square, content = content.name(), target = target) }
}

/// The rows from the top, with the first letter of each square's content.
fn miniature(position: &Position) -> Vec<String> {
    let initial = |square| &Content::of(position, square).name()[..1];
    position.size().rows().map(|row| row.map(initial).collect()).collect()
}

/// The overlays that take no search. During a task, those that would give its answer away are left out.
fn marking(session: &Session, overlay: Overlay, language: Language) -> Option<Marking> {
    match overlay {
        _ if session.cursor.is_in_exercise() => None,
        Overlay::Reach => Some(Marking::reach(session.position(), language)),
        Overlay::Territory => Some(Marking::territory(session.position(), language)),
        Overlay::Truth if session.cursor.task == Some(Task::Retry) => {
            Some(Marking::blank(say!(language, "overlay-hidden")))
        }
        Overlay::Truth | Overlay::None => None,
    }
}

/// The moves to the position on the board and onward. On the main line they end where that does.
fn shown_moves(session: &Session, main: &[Move]) -> Vec<Move> {
    let mut moves = session.moves().to_vec();
    while moves != main
        && let Some(next) = session.move_after(&moves)
    {
        moves.push(next);
    }
    moves
}

fn entries(session: &Session, shown: &[Move], main: &[Move]) -> Vec<Entry> {
    let mut position = *session.game().line().start();
    let mut entries = Vec::new();
    for (index, &mv) in shown.iter().enumerate() {
        position = position.play_unchecked(mv);
        let tried = session.study().replies(&shown[..index]);
        entries.push(Entry {
            named: mv.into(),
            main: main.starts_with(&shown[..=index]),
            others: tried.into_iter().filter(|&other| other != mv).map(NamedMove::from).collect(),
            board: miniature(&position),
        });
    }
    entries
}

/// For a player it is the game's end, where play goes on. For an explorer it is the move that the side line replaces.
fn way_back(session: &Session) -> Option<Vec<Move>> {
    if session.cursor.is_in_exercise() {
        return None;
    }
    if session.is_playing() {
        return (!session.is_on_game()).then(|| session.game().line().moves().to_vec());
    }
    let main = session.main_line();
    let shared = session.moves().iter().zip(main.moves()).take_while(|(tried, played)| tried == played).count();
    (shared < session.moves().len()).then(|| main.moves().iter().copied().take(shared + 1).collect())
}
