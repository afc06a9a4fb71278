//! Whole tournaments, checked against slow and obvious implementations.

mod common;
mod free;
mod round_robin;
mod standings;
mod swiss;
