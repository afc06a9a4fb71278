//! The one game controller: a typed request goes in, and a typed answer or error comes out. It does no I/O.
//!
//! A [`Session`] is a [`Game`], the study beside it, and the place that someone is looking at. Only playing and
//! the clock change the game, and nothing changes one that is over.
//!
//! In the mode `Play`, a move at an earlier position takes the later moves back, and they stay in the study; in a
//! finished game it begins a new one. In `Explore` a move only joins the study.
//!
//! The controller has no clock of its own. Each request says how long the side that the board shows to move has had the
//! turn. That is charged when the side moves, when the board comes to show the other side, or when the time is gone.
//!
//! ```
//! use amazons_app::{App, Context, Game, Request, Seat, Session, Status};
//! use amazons_rules::{BySide, Position, Side};
//! use amazons_words::Language;
//!
//! let seats = BySide::new(Seat::HERE, Seat::HERE);
//! let mut session = Session::new(Game::new(Position::paper(), seats, 0, None));
//! let request = Request::Type { text: "A1-B2/B1".into() };
//! let view = App::default().handle(&mut session, request, Context::default());
//! assert_eq!(view.status, Status::Turn(Side::Black));
//! assert_eq!(view.status.text(Language::English), "Black to move.");
//! ```

mod board;
mod controller;
mod cursor;
mod error;
mod event;
mod game;
mod merger;
mod mistake;
mod names;
#[cfg(feature = "print")]
pub mod print;
mod request;
mod seat;
mod session;
mod sgf;
mod sheet;
mod study;
mod task;
mod view;
mod wording;

pub use board::{Board, is_usual_start, ladder};
pub use controller::{App, QUICK_PROOF_NODES, THINKING_TIME, decided, is_worth_proving};
pub use cursor::{Cursor, Half, Jottings};
pub use error::{Error, MAX_CALL_TIME};
pub use event::{Arrival, Event, HintStage, Narration, Refusal, SecondChance};
pub use game::Game;
pub use mistake::{Miss, Mistake};
pub use names::read_names;
pub use request::{Context, Request};
pub use seat::{Occupant, Seat};
pub use session::{Mode, Session};
pub use sheet::{Puzzles, USUAL_PUZZLES, handout_of, link_to_handout, read_code};
pub use study::Study;
pub use task::Task;
pub use view::{Assignment, Decided, Explicable, Owed, Status, View};
pub use wording::{Message, Tone};
