//! The one game controller: a typed request goes in, a view comes out. It does no I/O and reads no clock.
//!
//! ```
//! use amazons_app::{App, Request, Session};
//! use amazons_engine::Player;
//! use amazons_rules::Position;
//! use amazons_words::Language;
//!
//! let mut session = Session::new(Position::paper(), [Player::Human; 2], 0);
//! let request = Request::Type { text: "A1-B2/B1".into() };
//! let view = App::default().handle(&mut session, request, Language::English, &|| false);
//! assert_eq!(view.status, "Black to move.");
//! ```

mod controller;
mod input;
mod link;
mod page;
#[cfg(feature = "print")]
pub mod print;
mod request;
mod session;
mod task;
mod view;

pub use controller::App;
pub use page::{Call, MAX_CALL_BYTES};
pub use request::Request;
pub use session::Session;
pub use task::Task;
pub use view::{Half, Message, TaskView, Tone, View};
