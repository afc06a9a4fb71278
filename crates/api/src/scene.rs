//! All that the page draws of a session: each square, the players, the moves, and what can be done next.

use amazons_app::{Explicable, Half, Message, Owed, Session, Status, Task, View, is_worth_proving, ladder};
use amazons_coach::{Goal, Lesson, is_small};
use amazons_engine::Strength;
use amazons_records::{miniature, usual_turn};
use amazons_rules::{BySide, Move, Position, Side, Squares};
use amazons_words::{Language, say};
use serde::Serialize;

use crate::{
    choices::{self, Choices},
    clocks::{self, Clocks},
    finale::Finale,
    links,
    moves::{self, Entry, NamedMove},
    overlay::{Marking, Overlay},
    players::{self, Player},
    sets::PuzzleSet,
    speech::{self, Stroke},
    squares::{self, Cell, Trap},
    state::State,
    teaching::{self, Explanation},
};

/// A session as the page shows it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Scene {
    /// To store, and to hand back with the next call.
    state: State,
    view: WordedView,
    /// The squares from the top row down, without the half-made move.
    rows: Vec<Vec<Cell>>,
    /// There are none while a tap may mean more than a part of a move.
    choices: Option<Choices>,
    /// The ladder that a win in this game counts for.
    ladder: Option<String>,
    /// The board is of a notebook's size.
    small: bool,
    turn: Side,
    /// The side to move is the one that a diagram with these crosses would give.
    usual_turn: bool,
    /// The side that belongs at the bottom.
    facing: Side,
    last: Option<Stroke>,
    /// The moves that a slide shows, or else the last.
    trail: Vec<Stroke>,
    hint: Option<Stroke>,
    /// The squares that a lesson names.
    aims: Squares,
    trap: Option<Trap>,
    /// The overlay's marks.
    marking: Option<Marking>,
    /// The overlay's marks are to be had from the `truth` call.
    wants_truth: bool,
    /// The `decided` call may have more to say than the view.
    wants_proof: bool,
    title: String,
    players: BySide<Player>,
    clocks: Option<Clocks>,
    /// In a review: the milliseconds that the clocks showed at the position on the board, where that is known.
    past_times: Option<BySide<Option<u64>>>,
    /// One side is played by someone elsewhere, to whom each move is sent as a link.
    by_link: bool,
    finale: Option<Finale>,
    /// A miniature of the start.
    start: Vec<String>,
    /// The moves to the position on the board, and on to the end of its line.
    line: Vec<Entry>,
    /// Moves that were tried after the end of `line`.
    beyond: Vec<NamedMove>,
    /// The moves that a review judges.
    main: Vec<Move>,
    /// Away from the game: the place in it to go back to.
    way_back: Option<Vec<Move>>,
    comment: Option<String>,
    /// The move that "Why?" would explain.
    explicable: Option<Explicable>,
    explanation: Option<Explanation>,
    /// The homework that a link has just brought. The board has its first puzzle.
    pub(crate) set: Option<PuzzleSet>,
    can: Possible,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "View"))]
struct WordedView {
    position: Position,
    /// How many moves led to it.
    ply: usize,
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
    /// A wrong answer is on the board.
    missed: bool,
    /// The answers to choose from.
    choices: Vec<String>,
    /// Squares are to be marked, and then checked.
    marks: bool,
}

/// The requests that would do something now.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Possible {
    undo: bool,
    redo: bool,
    /// The board shows that it is the user's turn at the position on the board.
    play: bool,
    /// No fair game is under way, so there are hints, overlays and analysis.
    help: bool,
    hint: bool,
    /// A projector may give the answer away.
    answer: bool,
    resign: bool,
    /// Once it is decided, the game may be played out for both sides.
    finish: bool,
    /// The game can go to the other player as a link.
    send: bool,
    /// The other player has yet to learn how the game stands.
    owes_link: bool,
    /// The move that the computer owes would come sooner with less time.
    hurry: bool,
    /// There is a move to look for, so an assessment has something to say and gives nothing away.
    assess: bool,
    /// The position on the board can be commented on.
    comment: bool,
    /// The cursor is on a side line, which can be deleted.
    delete: bool,
    /// That is not the first side line.
    promote: bool,
}

