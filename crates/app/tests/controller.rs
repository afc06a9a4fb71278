//! The controller as a front end drives it.

use std::time::Duration;

use amazons_app::{Game, *};
use amazons_coach::{lessons, puzzles};
use amazons_engine::{Level, Strength};
use amazons_records::{NodeId, ReadOptions, Record, read, write_sgf};
use amazons_rules::*;
use amazons_words::Language;

const LEVEL_1: Occupant = Occupant::Engine(Strength::Level(Level::FIRST));

struct Driver {
    app: App,
    session: Session,
}

impl Driver {
    fn new(start: Position, black: Occupant) -> Driver {
        Driver::of(Session::new(Game::new(start, BySide::new(Seat::HERE, black.into()), 1, None)))
    }

    fn of(session: Session) -> Driver {
        Driver { app: App::default(), session }
    }

    /// A request, and the verdict on it if one is owed.
    fn ask(&mut self, request: Request) -> View {
        let view = self.app.handle(&mut self.session, request, Context::default());
        if matches!(view.owed, Some(Owed::Verdict | Owed::Punishment)) { self.ask(Request::Reply) } else { view }
    }

    fn taps(&mut self, squares: &str) -> View {
        squares.split(' ').map(|square| self.ask(Request::Tap { square: square.parse().unwrap() })).last().unwrap()
    }

