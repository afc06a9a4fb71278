//! Pairings and standings for a class or a field of bots: free play, round robin and Swiss.
//!
//! Nothing is stored and nothing is random. Each call works from the rounds so far, so players may come and go, and
//! results and pairings may be corrected afterwards.
//!
//! ```
//! use amazons_pairing::{System, next_round, standings};
//! use amazons_rules::Side;
//!
//! let class = [1, 2, 3, 4, 5];
//! let mut rounds = Vec::new();
//! while let Some(mut round) = next_round(System::RoundRobin, &class, &rounds) {
//!     for game in &mut round.pairings {
//!         game.winner = Some(if game.white < game.black { Side::White } else { Side::Black });
//!     }
//!     rounds.push(round);
//! }
//! assert_eq!(rounds.len(), 5);
//!
//! let best = standings(System::RoundRobin, &class, &rounds)[0];
//! assert_eq!((best.player, best.place, best.points), (1, 1, 4));
//! ```

mod berger;
mod colours;
mod field;
mod free;
mod matching;
mod next_round;
mod points;
mod round;
mod round_robin;
mod standings;
mod swiss;
mod system;
mod tie_breaks;

pub use field::with_fair_colours;
pub use next_round::next_round;
pub use round::{Pairing, Player, Round};
pub use standings::{Criterion, Standing, deciding_criteria, standings};
pub use system::System;
pub use tie_breaks::Halves;
