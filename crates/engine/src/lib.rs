//! Evaluation, search and playing levels for the Game of the Amazons, on any board.
//!
//! ```
//! use amazons_engine::{Engine, Level, Limits, Outlook};
//! use amazons_rules::{Position, Side};
//!
//! let mut engine = Engine::default();
//! let analysis = engine.analyse(&Position::standard(), &Limits::nodes(20_000));
//! assert!(matches!(analysis.outlook(), Outlook::Estimate(_)));
//!
//! // Wherever a proof is in reach, the solver answers instead.
//! assert_eq!(engine.analyse(&Position::paper(), &Limits::nodes(1)).outlook(), Outlook::Proven(Side::White));
//!
//! // A level's move depends on nothing but the position, the level and the seed.
//! let level = Level::new(3).unwrap();
//! let afresh = Engine::default().level_move(&Position::paper(), level, 7);
//! assert_eq!(engine.level_move(&Position::paper(), level, 7), afresh);
//! ```

mod analysis;
mod attention;
mod candidate;
mod defence;
mod engine;
mod eval;
mod filling;
mod forecast;
mod graph;
mod level;
mod limits;
mod phase;
mod proving;
mod random;
mod rounds;
mod search;
mod solving;
mod time;
#[doc(hidden)]
pub mod training;
mod value;
mod weights;

pub use amazons_solver::{Stop, Stopwatch};
pub use analysis::{Analysis, Chance, Line, Outlook};
pub use engine::{Engine, KeptTree};
pub use forecast::Forecast;
pub use level::{Level, Strength};
pub use limits::{Limits, Progress};
pub use proving::is_ending;
pub use random::Random;
pub use solving::{Headway, Question, Solution, Solver};
pub use time::time_for_move;
pub use weights::{Weights, WeightsError};
