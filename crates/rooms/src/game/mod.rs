//! A game between devices: its seats, its moves and its end.

mod agreement;
mod hosted;
mod offer;
mod stored;
mod terms;
mod view;

pub use hosted::{Game, Seat};
pub use offer::OfferKind;
pub use stored::StoredGame;
pub use terms::{Terms, open_position};
pub use view::GameView;
