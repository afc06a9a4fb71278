//! The commands: each has its arguments and its run.

pub mod analyse;
pub mod check;
pub mod classes;
pub mod contest;
pub mod convert;
pub mod count;
pub mod engine;
pub mod mistakes;
pub mod play;
pub mod practise;
pub mod print;
pub mod review;
pub mod selfplay;
pub mod serve;
pub mod solve;
pub mod tournament;
pub mod why;
