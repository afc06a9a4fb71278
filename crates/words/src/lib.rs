//! Every sentence that a player reads, in Russian and English.
//!
//! The texts are Fluent files under `locales/`. Typed facts from the other crates become sentences here.
//!
//! ```
//! use amazons_rules::Side;
//! use amazons_words::{Language, say};
//!
//! assert_eq!(say!(Language::Russian, "turn", side = Side::White), "Ход белых.");
//! ```

mod argument;
mod assessment;
mod coach;
mod game;
mod ideas;
mod keys;
mod language;
mod plans;
mod records;
mod spreadsheet;
mod system;
mod why;

pub use argument::{Argument, printable as one_line};
pub use coach::LessonTexts;
pub use game::Dispute;
pub use ideas::StrategyTexts;
#[doc(hidden)]
pub use keys::check as check_key;
pub use language::Language;
pub use plans::{PlanTexts, Stage, Voice};
pub use why::WhySummary;
