//! Cargo builds a crate again, with all that uses it, when its features change. This empty crate asks for those that
//! tests add, so `cargo run` has them already. Nothing depends on it, so `cargo install` and the downloads do not.