impl Scene {
    pub(crate) fn new(session: &Session, view: &View, overlay: Overlay, language: Language) -> Scene {
        let game = session.game();
        let position = &view.position;
        let main = session.main_line().moves().to_vec();
        let shown = moves::shown_moves(session, &main);
        let can = Possible::new(session, view);
        let at_rest = session.outcome_here().map_or(Status::Turn(position.turn()), Status::Over);
        Scene {
            state: State::new(session),
            view: WordedView::new(session, view, language),
            rows: squares::rows(position),
            choices: (can.play && session.cursor().takes_plain_steps()).then(|| Choices {
                steps: choices::steps(position),
                prompt: speech::status(session, at_rest, language),
                undo: can_go_back(session, view),
            }),
            ladder: ladder(game.line().start()),
            small: is_small(position.size()),
            turn: session.side_to_move(),
            usual_turn: position.turn() == usual_turn(position.arrows()),
            facing: game.lone_side().unwrap_or(Side::White),
            last: view.last.map(Stroke::from),
            trail: teaching::trail(session, view).into_iter().map(Stroke::from).collect(),
            hint: speech::hint(view).or(teaching::dictated_move(session).map(Stroke::from)),
            aims: teaching::aims(session),
            trap: Trap::of(position),
            marking: marking(session, view, overlay, language),
            wants_truth: overlay == Overlay::Truth && can.assess,
            wants_proof: view.decided.is_none() && view.owed.is_none() && is_worth_proving(session),
            title: players::title(game, language),
            players: Player::both(game, language),
            clocks: Clocks::new(session),
            past_times: clocks::past_times(session),
            by_link: links::is_played_by_link(game),
            finale: Finale::new(session, language),
            start: miniature(game.line().start()),
            line: moves::entries(session, &shown, &main),
            beyond: session.study().replies(&shown).into_iter().map(NamedMove::from).collect(),
            way_back: moves::way_back(session),
            comment: session.study().comment(session.moves()),
            explicable: view.explicable,
            explanation: Explanation::of(session),
            set: None,
            can,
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
            missed: assignment.missed,
            choices: session
                .cursor()
                .lesson()
                .iter()
                .flat_map(Lesson::choices)
                .map(|choice| language.choice(choice))
                .collect(),
            marks: view.status == Status::MarkSquares,
        });
        WordedView {
            position: view.position,
            ply: view.ply,
            half: view.half,
            targets: view.targets,
            status: speech::status(session, view.status, language),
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
        let help = !session.is_unaided();
        let is_live = session.is_playing() && session.is_at_end();
        let play = session.user_moves_for(mover) && !session.is_over_here() && view.owed.is_none() && (help || is_live);
        let is_study = help && session.cursor().task.is_none();
        Possible {
            undo: view.half.is_some() || can_go_back(session, view),
            redo: session.move_after(session.moves()).is_some(),
            play,
            help: help && !session.cursor().has_no_hints(),
            hint: play && help && !session.cursor().has_no_hints(),
            answer: play && help && (!session.cursor().has_no_hints() || session.cursor().problem().is_some()),
            resign: is_live && game.outcome().is_none() && game.is_anyone_here(),
            finish: !(session.is_playing() && game.is_anyone_away()),
            send: session.is_playing() && links::receiver(game).is_some(),
            owes_link: is_live && links::is_owed(game),
            hurry: view.owed == Some(Owed::Move)
                && session.is_playing()
                && game.engine_at(mover) == Some(Strength::Best),
            assess: help
                && session.cursor().task.is_none()
                && session.cursor().opponent.is_none()
                && view.position.winner().is_none(),
            comment: is_study,
            delete: is_study && !session.is_on_game(),
            promote: is_study && session.can_promote(),
        }
    }
}

fn can_go_back(session: &Session, view: &View) -> bool {
    match session.cursor().task {
        None => session.previous_halt().is_some(),
        Some(Task::Retry) => true,
        Some(Task::Guess { .. }) => false,
        Some(_) => view.ply > 0 || session.cursor().task_done || !session.cursor().jottings.marked.is_empty(),
    }
}

/// The overlays that take no search. During a task, those that would give its answer away are left out.
fn marking(session: &Session, view: &View, overlay: Overlay, language: Language) -> Option<Marking> {
    let said = view.events.iter().rev().find_map(|event| Marking::of_event(event, &view.position, language));
    match overlay {
        _ if said.is_some() => said,
        _ if matches!(session.cursor().goal(), Some(Goal::Mark(_))) => {
            Some(Marking::jotted(session.cursor().jottings.marked, language))
        }
        _ if session.cursor().is_in_exercise() || session.is_unaided() => None,
        Overlay::Reach => Some(Marking::reach(&view.position, language)),
        Overlay::Territory => Some(Marking::territory(&view.position, language)),
        Overlay::Truth if session.cursor().task == Some(Task::Retry) => {
            Some(Marking::blank(say!(language, "overlay-hidden")))
        }
        Overlay::Truth | Overlay::None => None,
    }
}
