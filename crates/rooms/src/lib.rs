//! Games between devices, and classes: their rules and their SQLite store. It alone judges moves and clocks.
//!
//! It has no network and no clock of its own. [`Rooms::serve`] takes some requests and the time, and answers once all
//! that they changed is on the disk.
//!
//! ```
//! use amazons_rooms::{Moment, Reply, Request, Rooms};
//!
//! let folder = tempfile::tempdir()?;
//! let mut rooms = Rooms::new(folder.path());
//! let terms = serde_json::from_str(r#"{"position": "4q/5/5/5/Q4 w", "side": "white", "name": "Anna"}"#)?;
//! let served = rooms.serve(&[Request::NewGame(terms)], Moment::default());
//! assert!(matches!(served.replies[..], [Ok(Reply::Key(_))]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod calendar;
mod class;
mod code;
mod game;
mod limits;
mod name;
mod network;
mod notice;
mod owner;
mod refusal;
mod reply;
mod request;
mod rooms;
mod store;
mod token;
mod transaction;

pub use class::{ClassSummary, ClassView, Past, Register, RegisterView, Report, TaskDetail};
pub use code::Code;
pub use game::GameView;
pub use network::Network;
pub use notice::Notice;
pub use owner::{LibraryChanges, LibraryNews, Owner};
pub use refusal::{Refusal, Trouble};
pub use reply::{Archive, Key, PlayedTable, Reply, RoomView, Topic};
pub use request::{ClassAction, GameAction, Instruction, Knock, Moment, NewGame, OwnerAction, Request};
pub use rooms::{Rooms, Served};
pub use store::FILE_NAME;
pub use token::{Token, TokenHash};
