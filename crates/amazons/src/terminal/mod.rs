//! A dialogue in the terminal: what is typed, and what is drawn.

pub mod explanation;
mod keyboard;
mod screen;

pub use keyboard::{Entry, Keyboard};
pub use screen::Screen;
