//! The controller as the browser page speaks to it: JSON in and JSON out, over HTTP or to a Web Worker.
//!
//! The page holds its session as a `State`, and each call carries all that it needs, so nothing is kept between calls
//! but the tree of a live analysis, which only saves work.
//! The page's own types are generated from those here.

mod assessment;
mod call;
mod choices;
mod clocks;
mod collection;
mod course;
mod error;
mod export;
mod finale;
mod hosted;
mod json;
mod links;
mod moves;
#[cfg(feature = "print")]
mod order;
mod overlay;
mod players;
mod practice;
mod progress;
mod review;
mod scene;
mod sets;
mod solution;
mod source;
mod speech;
mod squares;
mod state;
mod strategy;
mod teaching;
mod terms;
mod truth;
#[cfg(feature = "types")]
mod typescript;
mod words;

pub use call::{Answer, Call};
pub use error::{Error, MAX_ANSWER_BYTES, MAX_CALL_BYTES};
#[cfg(feature = "print")]
pub use order::Order;
pub use solution::Solution;
#[cfg(feature = "types")]
pub use typescript::Declarations;