    fn moves(&self) -> String {
        self.session.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}

fn said(view: &View) -> String {
    view.events.iter().map(|event| event.message(Language::English).text).collect()
}

fn through_sgf(record: &Record) -> Record {
    read(write_sgf(record).as_bytes(), &ReadOptions::default()).unwrap().records.remove(0)
}

#[test]
fn a_move_is_three_taps_and_the_square_just_left_is_a_target() {
    let mut game = Driver::new(Position::paper(), Occupant::Here);
    assert_eq!(game.taps("a1").targets.len(), 11);
    assert_eq!(game.taps("b2").status, Status::ChooseArrow("b2".parse().unwrap()));
    assert_eq!(game.taps("b2").half, None);
    game.taps("a1 b2 a1");
    assert_eq!(game.moves(), "a1-b2/a1");
}

#[test]
fn another_amazon_can_be_chosen_and_a_trapped_one_says_so() {
    let mut game = Driver::new("Q*1q/**2/Q2Q w".parse().unwrap(), Occupant::Here);
    assert_eq!(said(&game.taps("a3")), "The amazon on A3 is trapped.");
    assert_eq!(game.taps("a1 b1 d1").half, Some(Half { from: "d1".parse().unwrap(), to: None }));
}

#[test]
fn undo_and_redo_pass_over_the_computers_move_and_leave_a_resignation_alone() {
    let mut game = Driver::new(Position::paper(), LEVEL_1);
    assert_eq!(game.taps("a1 b2 b1").owed, Some(Owed::Move));
    assert_eq!(said(&game.taps("e5")), "It is the computer’s turn.");
    game.ask(Request::Reply);
    let resigned = Status::Over(Outcome::new(Side::Black, Ending::Resignation));
    assert_eq!(game.ask(Request::Resign).status, resigned);
    assert_eq!(game.ask(Request::Undo).position, Position::paper());
    assert_eq!(game.ask(Request::Redo).status, resigned);
}

#[test]
fn a_saved_game_keeps_its_players_its_place_and_its_side_lines() {
    let mut game = Driver::new(Position::paper(), Occupant::Here);
    game.taps("a1 b2 b1 e5 d4 e4");
    game.ask(Request::Undo);
    game.taps("e5 e4 e5");
    game.ask(Request::Undo);
    let record = through_sgf(&game.session.to_record_with_place());
    assert_eq!(record.children(record.children(NodeId::ROOT)[0]).len(), 2);
    let mut resumed = Driver::of(Session::open(record, |_, named| named.unwrap_or(LEVEL_1), 9));
    assert_eq!((resumed.moves().as_str(), resumed.session.game()), ("a1-b2/b1", game.session.game()));
    resumed.ask(Request::Redo);
    assert_eq!(resumed.moves(), "a1-b2/b1 e5-e4/e5");
}

#[test]
fn a_walled_off_game_is_counted_and_ends_only_on_request() {
    let mut game = Driver::new("Q2*q1 w".parse().unwrap(), Occupant::Here);
    let view = game.ask(Request::Look);
    assert_eq!(
        (view.decided.unwrap().text(Language::English).as_str(), game.session.game().outcome()),
        ("A wall parts the amazons. Moves left: White 2, Black 1. So White wins.", None)
    );
    assert_eq!(game.ask(Request::Finish).status, Status::Over(Outcome::new(Side::White, Ending::NoMove)));
    assert_eq!(
        said(&Driver::new(Position::paper(), Occupant::Here).ask(Request::Finish)),
        "The game is not decided yet."
    );
}

#[test]
fn a_second_try_refuses_losing_moves_and_takes_every_winning_one() {
    let start: Position = "2*2/5/2*1q/2*2/4Q b".parse().unwrap();
    let mut game = Driver::new(start, Occupant::Here);
    game.taps("e3 e5 e4");
    let winning = game.app.engine().oracle().winning_moves(&start).unwrap();
    for mv in start.moves() {
        game.ask(Request::Retry { number: 1 });
        let view = game.ask(Request::Type { text: mv.to_string() });
        assert_eq!(view.assignment.is_none(), winning.contains(&mv), "{mv}");
    }
}

/// Plays what three hints point at. None of them may point anywhere else than the last.
fn follow_hints(game: &mut Driver) -> View {
    let hints: Vec<Event> = (0..3).map(|_| game.ask(Request::Hint).events.pop().unwrap()).collect();
    let shown: Vec<Squares> = hints.iter().map(|hint| hint.message(Language::English).squares).collect();
    assert!(shown.iter().all(|&squares| (squares - shown[2]).is_empty()));
    match hints[2] {
        Event::Hint { mv, .. } => game.taps(&format!("{} {} {}", mv.from, mv.to, mv.arrow)),
        _ => game.taps(&shown[2].first().unwrap().to_string()),
    }
}

#[test]
fn hints_and_instructions_complete_every_lesson_and_puzzle() {
    let tries = [("no-capture", "a1 c3 e5"), ("blocked", "a1 b2 d4"), ("no-arrow", "a1 b2 b2"), ("no-jump", "a1 d4")];
    let course = lessons()
        .iter()
        .filter(|lesson| lesson.id != "alone")
        .map(|lesson| (lesson.id, Session::lesson(lesson.key).unwrap()));
    for (id, session) in course.chain(puzzles(2, 10, None).map(|puzzle| ("puzzle", Session::puzzle(&puzzle.into())))) {
        let mut game = Driver::of(session);
        let done = (0..12).any(|_| {
            let view = match tries.iter().find(|(name, _)| *name == id) {
                Some((_, squares)) => game.taps(squares),
                None => follow_hints(&mut game),
            };
            view.assignment.unwrap().done
        });
        assert!(done, "{id}");
    }
}

#[test]
fn a_move_of_someone_elsewhere_is_neither_made_here_nor_owed() {
    let mut game = Driver::new(Position::paper(), Occupant::Elsewhere);
    assert_eq!(game.taps("a1 b2 b1").owed, None);
    assert_eq!(said(&game.taps("e5")), "It is your opponent’s turn.");
    game.ask(Request::Reply);
    assert_eq!(game.moves(), "a1-b2/b1");
}

#[test]
fn a_game_is_stored_with_its_identity_its_clocks_and_the_time_of_each_move() {
    let seconds = Duration::from_secs;
    let seats = BySide::new(Seat::HERE, Occupant::Program.into());
    let control = TimeControl { initial: seconds(60), increment: seconds(2) };
    let mut game =
        Game::from_line(Line::new(Position::paper()), Some(control), seats, 0, None).with_id(Some(GameId(7)));
    for (mv, next) in [("a1-b2/b1", Side::Black), ("e5-d4/e4", Side::White)] {
        game.played.play(mv.parse().unwrap()).unwrap();
        game.played.spend(next, Duration::from_millis(10_250));
    }
    let stored = through_sgf(&Session::new(game.clone()).to_record());
    assert!(write_sgf(&stored).contains("TM[60]OT[2 fischer]") && write_sgf(&stored).contains("BL[51.75]"));
    assert_eq!(*Session::open_as_recorded(stored).game(), game);
}

#[test]
fn going_back_from_a_second_try_of_the_first_move_ends_it_and_is_no_refusal() {
    let mut game = Driver::new(Position::paper(), LEVEL_1);
    game.taps("a1 b2 b1");
    game.ask(Request::Retry { number: 1 });
    let view = game.ask(Request::Undo);
    assert_eq!((view.assignment, said(&view).as_str()), (None, ""));
}
