//! Puzzles on large boards: endings in which every move is proven and few win, and estimates from earlier in the game.
//!
//! To find one takes seconds, so they are found once, and `library` holds the result. `games` plays for the endings,
//! `grading` sorts them, and `estimated` does both for the others.

pub mod estimated;
mod games;
pub mod grading;
pub mod library;

pub use games::puzzles_of_game;
